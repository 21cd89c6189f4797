//! How the computer chooses its move.

use strum::{IntoStaticStr, VariantArray};

use super::{
    formula::{mover_wins, winning_moves},
    rng::Rng,
    sums,
};
use crate::game::{AnyBoard, AnyMove, Move, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Medium,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];

    /// In how many moves out of 100 it looks for the winning one. A test pins the win rates that
    /// follow.
    fn accuracy(self) -> u64 {
        match self {
            Self::Easy => 14,
            Self::Medium => 62,
            Self::Perfect => 100,
        }
    }

    /// `None` when there is no move.
    pub fn choose(self, board: &AnyBoard, rng: &mut Rng) -> Option<AnyMove> {
        let winning = board.winning_moves();
        // In misère a win on the spot leaves the opponent nothing but the last move.
        let ends_it = |mv: AnyMove| {
            let after = board.after_legal(mv);
            if board.is_misere() {
                after.moves().into_iter().all(|reply| after.after_legal(reply).is_over())
            } else {
                after.is_over()
            }
        };
        if let Some(&on_the_spot) = winning.iter().find(|&&mv| ends_it(mv)) {
            return Some(on_the_spot);
        }
        let is_accurate = rng.between(1, 100) <= self.accuracy();
        match rng.pick(&winning) {
            Some(mv) if is_accurate => Some(mv),
            None if self == Self::Perfect => rng.pick(&small_moves(board)),
            _ => rng.pick(&board.moves()),
        }
    }
}

/// Enough different moves that a line which won once does not win again, and small enough to leave
/// room for a mistake. Under a limit, or a set of amounts, that is any move.
fn small_moves(board: &AnyBoard) -> Vec<AnyMove> {
    let (size, most) = (board.size(), board.rules().greatest().unwrap_or(2));
    let mut moves = board.moves();
    moves.retain(|&mv| size - board.after_legal(mv).size() <= most);
    moves
}

/// The moves that leave the most room for a mistake. In Nim, that is as little as possible from the
/// first of the longest rows.
pub(crate) fn stalling_moves(board: &AnyBoard) -> Vec<AnyMove> {
    match board {
        AnyBoard::Nim(position, rules) => {
            let longest = position.rows().iter().max().filter(|&&sticks| sticks >= rules.least());
            let index = position.rows().iter().position(|sticks| Some(sticks) == longest);
            Vec::from_iter(index.map(|index| Move::new(index + 1, rules.least()).into()))
        }
        AnyBoard::Sum(sum) => sums::smallest_moves(sum),
    }
}

