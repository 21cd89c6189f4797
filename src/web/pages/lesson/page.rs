//! A lesson's handlers.

use axum::response::{IntoResponse, Response};

use super::{
    exercise::{CurrentExercise, Params},
    template::LessonTemplate,
};
use crate::{
    coach::progress::Progress,
    play::Activity,
    web::{
        action::{Action, FormPage},
        classes,
        context::Context,
        error::AppError,
        extract::Input,
        params::FormError,
        session::PlayerSession,
        urls::Link,
    },
};

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    Input(params): Input<Params>,
) -> Result<Response, AppError> {
    LessonPage::load(&ctx, &mut session, params).await?.render(ctx, session, None).await
}

pub async fn submit(action: Action) -> Result<Response, AppError> {
    action.apply(|page: &mut LessonPage, mv| page.exercise.play(mv)).await
}

struct LessonPage {
    exercise: CurrentExercise,
    /// What the page shows as won.
    progress: Progress,
}

impl FormPage for LessonPage {
    type Params = Params;

    async fn load(
        ctx: &Context,
        session: &mut PlayerSession,
        params: Params,
    ) -> Result<Self, AppError> {
        let (own, classes) = (session.progress().await?, session.classes().await?);
        // At a school's computer, the browser's own progress may be that of the last pupil.
        let in_class = classes.attended.last().filter(|it| it.task == Some(Activity::Lessons));
        let progress = in_class.map_or(own, |enrolment| enrolment.results.progress.clone());
        let mut exercise = CurrentExercise::find(ctx, params, &progress)?;
        // Someone else's address, or one from before "Forget me", must not claim a win.
        let has_won = progress.has_won(exercise.lesson, exercise.step) || session.refuses_cookies();
        if exercise.attempt.game().is_over() && !has_won {
            exercise.restart();
        }
        Ok(Self { exercise, progress })
    }

    async fn save(self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        let exercise = self.exercise;
        if exercise.attempt.game().is_over() {
            let win =
                |progress: &mut Progress| progress.win_exercise(exercise.lesson, exercise.step);
            let mut progress = session.progress().await?;
            win(&mut progress);
            session.set_progress(progress).await?;
            session.count_for_class(|enrolment| win(&mut enrolment.results.progress)).await?;
        }
        Ok(exercise.url(ctx))
    }

    fn url(&self, ctx: &Context) -> Link {
        self.exercise.url(ctx)
    }

    async fn render(
        self,
        ctx: Context,
        mut session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        let class =
            classes::banner(&ctx, &mut session, self.exercise.attempt.game().is_over()).await?;
        let mut page = LessonTemplate::new(ctx, &session, &self.exercise, &self.progress, error);
        page.screen.class = class;
        Ok(page.into_response())
    }
}
