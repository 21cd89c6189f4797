//! Where a finished game was won and lost.

use crate::game::{AnyBoard, AnyGame, AnyMove, Side};

/// One move, and the board that its player saw.
#[derive(Debug)]
pub struct Step {
    /// Counted from 1.
    pub number: usize,
    pub side: Side,
    pub before: AnyBoard,
    pub mv: AnyMove,
    pub quality: Quality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Kept a won position.
    Winning,
    /// Made from a lost position, where no move is better than another.
    Hopeless,
    /// Let a won position go, but the very next move handed it back.
    Unpunished,
    /// Let a won position go, and the other side's later mistake returned it.
    Slip,
    /// Let a won position go for good.
    Decisive,
}

impl Quality {
    pub fn is_mistake(self) -> bool {
        !matches!(self, Self::Winning | Self::Hopeless)
    }
}

impl Step {
    /// Who would win with best play from the board before this move.
    pub fn leader(&self) -> Side {
        if self.quality == Quality::Hopeless { self.side.other() } else { self.side }
    }
}

pub struct Review {
    /// Never empty.
    pub steps: Vec<Step>,
    pub winner: Side,
    pub is_resigned: bool,
    /// The move that gave the game away, counted from 1.
    pub decisive: Option<usize>,
}

impl Review {
    /// `None` for a game with no moves or no end.
    pub fn of(game: &AnyGame) -> Option<Self> {
        let steps = Some(review(game)).filter(|steps| !steps.is_empty())?;
        let decisive = steps.iter().find(|step| step.quality == Quality::Decisive);
        let decisive = decisive.map(|step| step.number);
        Some(Self {
            steps,
            winner: game.winner()?,
            is_resigned: game.resigned().is_some(),
            decisive,
        })
    }

    /// Who would have lost with best play from the start.
    pub fn underdog(&self) -> Side {
        self.steps[0].leader().other()
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.quality.is_mistake())
    }
}

fn review(game: &AnyGame) -> Vec<Step> {
    let mut board = game.start().clone();
    let mut steps = Vec::new();
    for (index, &mv) in game.moves().iter().enumerate() {
        let after = board.after_legal(mv);
        let quality = match (board.mover_wins(), after.mover_wins()) {
            (false, _) => Quality::Hopeless,
            (true, false) => Quality::Winning,
            (true, true) => Quality::Slip,
        };
        let before = std::mem::replace(&mut board, after);
        steps.push(Step { number: index + 1, side: Side::after(index), before, mv, quality });
    }
    for index in 1..steps.len() {
        if steps[index - 1].quality.is_mistake() && steps[index].quality.is_mistake() {
            steps[index - 1].quality = Quality::Unpunished;
        }
    }
    // Nobody erred after the last mistake, so its maker went on to lose, unless the other resigned.
    if let Some(last) = steps.iter_mut().rfind(|step| step.quality.is_mistake())
        && game.winner() != Some(last.side)
    {
        last.quality = Quality::Decisive;
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Position, Rule, Rules},
        solver::{
            oracle::{Oracle, limited},
            rng::Rng,
        },
    };

    #[test]
    fn blame_falls_only_on_moves_that_search_says_lost_a_won_position() {
        for rules in [Rules::NORMAL, Rules::MISERE, limited(Rule::Misere, 2)] {
            let mut oracle = Oracle::new(rules);
            let mut rng = Rng::new(5, 0);
            for _ in 0..300 {
                let mut game = AnyGame::new(AnyBoard::Nim(Position::of([1, 3, 5, 7]), rules));
                while let Some(mv) = rng.pick(&game.board().moves()) {
                    game.play(mv).unwrap();
                }
                let steps = review(&game);
                for step in &steps {
                    let winning = oracle.winning_moves(step.before.nim().unwrap().0);
                    assert_eq!(
                        step.quality.is_mistake(),
                        !winning.is_empty() && !winning.contains(&step.mv.in_row().unwrap())
                    );
                }
                let loser = game.winner().unwrap().other();
                match steps.iter().find(|step| step.quality == Quality::Decisive) {
                    Some(step) => assert_eq!(step.side, loser),
                    None => assert_eq!(steps[0].leader(), loser.other()),
                }
            }
        }
    }
}
