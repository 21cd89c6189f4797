//! The board of a sum of games: its pins and its queen, above any rows of sticks.

use super::{
    Board, Ending, ghost_class,
    other_parts::{OtherParts, Pin},
    queen::QueenBoard,
};
use crate::{
    game::{
        Position, Rules,
        sum::{Sum, SumGame, SumMove},
    },
    i18n::Messages,
    play::{Actor, View},
};

impl Board {
    /// A game in progress, with its `recent` moves marked.
    pub fn of_sum(
        t: &'static Messages,
        game: &SumGame,
        view: View,
        recent: &[(Actor, SumMove)],
    ) -> Self {
        let sum = game.position();
        let rows = |sum: &Sum| Position::of(if sum.rows.is_empty() { &[0] } else { &sum.rows[..] });
        let mut board = Self::of_position(t, &rows(sum), Rules::NORMAL);
        board.rows.truncate(sum.rows.len());
        let stands = |number: u64| sum.pins.get(number as usize - 1) == Some(&true);
        let pin = |number| Pin {
            number,
            moves: (1..=2)
                .take_while(|count| stands(number + count - 1))
                .map(|count| SumMove::Pins { first: number, count })
                .collect(),
            ghost: None,
        };
        let mut pins: Vec<Pin> = (1..=sum.pins.len() as u64).map(pin).collect();
        for &(actor, mv) in recent.iter().rev() {
            let class = ghost_class(actor);
            match mv {
                SumMove::Row(mv) => {
                    board.rows[mv.row - 1].gaps.extend((0..mv.take).map(|_| class.into()))
                }
                SumMove::Pins { first, count } => {
                    let fallen = &mut pins[first as usize - 1..][..count as usize];
                    fallen.iter_mut().for_each(|pin| pin.ghost = Some(class));
                }
                SumMove::Queen(_) => {}
            }
            board.ghosts.insert(0, (t.key_moved(actor), class));
        }
        board.keep_shape_of(&rows(game.start()));
        board.ending = game.winner().map(|winner| Ending {
            headline: t.sum_headline(view.actor(winner), true),
            is_win: view.actor(winner) != Actor::Computer,
            has_trophy: false,
        });
        board.mover = (!view.has_computer() && !sum.is_over()).then(|| view.actor(game.mover()));
        let queen = QueenBoard::of_game(t, game, recent, ghost_class);
        board.others = Some(OtherParts { sum: sum.clone(), pins, queen, winning: Vec::new() });
        board
    }

    /// As [`Self::star`], for moves in any part.
    pub fn star_in_sum(&mut self, winning: &[SumMove]) {
        let in_rows = winning
            .iter()
            .filter_map(|mv| if let SumMove::Row(mv) = *mv { Some(mv) } else { None });
        self.star(&Vec::from_iter(in_rows));
        self.has_winning = !winning.is_empty();
        if let Some(others) = &mut self.others {
            others.winning = winning.into();
            others.queen.iter_mut().for_each(|queen| queen.winning = winning.into());
        }
    }

    pub fn queen(&mut self) -> Option<&mut QueenBoard> {
        self.others.as_mut()?.queen.as_mut()
    }
}
