//! The text that says what just happened. `docs/accessibility.md` explains how it gets spoken.

use askama::Template;

use crate::{
    game::{Game, Move, Side},
    web::wording::play::{self as words, Actor},
};

#[derive(Template, Default)]
#[template(path = "parts/status.html")]
pub struct Status {
    pub error: Option<String>,
    pub news: Vec<String>,
    /// Whose turn it is, or the result.
    pub headline: String,
    /// False on a first visit, when a reader should start from the top of the page.
    pub focus: bool,
}

impl Status {
    /// The `recent` moves, then the rows or the reason for the result.
    pub fn of_game(game: &Game, human: Option<Side>, recent: &[(Actor, Move)]) -> Self {
        let mut news: Vec<String> =
            recent.iter().map(|&(actor, mv)| words::took(actor, mv)).collect();
        news.push(words::position(game));
        Self { news, headline: words::state(game, human).into(), ..Self::default() }
    }

    /// A page's title begins with the news, for screen readers that miss the status itself.
    /// They would say the rest twice, so it stops short.
    pub fn title(&self, latest: Option<&(Actor, Move)>) -> String {
        match (&self.error, latest) {
            (Some(error), _) => {
                error.split_inclusive(". ").next().unwrap_or_default().trim_end().into()
            }
            (None, Some(&(actor, mv))) => [&words::took(actor, mv), " ", &self.headline].concat(),
            (None, None) => self.headline.clone(),
        }
    }
}

/// The moves that the player has not yet been told of: the last one, and the one that it answered.
pub fn recent_moves(game: &Game, human: Option<Side>) -> Vec<(Actor, Move)> {
    let moves = game.moves();
    let unanswered = human == Some(game.mover().other());
    let from = moves.len().saturating_sub(if unanswered { 1 } else { 2 });
    (from..moves.len()).map(|index| (Actor::of(Side::after(index), human), moves[index])).collect()
}
