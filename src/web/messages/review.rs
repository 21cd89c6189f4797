//! The text of a review.

use super::play::who;
use crate::{
    coach::review::{Quality, Review},
    i18n::Messages,
    play::{Actor, View},
};

impl Messages {
    pub fn judgement(&self, quality: Quality) -> &str {
        match quality {
            Quality::Winning => self.review_winning(),
            Quality::Hopeless => self.review_hopeless(),
            Quality::Unpunished => self.review_unpunished(),
            Quality::Slip => self.review_slip(),
            Quality::Decisive => self.review_gave_away(),
        }
    }

    /// The result, and what decided it.
    pub fn summary(&self, review: &Review, view: View) -> Vec<String> {
        let loser = who(view.actor(review.winner.other()));
        let result = if review.is_resigned {
            self.resigned(loser)
        } else {
            self.review_won(who(view.actor(review.winner)), review.steps.len())
        };
        let cause = match review.decisive {
            Some(number) => Some(self.review_decisive(number)),
            None => (!review.is_resigned).then(|| self.review_blameless(loser)),
        };
        [result].into_iter().chain(cause).collect()
    }

    pub fn side_name(&self, actor: Actor) -> String {
        self.chart_side(who(actor))
    }

    /// The chart in words.
    pub fn leaders(&self, review: &Review, view: View) -> String {
        let name = |side| who(view.actor(side));
        let first = name(review.underdog().other());
        let changes: Vec<String> = review
            .mistakes()
            .map(|step| self.chart_change(name(step.side.other()), step.number))
            .collect();
        if changes.is_empty() {
            self.chart_steady(first)
        } else {
            self.chart_changing(first, self.all_of(&changes))
        }
    }
}
