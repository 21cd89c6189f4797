//! A number in a class's register: a player of its own, and the browsers that hold it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{encoding::Record, own_player::BrowserId};
use crate::{
    coach::challenge::RunId,
    game::{AnyGame, AnyMove, Side},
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
    /// The run that Start last led to, and the assignment that it counts in.
    #[serde(rename = "set_run", default)]
    pub run: Option<(RunId, u64)>,
    /// The name of the set lesson that the pupil is on, and the assignment that it counts in.
    #[serde(default)]
    pub lesson: Option<(String, u64)>,
    pub usage: Usage,
    /// The key of its latest code for `/continue`.
    pub code: Option<Key>,
    /// The assignments for which it has a [`Work`](super::Work), latest last.
    #[serde(default)]
    pub assignments: VecDeque<u64>,
    /// Goes up each time that the number is typed.
    #[serde(default)]
    pub sitting: u64,
    #[serde(default)]
    pub latest: LatestAction,
    /// Its latest vote in the class's game, and its latest in a discussion.
    #[serde(default)]
    pub votes: [Option<Vote>; 2],
    /// Oldest first.
    pub recent_games: VecDeque<RecentGame>,
    /// The numbers that it has been paired with, latest last.
    pub partners: Vec<u8>,
}

/// The last thing that the pupil did.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct LatestAction {
    /// `None` if it was no part of any.
    pub assignment: Option<u64>,
    /// In Unix time.
    pub at: u64,
    pub is_against_computer: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vote {
    /// The turn on the projector that this vote is for.
    pub turn: u64,
    #[serde(flatten)]
    pub mv: AnyMove,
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
            lesson: None,
            usage: Usage::Never,
            code: None,
            assignments: VecDeque::new(),
            sitting: 0,
            latest: LatestAction::default(),
            votes: [None; 2],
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
            self.sitting += 1;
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

    pub fn vote_at(&self, turn: u64) -> Option<AnyMove> {
        self.votes.iter().flatten().find(|vote| vote.turn == turn).map(|vote| vote.mv)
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
        self.add_game(recent);
    }

    fn add_game(&mut self, game: RecentGame) {
        self.recent_games.push_back(game);
        if self.recent_games.len() > MOST_RECENT_GAMES {
            self.recent_games.pop_front();
        }
    }

    pub fn add_partner(&mut self, partner: u8) {
        self.partners.retain(|&other| other != partner);
        self.partners.push(partner);
    }

    /// Whether a browser has used it lately.
    pub fn is_present(&self, now: Timestamp) -> bool {
        self.holds.iter().any(|hold| hold.is_recent(now))
    }

    /// Takes over the player of a number that this pupil typed by mistake. The game on the board is then the
    /// one that they have just been playing.
    pub fn take_over(&mut self, mistyped: Self, now: Timestamp) {
        let own = std::mem::replace(&mut self.player, mistyped.player);
        self.player.merge(own, now);
        self.tally.add(mistyped.tally);
        (self.round, self.run) = (mistyped.round, mistyped.run.or(self.run));
        mistyped.partners.into_iter().for_each(|partner| self.add_partner(partner));
        mistyped.recent_games.into_iter().for_each(|game| self.add_game(game));
        (self.lesson, self.latest, self.votes) = (mistyped.lesson, mistyped.latest, mistyped.votes);
    }

    pub fn best_run(&self) -> u64 {
        let bests = self.player.challenges.iter().map(|challenges| challenges.best());
        bests.fold(self.earlier_best_run, u64::max)
    }
}

impl Record for Number {
    const KIND: Kind = Kind::ClassPart;
    const FORMAT: u64 = 3;

    fn class(&self) -> Option<Key> {
        Some(Key::of(self.id.class))
    }
}
