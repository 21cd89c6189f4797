//! Every number's results in one assignment, and what each is doing.

use std::{
    collections::{HashMap, HashSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use crate::{
    app::{
        error::Error,
        records::{ActivityKind, Class, MOST_PUPILS, Number, NumberId, Results, Usage, Work},
        state::{App, Encoded},
    },
    coach::{challenge, chances::Understanding},
    game::AnyBoard,
    play::{ClassId, CompactBoard, Match, MatchId, MatchStage, Tally},
    store::Key,
    timestamp::Timestamp,
};

/// A pupil who has done nothing for this long is shown as quiet.
const QUIET_MINUTES: u64 = 5;

pub struct Roster {
    pub lines: Vec<RosterLine>,
    /// Known only for the current assignment.
    pub mistake: Option<Mistake>,
}

#[derive(Hash)]
pub struct RosterLine {
    pub number: u8,
    pub is_present: bool,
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
    Quiet {
        minutes: u64,
    },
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

/// The position that most pupils got wrong.
pub struct Mistake {
    pub board: AnyBoard,
    pub pupils: usize,
}

impl Roster {
    /// Changes whenever the lines do.
    pub fn fingerprint(&self) -> u64 {
        u64::from(BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.lines) as u32)
    }

    pub fn stuck(&self) -> Vec<u8> {
        let stuck = self.lines.iter().filter(|line| line.understanding() == Understanding::Stuck);
        stuck.map(|line| line.number).collect()
    }
}

impl RosterLine {
    pub fn understanding(&self) -> Understanding {
        self.results.unwrap_or_default().chances.understanding()
    }
}

/// A class's numbers as they were stored, with the matches of its pairs. They are read outside any transaction.
/// Decoding them takes milliseconds, so that is a step of its own.
pub struct ClassRows {
    pub(super) now: Timestamp,
    numbers: Encoded<Number>,
    matches: Encoded<Match>,
}

impl ClassRows {
    /// The caller must have checked who is asking.
    pub async fn read(app: &App, class: &Class) -> Result<Self, Error> {
        let matches = class.pairs.iter().map(|pair| Key::of(pair.match_id)).collect();
        Ok(Self {
            now: app.clock.now(),
            numbers: app.read_encoded(number_keys(class.id)).await?,
            matches: app.read_encoded(matches).await?,
        })
    }

    pub(super) fn numbers(&self) -> Result<Vec<Number>, Error> {
        self.numbers.decode().map(used_in_order)
    }
}

pub fn roster(rows: &ClassRows, class: &Class, assignment: u64) -> Result<Roster, Error> {
    let (numbers, now) = (rows.numbers()?, rows.now);
    let is_current = assignment == class.assignment.id;
    let playing = numbers_in_play(&rows.matches.decode()?);
    let line = |number: &Number| RosterLine {
        number: number.id.number,
        is_present: number.is_present(now),
        tally: number.tally,
        lessons: number.player.progress.lessons_done(),
        best_run: number.best_run(),
        results: number.results_in(assignment),
        doing: is_current.then(|| doing(class, number, playing.contains(&number.id.number), now)),
    };
    let works = numbers.iter().filter_map(|number| number.work_in(assignment));
    Ok(Roster {
        lines: numbers.iter().map(line).collect(),
        mistake: most_missed(works).filter(|_| is_current),
    })
}

/// The numbers that have been used, in order. They are read outside any transaction.
pub(super) async fn numbers_of(app: &App, class: ClassId) -> Result<Vec<Number>, Error> {
    app.read(number_keys(class)).await.map(used_in_order)
}

fn number_keys(class: ClassId) -> Vec<Key> {
    (1..=MOST_PUPILS).map(|number| NumberId { class, number }.key()).collect()
}

fn used_in_order(mut numbers: Vec<Number>) -> Vec<Number> {
    numbers.retain(|number| number.usage != Usage::Never);
    numbers.sort_by_key(|number| number.id.number);
    numbers
}

/// Those whose game with a partner is under way.
fn numbers_in_play(matches: &[Match]) -> HashSet<u8> {
    let pairings =
        matches.iter().filter(|it| it.stage() == MatchStage::Playing).filter_map(|it| it.pairing);
    pairings.flat_map(|pairing| pairing.guest.into_iter().chain([pairing.host])).collect()
}

fn doing(class: &Class, number: &Number, is_in_play: bool, now: Timestamp) -> Doing {
    let (own, activity) = (number.id.number, class.activity());
    let Some(work) = number.work_in(class.assignment.id).filter(|_| number.is_present(now)) else {
        return if number.is_present(now) { Doing::NotStarted } else { Doing::NotHere };
    };
    let doing = match (activity.kind, class.pair_of(own)) {
        (ActivityKind::Together, _) => {
            let game = class.game.as_ref().filter(|game| !game.local.game().is_over());
            let voting = |turn| Doing::Voting { has_voted: work.vote_at(turn).is_some() };
            return game.map_or(Doing::Finished, |game| voting(game.turn));
        }
        (_, Some(pair)) if pair.is_waiting(now) => return Doing::Waiting,
        (_, Some(pair)) if let Some(number) = pair.partner_of(own) => {
            return Doing::Partner { number, match_id: pair.match_id, is_over: !is_in_play };
        }
        _ if work.is_elsewhere => return Doing::SomethingElse,
        (ActivityKind::Game, _) => Doing::Computer,
        (ActivityKind::Pairs, None) if work.game == Some(number.player.current.seed()) => {
            Doing::Computer
        }
        (ActivityKind::Pairs, _) => return Doing::NoPartner,
        (ActivityKind::Lessons, _) => lesson(class, number, work),
        (ActivityKind::Challenge, _) => {
            let run = number.player.challenges(activity.run_limit()).run(number.run.unwrap_or(0));
            if run.stage() == challenge::RunStage::Ended {
                Doing::Finished
            } else {
                Doing::Challenge(run.number)
            }
        }
    };
    let is_quiet = now.unix_time() >= work.acted_at + QUIET_MINUTES * 60;
    if is_quiet && doing != Doing::Finished {
        Doing::Quiet { minutes: QUIET_MINUTES }
    } else {
        doing
    }
}

/// The lesson of the pupil's last answer, or the next one if they have finished that.
fn lesson(class: &Class, number: &Number, work: &Work) -> Doing {
    let lessons = class.activity().lessons();
    let last = lessons.iter().position(|lesson| work.lesson.as_deref() == Some(lesson.name));
    let is_afresh = last.is_none_or(|last| !work.progress.remaining(&lessons[last]).is_empty());
    let next = match last {
        Some(last) if is_afresh => Some(&lessons[last]),
        _ => number.player.progress.next_unwon(lessons, last.unwrap_or(0)),
    };
    let next = next.or(lessons.first().filter(|_| last.is_none()));
    next.map_or(Doing::Finished, |lesson| Doing::Lesson(lesson.name))
}

/// Of two that are missed equally often, the smaller is the easier to talk about.
fn most_missed<'a>(works: impl Iterator<Item = &'a Work>) -> Option<Mistake> {
    let mut counts: HashMap<AnyBoard, Mistake> = HashMap::new();
    for work in works {
        let boards = work.missed.iter().filter_map(CompactBoard::read);
        for (shape, board) in
            boards.map(|board| (board.simplified(), board)).collect::<HashMap<_, _>>()
        {
            counts.entry(shape).or_insert(Mistake { board, pupils: 0 }).pupils += 1;
        }
    }
    let order =
        |it: &Mistake| (std::cmp::Reverse(it.pupils), it.board.size(), format!("{:?}", it.board));
    counts.into_values().min_by_key(order)
}
