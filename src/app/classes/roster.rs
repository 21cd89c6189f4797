//! Every number's results in one assignment, and what each is doing.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use crate::{
    app::{
        error::Error,
        records::{ActivityKind, Class, MOST_PUPILS, Number, NumberId, Understanding, Work},
        report::{Difficulty, Mistake, Results},
        set_work::next_lesson,
        state::{App, Encoded},
    },
    coach::challenge,
    play::{ClassId, Match, MatchId, MatchStage, Tally},
    store::Key,
    timestamp::Timestamp,
};

/// A pupil who has done nothing for this long is shown as quiet.
pub const QUIET_MINUTES: u64 = 5;

pub struct Roster {
    pub lines: Vec<RosterLine>,
    works: Vec<Work>,
}

#[derive(Hash)]
pub struct RosterLine {
    pub number: u8,
    pub is_present: bool,
    /// Whether some of what was stored for it could not be read, so that its figures may be too
    /// low.
    pub is_damaged: bool,
    /// These three count all that the number has done, in any assignment or none.
    pub tally: Tally,
    pub lessons: usize,
    pub best_run: u64,
    /// `None` if the number did nothing in the assignment.
    pub results: Option<Results>,
    /// `None` for an earlier assignment.
    pub doing: Option<Doing>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Doing {
    NotHere,
    NotStarted,
    SomethingElse,
    Quiet,
    Computer,
    Waiting,
    /// In pairs, and not waiting for one either.
    NoPartner,
    Partner {
        number: u8,
        match_id: MatchId,
        is_over: bool,
    },
    /// With the lesson's name.
    Lesson(&'static str),
    /// With the board's number.
    Challenge(u64),
    Voting {
        has_voted: bool,
    },
    Finished,
}

impl Roster {
    /// Changes whenever the lines do.
    pub fn fingerprint(&self) -> u64 {
        u64::from(BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.lines) as u32)
    }

    pub fn numbers(&self, is_wanted: impl Fn(&RosterLine) -> bool) -> Vec<u8> {
        self.lines.iter().filter(|line| is_wanted(line)).map(|line| line.number).collect()
    }

    /// Each number that has made any, with its mistakes.
    pub fn mistakes(&self) -> Vec<(u8, Vec<Mistake>)> {
        let all = self.works.iter().map(|work| (work.number.number, Mistake::all_in(work)));
        all.filter(|(_, mistakes)| !mistakes.is_empty()).collect()
    }
}

/// Why a teacher should go to a pupil.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Concern {
    Stuck(Difficulty),
    NotStarted,
    Quiet,
}

impl RosterLine {
    /// Whether the pupil has begun, but has had too few chances for anyone to say that they are not
    /// stuck.
    pub fn is_too_early(&self) -> bool {
        self.concern().is_none() && self.results.is_some_and(|results| !results.can_be_judged())
    }

    pub fn concern(&self) -> Option<Concern> {
        let results = self.results.unwrap_or_default();
        match (results.understanding, self.doing) {
            (Understanding::Stuck, _) => {
                Some(Concern::Stuck(results.difficulty.unwrap_or(Difficulty::Misses)))
            }
            (_, Some(Doing::NotStarted)) => Some(Concern::NotStarted),
            (_, Some(Doing::Quiet)) => Some(Concern::Quiet),
            _ => None,
        }
    }

    pub fn understanding(&self) -> Understanding {
        self.results.unwrap_or_default().understanding
    }
}

/// A class's numbers as they were stored, with their work and the matches of its pairs. They are
/// read outside any transaction. Decoding them takes milliseconds, so that is a step of its own.
pub struct ClassRows {
    pub(super) now: Timestamp,
    numbers: Encoded<Number>,
    works: Encoded<Work>,
    matches: Encoded<Match>,
}

impl ClassRows {
    /// With the work in this `assignment`, if one is given. The caller must have checked who is
    /// asking.
    pub async fn read(app: &App, class: &Class, assignment: Option<u64>) -> Result<Self, Error> {
        let works = (1..=MOST_PUPILS)
            .filter_map(|number| Some(Work::key(class.number(number), assignment?)));
        let matches = class.pairs.iter().map(|pair| Key::of(pair.match_id)).collect();
        Ok(Self {
            now: app.clock.now(),
            numbers: app.read_encoded(number_keys(class.id)).await?,
            works: app.read_encoded(works.collect()).await?,
            matches: app.read_encoded(matches).await?,
        })
    }

    pub(super) fn numbers(&self) -> Vec<Number> {
        used_in_order(self.numbers.decode().0)
    }
}

