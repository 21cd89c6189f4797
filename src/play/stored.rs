//! A set-up, a game or a match as it is stored. Reading a game replays its moves, so an impossible one
//! never loads.
//!
//! The names here are the format's own, and stay whatever forms and links come to call things.

use std::num::NonZeroU64;

use anyhow::{Context, ensure};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    local_game::{LocalGame, Scoring},
    remote_match::{Match, Occupant, Pairing, Role},
    setup::{First, Hints, Opponent, Setup},
};
use crate::{
    game::{
        Bounds, Game, Position, Rule, Rules, Side, Takes,
        notation::{read_moves, write_moves},
    },
    solver::opponent::Level,
};

#[derive(Serialize, Deserialize)]
struct StoredSetup {
    rows: Vec<u64>,
    #[serde(with = "StoredRule")]
    rule: Rule,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<NonZeroU64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    takes: Option<Vec<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<u64>,
    opponent: StoredOpponent,
    #[serde(with = "StoredFirst")]
    first: First,
    #[serde(with = "StoredHints")]
    hints: Hints,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    dealt: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assigned: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredLocalGame {
    setup: Setup,
    seed: u64,
    /// Both sides', so a change to the computer's play cannot alter old games.
    moves: String,
    #[serde(rename = "standing")]
    scoring: Scoring,
    undone: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reopened: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rule", rename_all = "lowercase")]
enum StoredRule {
    Normal,
    Misere,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredOpponent {
    Easy,
    Medium,
    Perfect,
    Friend,
    Remote,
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

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { ref rows, is_random, rules, opponent, first, hints, is_assigned } = self;
        let stored = StoredSetup {
            rows: rows.rows().to_vec(),
            rule: rules.rule(),
            limit: rules.limit().and_then(NonZeroU64::new),
            takes: rules.takes().map(Takes::amounts),
            goal: rules.goal(),
            opponent: match opponent {
                Opponent::Computer(Level::Easy) => StoredOpponent::Easy,
                Opponent::Computer(Level::Medium) => StoredOpponent::Medium,
                Opponent::Computer(Level::Perfect) => StoredOpponent::Perfect,
                Opponent::Friend => StoredOpponent::Friend,
                Opponent::Remote => StoredOpponent::Remote,
            },
            first,
            hints,
            dealt: is_random,
            assigned: is_assigned,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredSetup::deserialize(deserializer)?;
        let rules = rules(stored.rule, stored.limit, stored.takes.as_deref(), stored.goal)
            .map_err(de::Error::custom)?;
        Ok(Self {
            rows: start(&stored.rows, rules).map_err(de::Error::custom)?,
            is_random: stored.dealt,
            rules,
            opponent: match stored.opponent {
                StoredOpponent::Easy => Opponent::Computer(Level::Easy),
                StoredOpponent::Medium => Opponent::Computer(Level::Medium),
                StoredOpponent::Perfect => Opponent::Computer(Level::Perfect),
                StoredOpponent::Friend => Opponent::Friend,
                StoredOpponent::Remote => Opponent::Remote,
            },
            first: stored.first,
            hints: stored.hints,
            is_assigned: stored.assigned,
        })
    }
}

impl Serialize for LocalGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { ref setup, seed, ref game, scoring, undone, reopened } = self;
        let moves = write_moves(game.moves().iter().copied());
        StoredLocalGame { setup: setup.clone(), seed, moves, scoring, undone, reopened }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LocalGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredLocalGame { setup, seed, moves, scoring, undone, reopened } =
            StoredLocalGame::deserialize(deserializer)?;
        let game = replay(setup.rows.clone(), setup.rules, &moves).map_err(de::Error::custom)?;
        Ok(Self { setup, seed, game, scoring, undone, reopened })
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
            moves: write_moves(game.moves().iter().copied()),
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
            let rules = rules(stored.rule, stored.limit, stored.takes.as_deref(), goal)?;
            let mut game = replay(start(rows, rules)?, rules, &round.moves)?;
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

pub(super) fn rules(
    rule: Rule,
    limit: Option<NonZeroU64>,
    takes: Option<&[u64]>,
    goal: Option<u64>,
) -> anyhow::Result<Rules> {
    let takes =
        takes.map(|amounts| Takes::new(amounts).context("not a set of amounts")).transpose()?;
    Ok(Rules::new(rule, limit).taking(takes).counting_to(goal))
}

/// The rows, if a game with these rules could start from them.
pub(super) fn start(rows: &[u64], rules: Rules) -> anyhow::Result<Position> {
    Bounds::BOARD.check(rows)?;
    // A class can take up a count part of the way through.
    let is_within = |goal| matches!(*rows, [left] if left <= goal && goal <= Bounds::BOARD.lone);
    ensure!(rules.goal().is_none_or(is_within), "not the count of this row");
    let position = Position::new(rows)?;
    ensure!(!position.is_stuck(rules), "no move can be made");
    Ok(position)
}

pub(super) fn replay(start: Position, rules: Rules, moves: &str) -> anyhow::Result<Game> {
    let mut game = Game::new(start, rules);
    for mv in read_moves(moves).context("not a list of moves")? {
        game.play(mv)?;
    }
    Ok(game)
}
