//! A game or a match as it is stored. Reading one replays its moves, so an impossible game never loads.
//!
//! The names here are the format's own, and stay whatever forms and links come to call things.
//! Format 2 added `takes` and `goal`. A game of format 1 has neither, and is read as one without.

use std::{fmt::Write, num::NonZeroU64};

use anyhow::Context;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    local_game::{LocalGame, Scoring},
    remote_match::{Match, Occupant, Pairing, Role},
    setup::{First, Hints, Opponent, Setup},
};
use crate::{
    game::{Bounds, Game, Position, Rule, Rules, Side, Takes, notation::read_moves},
    solver::opponent::Level,
};

#[derive(Serialize, Deserialize)]
struct StoredLocalGame {
    rows: Vec<u64>,
    #[serde(with = "StoredRule")]
    rule: Rule,
    limit: Option<NonZeroU64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    takes: Option<Vec<u64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goal: Option<u64>,
    #[serde(with = "StoredOpponent")]
    opponent: Opponent,
    #[serde(with = "StoredFirst")]
    first: First,
    #[serde(with = "StoredHints")]
    hints: Hints,
    seed: u64,
    /// Both sides' moves as `row:take`, so a change to the computer's play cannot alter old games.
    moves: String,
    #[serde(rename = "standing")]
    scoring: Scoring,
    undone: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reopened: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    dealt: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assigned: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rule", rename_all = "lowercase")]
enum StoredRule {
    Normal,
    Misere,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Opponent", rename_all = "lowercase")]
enum StoredOpponent {
    Friend,
    #[serde(skip)]
    Remote,
    #[serde(untagged)]
    Computer(#[serde(with = "StoredLevel")] Level),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level", rename_all = "lowercase")]
enum StoredLevel {
    Easy,
    Medium,
    Perfect,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "First", rename_all = "lowercase")]
enum StoredFirst {
    You,
    Computer,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hints", rename_all = "lowercase")]
enum StoredHints {
    On,
    Off,
}

impl Serialize for LocalGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { ref setup, seed, ref game, scoring, undone, reopened } = self;
        let stored = StoredLocalGame {
            rows: setup.rows.rows().to_vec(),
            rule: setup.rules.rule(),
            limit: setup.rules.limit().and_then(NonZeroU64::new),
            takes: setup.rules.takes().map(Takes::amounts),
            goal: setup.rules.goal(),
            opponent: setup.opponent,
            first: setup.first,
            hints: setup.hints,
            seed,
            moves: write_moves(game),
            scoring,
            undone,
            reopened,
            dealt: setup.is_random,
            assigned: setup.is_assigned,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LocalGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredLocalGame::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
    }
}

impl TryFrom<StoredLocalGame> for LocalGame {
    type Error = anyhow::Error;

    fn try_from(stored: StoredLocalGame) -> anyhow::Result<Self> {
        let game = replay(
            &stored.rows,
            rules(stored.rule, stored.limit, stored.takes.as_deref(), stored.goal)?,
            &stored.moves,
        )?;
        let setup = Setup {
            rows: game.start().clone(),
            is_random: stored.dealt,
            rules: game.rules(),
            opponent: stored.opponent,
            first: stored.first,
            hints: stored.hints,
            is_assigned: stored.assigned,
        };
        Ok(Self {
            setup,
            seed: stored.seed,
            game,
            scoring: stored.scoring,
            undone: stored.undone,
            reopened: stored.reopened,
        })
    }
}

#[derive(Serialize, Deserialize)]
struct StoredMatch {
    rows: Vec<u64>,
    #[serde(with = "StoredRule")]
    rule: Rule,
    limit: Option<NonZeroU64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    takes: Option<Vec<u64>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goal: Option<u64>,
    occupants: [Occupant; 2],
    starter: Role,
    game: StoredRound,
    previous: Option<StoredRound>,
    wins: [u64; 2],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    dealt: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pairing: Option<Pairing>,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    /// Set if they are not the match's current rows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<u64>>,
    moves: String,
    /// Whether it was the first mover who resigned, if anyone did.
    resigned: Option<bool>,
}

impl Serialize for Match {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { occupants, starter, ref game, ref previous, wins, is_random, pairing } = self;
        let round = |game: &Game| StoredRound {
            rows: (game.start() != self.game.start()).then(|| game.start().rows().to_vec()),
            moves: write_moves(game),
            resigned: game.resigned().map(|side| side == Side::First),
        };
        let stored = StoredMatch {
            rows: game.start().rows().to_vec(),
            rule: game.rules().rule(),
            limit: game.rules().limit().and_then(NonZeroU64::new),
            takes: game.rules().takes().map(Takes::amounts),
            goal: game.rules().goal(),
            occupants,
            starter,
            game: round(game),
            previous: previous.as_ref().map(round),
            wins,
            dealt: is_random,
            pairing,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Match {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredMatch::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
    }
}

impl TryFrom<StoredMatch> for Match {
    type Error = anyhow::Error;

    fn try_from(stored: StoredMatch) -> anyhow::Result<Self> {
        let game = |round: &StoredRound| {
            let rows = round.rows.as_ref().unwrap_or(&stored.rows);
            // A count's goal is the length of its one row.
            let goal = stored.goal.and(rows.first().copied());
            let mut game = replay(
                rows,
                rules(stored.rule, stored.limit, stored.takes.as_deref(), goal)?,
                &round.moves,
            )?;
            if let Some(is_first) = round.resigned {
                game.resign(if is_first { Side::First } else { Side::Second });
            }
            anyhow::Ok(game)
        };
        Ok(Self {
            occupants: stored.occupants,
            starter: stored.starter,
            game: game(&stored.game)?,
            previous: stored.previous.as_ref().map(game).transpose()?,
            wins: stored.wins,
            pairing: stored.pairing,
            is_random: stored.dealt,
        })
    }
}

fn rules(
    rule: Rule,
    limit: Option<NonZeroU64>,
    takes: Option<&[u64]>,
    goal: Option<u64>,
) -> anyhow::Result<Rules> {
    let takes =
        takes.map(|amounts| Takes::new(amounts).context("not a set of amounts")).transpose()?;
    Ok(Rules::new(rule, limit).taking(takes).counting_to(goal))
}

/// Writes `2:3 1:1`. Replicas of an earlier release read only this spelling, so it stays for as long
/// as the format number does.
fn write_moves(game: &Game) -> String {
    let mut moves = String::with_capacity(6 * game.moves().len());
    for mv in game.moves() {
        let _ = write!(moves, "{}:{} ", mv.row, mv.take);
    }
    moves.pop();
    moves
}

fn replay(rows: &[u64], rules: Rules, moves: &str) -> anyhow::Result<Game> {
    Bounds::BOARD.check(rows)?;
    anyhow::ensure!(rules.goal().is_none_or(|goal| rows == [goal]), "not the count of this row");
    let mut game = Game::new(Position::new(rows)?, rules);
    anyhow::ensure!(!game.is_over(), "no sticks");
    for mv in read_moves(moves).context("not a list of moves")? {
        game.play(mv)?;
    }
    Ok(game)
}
