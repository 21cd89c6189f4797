//! One lesson. The address holds the moves so far, so Back and a second tab cannot go wrong, and
//! the player holds only which exercises have been won.
//!
//! `attempt.rs` plays an exercise. `nim_guidance.rs` and `sum_guidance.rs` add the words and marks
//! that help the learner, and `template.rs` puts the lesson round it.

use axum::{
    extract::{Path, rejection::PathRejection},
    response::{IntoResponse, Response},
};

use self::{
    attempt::ExerciseInPlay,
    current::{CurrentExercise, Params},
    template::LessonTemplate,
    view::Answered,
};
use crate::{
    app::{Browser, players},
    coach::{curriculum::place_of, progress::Progress},
    field::Field,
    web::{
        context::Context,
        error::AppError,
        extract::Input,
        urls::{LabelledLink, Link},
    },
};

mod attempt;
mod current;
mod nim_guidance;
mod pictures;
mod sum_guidance;
mod template;
mod view;

type Name = Result<Path<String>, PathRejection>;

pub async fn show(
    ctx: Context,
    browser: Option<Browser>,
    name: Name,
    Input(params): Input<Params>,
) -> Result<Response, AppError> {
    let (current, progress) = find(&ctx, browser.as_ref(), name, params).await?;
    let ctx = ctx.with_visitor(browser.map(|browser| browser.visitor()).unwrap_or_default());
    let shown = ExerciseInPlay::read(ctx.params(), current)?.view(&ctx);
    Ok((shown.screen.status_code(), LessonTemplate::new(ctx, current, shown, &progress))
        .into_response())
}

/// A browser that refuses cookies can still do the lesson, though no win is saved.
pub async fn submit(
    ctx: Context,
    browser: Option<Browser>,
    name: Name,
    Input(params): Input<Params>,
) -> Result<Link, AppError> {
    let (current, _) = find(&ctx, browser.as_ref(), name, params).await?;
    let Answered { chance, is_won, link } =
        ExerciseInPlay::read(ctx.params(), current)?.answer(&ctx)?;
    let Some(browser) = browser else { return Ok(link.without_cookie(ctx.now).at_status()) };
    players::answer_exercise(&browser, current.lesson, current.step, chance.as_ref(), is_won)
        .await?;
    Ok(link.at_status())
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    let kept = ctx.params().only(&[Field::Step, Field::First, Field::Moves]);
    (ctx.t.way_lesson().into(), ctx.urls.to(ctx.uri.path()).with_typed(kept))
}

async fn find(
    ctx: &Context,
    browser: Option<&Browser>,
    name: Name,
    params: Params,
) -> Result<(CurrentExercise, Progress), AppError> {
    let (track, index) =
        name.ok().and_then(|Path(name)| place_of(&name)).ok_or(AppError::NotFound)?;
    let progress = match browser {
        Some(browser) => players::progress_for(browser, &track[index]).await?,
        None => Progress::default(),
    };
    Ok((CurrentExercise::new(ctx, (track, index), params, &progress)?, progress))
}
