//! What an exercise shows, and where the learner is in it.

use crate::{
    coach::{chances::Chance, curriculum::Lesson, exercise::Exercise},
    game::AnyMove,
    web::{
        components::{game_screen::GameScreen, picture::Picture},
        urls::Link,
    },
};

/// A question about a value offers the answers from 0 to this.
pub const LARGEST_ANSWER: u64 = 5;

/// What an exercise shows. Its pictures of a wrong move and its table are HTML.
pub struct ExerciseView {
    pub screen: GameScreen,
    /// The rules, for under the board.
    pub how: String,
    /// Set if the learner is asked for something other than a move.
    pub question: Option<Question>,
    /// How the move that was just tried would have gone.
    pub wrong: Vec<String>,
    pub worked: Vec<Picture>,
    pub table: Option<String>,
    /// The values that the learner may look up.
    pub facts: Vec<String>,
    pub is_won: bool,
}

impl ExerciseView {
    pub fn new(screen: GameScreen, question: Option<Question>, is_won: bool) -> Self {
        let (how, wrong, worked, table, facts) = Default::default();
        Self { screen, how, question, wrong, worked, table, facts, is_won }
    }
}

/// Where the learner is in an exercise, which decides what they are told.
pub struct Situation {
    pub lesson: &'static Lesson,
    pub exercise: &'static Exercise,
    /// Set until they have answered the first question, which is what it is about.
    pub prompt: Option<&'static str>,
    /// Their latest move that won.
    pub last_move: Option<AnyMove>,
    /// The move that they have just tried, and that was not let through.
    pub tried: Option<AnyMove>,
    /// Whether they have just chosen the wrong side to start.
    pub chose_wrongly: bool,
    /// The value that they have given, where they are asked for it.
    pub value: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    WhoStarts,
    Value,
}

/// What an answer to an exercise has come to.
pub struct Answered {
    pub chance: Option<Chance>,
    pub is_won: bool,
    /// The page that shows it.
    pub link: Link,
}
