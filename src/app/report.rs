//! Every figure, state and list of mistakes that a teacher is shown, worked out from a number's
//! stored work.

use std::{cmp::Reverse, collections::HashMap};

use super::records::{Answer, LATEST_KEPT, Sitting, Understanding, Work};
use crate::{
    coach::{
        chances::{Question, Reply},
        curriculum::{Lesson, TRACKS, place_of},
    },
    game::AnyBoard,
    play::Tally,
};

/// Secure takes so many different questions in a row. Somebody who guesses between two moves gets
/// them all right once in 128 times.
pub const SECURE_AFTER: usize = 7;
/// Stuck is so many misses in so many of the latest tries. A pupil who slips one time in ten meets
/// any of these about twice in a hundred times.
const TOO_MANY_MISSES: [(usize, usize); 3] = [(3, 3), (4, 7), (6, LATEST_KEPT)];
/// In games this is enough too, since one miss usually ends a game's chances.
const TOO_MANY_IN_GAMES: (usize, usize) = (5, 14);
/// So many right answers in a row end it.
const RECOVERED_AFTER: usize = 5;
/// With fewer chances than this, nobody could have been found to be stuck.
const ENOUGH_TO_JUDGE: u32 = 3;

/// A number's results in one assignment.
#[derive(Clone, Copy, Default, Hash)]
pub struct Results {
    /// Every miss, and every right first try that was not a repeat.
    pub chances: u32,
    pub found: u32,
    pub understanding: Understanding,
    /// Set if the pupil is stuck, and their answers are still there to say how.
    pub difficulty: Option<Difficulty>,
    pub tally: Tally,
    pub lessons: usize,
    /// Those of the `lessons` that were done without a mistake.
    pub flawless_lessons: usize,
    pub best_run: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    SameBoard,
    Hints,
    Misses,
}

/// A question that a pupil got wrong.
#[derive(Clone)]
pub struct Mistake {
    pub board: AnyBoard,
    pub question: Question,
    pub lesson: Option<&'static Lesson>,
    /// Each wrong thing that was said, latest first. Version 0.2 kept none.
    pub replies: Vec<Reply>,
}

impl Results {
    pub fn of(work: &Work) -> Self {
        let Sitting { answers, games, boards, won, totals, .. } = work.merged();
        let done = TRACKS.into_iter().flatten().filter(|it| won.remaining(it).is_empty());
        let flawless = done.clone().filter(|it| !totals.lessons_with_mistakes.contains(it.name));
        let (lessons, flawless_lessons) =
            (done.count(), flawless.count()).max(totals.lessons.unwrap_or_default());
        let difficulty = difficulty(&answers);
        Self {
            chances: totals.chances,
            found: totals.found,
            understanding: match difficulty {
                _ if answers.is_empty() => totals.understanding.unwrap_or_default(),
                _ if is_secure(&answers) => Understanding::Secure,
                Some(_) => Understanding::Stuck,
                None => Understanding::Working,
            },
            difficulty,
            tally: games,
            lessons,
            flawless_lessons,
            best_run: boards.best_run(),
        }
    }

    /// Whether there have been enough chances to say that the pupil is not stuck.
    pub fn can_be_judged(self) -> bool {
        self.chances >= ENOUGH_TO_JUDGE
    }
}

/// Whether enough different questions have been right since the last miss, and not by always taking
/// the most, always the fewest, or repeating one line of play.
fn is_secure(answers: &[Answer]) -> bool {
    let run = answers.rsplit(Answer::is_missed).next().unwrap_or_default();
    let is_new = |&(index, answer): &(usize, &Answer)| {
        !run[..index].iter().any(|it| it.has_question_of(answer))
    };
    let habits = run.iter().filter_map(|answer| match answer.reply {
        Reply::Move(mv) => Some(answer.board.read()?.is_fewest_and_most(mv)),
        Reply::Value(_) => Some((false, false)),
        Reply::Starter(_) | Reply::Hint => None,
    });
    run.iter().enumerate().filter(is_new).count() >= SECURE_AFTER
        && habits.clone().any(|(is_fewest, _)| !is_fewest)
        && habits.clone().any(|(_, is_most)| !is_most)
        && !is_one_line(run)
}

