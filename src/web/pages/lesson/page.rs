//! A lesson's handlers.

use axum::response::{IntoResponse, Response};

use super::{
    exercise::{CurrentExercise, Params},
    template::LessonTemplate,
};
use crate::{
    coach::progress::Progress,
    web::{
        action::{Action, FormPage},
        context::Context,
        error::AppError,
        extract::Valid,
        params::FormError,
        session::PlayerSession,
        urls::Link,
    },
};

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    Valid(params): Valid<Params>,
) -> Result<Response, AppError> {
    LessonPage::load(&ctx, &mut session, params).await?.render(ctx, session, None).await
}

pub async fn submit(action: Action) -> Result<Response, AppError> {
    action.apply(|page: &mut LessonPage, mv| page.exercise.play(mv)).await
}

struct LessonPage {
    exercise: CurrentExercise,
    progress: Progress,
}

impl FormPage for LessonPage {
    type Params = Params;

    async fn load(
        ctx: &Context,
        session: &mut PlayerSession,
        params: Params,
    ) -> Result<Self, AppError> {
        let progress = session.progress().await?;
        let mut exercise = CurrentExercise::find(ctx, params, &progress)?;
        // Someone else's address, or one from before "Forget me", must not claim a win.
        let has_won = progress.has_won(exercise.lesson, exercise.step) || session.refuses_cookies();
        if exercise.attempt.game().is_over() && !has_won {
            exercise.restart();
        }
        Ok(Self { exercise, progress })
    }

    async fn save(self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        let Self { exercise, mut progress } = self;
        if exercise.attempt.game().is_over() {
            progress.win_exercise(exercise.lesson, exercise.step);
            session.set_progress(progress).await?;
        }
        Ok(exercise.url(ctx))
    }

    fn url(&self, ctx: &Context) -> Link {
        self.exercise.url(ctx)
    }

    async fn render(
        self,
        ctx: Context,
        session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        Ok(LessonTemplate::new(ctx, &session, &self.exercise, &self.progress, error)
            .into_response())
    }
}
