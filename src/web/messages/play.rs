//! Describes a game: its moves, its position and its result.

use crate::{
    coach::analysis::groups,
    game::{AnyBoard, AnyGame, AnyMove, Position, Rule, Rules},
    i18n::Messages,
    play::{Actor, LocalGame, Match, MatchId, Opponent, PlayedMove, Scoring, View},
};

/// The value of `$who`, by which a message chooses its variant.
pub(super) fn who(actor: Actor) -> &'static str {
    match actor {
        Actor::You => "you",
        Actor::Computer => "computer",
        Actor::Friend => "friend",
        Actor::PlayerOne => "first",
        Actor::PlayerTwo => "second",
        Actor::Class => "class",
        Actor::Teacher => "teacher",
    }
}

impl Messages {
    /// The path and label of each item in the site's menu.
    pub fn menu(&self) -> [(&'static str, &str); 5] {
        [
            ("/", self.menu_play()),
            ("/learn", self.menu_learn()),
            ("/challenge", self.menu_challenge()),
            ("/teach", self.menu_teach()),
            ("/rules", self.menu_rules()),
        ]
    }

    pub fn move_made(&self, PlayedMove { actor, mv, total, has_one_row }: PlayedMove) -> String {
        match (total, mv.in_row()) {
            (Some(total), _) => self.counted(who(actor), total),
            (_, Some(mv)) if has_one_row => self.took_from_the_row(who(actor), mv.take),
            _ => self.part_move_made(who(actor), mv),
        }
    }

    /// A legal move in words.
    pub fn move_offered(&self, board: &AnyBoard, mv: AnyMove) -> String {
        match (board.total(), mv.in_row()) {
            (Some(total), Some(mv)) => self.count_to(total + mv.take),
            (_, Some(mv)) if board.lone_row().is_some() => self.take_from_the_row(mv.take),
            _ => self.part_move_offered(mv),
        }
    }

    /// For the key to what `actor` has just done.
    pub fn key_for(&self, board: &AnyBoard, actor: Actor) -> String {
        match board {
            AnyBoard::Nim(_, rules) if rules.goal().is_some() => self.key_said(who(actor)),
            AnyBoard::Nim(..) => self.key_took(who(actor)),
            AnyBoard::Sum(_) => self.key_move(who(actor)),
        }
    }

    /// In whole sentences.
    pub fn board_in_words(&self, board: &AnyBoard) -> String {
        match board {
            AnyBoard::Nim(position, rules) => self.position(position, *rules),
            AnyBoard::Sum(sum) => self.sum_position(sum),
        }
    }

    /// For a list of games.
    pub fn board_in_brief(&self, board: &AnyBoard) -> String {
        match board {
            AnyBoard::Nim(position, _) => self.dashed(position),
            AnyBoard::Sum(sum) => self.sum_in_brief(sum),
        }
    }

    /// Which game this is, and who wins it.
    pub fn rules_of(&self, board: &AnyBoard) -> String {
        match board {
            AnyBoard::Nim(_, rules) => self.rules(*rules),
            AnyBoard::Sum(sum) => [self.sum_name(sum), self.games_rule()].join(" · "),
        }
    }

    /// `3-5-7`.
    pub fn dashed(&self, position: &Position) -> String {
        self.left_to_right(position.to_string().replace(',', "-"))
    }

    /// Rows have no thousands marks, which would look like more rows.
    pub fn position(&self, position: &Position, rules: Rules) -> String {
        match position.rows() {
            [sticks] if let Some(goal) = rules.goal() => self.total_is(goal - sticks, goal),
            _ if position.is_over() => self.rows_empty().into(),
            [sticks] => self.row_holds(sticks),
            rows => self.rows_hold(self.all_of(rows)),
        }
    }

    /// The board, or why the game ended as it did.
    pub fn situation(&self, game: &AnyGame, view: View) -> String {
        if let Some(side) = game.resigned() {
            self.gave_up(view.actor(side))
        } else if game.is_over() {
            self.ending(game.board())
        } else {
            self.board_in_words(game.board())
        }
    }

    /// Why there are no more moves, and what that means.
    pub fn ending(&self, board: &AnyBoard) -> String {
        let Some((position, rules)) = board.nim() else { return self.games_last_move().into() };
        let is_misere = rules.rule() == Rule::Misere;
        match (rules.goal(), position.is_over()) {
            (Some(goal), true) => self.last_number(is_misere, goal),
            (Some(goal), false) => self.stuck_counting(is_misere, goal),
            (None, true) => self.last_stick(is_misere),
            (None, false) => self.stuck(is_misere, rules.least()),
        }
    }

    /// Whose turn it is, or who won.
    pub fn headline(&self, game: &AnyGame, view: View) -> String {
        match game.winner() {
            Some(winner) => self.wins(who(view.actor(winner))),
            None => self.turn(who(view.actor(game.mover()))),
        }
    }

    pub fn rules(&self, rules: Rules) -> String {
        let is_misere = rules.rule() == Rule::Misere;
        let amounts = rules.takes().map(|takes| self.any_of(&takes.amounts()));
        match (rules.goal(), rules.limit(), amounts) {
            (Some(goal), _, Some(amounts)) => self.rule_count_takes(is_misere, amounts, goal),
            (Some(goal), limit, _) => {
                self.rule_count(is_misere, goal, limit.unwrap_or(goal).min(goal))
            }
            (None, _, Some(amounts)) => self.rule_takes(is_misere, amounts),
            (None, Some(limit), _) => self.rule_limited(is_misere, limit),
            (None, None, None) => self.rule(rules.rule()).into(),
        }
    }

    pub fn against(&self, opponent: Opponent, is_practice: bool) -> String {
        match opponent {
            Opponent::Friend => self.against_friend(is_practice),
            Opponent::Remote => self.match_against().into(),
            Opponent::Computer(_) => self.against_level(self.opponent(opponent).0, is_practice),
        }
    }

    pub fn against_in(&self, local: &LocalGame) -> String {
        self.against(local.setup().opponent, local.scoring() == Scoring::Practice)
    }

    /// Why this game will not change the score, if it will not.
    pub fn uncounted(&self, local: &LocalGame) -> Option<&str> {
        match local.scoring() {
            Scoring::Practice => Some(self.score_practice()),
            Scoring::Open => local.game().is_over().then(|| self.score_no_move()),
            Scoring::Ended => local.was_counted_before().then(|| self.score_counted()),
        }
    }

    pub fn gave_up(&self, actor: Actor) -> String {
        self.resigned(who(actor))
    }

    /// What a player tells their matches apart by, as HTML. A pupil has only one partner at a time.
    pub fn match_title(&self, state: &Match, id: MatchId) -> String {
        let name = if state.pairing.is_some() {
            self.activity_pairs().into()
        } else {
            self.match_name(id.short_name())
        };
        self.with_code(name, id.short_name())
    }

    /// Who won the game before this one.
    pub fn last_result(&self, winner: Actor) -> String {
        self.match_rematch_news(who(winner))
    }

    /// Says which numbers of sticks, or which totals, a board marks as traps.
    pub fn traps(&self, sticks: &[u64], rules: Rules) -> Option<String> {
        let mut marked: Vec<u64> = sticks
            .iter()
            .map(|&left| rules.total(left).unwrap_or(left))
            .filter(|&it| it > 0)
            .collect();
        marked.sort_unstable();
        (!marked.is_empty()).then(|| self.traps_marked(marked.len(), self.all_of(&marked)))
    }

    pub fn grouped_row(&self, row: usize, sticks: u64) -> String {
        match groups(sticks).as_slice() {
            [] => self.row_size(row, sticks),
            [_] => self.row_one_group(row, sticks),
            groups => self.row_groups(row, sticks, self.all_of(groups)),
        }
    }
}
