//! The ready-made games, and the form for any other.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::IntoResponse;

use crate::{
    field::Field,
    game::{
        Bounds,
        sum::{MOST_PINS, MOST_STEPS, Square, Sum},
    },
    play::Opponent,
    problem::Problem,
    solver::opponent::Level,
    web::{
        components::{form::Form, sum_picture::SumPicture},
        context::Context,
        urls::Link,
    },
};

#[derive(Template, WebTemplate)]
#[template(path = "games/menu.html")]
struct MenuTemplate {
    ctx: Context,
    form: Form,
    /// Each with its name.
    games: [(&'static str, SumPicture, Link); 4],
}

pub fn render(ctx: Context, error: Option<Problem>) -> impl IntoResponse {
    let (t, queen) = (ctx.t, |across, up| Some(Square::new(across, up)));
    let chosen = ctx
        .params()
        .optional_choice(Field::Opponent)
        .ok()
        .flatten()
        .filter(|&it| it != Opponent::Remote);
    let opponent = chosen.unwrap_or(Opponent::Computer(Level::Medium));
    // The first mover can win each.
    let games = [
        (t.games_kayles(), t.games_kayles_note(), Sum::new(&[1, 11], None, &[])),
        (t.games_queen(), t.games_queen_note(), Sum::new(&[], queen(7, 5), &[])),
        (t.games_pair(), t.games_pair_note(), Sum::new(&[], queen(4, 2), &[6])),
        (t.games_all(), t.games_all_note(), Sum::new(&[5], queen(4, 2), &[6])),
    ];
    let games = games.map(|(name, note, sum)| {
        (name, SumPicture::new(t, &sum, note.into()), ctx.urls.sum(&sum, opponent))
    });
    let form = Form::new(&ctx, error);
    (form.status(), MenuTemplate { ctx, form, games })
}
