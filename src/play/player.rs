//! Everything that one player has done. This is stored: a field may be added, but none may change.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::{
    local_game::{LocalGame, Scoring},
    score::Score,
    seat::{MatchId, Seat},
    setup::{Opponent, Setup},
};
use crate::{
    coach::{challenge::Challenges, progress::Progress},
    game::{AnyMove, Rule},
    problem::Problem,
    solver::opponent::Level,
    timestamp::Timestamp,
};

pub(super) const MOST_PUT_ASIDE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// Goes up with every change to the board. Forms send it back, so that one from an older page
    /// can be refused.
    pub turn: u64,
    pub current: LocalGame,
    /// The last game to end, kept for review once the board has moved on from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<LocalGame>,
    /// The games that others replaced while they were under way, latest first. The player can go
    /// back to them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub put_aside: Vec<LocalGame>,
    /// Whether the game on the board is a later one than that which replaced the first of those.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_moved_on: bool,
    #[serde(skip_serializing_if = "Score::is_empty")]
    pub score: Score,
    #[serde(skip_serializing_if = "Progress::is_empty")]
    pub progress: Progress,
    /// One entry for the runs on several rows, and one for each limit that has been played on one
    /// row.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub challenges: Vec<Challenges>,
    /// Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<Seat>,
    /// A hash of the action that last changed the board or a run, by which a double click is known.
    pub last_action: u32,
}

/// How the next game is to differ from this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetupChange {
    pub level: Option<Level>,
    pub rule: Option<Rule>,
    /// Whether the other side is to start.
    pub swap: bool,
    pub random_rows: bool,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            turn: Self::FIRST_TURN,
            current: LocalGame::new(Setup::default(), rand::random()),
            previous: None,
            put_aside: Vec::new(),
            has_moved_on: false,
            score: Score::default(),
            progress: Progress::default(),
            challenges: Vec::new(),
            seats: Vec::new(),
            last_action: 0,
        }
    }
}

impl Player {
    /// The turn of the default board that every newcomer sees.
    pub const FIRST_TURN: u64 = 0;

    /// Whether the board has ever changed from the one that every newcomer sees.
    pub fn has_game(&self) -> bool {
        self.turn != Self::FIRST_TURN
    }

    pub fn start(&mut self, setup: Setup) {
        self.change_game(LocalGame::new(setup, rand::random()));
    }

    /// The next game: the same set-up, but for any `change`. Friends take turns to start.
    pub fn again(&mut self, change: SetupChange) {
        let mut setup = self.current.setup().clone();
        setup.opponent = change.level.map_or(setup.opponent, Opponent::Computer);
        if change.rule.is_some_and(|rule| rule != setup.board.rules().rule()) {
            setup.board = setup.board.with_other_rule().unwrap_or(setup.board);
        }
        // A change of rule before a game has ended starts that game again, with the same starter.
        let is_restart = change.rule.is_some() && !self.current.game().is_over();
        if change.swap || setup.opponent == Opponent::Friend && !is_restart {
            setup.first = setup.first.other();
        }
        // Random rows are kept until somebody has moved, so that a change of level keeps the board.
        let is_used = self.current.has_begun() || self.current.game().is_over();
        self.start(if change.random_rows || setup.is_random && is_used {
            setup.with_new_random_rows()
        } else {
            setup
        });
    }

    /// Plays the move and the computer's reply, and scores the game if that ends it.
    pub fn play(&mut self, mv: AnyMove) -> Result<(), Problem> {
        self.current.play(mv).map_err(Problem::IllegalMove)?;
        self.after_change();
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), Problem> {
        let mut local = self.current.clone();
        if !local.allows_help() {
            return Err(Problem::HelpIsOff);
        }
        if !local.undo() {
            return Err(Problem::NothingToUndo);
        }
        self.set_board(local);
        Ok(())
    }

    /// Replays the last finished game, as practice, from just before move `number`.
    pub fn retry(&mut self, number: usize) -> Result<(), Problem> {
        let practice = self.finished().and_then(|local| local.practice(number, rand::random()));
        self.change_game(practice.ok_or(Problem::NothingToRetry)?);
        Ok(())
    }

    /// Goes back to the game at this `index` of those put aside.
    pub fn resume(&mut self, index: usize) -> Result<(), Problem> {
        if index >= self.put_aside.len() {
            return Err(Problem::NothingToResume);
        }
        let room = self.put_aside.len();
        let local = self.put_aside.remove(index);
        self.replace_game(local, room);
        self.has_moved_on = false;
        Ok(())
    }