/// Whether these are several games, all played with the same moves in the same order.
fn is_one_line(answers: &[Answer]) -> bool {
    let games = Vec::from_iter(answers.chunk_by(|one, next| one.source == next.source));
    let longest = games.iter().copied().max_by_key(|game| game.len()).unwrap_or_default();
    let follows_it =
        |game: &&[Answer]| game.iter().zip(longest).all(|(own, it)| own.reply == it.reply);
    games.len() > 1 && games.iter().all(follows_it)
}

/// `None` unless the pupil is stuck.
fn difficulty(answers: &[Answer]) -> Option<Difficulty> {
    let misses_in = |tries| answers.iter().rev().take(tries).filter(|answer| answer.is_missed());
    let last = misses_in(RECOVERED_AFTER).next()?;
    let mut limits =
        TOO_MANY_MISSES.into_iter().chain(last.lesson().is_none().then_some(TOO_MANY_IN_GAMES));
    let (least, tries) = limits.find(|&(least, tries)| misses_in(tries).count() >= least)?;
    Some(if 2 * misses_in(tries).filter(|it| it.reply == Reply::Hint).count() > least {
        Difficulty::Hints
    } else if misses_in(3).filter(|it| it.has_question_of(last)).count() == 3 {
        Difficulty::SameBoard
    } else {
        Difficulty::Misses
    })
}

impl Mistake {
    /// Latest first.
    pub fn all_in(work: &Work) -> Vec<Self> {
        let mut mistakes: Vec<Self> = Vec::new();
        let said = work
            .answers()
            .rev()
            .filter(|it| it.is_missed())
            .map(|it| (&it.board, Some(it.reply), it.lesson()));
        let unsaid =
            work.sittings.iter().flat_map(|it| &it.totals.missed).rev().map(|it| (it, None, None));
        for (board, reply, lesson) in said.chain(unsaid) {
            let Some(board) = board.read() else { continue };
            let question = reply.map_or(Question::Move, Reply::question);
            match mistakes.iter_mut().find(|it| it.question == question && it.board == board) {
                Some(known) => known.replies.extend(reply.filter(|it| !known.replies.contains(it))),
                None => {
                    let lesson = lesson.and_then(place_of).map(|(track, index)| &track[index]);
                    mistakes.push(Self { board, question, lesson, replies: Vec::from_iter(reply) });
                }
            }
        }
        mistakes
    }

    /// The one that most pupils made, with how many did, unless no two made the same. Of two that
    /// are as common, the smaller is the easier to talk about.
    pub fn most_common<'a>(by_pupil: impl Iterator<Item = &'a [Self]>) -> Option<(Self, usize)> {
        let mut counts: HashMap<(AnyBoard, Question), (Self, usize)> = HashMap::new();
        for mistakes in by_pupil {
            let shapes = mistakes.iter().map(|it| ((it.board.simplified(), it.question), it));
            for (shape, mistake) in HashMap::<_, _>::from_iter(shapes) {
                let (common, pupils) = counts.entry(shape).or_insert_with(|| (mistake.clone(), 0));
                *pupils += 1;
                // With the rows in another order, a reply would name another row.
                let is_new = |reply: &&Reply| {
                    mistake.board == common.board && !common.replies.contains(reply)
                };
                common.replies.extend(Vec::from_iter(mistake.replies.iter().filter(is_new)));
            }
        }
        let order = |(it, pupils): &(Self, usize)| {
            (Reverse(*pupils), it.board.size(), format!("{:?}", (&it.board, it.question)))
        };
        counts.into_values().filter(|it| it.1 > 1).min_by_key(order)
    }
}
