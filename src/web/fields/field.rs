//! Every field that a link or a form may carry.

use std::fmt;

/// Two may share a name, where different pages give it different labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows,
    Rule,
    Limit,
    Opponent,
    First,
    Hints,
    Turn,
    Move,
    Row,
    Take,
    Swap,
    Dealt,
    Hint,
    Notice,
    Sticks,
    Seed,
    Grade,
    Count,
    Answer,
    Step,
    Moves,
    Tried,
    Over,
    Forgotten,
    From,
    Game,
    Takes,
    Direction,
    Action,
    Since,
    Hop,
    Seat,
    Resigned,
    Start,
    Again,
    Preset,
    Share,
    Ticket,
    MostRows,
    SheetNumber,
}

impl Field {
    pub const SETUP: [Self; 8] = [
        Self::Rows,
        Self::Rule,
        Self::Limit,
        Self::Takes,
        Self::Direction,
        Self::Opponent,
        Self::First,
        Self::Hints,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Rows | Self::MostRows => "rows",
            Self::Rule => "rule",
            Self::Limit => "limit",
            Self::Opponent => "opponent",
            Self::First => "first",
            Self::Hints => "hints",
            Self::Turn => "turn",
            Self::Move => "move",
            Self::Row => "row",
            Self::Take => "take",
            Self::Swap => "swap",
            Self::Dealt => "dealt",
            Self::Hint => "hint",
            Self::Notice => "notice",
            Self::Sticks => "sticks",
            Self::Seed | Self::SheetNumber => "seed",
            Self::Grade => "grade",
            Self::Count | Self::Direction => "count",
            Self::Answer => "answer",
            Self::Step => "step",
            Self::Moves => "moves",
            Self::Tried => "tried",
            Self::Over => "over",
            Self::Game => "game",
            Self::Takes => "takes",
            Self::Action => "do",
            Self::Since => "since",
            Self::Hop => "hop",
            Self::Seat => "seat",
            Self::Resigned => "resigned",
            Self::Start => "start",
            Self::Again => "again",
            Self::Preset => "preset",
            Self::Share => "share",
            Self::Ticket => "ticket",
            Self::Forgotten => "forgotten",
            Self::From => "from",
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
