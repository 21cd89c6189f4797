//! Buttons that start the next game from the board, with one thing changed.

use crate::{
    game::Rule,
    i18n::Messages,
    play::{First, LocalGame, Scoring, Setup},
    solver::opponent::Level,
    web::params::{Choice, Field, RANDOM},
};

/// One of the levels or rules on offer.
pub struct Switch {
    pub field: Field,
    pub value: &'static str,
    pub label: &'static str,
    pub is_current: bool,
}

/// What is offered after a win against the computer.
pub struct Offer {
    pub label: String,
    pub fields: Vec<(Field, &'static str)>,
}

/// Each row of switches, under its name.
pub fn switches(t: &'static Messages, setup: &Setup) -> Vec<(&'static str, Vec<Switch>)> {
    let level = |level: Level| Switch {
        field: Field::Opponent,
        value: level.name(),
        label: t.level(level),
        is_current: setup.opponent.level() == Some(level),
    };
    let rule = |rule: Rule| Switch {
        field: Field::Rule,
        value: rule.name(),
        label: if rule == Rule::Normal { t.switch_normal() } else { t.switch_misere() },
        is_current: setup.rules.rule() == rule,
    };
    let rules = setup.allows_other_rule().then(|| (t.switch_rule(), Rule::ALL.map(rule).into()));
    [(t.switch_level(), Level::ALL.map(level).into())].into_iter().chain(rules).collect()
}

/// The level that has just been beaten, in a game that was not practice.
fn beaten(local: &LocalGame) -> Option<Level> {
    let is_won = local.game().winner() == Some(local.setup().own_side());
    local.setup().opponent.level().filter(|_| is_won && local.scoring() == Scoring::Ended)
}

pub fn has_trophy(local: &LocalGame) -> bool {
    beaten(local) == Some(Level::Perfect) && local.is_counted()
}

/// The next level and a new board. Neither sets a game that cannot be won.
pub fn offers(t: &Messages, local: &LocalGame) -> Vec<Offer> {
    let Some(beaten) = beaten(local) else { return Vec::new() };
    let setup = local.setup();
    let offer = |label, field, swap: bool| Offer {
        label,
        fields: [field].into_iter().chain(swap.then_some((Field::Swap, "yes"))).collect(),
    };
    // A random board is a win for whoever starts.
    let is_second = setup.first == First::Computer;
    let harder = Level::ALL.get(beaten as usize + 1).map(|&level| {
        let is_lost = if setup.is_random { is_second } else { setup.is_lost() };
        let label = t.offer_level(t.level(level));
        offer(label, (Field::Opponent, level.name()), level == Level::Perfect && is_lost)
    });
    harder
        .into_iter()
        .chain([offer(t.offer_board().into(), (Field::Rows, RANDOM), is_second)])
        .collect()
}
