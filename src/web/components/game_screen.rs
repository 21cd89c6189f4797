//! The one screen for a game: its status, its board, and the ways to make a move.
//!
//! A page that shows a game has a `screen` field, and its template extends `game.html`.

use super::{
    board::Board,
    form::{Form, Target, TextBox},
    status::Status,
};
use crate::{
    game::{Game, Position, Rules},
    play::{PlayedMove, View},
    web::{
        context::Context,
        params::{Field, FormError, RawParams},
        recovery,
    },
};

/// With more moves than this, Tab and Enter would take over six keys, so there is also the short form.
const FEW_ENOUGH_TO_TAB: usize = 5;
/// With more moves than this, the short form is always in view. Otherwise only the keyboard shows it.
const FEW_ENOUGH_TO_POINT_AT: usize = 20;

pub struct GameScreen {
    /// The rules in words.
    pub rules: String,
    pub status: Status,
    pub board: Board,
    /// Whether the short form is always in view. Its place then stays while the form is away, so that the
    /// board does not move.
    pub has_short_form_place: bool,
    pub short_form: Option<ShortForm>,
    /// How many moves the game began with, counted only as far as matters here.
    moves: usize,
    is_count: bool,
    is_one_row: bool,
    ctx: Context,
    error: Option<FormError>,
}

/// Two boxes, for a row and how many, so that nobody has to tab through the sticks.
pub struct ShortForm {
    pub target: Target,
    /// `None` on a board of one row.
    pub row: Option<TextBox>,
    pub take: TextBox,
    pub button: &'static str,
}

impl GameScreen {
    /// A game as one viewer sees it. The `recent` moves are announced, and drawn on the board.
    pub fn of_game(
        ctx: &Context,
        game: &Game,
        view: View,
        recent: &[PlayedMove],
        error: Option<FormError>,
    ) -> Self {
        let status = Status::of_game(ctx.t, game, view, recent);
        let board = Board::of_game(ctx.t, game, view, recent);
        Self::new(ctx, game.start(), game.rules(), status, board, error)
    }

    /// A position with no game behind it.
    pub fn of_position(
        ctx: &Context,
        position: &Position,
        rules: Rules,
        status: Status,
        error: Option<FormError>,
    ) -> Self {
        Self::new(ctx, position, rules, status, Board::of_position(ctx.t, position, rules), error)
    }

    fn new(
        ctx: &Context,
        start: &Position,
        rules: Rules,
        mut status: Status,
        board: Board,
        error: Option<FormError>,
    ) -> Self {
        let error = ctx.refusal().or(error);
        status.error = error.as_ref().map(|error| ctx.t.form_error(error));
        status.readings = error.iter().flat_map(|error| recovery::readings(ctx, error)).collect();
        Self {
            rules: ctx.t.rules(rules),
            status,
            board,
            has_short_form_place: false,
            short_form: None,
            moves: start.moves(rules).take(FEW_ENOUGH_TO_POINT_AT + 1).count(),
            is_count: rules.goal().is_some(),
            is_one_row: start.lone_row().is_some(),
            ctx: ctx.clone(),
            error,
        }
    }

    /// Lets the viewer move, by sending a form to `target`. Give `None` when it is not their turn.
    pub fn accept_moves(&mut self, target: Option<Target>) {
        self.has_short_form_place = self.moves > FEW_ENOUGH_TO_POINT_AT && !self.is_count;
        let Some(target) = target else { return };
        self.short_form =
            (self.moves > FEW_ENOUGH_TO_TAB).then(|| self.short_form_to(target.clone()));
        self.board.add_buttons(target);
    }

    /// Adds the line on how to make a move.
    pub fn show_how(&mut self) {
        self.status.how = Some(self.board.how());
    }

    fn short_form_to(&self, target: Target) -> ShortForm {
        let mut form = Form::new(&self.ctx, self.error.clone());
        // What was typed is shown again only if it was refused.
        if form.error.is_none() {
            form.params = RawParams::default();
        }
        ShortForm {
            // A redirect keeps this fragment, so a screen reader speaks a refusal too.
            target: if self.status.is_framed {
                target
            } else {
                Target { action: target.action.at_status(), ..target }
            },
            row: (!self.is_one_row).then(|| form.number(Field::Row, "")),
            take: if self.is_count { form.amount_to_add() } else { form.number(Field::Take, "") },
            button: if self.is_count { self.ctx.t.short_count() } else { self.ctx.t.short_take() },
        }
    }
}
