//! One pupil's presses in each kind of activity. The site's random seeds are replaced by the
//! pupil's.

use super::habits::{Habit, Mind};
use crate::{
    app::{
        ActivityKind, Browser, Class,
        classes::class_game::{self, Action},
        matches::{self, MatchAction},
        players::{self, BoardAction, RunAction},
        records::Number,
        tests::school::School,
    },
    coach::{
        attempt::Attempt,
        challenge::{RunId, RunStage},
        chances::{Chance, Question, Reply},
        exercise::Task,
    },
    game::{AnyGame, AnyMove},
    play::{ClassGame, LocalGame, SetupChange},
    solver::{opponent::Level, rng::Rng},
};

const GAMES: usize = 6;

pub struct Pupil<'a> {
    school: &'a School,
    class: Class,
    number: u8,
    browser: Browser,
    mind: Mind,
}

impl<'a> Pupil<'a> {
    pub async fn join(school: &'a School, number: u8, habit: Habit, seed: u64) -> Self {
        let (browser, mind) =
            (school.join(number).await.unwrap(), Mind::new(habit, Rng::new(seed, number.into())));
        Self { school, class: school.class().await, number, browser, mind }
    }

    pub async fn work(mut self) {
        self.school.start(&self.browser).await;
        match self.class.activity().kind {
            ActivityKind::Game => self.play_the_computer().await,
            ActivityKind::Pairs => self.play_a_partner().await,
            ActivityKind::Lessons => self.do_lessons().await,
            ActivityKind::Challenge => self.take_the_challenge().await,
            ActivityKind::Together => self.vote().await,
        }
    }

    /// Returns the seed for this game.
    fn begin(&mut self, game: usize) -> u64 {
        self.mind.is_past_halfway = game >= GAMES / 2;
        self.mind.rng.between(0, u32::MAX.into())
    }

    async fn edit(&self, change: impl Fn(&mut Number) + Copy) {
        let key = self.class.number(self.number).key();
        let edited = self.browser.transact(async move |tx| {
            let mut number = tx.get::<Number>(key).await?.unwrap();
            change(&mut number);
            tx.put(key, &number);
            Ok(())
        });
        edited.await.unwrap();
    }

    async fn play_the_computer(&mut self) {
        for game in 0..GAMES {
            let seed = self.begin(game);
            self.edit(|Number { player, .. }| {
                let assignment = player.current.assignment;
                player.current = LocalGame::new(player.current.setup().clone(), seed);
                player.current.assignment = assignment;
            })
            .await;
            loop {
                let player = players::current(&self.browser).await.unwrap();
                let game = player.current.game();
                let action = match game.is_over() {
                    true => BoardAction::NextGame(SetupChange::default()),
                    false => BoardAction::Move(self.mind.choose_move(game)),
                };
                players::play(&self.browser, player.turn, action).await.unwrap();
                if game.is_over() {
                    break;
                }
            }
        }
    }

    /// A classmate, or a teacher who is playing along, finds a winning move half the time.
    fn reply(&mut self, game: &AnyGame) -> AnyMove {
        let rng = &mut self.mind.rng;
        let winning = rng.pick(&game.board().winning_moves()).filter(|_| rng.between(0, 1) == 0);
        winning.or_else(|| rng.pick(&game.board().moves())).unwrap()
    }

    async fn play_a_partner(&mut self) {
        let partner = self.school.join(self.number + 20).await.unwrap();
        let id = self.school.ask_for_a_partner(&partner).await;
        for round in 0..GAMES {
            self.begin(round);
            matches::act(
                &partner,
                id,
                MatchAction::Rematch { round: (round as u64).wrapping_sub(1) },
            )
            .await
            .unwrap();
            while let view = matches::find(&self.browser, id).await.unwrap()
                && let game = view.state.game()
                && !game.is_over()
            {
                let (mover, mv) = match view.state.awaits(view.role().unwrap()) {
                    true => (self.browser.clone(), self.mind.choose_move(game)),
                    false => (partner.clone(), self.reply(game)),
                };
                matches::act(&mover, id, MatchAction::Move { turn: view.turn, mv }).await.unwrap();
            }
        }
    }

