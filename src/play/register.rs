//! What each number in a class's register has done. This is stored: a field may be added with a
//! default, but none may change.
//!
//! A pupil's results are counted in their own session, in the same write as the move that earned them.
//! So a move never depends on the class, and no result is counted twice. The roster adds them to the
//! seat's own, and they are moved into the seat when it is freed. Games in pairs are counted in their
//! matches, and copied to the seat.

use serde::{Deserialize, Serialize};

use super::{
    class::{Activity, Pupil},
    code::ClassCode,
    remote_match::Role,
    score::Tally,
};
use crate::coach::{curriculum::TRACKS, progress::Progress};

/// How many of a seat's latest matches can still change its results, by a rematch.
const MATCHES_FOLLOWED: usize = 5;
const RUNS_FOLLOWED: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub tally: Tally,
    /// Only its lessons are used.
    pub progress: Progress,
    pub best_run: u64,
}

impl Results {
    pub fn add(&mut self, other: &Self) {
        self.tally.add(other.tally);
        self.progress.merge(other.progress.clone());
        self.best_run = self.best_run.max(other.best_run);
    }

    pub fn lessons_done(&self) -> usize {
        TRACKS
            .into_iter()
            .flatten()
            .filter(|lesson| self.progress.remaining(lesson).is_empty())
            .count()
    }
}

/// One number in the register.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassSeat {
    pub number: u8,
    pub holder: Option<Holder>,
    /// Those of its earlier holders and its earlier matches.
    pub results: Results,
    /// Oldest first.
    pub matches: Vec<SeatMatch>,
    /// A number whose results have been cleared is left out of the roster until it is taken again.
    pub is_cleared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holder {
    pub token: u64,
    /// The store's key for their session. It is a hash, so it gives nobody their cookie.
    pub session: [u8; 32],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatMatch {
    pub id: u128,
    pub role: Role,
    pub tally: Tally,
}

impl ClassSeat {
    pub fn is_held_by(&self, pupil: Pupil) -> bool {
        self.number == pupil.number && self.holder.is_some_and(|holder| holder.token == pupil.token)
    }

    pub fn take(&mut self, holder: Holder) {
        (self.holder, self.is_cleared) = (Some(holder), false);
    }

    /// Frees the number, and erases its results.
    pub fn clear(&mut self) {
        *self = Self { number: self.number, is_cleared: true, ..Self::default() };
    }

    pub fn follow_match(&mut self, id: u128, role: Role) {
        if self.matches.iter().any(|followed| followed.id == id) {
            return;
        }
        if self.matches.len() >= MATCHES_FOLLOWED {
            self.results.tally.add(self.matches.remove(0).tally);
        }
        self.matches.push(SeatMatch { id, role, tally: Tally::default() });
    }

    /// A match's tally only grows, so an older copy that arrives late changes nothing.
    pub fn note_match(&mut self, id: u128, tally_of: impl Fn(Role) -> Tally) {
        for followed in self.matches.iter_mut().filter(|followed| followed.id == id) {
            let Tally { wins, losses } = tally_of(followed.role);
            followed.tally = Tally {
                wins: wins.max(followed.tally.wins),
                losses: losses.max(followed.tally.losses),
            };
        }
    }

    /// Everything that the number has done, given what its holder's session has counted.
    pub fn total(&self, session_results: &Results) -> Results {
        let mut total = self.results.clone();
        total.add(session_results);
        self.matches.iter().for_each(|followed| total.tally.add(followed.tally));
        total
    }

    /// Keeps the results, and lets somebody take the number.
    pub fn free(&mut self, session_results: &Results) {
        *self =
            Self { number: self.number, results: self.total(session_results), ..Self::default() };
    }
}

/// A player's classes, kept in their session.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Classes {
    /// Having a class here is what makes the player its teacher.
    pub taught: Vec<ClassRef>,
    /// Results count for the last of these, which is the one that they joined or worked for last.
    pub attended: Vec<Enrolment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassRef {
    pub code: ClassCode,
    pub id: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enrolment {
    pub class: ClassRef,
    pub pupil: Pupil,
    /// Since the number was taken.
    pub results: Results,
    /// The activity that the pupil started last.
    pub task: Option<Activity>,
    /// The class's round when they did so.
    pub round: u64,
    /// False while the game on the front page is one from before they joined, such as the last pupil's.
    pub owns_game: bool,
    /// The seeds of the latest runs that they have begun since joining, oldest first.
    pub runs: Vec<u64>,
}

impl Enrolment {
    pub fn begin_run(&mut self, seed: u64) {
        self.runs.retain(|&other| other != seed);
        self.runs.push(seed);
        self.runs.drain(..self.runs.len().saturating_sub(RUNS_FOLLOWED));
    }
}

impl Classes {
    pub fn all(&self) -> impl Iterator<Item = ClassRef> {
        self.taught.iter().copied().chain(self.attended.iter().map(|enrolment| enrolment.class))
    }

    pub fn enrolment(&self, class: ClassRef) -> Option<&Enrolment> {
        self.attended.iter().find(|enrolment| enrolment.class == class)
    }

    /// Replaces any earlier enrolment in the same class.
    pub fn enrol(&mut self, enrolment: Enrolment) {
        self.attended.retain(|other| other.class != enrolment.class);
        self.attended.push(enrolment);
    }
}