    /// Whether the game on the board is the one that replaced the first of those put aside.
    pub fn has_just_put_aside(&self) -> bool {
        !self.has_moved_on && !self.put_aside.is_empty()
    }

    /// Whether starting `setup`, from a form drawn at `turn`, would be the second half of a double
    /// click. Random rows are not compared.
    pub fn has_just_started(&self, setup: &Setup, turn: u64) -> bool {
        // The first change of turn jumps at random.
        let is_one_change_later =
            self.turn != turn && (turn == Self::FIRST_TURN || turn.wrapping_add(1) == self.turn);
        is_one_change_later && !self.current.has_begun() && setup.is_same_as(self.current.setup())
    }

    /// The last game to end. Practice from its review does not take its place.
    pub fn finished(&self) -> Option<&LocalGame> {
        self.previous.as_ref().or(self.current.is_finished().then_some(&self.current))
    }

    /// The runs on several rows, or with a `limit` those on one row.
    pub fn challenges(&self, limit: Option<NonZeroU64>) -> Challenges {
        let kept = self.challenges.iter().find(|challenges| challenges.limit() == limit);
        kept.cloned().unwrap_or_else(|| Challenges::new(limit))
    }

    pub fn set_challenges(&mut self, challenges: Challenges) {
        self.challenges.retain(|other| other.limit() != challenges.limit());
        self.challenges.push(challenges);
    }

    pub fn seat(&self, id: MatchId) -> Option<Seat> {
        self.seats.iter().copied().find(|seat| seat.match_id == id)
    }

    /// Adds everything that `other` has done. The board stays this player's, if they have a game.
    pub fn merge(&mut self, other: Self, now: Timestamp) {
        if !self.has_game() {
            (self.turn, self.current, self.previous) = (other.turn, other.current, other.previous);
        } else if other.current.is_under_way() {
            self.put_aside.insert(0, other.current);
            self.has_moved_on = false;
        }
        self.put_aside.extend(other.put_aside);
        self.put_aside.truncate(MOST_PUT_ASIDE);
        self.score.merge(other.score);
        self.progress.merge(other.progress);
        for theirs in other.challenges {
            let mut own = self.challenges(theirs.limit());
            own.merge(theirs, now);
            self.set_challenges(own);
        }
        for seat in other.seats {
            if self.seat(seat.match_id).is_none() {
                self.seats.push(seat);
            }
        }
    }

    /// A game that is under way is put aside.
    fn change_game(&mut self, local: LocalGame) {
        self.replace_game(local, self.put_aside.len().max(MOST_PUT_ASIDE));
    }

    /// As [`Self::change_game`], with `room` for so many games to be put aside.
    fn replace_game(&mut self, local: LocalGame, room: usize) {
        let seed = self.current.seed();
        if self.current.is_under_way() {
            self.put_aside.insert(0, LocalGame { undone: false, ..self.current.clone() });
        }
        if self.put_aside.len() > room {
            // Practice can be begun again from its review, so it never pushes out a real game.
            let practice = self.put_aside.iter().rposition(|it| it.scoring == Scoring::Practice);
            self.put_aside.remove(practice.unwrap_or(self.put_aside.len() - 1));
        }
        // A board on which nobody has moved was only a step on the way to this game.
        if self.current.has_begun() {
            self.has_moved_on = self.put_aside.first().is_none_or(|it| it.seed() != seed);
        }
        self.set_board(local);
    }

    pub(super) fn set_board(&mut self, local: LocalGame) {
        let old = std::mem::replace(&mut self.current, local);
        if old.is_finished() && self.previous.is_none() {
            self.previous = Some(old);
        }
        self.after_change();
    }

    /// Advances the turn number, and scores the game if it has just ended for the first time.
    fn after_change(&mut self) {
        // Counting from a random number keeps a tab left open from a forgotten or expired
        // player from ever matching a board of the next one.
        self.turn = match self.turn {
            Self::FIRST_TURN => rand::random_range(1..1_000_000_000),
            turn => turn.wrapping_add(1),
        };
        let Some(winner) = self.current.game().winner().filter(|_| self.current.is_finished())
        else {
            return;
        };
        if self.current.scoring != Scoring::Practice {
            self.previous = None;
        }
        if self.current.scoring == Scoring::Open {
            self.current.scoring = Scoring::Ended;
            if self.current.setup.own_side() == winner && self.current.setup.is_one_row_final() {
                self.progress.has_won_one_row_final = true;
            }
            self.score.count(
                self.current.setup.opponent.level(),
                self.current.setup.own_side() == winner,
            );
        }
    }
}
