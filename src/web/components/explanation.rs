//! A position explained: the reasons, the rows in binary, and the winning moves.

use askama::Template;

use crate::{
    coach::analysis::{Analysis, Phase},
    game::{AnyBoard, AnyMove},
    i18n::Messages,
    solver::sums,
    web::{components::binary_table::BinaryTable, urls::Link},
};

/// A position with many runs of pins can have hundreds of winning moves.
const MOST_LISTED: usize = 20;

pub struct Explanation {
    pub reasons: String,
    /// As HTML. `None` for one row or one part, which needs no binary.
    pub table: Option<String>,
    pub moves: WinningMoves,
}

/// The plain reason for one move, with the working in a fold.
#[derive(Template)]
#[template(path = "components/reason.html")]
pub struct MoveReason {
    t: &'static Messages,
    /// The move in words, if one wins.
    mv: Option<String>,
    reason: String,
    explanation: Explanation,
}

#[derive(Template)]
#[template(path = "components/moves.html")]
pub struct WinningMoves {
    t: &'static Messages,
    moves: Vec<Winning>,
    /// How many there are, which may be more than are listed.
    count: usize,
}

struct Winning {
    mv: AnyMove,
    take: String,
    arithmetic: String,
    link: Option<Link>,
}

impl MoveReason {
    /// For the move that was `played` if it wins, and otherwise for the simplest that does.
    pub fn new(t: &'static Messages, board: &AnyBoard, played: Option<AnyMove>) -> Self {
        let mv =
            played.filter(|mv| board.winning_moves().contains(mv)).or_else(|| board.simplest_win());
        Self {
            t,
            mv: mv.map(|mv| t.move_offered(board, mv)),
            reason: t.reason(board, mv),
            explanation: Explanation::new(t, board),
        }
    }
}

impl Explanation {
    pub fn new(t: &'static Messages, board: &AnyBoard) -> Self {
        let winning = |mv, arithmetic| Winning {
            mv,
            take: t.move_offered(board, mv),
            arithmetic,
            link: None,
        };
        match board {
            AnyBoard::Nim(position, rules) => {
                let analysis = Analysis::new(position, *rules);
                let moves = analysis
                    .winning
                    .iter()
                    .map(|it| winning(it.mv.into(), t.working(&analysis, it)));
                Self {
                    reasons: t.reasons(&analysis).join(" "),
                    table: (analysis.phase != Phase::OneRow)
                        .then(|| BinaryTable::of_rows(t, &analysis).to_string()),
                    moves: WinningMoves {
                        t,
                        moves: moves.collect(),
                        count: analysis.winning.len(),
                    },
                }
            }
            AnyBoard::Sum(sum) => {
                let all = sums::winning_moves(sum);
                let moves =
                    all.iter().take(MOST_LISTED).map(|it| winning(it.mv, t.sum_working(sum, it)));
                Self {
                    reasons: t.sum_reasons(sum).join(" "),
                    table: (sum.parts().len() > 1).then(|| BinaryTable::of_sum(t, sum).to_string()),
                    moves: WinningMoves { t, moves: moves.collect(), count: all.len() },
                }
            }
        }
    }

    /// Makes each winning move a link.
    pub fn linked(mut self, link: impl Fn(AnyMove) -> Link) -> Self {
        for winning in &mut self.moves.moves {
            winning.link = Some(link(winning.mv));
        }
        self
    }
}
