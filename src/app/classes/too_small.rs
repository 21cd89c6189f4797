//! Whether an activity asks enough different questions to show who understands it.

use crate::{
    app::{
        records::{Activity, ActivityKind, Event, NumberId, Source, Understanding, Work},
        report::Results,
    },
    coach::{
        attempt::Attempt,
        chances::{Chance, Question, Reply},
        exercise::Task,
    },
    game::{AnyBoard, AnyGame, Side},
    play::Setup,
    solver::{opponent::Level, rng::Rng},
};

const TRIALS: u64 = 40;
const GAMES: u64 = 6;

/// It is too small if a pupil who never errs would too often not be secure, after six games or all
/// its lessons. That is found by trying. `number` is any number, for the trials' work to belong to.
pub fn is_too_small(activity: &Activity, number: NumberId) -> bool {
    let fails = |&seed: &u64| {
        let mut pupil = Flawless { work: Work::new(number, 0), rng: Rng::new(seed, 0) };
        match activity.kind {
            ActivityKind::Challenge => return false,
            ActivityKind::Lessons => pupil.do_lessons(activity),
            _ => (0..GAMES).for_each(|index| pupil.play(activity, index)),
        }
        !pupil.is_secure()
    };
    (0..TRIALS).filter(fails).nth(1).is_some()
}

struct Flawless {
    work: Work,
    rng: Rng,
}

impl Flawless {
    fn is_secure(&self) -> bool {
        Results::of(&self.work).understanding == Understanding::Secure
    }

    fn play(&mut self, activity: &Activity, index: u64) {
        let setup = &activity.setup;
        let start = match setup.board.nim().filter(|_| setup.is_random) {
            Some((rows, rules)) => {
                let rows = Setup::random_rows(
                    rules,
                    rows.lone_row(),
                    self.rng.between(0, u32::MAX.into()),
                );
                AnyBoard::Nim(rows, rules.counting_to(None))
            }
            None => setup.board.clone(),
        };
        // Partners take turns to start, and may be of any strength.
        let (side, level) = match activity.kind {
            ActivityKind::Pairs => (Side::after(index as usize), Level::Perfect),
            _ => (setup.own_side(), setup.opponent.level().unwrap_or(Level::Perfect)),
        };
        let mut game = AnyGame::new(start);
        while !self.is_secure() {
            let is_own = game.mover() == side;
            let level = if is_own { Level::Perfect } else { level };
            let Some(mv) = level.choose(game.board(), &mut self.rng) else { return };
            self.answer(index, Chance::of_move(game.board(), mv).filter(|_| is_own));
            game.play(mv).expect("the computer chooses among legal moves");
        }
    }

    fn do_lessons(&mut self, activity: &Activity) {
        for (exercise, index) in activity.lessons().iter().flat_map(|it| it.exercises).zip(0..) {
            let question = match exercise.task {
                Task::ChooseAndWin => Some(Question::WhoStarts),
                Task::FindValue => Some(Question::Value),
                Task::WinFirst | Task::WinSecond(_) => None,
            };
            let (board, mut attempt) = (exercise.start(), Attempt::new(exercise));
            let reply = question.and_then(|question| board.right_reply(question));
            self.answer(index, reply.map(|reply| Chance { board, reply }));
            while let Some(mv) = self.rng.pick(&attempt.game().board().winning_moves())
                && !matches!(reply, Some(Reply::Value(_)))
                && !self.is_secure()
            {
                self.answer(index, Chance::of_move(attempt.game().board(), mv));
                attempt.play(mv).expect("a winning move is legal");
            }
        }
    }

    fn answer(&mut self, game: u64, chance: Option<Chance>) {
        chance
            .into_iter()
            .for_each(|it| self.work.record(0, Event::Answered(Source::game(0, game), it)));
    }
}
