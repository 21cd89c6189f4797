//! Describes a game to the teacher who has set it.

use crate::{
    app::Activity,
    i18n::Messages,
    play::{First, Hints, Setup},
};

impl Messages {
    /// The game in a few lines. Random rows are not named, since each pupil's will differ.
    pub fn class_game(&self, setup: &Setup, activity: Activity) -> Vec<String> {
        let rules = if setup.is_random { setup.rules.counting_to(None) } else { setup.rules };
        let mut lines = vec![self.rules(rules)];
        lines.extend((!setup.is_random).then(|| self.position(&setup.rows, rules)));
        if activity == Activity::Game {
            lines.insert(1, self.against(setup.opponent, false));
            lines.extend([
                self.teach_starter(setup.first == First::You),
                self.teach_hints(setup.hints == Hints::On),
            ]);
        }
        lines
    }

    /// What the teacher should know before pupils play it.
    pub fn setup_warnings(&self, setup: &Setup) -> Vec<&str> {
        let is_lost = setup.opponent.level().is_some() && setup.is_lost();
        let warnings = [
            (setup.is_hopeless(), self.teach_cannot_win()),
            (is_lost && !setup.is_hopeless(), self.teach_needs_a_slip()),
            (setup.is_random, self.teach_random()),
        ];
        warnings.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect()
    }
}
