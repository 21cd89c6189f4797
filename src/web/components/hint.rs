//! The hint beside the board. Its first step has one move and a plain reason, and its second all
//! the working.

use askama::Template;

use super::{board::Board, explanation::Explanation};
use crate::{
    coach::analysis::Analysis,
    game::AnyBoard,
    i18n::Messages,
    web::{params::HintStep, urls::Link},
};

#[derive(Template)]
#[template(path = "components/hint.html")]
pub struct Hint {
    t: &'static Messages,
    heading: String,
    reason: String,
    /// The second step, or else the link to it.
    working: Result<Working, Link>,
}

struct Working {
    solution: String,
    /// What the groups that the board now shows mean.
    groups: Option<String>,
    explanation: Explanation,
}

impl Hint {
    /// Also marks the `drawing` of the `board` to match. `game` is the game's address.
    pub fn new(
        t: &'static Messages,
        board: &AnyBoard,
        step: HintStep,
        game: Link,
        drawing: &mut Board,
    ) -> Self {
        let easiest = board.simplest_win();
        let working = match step {
            HintStep::Why => {
                drawing.mark_safe_numbers();
                drawing.star(easiest.as_slice());
                Err(game.hint(HintStep::Moves))
            }
            HintStep::Moves => Ok(Working::new(t, board, drawing)),
        };
        let heading = easiest
            .map_or_else(|| t.hint_none().into(), |mv| t.hint_move(t.move_offered(board, mv)));
        Self { t, heading, reason: t.reason(board, easiest), working }
    }
}

impl Working {
    fn new(t: &'static Messages, board: &AnyBoard, drawing: &mut Board) -> Self {
        drawing.mark_winning_moves();
        drawing.show_square_values();
        let analysis = board.nim().map(|(position, rules)| Analysis::new(position, rules));
        let groups = analysis.filter(Analysis::is_about_groups).map(|analysis| {
            drawing.show_groups(analysis.nim_sum);
            t.in_groups(&analysis)
        });
        Self { solution: t.solution(board), groups, explanation: Explanation::new(t, board) }
    }
}
