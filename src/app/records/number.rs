//! A number in a class's register: a player of its own, and the browsers that hold it.

use serde::{Deserialize, Serialize};

use super::{encoding::Record, own_player::BrowserId};
use crate::{
    coach::day::Clock,
    play::{ClassCode, Player, Tally},
    store::{Key, Kind},
};

/// A number that was typed lapses after so long without use.
pub const LAPSE_HOURS: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NumberId {
    pub class: ClassCode,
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
}

/// How often a number has been taken since it was last cleared.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Usage {
    /// It is left off the roster.
    Never,
    /// All of its work is that of whoever typed it.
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
    pub fn is_recent(self) -> bool {
        Clock::now().unix_time() < self.last_used + LAPSE_HOURS * 3600
    }

    pub fn has_lapsed(self) -> bool {
        self.kind == HoldKind::Typed && !self.is_recent()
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
        }
    }

    pub fn hold(&self, browser: BrowserId) -> Option<Hold> {
        self.holds.iter().copied().find(|hold| hold.browser == browser)
    }

    /// Whether nobody else may type it just now.
    pub fn is_taken(&self) -> bool {
        self.holds.iter().any(|hold| hold.kind == HoldKind::Typed && !hold.has_lapsed())
    }

    /// Gives the number to a browser. A typed hold ends any other that was typed.
    pub fn give_to(&mut self, browser: BrowserId, kind: HoldKind) {
        self.release(browser);
        if kind == HoldKind::Typed {
            self.holds.retain(|hold| hold.kind != HoldKind::Typed);
            self.usage = if self.usage == Usage::Never { Usage::Once } else { Usage::Often };
        }
        self.holds.push(Hold { browser, kind, last_used: Clock::now().unix_time() });
    }

    pub fn release(&mut self, browser: BrowserId) {
        self.holds.retain(|hold| hold.browser != browser);
    }

    pub fn note_use(&mut self, browser: BrowserId) {
        for hold in self.holds.iter_mut().filter(|hold| hold.browser == browser) {
            hold.last_used = Clock::now().unix_time();
        }
    }

    pub fn best_run(&self) -> u64 {
        let bests = self.player.challenges.iter().map(|challenges| challenges.best());
        bests.fold(self.earlier_best_run, u64::max)
    }
}

impl Record for Number {
    const KIND: Kind = Kind::Number;
    const FORMAT: u64 = 2;

    fn class(&self) -> Option<Key> {
        Some(Key::of(self.id.class))
    }
}
