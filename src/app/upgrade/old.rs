//! The records of schema 4. They are released, so these names never change.

use std::{cell::Cell, collections::BTreeMap, num::NonZeroU64};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};
use sha2::{Digest, Sha256};

use crate::{
    app::records::ActivityKind,
    coach::{challenge::Challenges, progress::Progress},
    game::{Rule, Rules, Takes},
    play::{self, ClassCode, LocalGame, Match, MatchId, Role, Seat, Setup, Tally},
    store::Key,
};

#[derive(Deserialize)]
struct Envelope<T> {
    format: u64,
    data: T,
}

/// `None` if the row is damaged, or in a format that schema 4 did not have.
pub fn decode<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    let Envelope { format, data } = serde_json::from_str(text).ok()?;
    (format <= 2).then_some(data)
}

/// Where the row of a linked browser points.
pub fn alias_target(text: &str) -> Option<Key> {
    let row: Value = serde_json::from_str(text).ok()?;
    Deserialize::deserialize(&row["alias"]["to"]).ok().map(Key)
}

/// A player's row. Each part is read alone, so damage to one spares the rest.
pub struct Session<'a> {
    parts: BTreeMap<&'a str, &'a RawValue>,
    /// Set once any part has turned out to be unreadable.
    pub is_damaged: Cell<bool>,
}

#[derive(Deserialize)]
struct Membership {
    id: u128,
    badge: u64,
    #[serde(default)]
    results_seen: u64,
}

#[derive(Deserialize)]
pub struct OfferedCode {
    pub key: [u8; 32],
    pub used_by: Option<u64>,
}

#[derive(Default, Deserialize)]
pub struct Classes {
    pub taught: Vec<ClassRef>,
    /// Results counted for the last of these.
    pub attended: Vec<Enrolment>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct ClassRef {
    pub code: ClassCode,
    pub id: u64,
}

#[derive(Deserialize)]
pub struct Enrolment {
    pub class: ClassRef,
    pub pupil: Pupil,
    /// Since the number was taken.
    pub results: Results,
    pub round: u64,
    /// False if the game on the board was under way before they joined.
    pub owns_game: bool,
    /// The seeds of the runs that they began after joining, oldest first.
    pub runs: Vec<u64>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Pupil {
    pub number: u8,
    pub token: u64,
}

#[derive(Deserialize)]
pub struct Results {
    pub tally: Tally,
    pub progress: Progress,
    pub best_run: u64,
}

#[derive(Deserialize)]
pub struct Class {
    pub id: u64,
    pub activity: ActivityKind,
    /// The set-up fields, as a query.
    setup: String,
    pub is_closed: bool,
    pub round: u64,
    pub pairs: Vec<Pair>,
}

#[derive(Deserialize)]
pub struct Pair {
    serial: u64,
    pub host: Pupil,
    pub guest: Option<Pupil>,
}

/// A number in a class.
#[derive(Deserialize)]
pub struct ClassSeat {
    pub number: u8,
    pub holder: Option<Holder>,
    /// From before the present holder took it, and from matches that are no longer in `matches`.
    pub results: Results,
    pub matches: Vec<SeatMatch>,
    pub is_cleared: bool,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Holder {
    pub token: u64,
    pub session: [u8; 32],
}

#[derive(Deserialize)]
pub struct SeatMatch {
    pub id: u128,
    pub role: Role,
    /// It may be behind the match's own.
    pub tally: Tally,
}

impl<'a> Session<'a> {
    pub fn read(text: &'a str) -> Self {
        let parts: Option<BTreeMap<_, _>> = decode(text);
        Self { is_damaged: parts.is_none().into(), parts: parts.unwrap_or_default() }
    }

    pub fn part<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.read_part(name, |text| serde_json::from_str(text).ok())
    }

    fn read_part<T>(&self, name: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let part = read(self.parts.get(name).map(|it| it.get()).filter(|&text| text != "null")?);
        self.is_damaged.set(self.is_damaged.get() || part.is_none());
        part
    }

    pub fn player(&self) -> play::Player {
        let mut player = play::Player::default();
        if let Some((turn, game)) = self.part("turn").zip(self.read_part("game", read_game)) {
            (player.turn, player.current) = (turn, game);
        }
        player.previous = self.read_part("previous", read_game);
        player.score = self.part("score").unwrap_or_default();
        player.progress = self.part("progress").unwrap_or_default();
        player.challenges = self.part("row-challenges").unwrap_or_default();
        player.challenges.extend(self.part::<Challenges>("challenge"));
        let seat = |Membership { id, badge, results_seen }| Seat {
            sitting: None,
            match_id: MatchId(id),
            token: badge,
            results_seen,
        };
        player.seats = self.part::<Vec<_>>("matches").into_iter().flatten().map(seat).collect();
        player
    }
}

/// A game had its set-up's fields among its own.
fn read_game(text: &str) -> Option<LocalGame> {
    let (before, rest) = text.strip_prefix('{')?.split_once(r#""moves":""#)?;
    let (moves, after) = rest.split_once('"')?;
    let moves = respell(moves);
    serde_json::from_str(&format!(r#"{{"setup":{text},{before}"moves":"{moves}"{after}"#)).ok()
}

pub fn read_match(text: &str) -> Option<Match> {
    let mut data: Value = decode(text)?;
    for path in ["/game/moves", "/previous/moves"] {
        if let Some(Value::String(moves)) = data.pointer_mut(path) {
            *moves = respell(moves);
        }
    }
    Match::deserialize(data).ok()
}

/// `2:3 1:1` becomes `2-3.1-1`.
fn respell(moves: &str) -> String {
    moves.replace(':', "-").replace(' ', ".")
}

impl Class {
    pub fn match_id(&self, pair: &Pair) -> MatchId {
        let hash =
            Sha256::digest(format!("matchclass {} {} {}", self.id, pair.serial, pair.host.token));
        MatchId(u128::from_le_bytes(hash.as_chunks().0[0]))
    }

    pub fn setup(&self) -> Option<Setup> {
        let fields: BTreeMap<_, _> =
            self.setup.split('&').filter_map(|it| it.split_once('=')).collect();
        let numbers = |name| -> Option<Vec<u64>> {
            fields.get(name)?.split(',').map(|number| number.parse().ok()).collect()
        };
        let limit = numbers("limit").and_then(|limit| NonZeroU64::new(limit[0]));
        let (takes, is_count) = (numbers("takes"), fields.contains_key("count"));
        let rows = numbers("rows").unwrap_or_else(|| {
            let rule =
                if fields.get("rule") == Some(&"misere") { Rule::Misere } else { Rule::Normal };
            let rules = Rules::new(rule, limit).taking(takes.as_deref().and_then(Takes::new));
            let one_row = (is_count || rules.needs_one_row()).then_some(21);
            Setup::random_rows(rules, one_row, self.id).rows().to_vec()
        });
        let mut setup = serde_json::json!({
            "goal": is_count.then_some(rows[0]),
            "dealt": fields.get("rows") == Some(&"random"),
            "rows": rows,
            "limit": limit,
            "takes": takes,
        });
        for name in ["rule", "opponent", "first", "hints"] {
            setup[name] = (*fields.get(name)?).into();
        }
        Setup::deserialize(setup).ok()
    }
}
