//! Actions: forms that change something stored.
//!
//! A handler gives [`Action::apply`] its change. If the change succeeds, it is saved and the visitor
//! is redirected to the page. If it is refused, the page is shown with the error.
//!
//! A browser cannot go Back to the response to a POST. So a refusal redirects it to a GET with the
//! same fields, called a replay. That runs the same handler and is refused in the same way, but it
//! never saves.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Request, State},
    handler::Handler,
    http::{Method, StatusCode, header::ACCEPT, request::Parts},
    middleware::{Next, from_fn},
    response::{IntoResponse, Response},
    routing::{MethodRouter, get},
};

use super::{
    context::Context,
    error::AppError,
    params::{Choice, Field, FormError, FromParams, REPLAY, RawParams, is_replay},
    session::PlayerSession,
    shared::MOST_ATTEMPTS,
    state::AppState,
    urls::Link,
};

/// By default, nginx answers 502 if all of a response's headers come to more than 4 KB.
const MAX_REPLAY_BYTES: usize = 3000;

/// A page that has actions, with the stored state that it shows.
pub trait FormPage: Sized {
    /// The parameters that say what to load. The page's forms must carry them as hidden fields.
    type Params: FromParams;

    async fn load(
        ctx: &Context,
        session: &mut PlayerSession,
        params: Self::Params,
    ) -> Result<Self, AppError>;

    /// Returns [`FormError::Stale`] if the form came from an older state of the page.
    fn check_is_current(&self, _form: &RawParams) -> Result<(), FormError> {
        Ok(())
    }

    /// Stores the changed state, and returns the address that shows it.
    async fn save(self, ctx: &Context, session: &mut PlayerSession) -> Result<Link, AppError>;

    /// The address that shows the state as it was loaded.
    fn url(&self, ctx: &Context) -> Link;

    async fn render(
        self,
        ctx: Context,
        session: PlayerSession,
        error: Option<FormError>,
    ) -> Result<Response, AppError>;
}

/// The extractor for an action's handler.
pub struct Action {
    ctx: Context,
    session: PlayerSession,
}

impl<S: Sync> FromRequestParts<S> for Action {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        let ctx = Context::from_request_parts(parts, state).await?;
        Ok(Self { ctx, session: PlayerSession::from_request_parts(parts, state).await? })
    }
}

impl Action {
    /// Loads the page, and gives it to `change` with the form's parameters. `change` runs again if
    /// another request saves the same match first. The session middleware does that for a session.
    pub async fn apply<P: FormPage, T: FromParams>(
        self,
        change: impl Fn(&mut P, T) -> Result<(), FormError>,
    ) -> Result<Response, AppError> {
        let Self { ctx, mut session } = self;
        let (form, is_post) = (ctx.params(), ctx.method == Method::POST);
        let mut attempts = 0..MOST_ATTEMPTS;
        let link = loop {
            attempts.next().ok_or(AppError::Busy)?;
            let mut page = P::load(&ctx, &mut session, P::Params::parse(form)?).await?;
            let unchanged = page.url(&ctx);
            let result = match page.check_is_current(form) {
                Ok(()) => T::read(form).and_then(|params| change(&mut page, params)),
                Err(FormError::Stale) => Err(session.explain_stale().await?),
                Err(error) => Err(error),
            };
            match result {
                Ok(()) if is_post => match page.save(&ctx, &mut session).await {
                    Err(AppError::Conflict) => continue,
                    saved => break saved?,
                },
                Ok(()) => break unchanged,
                Err(error) if let Some(notice) = error.notice() => {
                    break unchanged.with_some(Field::Notice, is_post.then(|| notice.name()));
                }
                Err(error) => {
                    let status = error.status();
                    let response = page.render(ctx.clone(), session, Some(error)).await?;
                    return Ok((status, response).into_response());
                }
            }
        };
        Ok(link.at_status().into_response())
    }
}

/// The route of a page with an action. A GET goes to `show`; a POST and its replay go to `submit`.
pub fn form<A: 'static, B: 'static>(
    show: impl Handler<A, Arc<AppState>>,
    submit: impl Handler<B, Arc<AppState>>,
) -> MethodRouter<Arc<AppState>> {
    let on_post = submit.clone().layer(from_fn(redirect_refusal));
    let on_get = async move |State(app): State<Arc<AppState>>, request: Request| {
        if request.uri().query().is_some_and(is_replay) {
            submit.call(request, app).await
        } else {
            show.call(request, app).await
        }
    };
    get(on_get).post(on_post)
}

/// Sends a browser whose POST was refused to its replay. A script gets the refusal at once.
async fn redirect_refusal(ctx: Context, request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    let is_refusal = matches!(response.status(), StatusCode::BAD_REQUEST | StatusCode::CONFLICT);
    let accept = ctx.headers.get(ACCEPT).and_then(|accept| accept.to_str().ok());
    if !is_refusal || !accept.is_some_and(|accept| accept.contains("text/html")) {
        return response;
    }
    let replay = ctx
        .urls
        .to(&format!("{}?{REPLAY}", ctx.uri.path()))
        .with_typed(ctx.params().except(&[Field::FormToken.name()]));
    if replay.len() <= MAX_REPLAY_BYTES { replay.into_response() } else { response }
}
