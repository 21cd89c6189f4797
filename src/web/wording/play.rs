//! Telling a game as it happens.

use super::{count, list, rows};
use crate::{
    coach::analysis::groups,
    game::{Game, Move, Position, Rule, Rules, Side},
    play::{Bout, First, Hints, Opponent, Standing},
    solver::opponent::Level,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    You,
    Computer,
    PlayerOne,
    PlayerTwo,
}

impl Actor {
    /// `human` is the side that the person plays, or `None` between friends.
    pub fn of(side: Side, human: Option<Side>) -> Self {
        match (human, side) {
            (Some(human), _) if human == side => Self::You,
            (Some(_), _) => Self::Computer,
            (None, Side::First) => Self::PlayerOne,
            (None, Side::Second) => Self::PlayerTwo,
        }
    }

    /// To begin a sentence.
    pub fn subject(self) -> &'static str {
        match self {
            Self::Computer => "The computer",
            _ => self.label(),
        }
    }

    /// Within a sentence.
    pub fn object(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "the computer",
            _ => self.label(),
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::Computer => "Computer",
            Self::PlayerOne => "Player 1",
            Self::PlayerTwo => "Player 2",
        }
    }
}

pub const NEW_GAME: &str = "A new game.";
pub const SCORE_RESET: &str = "The score is reset.";
pub const NO_COMPUTER: &str =
    "The computer does not play between friends, so Player 1 moves first.";
pub const LOST_START: &str = "Perfect cannot be beaten from this start; you can swap who starts.";

pub fn rewound(standing: Standing) -> &'static str {
    if standing == Standing::Practice {
        "Practice: try again from here."
    } else {
        "Move taken back."
    }
}

pub fn took(actor: Actor, mv: Move) -> String {
    format!("{} took {} from row {}.", actor.subject(), mv.take, mv.row)
}

pub fn rows_hold(position: &Position) -> String {
    match position.rows() {
        _ if position.is_over() => "No sticks are left.".into(),
        [sticks] => format!("The row holds {sticks}."),
        _ => format!("Rows hold {}.", rows(position)),
    }
}

/// Whose turn it is, or who won.
pub fn state(game: &Game, human: Option<Side>) -> &'static str {
    match game.winner() {
        Some(winner) => match Actor::of(winner, human) {
            Actor::You => "You win!",
            Actor::Computer => "The computer wins.",
            Actor::PlayerOne => "Player 1 wins!",
            Actor::PlayerTwo => "Player 2 wins!",
        },
        None => match Actor::of(game.mover(), human) {
            Actor::You => "Your turn.",
            Actor::Computer => "The computer’s turn.",
            Actor::PlayerOne => "Player 1’s turn.",
            Actor::PlayerTwo => "Player 2’s turn.",
        },
    }
}

/// What the rows hold, or why the game ended as it did.
pub fn position(game: &Game) -> String {
    match game.rules().rule() {
        _ if !game.is_over() => rows_hold(game.position()),
        Rule::Normal => "That was the last stick, and whoever takes it wins.".into(),
        Rule::Misere => "That was the last stick, and whoever takes it loses.".into(),
    }
}

pub fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::Normal => "Last stick wins",
        Rule::Misere => "Last stick loses (misère)",
    }
}

pub fn rules(rules: Rules) -> String {
    match rules.limit() {
        Some(limit) => format!("{}, take at most {limit}", rule(rules.rule())),
        None => rule(rules.rule()).into(),
    }
}

pub fn opponent(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Computer(Level::Easy) => "Easy",
        Opponent::Computer(Level::Medium) => "Medium",
        Opponent::Computer(Level::Perfect) => "Perfect",
        Opponent::Friend => "Friend",
    }
}

pub fn opponent_note(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Computer(Level::Easy) => "often slips",
        Opponent::Computer(Level::Medium) => "sometimes slips",
        Opponent::Computer(Level::Perfect) => "never slips",
        Opponent::Friend => "at one screen",
    }
}

pub fn first(first: First) -> &'static str {
    match first {
        First::You => "You",
        First::Computer => "The computer",
    }
}

pub fn hints(hints: Hints) -> &'static str {
    match hints {
        Hints::On => "On",
        Hints::Off => "Off until the game ends",
    }
}

pub fn against(bout: &Bout) -> String {
    let practice =
        if bout.standing() == Standing::Practice { "Practice against" } else { "Against" };
    match bout.setup().opponent {
        Opponent::Friend => format!("{practice} a friend"),
        computer => format!("{practice} {}", opponent(computer)),
    }
}

/// Why this game will not change the score, if it will not.
pub fn uncounted(bout: &Bout) -> Option<&'static str> {
    match bout.standing() {
        _ if bout.setup().opponent == Opponent::Friend => {
            Some("Games with a friend are not counted.")
        }
        Standing::Practice => Some("Practice games are not counted."),
        _ if bout.was_counted_before() => Some("This game was counted when it first ended."),
        _ => None,
    }
}

pub fn row_size(sticks: u64, in_groups: bool) -> String {
    match groups(if in_groups { sticks } else { 0 }).as_slice() {
        _ if sticks == 0 => "empty".into(),
        [] => count(sticks, "stick"),
        [group] => format!("{}, one group of {group}", count(sticks, "stick")),
        groups => format!("{}, in groups of {}", count(sticks, "stick"), list(groups, "and")),
    }
}
