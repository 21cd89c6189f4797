//! `/continue`: carrying on in another browser, and leaving a shared one.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    http::header::SET_COOKIE,
    response::{IntoResponse, Response},
};
use tower_sessions::cookie::Cookie;

use crate::{
    play::{ClassCode, DeviceCode},
    store::CODE_HOURS,
    web::{
        action::{Action, FormPage},
        components::{
            form::{Form, Target},
            qr_link::QrLink,
        },
        context::Context,
        devices::{self, Adoption},
        error::AppError,
        extract::Input,
        middleware::cache::Cache,
        params::{Choice, Done, Field, FormError, FromParams, RawParams},
        session::PlayerSession,
        token::form_token,
        urls::Link,
    },
};

pub struct Params {
    /// `Some(None)` if what was typed cannot be a code.
    typed: Option<Option<DeviceCode>>,
    done: Option<Done>,
}

impl FromParams for Params {
    fn parse(raw: &RawParams) -> Result<Self, FormError> {
        // Somebody may paste the whole link.
        let read = |text: &str| {
            DeviceCode::read(text.rsplit_once("/continue/").map_or(text, |(_, code)| code))
        };
        Ok(Self { typed: raw.get(Field::Code).map(read), done: raw.done() })
    }
}

#[derive(Template, WebTemplate)]
#[template(path = "continue.html")]
struct ContinueTemplate {
    ctx: Context,
    form: Form,
    done: Option<Done>,
    offer: Target,
    /// The code that has just been made.
    made: Option<(DeviceCode, QrLink)>,
    has_player: bool,
    is_teacher: bool,
    is_pupil: bool,
}

impl ContinueTemplate {
    async fn new(
        ctx: Context,
        session: &mut PlayerSession,
        error: Option<FormError>,
    ) -> Result<Self, AppError> {
        let classes = session.classes().await?;
        Ok(Self {
            form: Form::new(&ctx, error),
            done: None,
            offer: Target::post(ctx.urls.to("/continue").at_status(), session.hidden(Vec::new())),
            made: None,
            has_player: session.is_stored(),
            is_teacher: !classes.taught.is_empty(),
            is_pupil: !classes.attended.is_empty(),
            ctx,
        })
    }
}

pub async fn show(
    ctx: Context,
    mut session: PlayerSession,
    Input(params): Input<Params>,
) -> Result<Response, AppError> {
    let error = match params.typed {
        Some(Some(code)) => match devices::check(&ctx, &mut session, code).await? {
            Ok(_) => return Ok(ctx.urls.continue_with(code).into_response()),
            Err(error) => Some(error),
        },
        Some(None) if let Some(code) = ctx.params().get(Field::Code).and_then(ClassCode::read) => {
            return Ok(ctx.urls.class(code, "").into_response());
        }
        Some(None) => Some(FormError::UnknownCode),
        None => session.refuses_cookies().then_some(FormError::ProgressNotSaved),
    };
    let mut page = ContinueTemplate::new(ctx, &mut session, error).await?;
    // Back can return here after it has stopped being true.
    page.done =
        params.done.filter(|&done| done == if page.has_player { Done::Joined } else { Done::Left });
    Ok((page.form.status(), page).into_response())
}

/// Answers with the page itself. A redirect would have to carry the code, which is never stored.
pub async fn offer(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let code = devices::offer(&ctx, &mut session).await?;
    let share = QrLink::new(&ctx, &ctx.urls.continue_with(code), "carry")?;
    let page = ContinueTemplate {
        made: Some((code, share)),
        has_player: true,
        ..ContinueTemplate::new(ctx, &mut session, None).await?
    };
    // A shared computer's Back button must not show the code to the next person.
    Ok((Cache::Never, page).into_response())
}

/// Removes the cookie, and erases nothing.
pub async fn leave(ctx: Context) -> impl IntoResponse {
    let base_url = &ctx.app.base_url;
    let removal =
        Cookie::build(base_url.cookie_name()).path(base_url.cookie_path()).removal().to_string();
    (
        [(SET_COOKIE, removal)],
        ctx.urls.to("/continue").with(Field::Done, Done::Left.name()).at_status(),
    )
}

pub async fn show_code(ctx: Context, mut session: PlayerSession) -> Result<Response, AppError> {
    let page = CodePage::load(&ctx, &mut session, ()).await?;
    let error = page.0.as_ref().err().cloned();
    page.render(ctx, session, error).await
}

pub async fn adopt(action: Action) -> Result<Response, AppError> {
    action.apply(|page: &mut CodePage, ()| page.0.as_ref().map(drop).map_err(Clone::clone)).await
}

struct CodePage(Result<Adoption, FormError>);

#[derive(Template, WebTemplate)]
#[template(path = "continue-code.html")]
struct CodeTemplate {
    ctx: Context,
    form: Form,
    /// `None` unless the code can be used here.
    adopt: Option<Target>,
}

impl FormPage for CodePage {
    type Params = ();

    async fn load(ctx: &Context, session: &mut PlayerSession, (): ()) -> Result<Self, AppError> {
        Ok(Self(match DeviceCode::read(&ctx.path_segment(2)) {
            Some(code) => devices::check(ctx, session, code).await?,
            None => Err(FormError::UnknownCode),
        }))
    }

    async fn save(self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError> {
        if let Ok(Adoption::Merge(owner)) = self.0 {
            devices::adopt(ctx, session, owner).await?;
        }
        Ok(ctx.urls.to("/continue").with(Field::Done, Done::Joined.name()))
    }

    fn url(&self, ctx: &Context) -> Link {
        ctx.urls.to(ctx.uri.path())
    }

    async fn render(
        self,
        ctx: Context,
        _: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError> {
        let adopt = matches!(self.0, Ok(Adoption::Merge(_)))
            .then(|| Target::post(self.url(&ctx), vec![form_token()]));
        let form = Form::new(&ctx, error);
        Ok((form.status(), CodeTemplate { ctx, form, adopt }).into_response())
    }
}
