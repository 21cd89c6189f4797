//! A lesson's handlers.

use axum::extract::{Path, rejection::PathRejection};

use super::{
    exercise::{CurrentExercise, Params},
    template::LessonTemplate,
};
use crate::{
    app::{Browser, players},
    coach::{curriculum::place_of, progress::Progress},
    web::{context::Context, error::AppError, extract::Input, urls::Link},
};

type Name = Result<Path<String>, PathRejection>;

pub async fn show(
    ctx: Context,
    browser: Option<Browser>,
    name: Name,
    Input(params): Input<Params>,
) -> Result<LessonTemplate, AppError> {
    let (exercise, progress) = find(&ctx, browser.as_ref(), name, params).await?;
    Ok(LessonTemplate::new(ctx, &exercise, &progress))
}

/// A browser that refuses cookies can still do the lesson, though no win is saved.
pub async fn submit(
    ctx: Context,
    browser: Option<Browser>,
    name: Name,
    Input(params): Input<Params>,
) -> Result<Link, AppError> {
    let (mut exercise, _) = find(&ctx, browser.as_ref(), name, params).await?;
    let chance = exercise.answer(ctx.params())?;
    let Some(browser) = browser else { return Ok(exercise.url(&ctx).without_cookie().at_status()) };
    let is_won = exercise.attempt.game().is_over();
    players::answer_exercise(&browser, exercise.lesson, exercise.step, chance.as_ref(), is_won)
        .await?;
    Ok(exercise.url(&ctx).at_status())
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
    Ok((CurrentExercise::find(ctx, (track, index), params, &progress)?, progress))
}
