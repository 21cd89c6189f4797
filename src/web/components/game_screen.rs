//! The one screen for a game: its status, its board, and the ways to make a move.
//!
//! A page that shows a game has a `screen` field, and its template extends `game.html`.

use axum::http::StatusCode;

use super::{
    board::Board,
    form::{Form, FormAction, TextBox},
    status::Status,
};
use crate::{
    field::Field,
    game::{AnyBoard, AnyGame, Position, Rules, sum::Sum},
    play::{PlayedMove, View},
    problem::Problem,
    web::{context::Context, error::status_of, error_links, params::RawParams},
};

/// With more moves than this, Tab and Enter would take over six keys, so there is also the short
/// form.
const FEW_ENOUGH_TO_TAB: usize = 4;
/// With more moves than this, the short form is always in view. Otherwise only the keyboard shows
/// it.
const FEW_ENOUGH_TO_POINT_AT: usize = 20;

pub struct GameScreen {
    /// The rules in words.
    pub rules: String,
    pub status: Status,
    pub board: Board,
    /// Whether the short form is always in view. Its place then stays while the form is away, so
    /// that the board does not move.
    pub has_short_form_place: bool,
    pub short_form: Option<ShortForm>,
    pub skip: Skip,
    /// How to make a move, if that is too long for the status.
    pub how_below: Option<String>,
    typing: Typing,
    ctx: Context,
    problem: Option<Problem>,
}

/// Where the keyboard finds the link that skips the board.
#[derive(PartialEq, Eq)]
pub enum Skip {
    BeforeStatus,
    AfterStatus,
    AfterForm,
}

/// How a move is typed in this game.
struct Typing {
    /// The short form's boxes. There are none if the game has few moves.
    fields: Vec<Field>,
    /// In a game that counts up, the total that has been reached.
    total: Option<u64>,
    /// Whether the game has so many moves that pointing at one is hard too.
    is_always_shown: bool,
    button: &'static str,
}

/// Boxes to type a move in, such as a row and how many, so that nobody has to tab through the
/// sticks.
pub struct ShortForm {
    pub form_action: FormAction,
    pub boxes: Vec<TextBox>,
    pub button: &'static str,
}

impl GameScreen {
    /// A game as one viewer sees it. The `recent` moves are announced, and drawn on the board.
    pub fn of_game(
        ctx: &Context,
        game: &AnyGame,
        view: View,
        recent: &[PlayedMove],
        problem: Option<Problem>,
    ) -> Self {
        let status = Status::of_game(ctx.t, game, view, recent);
        Self::new(
            ctx,
            [game.start(), game.board()],
            status,
            Board::of_game(ctx.t, game, view, recent),
            problem,
        )
    }

    /// A board with no game behind it.
    pub fn of_board(
        ctx: &Context,
        board: &AnyBoard,
        status: Status,
        problem: Option<Problem>,
    ) -> Self {
        Self::new(ctx, [board; 2], status, Board::new(ctx.t, board), problem)
    }

    fn new(
        ctx: &Context,
        [start, now]: [&AnyBoard; 2],
        mut status: Status,
        board: Board,
        problem: Option<Problem>,
    ) -> Self {
        let typing = match start {
            AnyBoard::Nim(position, rules) => Typing::in_nim(ctx, position, *rules, now.total()),
            AnyBoard::Sum(sum) => Typing::in_sum(ctx, sum),
        };
        status.problem = problem.as_ref().map(|problem| ctx.t.problem_on(now, problem));
        status.readings =
            problem.iter().flat_map(|problem| error_links::readings(ctx, problem)).collect();
        Self {
            rules: ctx.t.rules_of(start),
            status,
            board,
            has_short_form_place: false,
            short_form: None,
            skip: Skip::AfterForm,
            how_below: None,
            typing,
            ctx: ctx.clone(),
            problem,
        }
    }

    /// The status for the screen's page.
    pub fn status_code(&self) -> StatusCode {
        status_of(self.problem.as_ref())
    }

