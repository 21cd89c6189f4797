//! A number in a class's register: a player of its own, and the browsers that hold it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{
    class_parts::{MOST_ASSIGNMENTS, MOST_RESUMABLE},
    encoding::Record,
    own_player::BrowserId,
    work::{Results, Work, push_within},
};
use crate::{
    game::{AnyGame, Side},
    play::{ClassId, CompactGame, Player, Tally},
    store::{Key, Kind},
    timestamp::Timestamp,
};

/// A number that was typed lapses after so long without use.
pub const LAPSE_HOURS: u64 = 2;
const MOST_RECENT_GAMES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NumberId {
    pub class: ClassId,
    pub number: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Number {
    pub id: NumberId,
    pub player: Player,
    pub holds: Vec<Hold>,
    /// Its games against the computer and in pairs. The pupil can reset their score, but not this.
    pub tally: Tally,
    /// Its best run from before it had runs of its own, which was before version 0.2.
    pub earlier_best_run: u64,
    /// The class's round when the pupil last joined or pressed Start.
    pub round: u64,
    /// The seed of the run that Start last led to.
    pub run: Option<u64>,
    pub usage: Usage,
    /// The key of its latest code for `/continue`.
    pub code: Option<Key>,
    /// The last few assignments that it has worked on, latest last. Its teacher can go back to them.
    pub works: VecDeque<Work>,
    /// For the assignments before those, oldest first.
    pub earlier_results: VecDeque<Results>,
    /// Oldest first.
    pub recent_games: VecDeque<RecentGame>,
    /// The numbers that it has been paired with, latest last.
    pub partners: Vec<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RecentGame {
    pub game: CompactGame,
    pub moved_first: bool,
    pub rival: Rival,
    /// In Unix time.
    pub ended_at: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    /// The computer, in the game that the teacher set.
    Computer,
    /// The computer, in a game that the pupil set up.
    Own,
    Challenge,
    Number(u8),
}

/// How often a number has been taken since it was last cleared.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Usage {
    /// It is left off the roster.
    Never,
    /// It has been typed once, so all of its work is one pupil's.
    Once,
    Often,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Hold {
    pub browser: BrowserId,
    pub kind: HoldKind,
    /// In Unix time.
    pub last_used: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HoldKind {
    /// The number was typed, perhaps at a shared computer. At most one browser holds it so.
    Typed,
    /// The browser used a code from `/continue`, so it is the pupil's own.
    Linked,
}

impl NumberId {
    pub fn key(self) -> Key {
        Key::of(self.class).child([self.number])
    }
}

impl Hold {
    pub fn is_recent(self, now: Timestamp) -> bool {
        now.unix_time() < self.last_used + LAPSE_HOURS * 3600
    }

    pub fn has_lapsed(self, now: Timestamp) -> bool {
        self.kind == HoldKind::Typed && !self.is_recent(now)
    }
}

impl Number {
    pub fn unused(id: NumberId) -> Self {
        Self {
            id,
            player: Player::default(),
            holds: Vec::new(),
            tally: Tally::default(),
            earlier_best_run: 0,
            round: 0,
            run: None,
            usage: Usage::Never,
            code: None,
            works: VecDeque::new(),
            earlier_results: VecDeque::new(),
            recent_games: VecDeque::new(),
            partners: Vec::new(),
        }
    }

    pub fn hold(&self, browser: BrowserId) -> Option<Hold> {
        self.holds.iter().copied().find(|hold| hold.browser == browser)
    }

    /// Whether nobody else may type it just now.
    pub fn is_taken(&self, now: Timestamp) -> bool {
        self.holds.iter().any(|hold| hold.kind == HoldKind::Typed && !hold.has_lapsed(now))
    }

    /// Gives the number to a browser. A typed hold ends any other that was typed.
    pub fn give_to(&mut self, browser: BrowserId, kind: HoldKind, now: Timestamp) {
        self.release(browser);
        if kind == HoldKind::Typed {
            self.holds.retain(|hold| hold.kind != HoldKind::Typed);
            self.usage = if self.usage == Usage::Never { Usage::Once } else { Usage::Often };
        }
        self.holds.push(Hold { browser, kind, last_used: now.unix_time() });
    }

    pub fn release(&mut self, browser: BrowserId) {
        self.holds.retain(|hold| hold.browser != browser);
    }

    pub fn note_use(&mut self, browser: BrowserId, now: Timestamp) {
        for hold in self.holds.iter_mut().filter(|hold| hold.browser == browser) {
            hold.last_used = now.unix_time();
        }
    }

    /// Notes that the pupil is working on this assignment just now, and on no other.
    pub fn work_on(&mut self, assignment: u64, now: Timestamp) -> &mut Work {
        let mut work = self.take_work(assignment).unwrap_or_else(|| Work::new(assignment));
        self.leave_work();
        (work.acted_at, work.is_elsewhere) = (now.unix_time(), false);
        self.push_work(work)
    }

    /// Notes that the pupil is doing something that is no part of any assignment.
    pub fn leave_work(&mut self) {
        self.works.iter_mut().for_each(|work| work.is_elsewhere = true);
    }

    fn take_work(&mut self, assignment: u64) -> Option<Work> {
        let is_it = |results: &Results| results.assignment == assignment;
        if let Some(index) = self.works.iter().position(|work| is_it(&work.results)) {
            return self.works.remove(index);
        }
        let index = self.earlier_results.iter().position(is_it)?;
        self.earlier_results.remove(index).map(Work::from)
    }

    fn push_work(&mut self, work: Work) -> &mut Work {
        if self.works.len() > MOST_RESUMABLE
            && let Some(oldest) = self.works.pop_front()
        {
            push_within(&mut self.earlier_results, oldest.results, MOST_ASSIGNMENTS);
        }
        self.works.push_back_mut(work)
    }

    /// `None` unless that is one of the number's last few assignments.
    pub fn work_in(&self, assignment: u64) -> Option<&Work> {
        self.works.iter().find(|work| work.results.assignment == assignment)
    }

    /// `None` if the number did nothing in that assignment.
    pub fn results_in(&self, assignment: u64) -> Option<Results> {
        let mut all = self.works.iter().map(|work| &work.results).chain(&self.earlier_results);
        all.find(|results| results.assignment == assignment).copied()
    }

    pub fn results_in_mut(&mut self, assignment: u64) -> Option<&mut Results> {
        let latest = self.works.iter_mut().map(|work| &mut work.results);
        latest.chain(&mut self.earlier_results).find(|results| results.assignment == assignment)
    }

    /// Keeps a finished game, in which the number played this `side`.
    pub fn keep_game(&mut self, game: &AnyGame, side: Side, rival: Rival, now: Timestamp) {
        if game.moves().is_empty() {
            return;
        }
        let recent = RecentGame {
            game: CompactGame::new(game),
            moved_first: side == Side::First,
            rival,
            ended_at: now.unix_time(),
        };
        push_within(&mut self.recent_games, recent, MOST_RECENT_GAMES);
    }

    pub fn add_partner(&mut self, partner: u8) {
        self.partners.retain(|&other| other != partner);
        self.partners.push(partner);
    }

    /// Whether a browser has used it lately.
    pub fn is_present(&self, now: Timestamp) -> bool {
        self.holds.iter().any(|hold| hold.is_recent(now))
    }

    /// Takes over the work of a number that this pupil typed by mistake. The game on the board is then the
    /// one that they have just been playing.
    pub fn take_over(&mut self, mistyped: Self, now: Timestamp) {
        let own = std::mem::replace(&mut self.player, mistyped.player);
        self.player.merge(own, now);
        self.tally.add(mistyped.tally);
        (self.round, self.run) = (mistyped.round, mistyped.run.or(self.run));
        mistyped.partners.into_iter().for_each(|partner| self.add_partner(partner));
        for game in mistyped.recent_games {
            push_within(&mut self.recent_games, game, MOST_RECENT_GAMES);
        }

        for mut work in mistyped.earlier_results.into_iter().map(Work::from).chain(mistyped.works) {
            if let Some(own) = self.take_work(work.results.assignment) {
                work.results.add_earlier(own.results);
            }
            self.push_work(work);
        }
    }

    pub fn best_run(&self) -> u64 {
        let bests = self.player.challenges.iter().map(|challenges| challenges.best());
        bests.fold(self.earlier_best_run, u64::max)
    }
}

impl Record for Number {
    const KIND: Kind = Kind::ClassPart;
    const FORMAT: u64 = 3;
    const OLDEST_FORMAT: u64 = 2;

    fn class(&self) -> Option<Key> {
        Some(Key::of(self.id.class))
    }
}
