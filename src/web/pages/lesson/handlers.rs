//! A lesson's handlers.

use axum::extract::{Path, rejection::PathRejection};

use super::{
    exercise::{CurrentExercise, Params},
    template::LessonTemplate,
};
use crate::{
    app::{Browser, players},
    coach::progress::Progress,
    game::Move,
    web::{context::Context, error::AppError, extract::Input, urls::Link},
};

pub async fn show(
    ctx: Context,
    browser: Option<Browser>,
    name: Result<Path<String>, PathRejection>,
    Input(params): Input<Params>,
) -> Result<LessonTemplate, AppError> {
    let (Path(name), progress) = (name.map_err(|_| AppError::NotFound)?, progress(&browser).await?);
    let exercise = CurrentExercise::find(&ctx, &name, params, &progress)?;
    Ok(LessonTemplate::new(ctx, &exercise, &progress))
}

/// A browser that refuses cookies can still do the lesson, though no win is saved.
pub async fn submit(
    ctx: Context,
    browser: Option<Browser>,
    name: Result<Path<String>, PathRejection>,
    Input(params): Input<Params>,
    Input(mv): Input<Move>,
) -> Result<Link, AppError> {
    let (Path(name), progress) = (name.map_err(|_| AppError::NotFound)?, progress(&browser).await?);
    let mut exercise = CurrentExercise::find(&ctx, &name, params, &progress)?;
    exercise.play(mv)?;
    let Some(browser) = browser else { return Ok(exercise.url(&ctx).without_cookie().at_status()) };
    if exercise.attempt.game().is_over() {
        players::win_exercise(&browser, exercise.lesson, exercise.step).await?;
    }
    Ok(exercise.url(&ctx).at_status())
}

async fn progress(browser: &Option<Browser>) -> Result<Progress, AppError> {
    Ok(match browser {
        Some(browser) => players::current(browser).await?.progress,
        None => Progress::default(),
    })
}
