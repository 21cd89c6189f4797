//! The hint beside the board.

use askama::Template;
use strum::{IntoStaticStr, VariantArray};

use crate::{
    coach::analysis::Analysis,
    i18n::Messages,
    play::Player,
    web::{
        components::{board::Board, explanation::Explanation},
        context::Context,
        params::{Choice, Field},
        urls::Link,
    },
};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum HintStep {
    Why,
    Moves,
}

impl HintStep {
    pub fn link(self, ctx: &Context, turn: u64) -> Link {
        let id = if self == Self::Why { "hint" } else { "winning" };
        ctx.urls.board(turn).with(Field::Hint, self.name()).at(id)
    }
}

#[derive(Template)]
#[template(path = "components/hint.html")]
pub struct Hint {
    t: &'static Messages,
    analysis: Analysis,
    explanation: Explanation,
    /// Leads to the winning moves, until they are shown.
    more: Option<Link>,
}

impl Hint {
    /// Also marks the `board` to match.
    pub(super) fn new(ctx: &Context, player: &Player, step: HintStep, board: &mut Board) -> Self {
        let game = player.current.game();
        let analysis = Analysis::new(game.position(), game.rules());
        match step {
            HintStep::Why => board.mark_safe_numbers(&analysis),
            HintStep::Moves => board.mark_winning_moves(&analysis),
        }
        if analysis.is_about_groups() {
            board.show_groups(analysis.nim_sum);
        }
        Self {
            t: ctx.t,
            explanation: Explanation::new(ctx.t, &analysis),
            more: (step == HintStep::Why && analysis.mover_wins)
                .then(|| HintStep::Moves.link(ctx, player.turn)),
            analysis,
        }
    }
}
