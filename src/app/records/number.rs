//! A number in a class's register: a player of its own, and the browsers that hold it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{encoding::Record, own_player::BrowserId};
use crate::{
    coach::challenge::RunId,
    game::{AnyGame, AnyMove, Side},
    play::{ClassId, CompactGame, LocalGame, MatchId, Player, Tally},
    store::{Key, Kind},
    timestamp::Timestamp,
};

/// A number that was typed lapses after so long with no press.
pub const LAPSE_MINUTES: u64 = 10;
/// For so long after their last press, a pupil counts as being in the lesson.
const PRESENT_MINUTES: u64 = 120;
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
    /// Whether it is on the roster.
    #[serde(default)]
    pub is_used: bool,
    /// The key of its latest code for `/continue`.
    pub code: Option<Key>,
    /// The assignments for which it has a [`Work`](super::Work), latest last.
    #[serde(default)]
    pub assignments: VecDeque<u64>,
    /// The sitting that last did anything. `round`, `run`, `lesson`, `latest` and `votes` are about
    /// that one.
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
    #[serde(default)]
    pub sitting: u64,
    /// For a game with a partner: their sitting, which may move to another number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival_sitting: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    /// The computer, in the game that the teacher set.
    Computer,
    /// The computer, in a game that the pupil set up.
    Own,
    Challenge,
    Number(u8),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Hold {
    pub browser: BrowserId,
    pub kind: HoldKind,
    /// In Unix time.
    pub last_used: u64,
    /// [`SETTLED`](super::SETTLED) for a pupil's own device.
    #[serde(default)]
    pub sitting: u64,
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

impl RecentGame {
    /// A finished game, in which the number played this `side`.
    pub fn new(game: &AnyGame, side: Side, rival: Rival, sitting: u64, now: Timestamp) -> Self {
        Self {
            game: CompactGame::new(game),
            moved_first: side == Side::First,
            rival,
            ended_at: now.unix_time(),
            sitting,
            rival_sitting: None,
        }
    }
}

impl Hold {
    fn was_used_within(self, minutes: u64, now: Timestamp) -> bool {
        now.unix_time() < self.last_used + minutes * 60
    }

    pub fn has_lapsed(self, now: Timestamp) -> bool {
        self.kind == HoldKind::Typed && !self.was_used_within(LAPSE_MINUTES, now)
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
            is_used: false,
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
    pub fn add_hold(&mut self, hold: Hold) {
        let is_typed = |it: &Hold| it.kind == HoldKind::Typed;
        self.holds
            .retain(|other| other.browser != hold.browser && !(is_typed(other) && is_typed(&hold)));
        self.holds.push(hold);
        self.is_used = true;
    }

    /// The browser's own, or else the last to do anything.
    pub fn sitting_of(&self, browser: BrowserId) -> u64 {
        self.hold(browser).map_or(self.sitting, |hold| hold.sitting)
    }

    /// Notes that it is this browser's sitting that is playing in the match.
    pub fn take_seat(&mut self, id: MatchId, browser: BrowserId) {
        let sitting = Some(self.sitting_of(browser));
        self.player
            .seats
            .iter_mut()
            .filter(|seat| seat.match_id == id)
            .for_each(|seat| seat.sitting = sitting);
    }

    /// Gives the game on the board to this browser's sitting, if the board has changed since
    /// `before` and nobody had moved in that game by then.
    pub fn note_new_game(&mut self, before: &Player, browser: BrowserId) {
        let seed = self.player.current.seed();
        let mut earlier = [&before.current].into_iter().chain(&before.put_aside);
        if self.player.turn != before.turn && !earlier.any(|it| it.seed() == seed && it.has_begun())
        {
            self.player.current.sitting = Some(self.sitting_of(browser));
        }
    }

    /// If this browser has played on in another sitting's game, gives it that game. Returns the
    /// game as it was `before`.
    pub fn take_over_game(&mut self, before: &LocalGame, browser: BrowserId) -> Option<LocalGame> {
        let (sitting, current) = (Some(self.sitting_of(browser)), &mut self.player.current);
        let has_played_on = current.seed() == before.seed() && current.game() != before.game();
        (has_played_on && std::mem::replace(&mut current.sitting, sitting) != sitting)
            .then(|| before.clone())
    }

    /// The browsers that this one may sign out. Anyone can type the number, and then link a device.
    /// So a typed number may sign out none, and a device only those that are typed or were linked
    /// after it.
    pub fn browsers_it_may_sign_out(&self, browser: BrowserId) -> Vec<BrowserId> {
        let Some(place) = self.devices().position(|hold| hold.browser == browser) else {
            return Vec::new();
        };
        let typed = self.holds.iter().copied().filter(|hold| hold.kind == HoldKind::Typed);
        self.devices().skip(place + 1).chain(typed).map(|hold| hold.browser).collect()
    }

    /// The pupil's own devices, in the order in which they were linked.
    pub fn devices(&self) -> impl Iterator<Item = Hold> {
        self.holds.iter().copied().filter(|hold| hold.kind == HoldKind::Linked)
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

    pub fn add_game(&mut self, game: RecentGame) {
        let place = self.recent_games.partition_point(|other| other.ended_at <= game.ended_at);
        self.recent_games.insert(place, game);
        if self.recent_games.len() > MOST_RECENT_GAMES {
            self.recent_games.pop_front();
        }
    }

    /// Makes its games name the number that each of these sittings is on now. Returns whether that
    /// changed any.
    pub fn rename_rivals(&mut self, sittings: &[(u64, NumberId)]) -> bool {
        let mut has_changed = false;
        for game in &mut self.recent_games {
            if let Some((_, id)) = sittings.iter().find(|it| Some(it.0) == game.rival_sitting) {
                let rival = Rival::Number(id.number);
                has_changed |= std::mem::replace(&mut game.rival, rival) != rival;
            }
        }
        has_changed
    }

    pub fn add_partner(&mut self, partner: u8) {
        self.partners.retain(|&other| other != partner);
        self.partners.push(partner);
    }

    /// Whether a browser has used it lately.
    pub fn is_present(&self, now: Timestamp) -> bool {
        self.holds.iter().any(|hold| hold.was_used_within(PRESENT_MINUTES, now))
    }

    pub fn best_run(&self) -> u64 {
        let bests = self.player.challenges.iter().map(|challenges| challenges.best());
        bests.fold(self.earlier_best_run, u64::max)
    }
}

impl Record for Number {
    const KIND: Kind = Kind::ClassPart;
    const FORMAT: u64 = 3;

    fn blank(data: &Value) -> Option<Self> {
        Some(Self { is_used: true, ..Self::unused(NumberId::deserialize(&data["id"]).ok()?) })
    }

    fn class(&self) -> Option<Key> {
        Some(Key::of(self.id.class))
    }
}
