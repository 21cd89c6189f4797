//! A set-up, a game or a match as it is stored. Reading a game replays its moves, so an impossible
//! one never loads.
//!
//! The names here are the format's own, and stay whatever forms and links come to call things.

use std::num::NonZeroU64;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    local_game::{LocalGame, Scoring},
    remote_match::{Match, Occupant, Pairing, Role},
    setup::{First, Hints, Opponent, Setup},
    stored_board::{BoardFields, replay},
};
use crate::{
    game::{AnyGame, Rule, Side, notation::write_moves, sum::Sum},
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sum: Option<Sum>,
    opponent: StoredOpponent,
    first: First,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    assignment: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sitting: Option<u64>,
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

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self { ref board, is_random, opponent, first, hints, is_assigned } = self;
        let BoardFields { rows, rule, limit, takes, goal, sum } = BoardFields::of(board);
        let stored = StoredSetup {
            rows,
            rule,
            limit,
            takes,
            goal,
            sum,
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
        let StoredSetup { rows, rule, limit, takes, goal, sum, .. } = stored;
        Ok(Self {
            board: BoardFields { rows, rule, limit, takes, goal, sum }
                .board()
                .map_err(de::Error::custom)?,
            is_random: stored.dealt,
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
        let &Self { ref setup, seed, ref game, scoring, undone, reopened, assignment, sitting } =
            self;
        let moves = write_moves(game.moves().iter().copied());
        StoredLocalGame {
            setup: setup.clone(),
            seed,
            moves,
            scoring,
            undone,
            reopened,
            assignment,
            sitting,
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LocalGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredLocalGame { setup, seed, moves, scoring, undone, reopened, assignment, sitting } =
            StoredLocalGame::deserialize(deserializer)?;
        let game = replay(setup.board.clone(), &moves, None).map_err(de::Error::custom)?;
        Ok(Self { setup, seed, game, scoring, undone, reopened, assignment, sitting })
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sum: Option<Sum>,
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
        let round = |game: &AnyGame| StoredRound {
            rows: (game.start() != self.game.start()).then(|| BoardFields::of(game.start()).rows),
            moves: write_moves(game.moves().iter().copied()),
            resigned: game.resigned().map(|side| side == Side::First),
        };
        let BoardFields { rows, rule, limit, takes, goal, sum } = BoardFields::of(game.start());
        let stored = StoredMatch {
            rows,
            rule,
            limit,
            takes,
            goal,
            sum,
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
            let rows = round.rows.as_ref().unwrap_or(&stored.rows).clone();
            // A count's goal is the length of its one row.
            let goal = stored.goal.and(rows.first().copied());
            let StoredMatch { rule, limit, ref takes, ref sum, .. } = stored;
            let start =
                BoardFields { rows, rule, limit, takes: takes.clone(), goal, sum: sum.clone() };
            replay(start.board()?, &round.moves, round.resigned)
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