/// A winning move if there is one, and otherwise the move that is hardest to answer: the smallest
/// share of the answers to it wins, and if it can be helped none does so by taking as many again.
pub(crate) fn toughest_move(position: &Position, rules: Rules, rng: &mut Rng) -> Option<Move> {
    if mover_wins(position, rules) {
        return Level::Perfect.choose(&AnyBoard::Nim(position.clone(), rules), rng)?.in_row();
    }
    let ease = |mv: Move| {
        let after = position.after_legal(mv);
        let answers = winning_moves(&after, rules);
        // In millionths. A move that ends the game leaves nothing to find.
        let share = (1_000_000 * answers.len()).checked_div(after.moves(rules).count());
        (share.unwrap_or(usize::MAX), answers.iter().any(|answer| answer.take == mv.take))
    };
    let least = position.moves(rules).map(ease).min()?;
    rng.pick(&position.moves(rules).filter(|&mv| ease(mv) == least).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Game, Rule, Side},
        solver::oracle::{self, Oracle},
    };

    impl Level {
        fn choose_in(self, position: &Position, rules: Rules, rng: &mut Rng) -> Option<Move> {
            self.choose(&AnyBoard::Nim(position.clone(), rules), rng)?.in_row()
        }
    }

    #[test]
    fn perfect_keeps_every_won_position_and_takes_little_in_every_lost_one() {
        let limits = [oracle::limited(Rule::Normal, 3), oracle::limited(Rule::Misere, 2)];
        for rules in [Rules::NORMAL, Rules::MISERE].into_iter().chain(limits) {
            let mut oracle = Oracle::new(rules);
            let mut rng = Rng::new(1, 0);
            for position in oracle::positions(5, 8) {
                let mv = Level::Perfect.choose_in(&position, rules, &mut rng).unwrap();
                let after = position.after(mv, rules).unwrap();
                if oracle.wins(&position) {
                    assert!(!oracle.wins(&after), "{position} {rules:?}");
                } else {
                    assert!(mv.take <= rules.limit().unwrap_or(2));
                }
            }
        }
    }

    #[test]
    fn perfect_varies_its_replies_when_it_is_lost() {
        for (rows, rules, replies) in
            [(&[12][..], oracle::limited(Rule::Normal, 2), 2), (&[4, 4], Rules::NORMAL, 4)]
        {
            let reply =
                |seed| Level::Perfect.choose_in(&Position::of(rows), rules, &mut Rng::new(seed, 0));
            assert_eq!(
                std::collections::HashSet::<_>::from_iter((0..50).map(reply)).len(),
                replies
            );
        }
    }

    #[test]
    fn the_toughest_move_wins_or_leaves_the_smallest_share_of_answers_that_search_finds() {
        for rules in [Rules::NORMAL, Rules::MISERE] {
            let (mut oracle, mut rng) = (Oracle::new(rules), Rng::new(1, 0));
            for position in oracle::positions(4, 9).into_iter().filter(|rows| rows.total() > 1) {
                let mut share = |mv| {
                    let after = position.after(mv, rules).unwrap();
                    match after.total() {
                        0 => f64::from(u8::from(oracle.wins(&after))),
                        moves => oracle.winning_moves(&after).len() as f64 / moves as f64,
                    }
                };
                let chosen = share(toughest_move(&position, rules, &mut rng).unwrap());
                assert!(position.moves(rules).all(|mv| chosen <= share(mv)), "{position}");
            }
        }
    }

    #[test]
    fn no_level_passes_up_a_win_on_the_spot() {
        for level in Level::ALL {
            for seed in 0..100 {
                let choose = |rows: &str, rules| {
                    level.choose_in(&rows.parse().unwrap(), rules, &mut Rng::new(seed, 0))
                };
                assert_eq!(choose("0,6", Rules::NORMAL), Some(Move::new(2, 6)));
                assert_eq!(choose("0,6", Rules::MISERE), Some(Move::new(2, 5)));
                assert_eq!(choose("1,6", Rules::MISERE), Some(Move::new(2, 6)));
                assert_eq!(choose("1,1", Rules::NORMAL).map(|mv| mv.take), Some(1));
            }
        }
    }

    #[test]
    fn every_level_plays_a_set_of_amounts_and_perfect_never_slips() {
        let takes = crate::game::Takes::new(&[2, 5, 7]);
        for (rules, rows) in [(Rules::NORMAL.taking(takes), 3), (Rules::MISERE.taking(takes), 1)] {
            let (mut oracle, mut rng) = (Oracle::new(rules), Rng::new(1, 0));
            for position in oracle::positions(rows, 14) {
                let moves = Level::ALL.map(|level| level.choose_in(&position, rules, &mut rng));
                assert!(moves.iter().all(|mv| mv.is_none() == position.is_stuck(rules)));
                let afters: Vec<_> =
                    moves.iter().flatten().map(|&mv| position.after(mv, rules).unwrap()).collect();
                assert!(
                    afters.last().is_none_or(|after| oracle.wins(after) != oracle.wins(&position))
                );
            }
        }
    }

    /// Percentage won by a player who moves at random until six sticks remain, and perfectly after.
    fn casual_win_rate(level: Level, rules: Rules) -> usize {
        let mut oracle = Oracle::new(rules);
        let mut rng = Rng::new(2026, 0);
        let wins = (0..4000).filter(|_| {
            let mut game = Game::new(Position::of([1, 3, 5, 7]), rules);
            while !game.is_over() {
                let position = game.position();
                let legal: Vec<_> = position.moves(rules).collect();
                let mv = match game.mover() {
                    Side::Second => level.choose_in(position, rules, &mut rng),
                    Side::First if position.total() > 6 => rng.pick(&legal),
                    Side::First => {
                        rng.pick(&oracle.winning_moves(position)).or_else(|| rng.pick(&legal))
                    }
                };
                game.play(mv.unwrap()).unwrap();
            }
            game.winner() == Some(Side::First)
        });
        wins.count() / 40
    }

    #[test]
    fn a_casual_player_usually_beats_easy_and_sometimes_medium() {
        for rules in [Rules::NORMAL, Rules::MISERE] {
            let rates = Level::ALL.map(|level| casual_win_rate(level, rules));
            println!("{rules:?}: {rates:?}");
            assert!(matches!(rates, [60..80, 25..45, 0]), "{rates:?} {rules:?}");
        }
    }
}
