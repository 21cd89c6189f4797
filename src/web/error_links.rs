//! The links on an error page. They lead back to what the visitor was doing, with their choices
//! kept.

use axum::http::Method;

use super::{context::Context, error::AppError, urls::LabelledLink};
use crate::{
    app::Error,
    field::Field,
    game::Takes,
    problem::{Problem, Reason, UnknownParam},
};

/// The most useful link comes first. `way_back` leads to the form, if one was posted.
pub fn links(ctx: &Context, error: &AppError, way_back: Option<LabelledLink>) -> Vec<LabelledLink> {
    let board = (ctx.t.back_to_board().into(), ctx.urls.to("/"));
    let way_back = way_back.filter(|link| *link != board);
    let specific = match error {
        AppError::App(Error::Refused(error)) if let links @ [_, ..] = &readings(ctx, error)[..] => {
            return links.to_vec();
        }
        AppError::App(Error::Refused(Problem::UnknownParam(unknown))) => {
            return corrections(ctx, unknown);
        }
        AppError::CookieRefused => {
            let cookieless = (ctx.t.play_cookieless().into(), ctx.urls.to("/embed"));
            return match way_back {
                Some(back) => vec![back, cookieless],
                None => vec![cookieless, board],
            };
        }
        AppError::App(Error::NoSuchMatch | Error::TooManyMatches { .. }) => None,
        AppError::App(Error::NoSuchClass | Error::ClassDeleted | Error::TooManyGuesses { .. }) => {
            Some((ctx.t.class_type_again().into(), ctx.urls.to("/c")))
        }
        AppError::App(Error::NotTheTeacher) => {
            Some((ctx.t.continue_heading().into(), ctx.urls.to("/continue")))
        }
        _ if ctx.method == Method::POST => way_back,
        AppError::App(Error::Busy | Error::Unavailable(_)) => Some((
            ctx.t.way_reload().into(),
            ctx.urls.to(ctx.uri.path_and_query().map_or("/", |it| it.as_str())),
        )),
        _ => None,
    };
    match specific {
        Some(specific) => vec![specific, board],
        None => vec![board, (ctx.t.way_rules().into(), ctx.urls.to("/rules"))],
    }
}

/// The same address with an unknown parameter corrected, if it can be, and then without it.
fn corrections(ctx: &Context, unknown: &UnknownParam) -> Vec<LabelledLink> {
    let (t, path, (field, value)) = (ctx.t, ctx.uri.path(), &unknown.meant);
    let dropped = [&unknown.name, Field::Nonce.name(), Field::Player.name()];
    let without = ctx.urls.to(path).with_typed(ctx.params().except(&dropped));
    let best = if unknown.is_misnamed {
        Some((
            t.way_corrected().into(),
            without.clone().with_typed([(field.name(), &**value)].into_iter()),
        ))
    } else {
        let is_a_setup = path == "/" || matches!(field, Field::Pins | Field::Queen);
        (is_a_setup && Field::SETUP.contains(field)).then(|| {
            let others: Vec<_> = Field::SETUP.into_iter().filter(|other| other != field).collect();
            let setup = ctx.params().only(&others).chain([(field.name(), &**value)]);
            (t.way_new_game().into(), ctx.urls.to("/new").with_typed(setup))
        })
    };
    best.into_iter().chain([(t.way_without().into(), without)]).collect()
}

/// If a value could be read in two ways, a link to the same page with each. Otherwise none.
pub fn readings(ctx: &Context, error: &Problem) -> Vec<LabelledLink> {
    let Problem::Invalid { reason: Reason::RangeOrList { range, list }, .. } = *error else {
        return Vec::new();
    };
    let reading = |takes: Takes| {
        let (field, value) = if takes == Takes::up_to(takes.greatest()) {
            (Field::Limit, takes.greatest().to_string())
        } else {
            (Field::Takes, Takes::new(&takes.amounts())?.to_string())
        };
        let dropped = [
            Field::Limit,
            Field::Takes,
            Field::Prefilled,
            Field::Nonce,
            Field::Player,
            Field::Problem,
        ]
        .map(Field::name);
        let link = ctx.urls.to(ctx.uri.path()).with_typed(ctx.params().except(&dropped));
        Some((ctx.t.use_amounts(ctx.t.one_of(&takes.amounts())), link.with(field, value)))
    };
    [range, list].into_iter().filter_map(reading).collect()
}
