//! The hint beside the board.

use askama::Template;

use crate::{
    coach::{analysis::Analysis, attempt::SimplestWin},
    i18n::Messages,
    play::Player,
    web::{
        components::{board::Board, explanation::Explanation},
        context::Context,
        params::HintStep,
        urls::Link,
    },
};

#[derive(Template)]
#[template(path = "components/hint.html")]
pub struct Hint {
    t: &'static Messages,
    heading: String,
    reason: String,
    analysis: Analysis,
    /// The second step, or else the link to it.
    working: Result<Explanation, Link>,
}

impl Hint {
    /// Also marks the `board` to match.
    pub(super) fn new(ctx: &Context, player: &Player, step: HintStep, board: &mut Board) -> Self {
        let (t, game) = (ctx.t, player.current.game());
        let analysis = Analysis::new(game.position(), game.rules());
        let easiest = SimplestWin::of(game.position(), game.rules());
        board.mark_safe_numbers(&analysis);
        let working = match step {
            HintStep::Why => {
                board.star(Vec::from_iter(easiest.as_ref().map(|it| it.mv)).as_slice());
                Err(ctx.urls.board(player.turn).hint(HintStep::Moves))
            }
            HintStep::Moves => {
                board.star(&analysis.moves());
                if analysis.is_about_groups() {
                    board.show_groups(analysis.nim_sum);
                }
                Ok(Explanation::new(t, &analysis))
            }
        };
        let (heading, reason) = t.first_hint(&analysis, easiest.as_ref());
        Self { t, heading, reason, analysis, working }
    }
}
