//! The turns and questions on which understanding makes a difference.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::{
    AnyBoard, AnyMove, Side,
    notation::{read_move, write_moves},
};

/// A turn on which some moves win and some do not, a choice of who starts, or a question about a
/// value.
#[derive(Clone, Debug)]
pub struct Chance {
    pub board: AnyBoard,
    pub reply: Reply,
}

/// What the learner said. It is stored as its text, which must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Move(AnyMove),
    /// The side that they chose to play.
    Starter(Side),
    Value(u64),
    /// They looked at the hint before they moved.
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Move,
    WhoStarts,
    Value,
}

impl Chance {
    /// `None` if every move wins, or none does.
    pub fn of_move(board: &AnyBoard, mv: AnyMove) -> Option<Self> {
        is_a_chance(board).then(|| Self { board: board.clone(), reply: Reply::Move(mv) })
    }

    pub fn of_hint(board: &AnyBoard) -> Option<Self> {
        is_a_chance(board).then(|| Self { board: board.clone(), reply: Reply::Hint })
    }

    /// The learner has chosen to play this `side`.
    pub fn of_starter(start: &AnyBoard, side: Side) -> Self {
        Self { board: start.clone(), reply: Reply::Starter(side) }
    }

    pub fn is_found(&self) -> bool {
        match self.reply {
            Reply::Move(mv) => self.board.after(mv).is_ok_and(|after| !after.mover_wins()),
            Reply::Hint => false,
            reply => self.board.right_reply(reply.question()) == Some(reply),
        }
    }
}

fn is_a_chance(board: &AnyBoard) -> bool {
    (1..board.moves().len()).contains(&board.winning_moves().len())
}

impl AnyBoard {
    /// `None` if a move is asked for, and none wins.
    pub fn right_reply(&self, question: Question) -> Option<Reply> {
        match question {
            Question::Move => self.winning_moves().first().copied().map(Reply::Move),
            Question::WhoStarts if self.mover_wins() => Some(Reply::Starter(Side::First)),
            Question::WhoStarts => Some(Reply::Starter(Side::Second)),
            Question::Value => Some(Reply::Value(self.nim_sum())),
        }
    }
}

impl Reply {
    pub fn question(self) -> Question {
        match self {
            Self::Move(_) | Self::Hint => Question::Move,
            Self::Starter(_) => Question::WhoStarts,
            Self::Value(_) => Question::Value,
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(mv) => f.write_str(&write_moves([mv].into_iter())),
            Self::Starter(Side::First) => f.write_str("first"),
            Self::Starter(Side::Second) => f.write_str("second"),
            Self::Value(value) => write!(f, "{value}"),
            Self::Hint => f.write_str("hint"),
        }
    }
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Reply {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let reply = match <&str>::deserialize(deserializer)? {
            "first" => Some(Self::Starter(Side::First)),
            "second" => Some(Self::Starter(Side::Second)),
            "hint" => Some(Self::Hint),
            text => text.parse().ok().map(Self::Value).or_else(|| read_move(text).map(Self::Move)),
        };
        reply.ok_or_else(|| de::Error::custom("not a reply"))
    }
}
