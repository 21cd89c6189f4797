//! The hint for a sum. Its first step has the values and one move, and its second all the working.

use askama::Template;

use crate::{
    game::sum::{Part, Sum},
    i18n::Messages,
    solver::sums::{self, ValuedMove},
    web::{
        components::{
            board::{Board, queen::Marks},
            sum_values::ValuesTable,
        },
        params::HintStep,
        urls::Link,
    },
};

#[derive(Template)]
#[template(path = "games/hint.html")]
pub struct SumHint {
    t: &'static Messages,
    sum: Sum,
    winning: Vec<ValuedMove>,
    /// The safe squares in words, if the board marks them.
    safe: Option<String>,
    working: Working,
}

/// The hint's second step.
enum Working {
    Offered(Link),
    Shown(ValuesTable),
}

impl SumHint {
    /// Also marks the `board` to match. `game` is the game's address.
    pub fn new(
        t: &'static Messages,
        sum: &Sum,
        step: HintStep,
        game: Link,
        board: &mut Board,
    ) -> Self {
        let mut winning = sums::winning_moves(sum);
        // A move that lowers its part's value is the one that Nim's rule would find.
        winning.sort_by_key(|it| it.value_after > sums::value_of(it.part));
        let (starred, marks, working) = match step {
            HintStep::Why => (1, Marks::Safe, Working::Offered(game.hint(HintStep::Moves))),
            HintStep::Moves => {
                (usize::MAX, Marks::Values, Working::Shown(ValuesTable::new(t, sum)))
            }
        };
        board.star_in_sum(&Vec::from_iter(winning.iter().take(starred).map(|it| it.mv)));
        let safe = board.queen().and_then(|queen| {
            queen.marks = marks;
            queen.safe_in_words()
        });
        Self { t, sum: sum.clone(), winning, safe, working }
    }

    /// Where a part's value comes from.
    fn derivation(&self, part: &Part) -> String {
        let mut reachable = Vec::from_iter(sums::valued_moves(*part).map(|it| it.value_after));
        reachable.sort_unstable();
        reachable.dedup();
        self.t.part_mex(
            self.t.part_name(*part),
            self.t.values_within_reach(&reachable),
            sums::value_of(*part),
        )
    }
}
