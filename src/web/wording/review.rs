//! Telling a finished game.

use super::play::who;
use crate::{
    coach::review::{Quality, Review},
    game::Side,
    play::{Actor, View},
    words::Words,
};

impl Words {
    pub fn judgement(&self, quality: Quality) -> &str {
        match quality {
            Quality::Winning => self.review_winning(),
            Quality::Hopeless => self.review_hopeless(),
            Quality::Unpunished => self.review_unpunished(),
            Quality::Slip => self.review_slip(),
            Quality::Decisive => self.review_gave_away(),
        }
    }

    pub fn summary(&self, review: &Review, view: View) -> Vec<String> {
        let name = |side| who(view.actor(side));
        let loser = name(review.winner.other());
        let is_remote = !view.has_computer();
        let mut sentences = vec![if review.is_resigned {
            self.resigned(loser)
        } else {
            self.review_won(name(review.winner), review.steps.len())
        }];
        match &review.decisive {
            None if review.is_resigned => {}
            None => sentences.push(self.review_blameless(loser, is_remote)),
            Some((number, analysis)) => {
                if view.actor(review.underdog()) != Actor::Computer {
                    sentences.push(self.review_opening(name(review.underdog()), is_remote));
                }
                let mv = review.steps[number - 1].mv;
                let total =
                    analysis.rules.total(analysis.position.rows()[0].saturating_sub(mv.take));
                sentences.push(match total {
                    Some(total) => self.review_decisive_count(number, loser, total),
                    None => self.review_decisive(number, loser, mv.take, mv.row),
                });
                sentences.extend(analysis.winning.first().map(|winning| {
                    if total.is_some() {
                        return self.would_have_won(analysis);
                    }
                    self.review_better(
                        winning.mv.take,
                        winning.mv.row,
                        self.working(analysis, winning),
                    )
                }));
            }
        }
        for side in [Side::First, Side::Second] {
            let numbers = review.unpunished(side);
            if !numbers.is_empty() {
                sentences.push(self.review_slips(name(side), numbers.len(), self.all_of(&numbers)));
            }
        }
        sentences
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