pub fn roster(rows: &ClassRows, class: &Class, assignment: u64) -> Roster {
    let ((mut numbers, mut unreadable), now) = (rows.numbers.decode(), rows.now);
    // A number keeps its line, however little of it can be read.
    for id in
        (1..=MOST_PUPILS).map(|number| class.number(number)).filter(|_| !unreadable.is_empty())
    {
        if unreadable.contains(&id.key()) && numbers.iter().all(|number| number.id != id) {
            numbers.push(Number { is_used: true, ..Number::unused(id) });
        }
    }
    let is_current = assignment == class.assignment.id;
    let playing = numbers_in_play(&rows.matches.decode().0);
    let (mut works, unreadable_works) = rows.works.decode();
    unreadable.extend(unreadable_works);
    works.sort_by_key(|work| work.number.number);
    let work_of = |number: &Number| works.iter().find(|work| work.number == number.id);
    let line = |number: &Number| RosterLine {
        number: number.id.number,
        is_present: number.is_present(now),
        is_damaged: unreadable
            .iter()
            .any(|&key| key == number.id.key() || key == Work::key(number.id, assignment)),
        tally: number.tally,
        lessons: number.player.progress.lessons_done(),
        best_run: number.best_run(),
        results: work_of(number).map(Results::of),
        doing: is_current.then(|| {
            doing(class, number, work_of(number), playing.contains(&number.id.number), now)
        }),
    };
    Roster { lines: used_in_order(numbers).iter().map(line).collect(), works }
}

/// The numbers that have been used, in order. They are read outside any transaction.
pub(super) async fn numbers_of(app: &App, class: ClassId) -> Result<Vec<Number>, Error> {
    app.read(number_keys(class)).await.map(used_in_order)
}

fn number_keys(class: ClassId) -> Vec<Key> {
    (1..=MOST_PUPILS).map(|number| NumberId { class, number }.key()).collect()
}

fn used_in_order(mut numbers: Vec<Number>) -> Vec<Number> {
    numbers.retain(|number| number.is_used);
    numbers.sort_by_key(|number| number.id.number);
    numbers
}

/// Those whose game with a partner is under way.
fn numbers_in_play(matches: &[Match]) -> HashSet<u8> {
    let pairings =
        matches.iter().filter(|it| it.stage() == MatchStage::Playing).filter_map(|it| it.pairing);
    pairings.flat_map(|pairing| pairing.guest.into_iter().chain([pairing.host])).collect()
}

fn doing(
    class: &Class,
    number: &Number,
    work: Option<&Work>,
    is_in_play: bool,
    now: Timestamp,
) -> Doing {
    let (own, activity) = (number.id.number, class.activity());
    let Some(work) = work.filter(|_| number.is_present(now)) else {
        return if number.is_present(now) { Doing::NotStarted } else { Doing::NotHere };
    };
    let doing = match (activity.kind, class.pair_of(own)) {
        (ActivityKind::Together, _) => {
            let game = class.game.as_ref().filter(|game| !game.local.game().is_over());
            let voting = |turn| Doing::Voting { has_voted: number.vote_at(turn).is_some() };
            return game.map_or(Doing::Finished, |game| voting(game.turn));
        }
        (_, Some(pair)) if pair.is_waiting(now) => return Doing::Waiting,
        (_, Some(pair)) if let Some(number) = pair.partner_of(own) => {
            return Doing::Partner { number, match_id: pair.match_id, is_over: !is_in_play };
        }
        _ if number.latest.assignment != Some(class.assignment.id) => return Doing::SomethingElse,
        (ActivityKind::Game, _) => Doing::Computer,
        (ActivityKind::Pairs, None) if number.latest.is_against_computer => Doing::Computer,
        (ActivityKind::Pairs, _) => return Doing::NoPartner,
        (ActivityKind::Lessons, _) => lesson(class, number, work),
        (ActivityKind::Challenge, _) => {
            let run = number
                .player
                .challenges(activity.run_limit())
                .run(number.run.map_or(0, |(id, _)| id.seed));
            if run.stage() == challenge::RunStage::Ended {
                Doing::Finished
            } else {
                Doing::Challenge(run.number)
            }
        }
    };
    let is_quiet = now.unix_time() >= number.latest.at + QUIET_MINUTES * 60;
    if is_quiet && doing != Doing::Finished { Doing::Quiet } else { doing }
}

/// The lesson of the pupil's last answer, or else the one that Start would lead to.
fn lesson(class: &Class, number: &Number, work: &Work) -> Doing {
    let (lessons, won) = (class.activity().lessons(), work.progress());
    let last = lessons
        .iter()
        .position(|lesson| number.lesson.as_ref().is_some_and(|(name, _)| name == lesson.name));
    let unfinished = last.map(|last| &lessons[last]).filter(|it| !won.remaining(it).is_empty());
    let next = unfinished.or_else(|| next_lesson(number, &won, lessons, last.unwrap_or(0)));
    next.map_or(Doing::Finished, |lesson| Doing::Lesson(lesson.name))
}
