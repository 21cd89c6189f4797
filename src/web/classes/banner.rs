//! The line on a pupil's game screen that leads back to their class.

use super::enrolments::is_held;
use crate::{
    play::Class,
    web::{context::Context, error::AppError, session::PlayerSession, shared, urls::Link},
};

#[derive(Clone)]
pub struct Banner {
    pub text: String,
    /// Whether it says that something has changed, and not only the class and the number.
    pub is_news: bool,
    pub link: Link,
}

/// For the class that results count for, if there is one. The class itself is read only once the
/// game `is_over`, so that a move costs no more than anyone else's.
pub async fn banner(
    ctx: &Context,
    session: &mut PlayerSession,
    is_over: bool,
) -> Result<Option<Banner>, AppError> {
    let Some(enrolment) = session.classes().await?.attended.pop() else { return Ok(None) };
    let (t, code) = (ctx.t, enrolment.class.code);
    let mut news = None;
    if is_over {
        let class = shared::load::<Class>(&ctx.app.store, code).await?;
        let Some(class) = class.filter(|class| class.reference() == enrolment.class) else {
            return Ok(None);
        };
        if !is_held(&ctx.app, &enrolment).await? {
            news = Some(t.class_not_a_pupil());
        } else if class.state.round != enrolment.round {
            news = Some(t.class_something_new());
        }
    }
    let usual = || t.class_and_number(code.to_string(), u64::from(enrolment.pupil.number));
    Ok(Some(Banner {
        text: news.map_or_else(usual, Into::into),
        is_news: news.is_some(),
        link: ctx.urls.class(code, ""),
    }))
}
