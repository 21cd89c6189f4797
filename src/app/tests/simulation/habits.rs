//! How each kind of pupil answers.

use strum::VariantArray;

use crate::{
    coach::chances::{Question, Reply},
    game::{AnyBoard, AnyGame, AnyMove, Side},
    solver::{opponent::Level, rng::Rng},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Habit {
    Knows,
    /// Answers wrongly one time in ten.
    Slips,
    /// Guesses in the first half, and then knows.
    LearnsHalfway,
    /// Guesses until five sticks, pins or steps are left.
    KnowsTheEnd,
    Guesses,
    Most,
    Fewest,
    /// Takes as much as the opponent just did.
    Copies,
    /// Repeats the moves that won one game, as far as they are legal.
    Replays,
}

pub struct Mind {
    habit: Habit,
    pub rng: Rng,
    pub is_past_halfway: bool,
    line: Option<Vec<AnyMove>>,
}

impl Mind {
    pub fn new(habit: Habit, rng: Rng) -> Self {
        Self { habit, rng, is_past_halfway: false, line: None }
    }

    /// A blind habit guesses who starts, a value, and a move that a lesson has refused three times.
    pub fn answer(&mut self, game: &AnyGame, question: Question, tries: usize) -> Reply {
        let board = game.board();
        let (right, wrong) = replies(board, question);
        let known = match self.habit {
            Habit::Slips if self.rng.between(1, 10) == 1 => self.rng.pick(&wrong),
            Habit::Knows | Habit::Slips => self.rng.pick(&right),
            Habit::LearnsHalfway if self.is_past_halfway => self.rng.pick(&right),
            Habit::KnowsTheEnd if board.size() <= 5 => self.rng.pick(&right),
            _ if question != Question::Move || tries >= 3 => None,
            _ => self.habitual_move(game).map(Reply::Move),
        };
        known.or_else(|| self.rng.pick(&[right, wrong].concat())).unwrap()
    }

    pub fn choose_move(&mut self, game: &AnyGame) -> AnyMove {
        let Reply::Move(mv) = self.answer(game, Question::Move, 0) else { panic!("not a move") };
        mv
    }

    fn habitual_move(&mut self, game: &AnyGame) -> Option<AnyMove> {
        let (board, mut moves) = (game.board(), game.board().moves());
        let taken = |mv: &AnyMove| board.size() - board.after_legal(*mv).size();
        let amount = match self.habit {
            Habit::Most => moves.iter().map(taken).max()?,
            Habit::Fewest => moves.iter().map(taken).min()?,
            Habit::Copies => {
                let earlier = game.moves().split_last()?.1;
                AnyGame::replay(game.start().clone(), earlier).ok()?.board().size() - board.size()
            }
            Habit::Replays => {
                let line = self.line.get_or_insert_with(|| winning_line(game, &mut self.rng));
                return line.get(game.moves().len() / 2).copied().filter(|mv| moves.contains(mv));
            }
            _ => return None,
        };
        moves.retain(|mv| taken(mv) == amount);
        self.rng.pick(&moves)
    }
}

/// The right replies, and the wrong ones.
fn replies(board: &AnyBoard, question: Question) -> (Vec<Reply>, Vec<Reply>) {
    let all = match question {
        Question::Move => board.moves().into_iter().map(Reply::Move).collect(),
        Question::WhoStarts => [Side::First, Side::Second].map(Reply::Starter).into(),
        Question::Value => Vec::from_iter((0..=board.nim_sum().max(7)).map(Reply::Value)),
    };
    all.into_iter().partition(|&reply| match reply {
        Reply::Move(mv) => !board.after_legal(mv).mover_wins(),
        _ => board.right_reply(question) == Some(reply),
    })
}

/// The mover's moves, if both sides played the rest of this game perfectly.
fn winning_line(game: &AnyGame, rng: &mut Rng) -> Vec<AnyMove> {
    let (mut game, side) = (game.clone(), game.mover());
    while let Some(mv) = Level::Perfect.choose(game.board(), rng) {
        game.play(mv).unwrap();
    }
    game.moves_of(side).collect()
}
