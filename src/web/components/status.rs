//! The text that says what just happened. `docs/accessibility.md` explains how it gets spoken.

use askama::Template;

use crate::{
    game::AnyGame,
    i18n::Messages,
    play::{PlayedMove, View},
    web::{messages::problems::ProblemText, urls::LabelledLink},
};

#[derive(Template, Default)]
#[template(path = "components/status.html")]
pub struct Status {
    pub problem: Option<ProblemText>,
    /// Links to each way of reading a value that the problem asks about.
    pub readings: Vec<LabelledLink>,
    pub sentences: Vec<String>,
    /// The one sentence that the title repeats.
    pub latest: Option<String>,
    /// Whose turn it is, or the result.
    pub headline: String,
    /// False on a first visit, when a reader should start from the top of the page.
    pub focus: bool,
    /// In a frame, moving the focus would scroll the page round it, so the status is an alert
    /// instead.
    pub is_framed: bool,
    /// How to make a move. It is shown until the player has made one.
    pub how: Option<String>,
}

impl Status {
    pub fn new(sentences: Vec<String>, headline: impl Into<String>) -> Self {
        Self { sentences, headline: headline.into(), ..Self::default() }
    }

    /// The `recent` moves, then the board or the reason for the result.
    pub fn of_game(t: &Messages, game: &AnyGame, view: View, recent: &[PlayedMove]) -> Self {
        let mut sentences: Vec<String> = recent.iter().map(|&made| t.move_made(made)).collect();
        let latest = sentences.last().cloned();
        sentences.push(t.situation(game, view));
        Self { sentences, latest, headline: t.headline(game, view), ..Self::default() }
    }

    /// A page's title begins with the latest event, for screen readers that miss the status itself.
    /// They would say the rest twice, so it stops short.
    pub fn title(&self) -> String {
        match (&self.problem, &self.latest) {
            (Some(problem), _) => problem.cause.clone(),
            (None, Some(latest)) => [latest, " ", &self.headline].concat(),
            (None, None) => self.headline.clone(),
        }
    }
}

/// The moves that the player has not yet been told of: the last one, and the one that it answered.
pub fn recent_moves(game: &AnyGame, view: View) -> Vec<PlayedMove> {
    let unanswered = view.viewer == Some(game.mover().other());
    view.moves(game).split_off(game.moves().len().saturating_sub(if unanswered { 1 } else { 2 }))
}

pub fn last_move(game: &AnyGame, view: View) -> Vec<PlayedMove> {
    view.moves(game).pop().into_iter().collect()
}

/// Every move of the game, in words.
pub fn moves_made(t: &Messages, game: &AnyGame, view: View) -> Vec<String> {
    view.moves(game).into_iter().map(|made| t.move_made(made)).collect()
}