    /// Lets the viewer move, by sending a form to `form_action`. Give `None` when it is not their
    /// turn.
    pub fn accept_moves(&mut self, form_action: Option<FormAction>) {
        self.has_short_form_place = self.typing.is_always_shown;
        let Some(form_action) = form_action else { return };
        self.short_form =
            (!self.typing.fields.is_empty()).then(|| self.short_form_to(form_action.clone()));
        self.board.add_buttons(form_action);
    }

    /// For a board that has buttons under it while it is played. Any of them then takes at most
    /// five keys.
    pub fn skip_to_buttons_first(&mut self) {
        // One more stop before these boxes would make a move take seven keys.
        let is_long = [Field::To, Field::Row].iter().all(|it| self.typing.fields.contains(it));
        self.skip = if is_long { Skip::BeforeStatus } else { Skip::AfterStatus };
    }

    /// Adds the line on how to make a move.
    pub fn show_how(&mut self) {
        // The rules of several kinds of part would push the board off a phone's screen.
        let place =
            if self.board.has_several_kinds() { &mut self.how_below } else { &mut self.status.how };
        *place = Some(self.board.how());
    }

    fn short_form_to(&self, mut form_action: FormAction) -> ShortForm {
        let mut form = Form::new(&self.ctx, self.problem.clone());
        // What was typed is shown again only if it was refused.
        if form.problem.is_none() {
            form.params = RawParams::default();
        }
        let Typing { ref fields, total, button, .. } = self.typing;
        form_action
            .hidden
            .extend((!fields.contains(&Field::Row)).then(|| (Field::Row, "1".into())));
        form_action.hidden.extend(total.map(|total| (Field::From, total.to_string())));
        let has_other_parts = fields.contains(&Field::Pin) || fields.contains(&Field::To);
        let text_box = |&field: &Field| match field {
            Field::Pin | Field::To => form.text(field),
            Field::Take if has_other_parts => form.sticks_to_take(),
            _ => form.number(field, ""),
        };
        ShortForm {
            // A redirect keeps this fragment, so a screen reader speaks a refusal too.
            form_action: if self.status.is_framed {
                form_action
            } else {
                FormAction { url: form_action.url.at_status(), ..form_action }
            },
            boxes: fields.iter().map(text_box).collect(),
            button,
        }
    }
}

impl Typing {
    fn in_nim(ctx: &Context, start: &Position, rules: Rules, total: Option<u64>) -> Self {
        let moves = start.moves(rules).take(FEW_ENOUGH_TO_POINT_AT + 1).count();
        let (fields, button) = match (total, start.lone_row()) {
            (Some(_), _) => (vec![Field::Total], ctx.t.short_count()),
            (None, Some(_)) => (vec![Field::Take], ctx.t.short_take()),
            (None, None) => (vec![Field::Row, Field::Take], ctx.t.short_take()),
        };
        Self {
            fields: if moves > FEW_ENOUGH_TO_TAB { fields } else { Vec::new() },
            total,
            is_always_shown: moves > FEW_ENOUGH_TO_POINT_AT && total.is_none(),
            button,
        }
    }

    fn in_sum(ctx: &Context, start: &Sum) -> Self {
        let moves = start.moves().len();
        // The move that takes most keys to type comes first, so that none takes more than six in
        // all.
        let fields = [
            start.queen.map(|_| Field::To),
            (start.rows.len() > 1).then_some(Field::Row),
            (!start.rows.is_empty()).then_some(Field::Take),
            (!start.pins.is_empty()).then_some(Field::Pin),
        ];
        Self {
            fields: fields.into_iter().flatten().filter(|_| moves > FEW_ENOUGH_TO_TAB).collect(),
            total: None,
            // Pins and squares lie closer together than sticks do.
            is_always_shown: moves > 2 * FEW_ENOUGH_TO_POINT_AT,
            button: ctx.t.short_move(),
        }
    }
}