    async fn do_lessons(&mut self) {
        let lessons = self.class.activity().lessons().iter();
        let all = Vec::from_iter(
            lessons.flat_map(|it| it.exercises.iter().zip(1..).map(move |step| (it, step))),
        );
        for (index, &(lesson, (exercise, step))) in all.iter().enumerate() {
            self.begin(index * GAMES / all.len());
            let (mut attempt, mut tries) = (Attempt::new(exercise), 0);
            let mut question = match exercise.task {
                Task::ChooseAndWin => Question::WhoStarts,
                Task::FindValue => Question::Value,
                Task::WinFirst | Task::WinSecond(_) => Question::Move,
            };
            loop {
                let game = if question == Question::Move {
                    attempt.game().clone()
                } else {
                    AnyGame::new(exercise.start())
                };
                let (board, reply) =
                    (game.board().clone(), self.mind.answer(&game, question, tries));
                let (chance, is_right) = match reply {
                    Reply::Move(mv) => (Chance::of_move(&board, mv), attempt.play(mv).unwrap()),
                    _ => (
                        Some(Chance { board: board.clone(), reply }),
                        board.right_reply(question) == Some(reply),
                    ),
                };
                let is_won = is_right && (question == Question::Value || attempt.game().is_over());
                players::answer_exercise(&self.browser, lesson, step, chance.as_ref(), is_won)
                    .await
                    .unwrap();
                // Somebody who is still wrong after ten tries goes on to the next board.
                if is_won || tries == 9 {
                    break;
                }
                (question, tries) =
                    if is_right { (Question::Move, 0) } else { (question, tries + 1) };
            }
        }
    }

    /// Each board is one game.
    async fn take_the_challenge(&mut self) {
        let (limit, assignment, mut current) =
            (self.class.activity().run_limit(), self.class.assignment.id, None);
        for board in 0..GAMES {
            let seed = self.begin(board);
            let id = *current.get_or_insert(RunId { seed, limit });
            self.edit(|number| number.run = Some((id, assignment))).await;
            let mut run =
                players::run_at(&players::current(&self.browser).await.unwrap(), id, None)
                    .advanced();
            while let stage @ (RunStage::Choosing | RunStage::Playing) = run.stage() {
                let question =
                    if stage == RunStage::Choosing { Question::WhoStarts } else { Question::Move };
                let action = match self.mind.answer(&AnyGame::from(&run.game), question, 0) {
                    Reply::Starter(side) => RunAction::Choose(side),
                    Reply::Move(AnyMove::Row(mv)) => RunAction::Move(mv),
                    other => panic!("{other} is no answer in a run"),
                };
                players::play_run(&self.browser, id, run.turn(), false, action).await.unwrap();
                run = players::run_at(&players::current(&self.browser).await.unwrap(), id, None);
            }
            current = current.filter(|_| run.stage() == RunStage::Cleared);
        }
    }

    /// Most of the class finds a winning move, so that is what the teacher plays for it.
    async fn vote(&mut self) {
        let School { teacher, code, .. } = self.school;
        for game in 0..GAMES {
            let (seed, key) = (self.begin(game), self.class.key());
            let dealt = teacher.transact(async move |tx| {
                let mut class = tx.get::<Class>(key).await?.unwrap();
                let setup = class.activity().deal_for_class();
                class.show_game(ClassGame {
                    local: LocalGame::new(setup.clone(), seed),
                    ..ClassGame::new(setup)
                });
                tx.put(key, &class);
                Ok(())
            });
            dealt.await.unwrap();
            while let ClassGame { local, turn, .. } = self.school.class().await.game.unwrap()
                && let Some(mut mv) =
                    Level::Perfect.choose(local.game().board(), &mut self.mind.rng)
            {
                if local.game().mover() == local.setup().own_side() {
                    let vote = Action::Move(self.mind.choose_move(local.game()));
                    class_game::act(&self.browser, *code, turn, vote).await.unwrap();
                } else {
                    mv = self.reply(local.game());
                }
                class_game::act(teacher, *code, turn, Action::Move(mv)).await.unwrap();
            }
        }
    }
}
