//! Telling a game as it happens.

use crate::{
    coach::analysis::groups,
    game::{Game, Move, Position, Rule, Rules},
    play::{Actor, Bout, Opponent, Standing, View},
    words::Words,
};

/// What the messages select on.
pub(super) fn who(actor: Actor) -> &'static str {
    match actor {
        Actor::You => "you",
        Actor::Computer => "computer",
        Actor::Friend => "friend",
        Actor::PlayerOne => "first",
        Actor::PlayerTwo => "second",
    }
}

impl Words {
    pub fn move_made(&self, actor: Actor, mv: Move) -> String {
        self.took(who(actor), mv.take, mv.row)
    }

    pub fn key_for(&self, actor: Actor) -> String {
        self.key_took(who(actor))
    }

    /// `3-5-7`.
    pub fn dashed(&self, position: &Position) -> String {
        self.left_to_right(position.to_string().replace(',', "-"))
    }

    /// Rows have no thousands marks, which would look like more rows.
    pub fn position(&self, position: &Position) -> String {
        match position.rows() {
            _ if position.is_over() => self.rows_empty().into(),
            [sticks] => self.row_holds(sticks),
            rows => self.rows_hold(self.all_of(rows)),
        }
    }

    /// What the rows hold, or why the game ended as it did.
    pub fn situation(&self, game: &Game, view: View) -> String {
        if let Some(side) = game.resigned() {
            self.resigned(who(view.actor(side)))
        } else if game.is_over() {
            self.last_stick(game.rules().rule() == Rule::Misere)
        } else {
            self.position(game.position())
        }
    }

    /// Whose turn it is, or who won.
    pub fn headline(&self, game: &Game, view: View) -> String {
        match game.winner() {
            Some(winner) => self.wins(who(view.actor(winner))),
            None => self.turn(who(view.actor(game.mover()))),
        }
    }

    pub fn rules(&self, rules: Rules) -> String {
        match rules.limit() {
            Some(limit) => self.rule_limited(rules.rule() == Rule::Misere, limit),
            None => self.rule(rules.rule()).into(),
        }
    }

    pub fn against(&self, bout: &Bout) -> String {
        let is_practice = bout.standing() == Standing::Practice;
        match bout.setup().opponent {
            Opponent::Friend | Opponent::Remote => self.against_friend(is_practice),
            computer => self.against_level(self.opponent(computer).0, is_practice),
        }
    }

    /// Why this game will not change the score, if it will not.
    pub fn uncounted(&self, bout: &Bout) -> Option<&str> {
        match bout.standing() {
            Standing::Practice => Some(self.score_practice()),
            _ => bout.was_counted_before().then(|| self.score_counted()),
        }
    }

    /// Who won the game before this one.
    pub fn last_result(&self, winner: Actor) -> String {
        self.match_rematch_news(who(winner))
    }

    pub fn grouped_row(&self, row: usize, sticks: u64) -> String {
        match groups(sticks).as_slice() {
            [] => self.row_size(row, sticks),
            [_] => self.row_one_group(row, sticks),
            groups => self.row_groups(row, sticks, self.all_of(groups)),
        }
    }
}
