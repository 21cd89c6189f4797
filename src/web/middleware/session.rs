//! Loads the session for a handler's [`Browser`], and afterwards saves it and sets the cookie.
//!
//! The cookie comes with the first page that has a form, and nothing is stored until the first
//! post. tower-sessions' own layer sets a cookie only when it saves a session, so this takes its
//! place.

use std::convert::Infallible;

use axum::{
    Extension,
    extract::{FromRequestParts, OptionalFromRequestParts, Request},
    http::{Method, header::SET_COOKIE, request::Parts},
    middleware::Next,
    response::{IntoResponseParts, Response, ResponseParts},
};
use tower_sessions::{
    Session,
    cookie::{Cookie, CookieBuilder, SameSite},
    session::Id,
};

use super::locale::is_page;
use crate::{
    app::{Browser, PlayerTag, SessionData, SessionState},
    field::Field,
    store::PLAYER_DAYS,
    web::{context::Context, error::AppError, session_store::DATA_KEY},
};

/// When a page comes with the cookie. A handler can return one as part of its response.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum SendCookie {
    /// The page's forms and long polls need one.
    #[default]
    IfMissing,
    /// For a redirect to a page that needs it.
    Always,
    /// For a page with neither.
    No,
    /// Only to a browser that has it, so that Back fetches the pages before this one again. Despite
    /// `no-store`, Chromium shows a page from memory unless a cookie has been set since. A
    /// successful POST does the same.
    Again,
}

impl IntoResponseParts for SendCookie {
    type Error = Infallible;

    fn into_response_parts(self, parts: ResponseParts) -> Result<ResponseParts, Infallible> {
        Extension(self).into_response_parts(parts)
    }
}

pub async fn load_and_save(
    ctx: Context,
    mut request: Request,
    next: Next,
) -> Result<Response, AppError> {
    // A failure is left to the extractor, since the privacy page works while the database is down.
    let loaded = load_browser(&ctx).await;
    request.extensions_mut().insert(loaded.clone());
    let Ok(browser) = loaded else { return Ok(next.run(request).await) };
    let before = browser.session().clone();
    let mut response = next.run(request).await;
    let after = browser.session().clone();

    save(&ctx, &before, &after).await?;
    if let Some(cookie) = cookie_to_set(&ctx, &before, &after, &response) {
        let header = cookie.to_string().try_into().map_err(AppError::internal)?;
        response.headers_mut().append(SET_COOKIE, header);
    }
    // For the error page, which is drawn further out.
    response.extensions_mut().insert(after.visitor);
    Ok(response)
}

async fn save(ctx: &Context, before: &SessionState, after: &SessionState) -> Result<(), AppError> {
    let is_due =
        after.data != before.data || after.is_renewed && after.data != SessionData::default();
    if after.has_ended {
        session(ctx, after.id).delete().await?;
    // A sign-in changes the id, and stores the new session in its own transaction.
    } else if is_due && after.id == before.id {
        let session = session(ctx, after.id);
        session.insert(DATA_KEY, &after.data).await?;
        session.save().await?;
    }
    Ok(())
}

fn cookie_to_set(
    ctx: &Context,
    before: &SessionState,
    after: &SessionState,
    response: &Response,
) -> Option<CookieBuilder<'static>> {
    if after.has_ended {
        return Some(cookie(ctx, String::new()).removal());
    }
    let asked: SendCookie = response.extensions().get().copied().unwrap_or_default();
    let is_wanted = match ctx.session_id {
        _ if asked == SendCookie::Always => true,
        None => asked == SendCookie::IfMissing && is_page(response),
        Some(_) => {
            (asked == SendCookie::Again || ctx.method == Method::POST)
                && response.status().as_u16() < 400
        }
    };
    (is_wanted || after.is_renewed || after.id != before.id)
        .then(|| cookie(ctx, Id(after.id.cast_signed()).to_string()))
}

fn session(ctx: &Context, id: u128) -> Session {
    Session::new(Some(Id(id.cast_signed())), ctx.state.sessions.clone(), None)
}

fn cookie(ctx: &Context, value: String) -> CookieBuilder<'static> {
    let base_url = &ctx.state.base_url;
    let is_secure = base_url.is_secure(&ctx.headers);
    // Strict would hide the game from someone who arrives by a link, and Lax from a frame on
    // another site. Browsers accept None only over HTTPS. The CSRF layer stops forged posts in
    // either case.
    let may_be_framed = !ctx.state.frame_ancestors.is_empty();
    Cookie::build((base_url.cookie_name().to_owned(), value))
        .path(base_url.cookie_path().to_owned())
        .http_only(true)
        .secure(is_secure)
        .same_site(if may_be_framed && is_secure { SameSite::None } else { SameSite::Lax })
        .max_age(time::Duration::days(PLAYER_DAYS.cast_signed()))
}

/// A browser that posts a form with no cookie has refused the one that came with the form. It is
/// told so before anything is stored. A script's post with no cookie starts a player.
impl<S: Sync> FromRequestParts<S> for Browser {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, AppError> {
        <Self as OptionalFromRequestParts<S>>::from_request_parts(parts, state)
            .await?
            .ok_or(AppError::CookieRefused)
    }
}

/// `None` for a browser that refuses cookies, for a page that can do without.
impl<S: Sync> OptionalFromRequestParts<S> for Browser {
    type Rejection = AppError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Self>, AppError> {
        let ctx = <Context as FromRequestParts<S>>::from_request_parts(parts, state).await?;
        // Every form on the site's own pages names a player.
        let is_from_a_page = ctx.wants_html() || ctx.params().has(Field::Player);
        if ctx.session_id.is_none() && ctx.method == Method::POST && is_from_a_page {
            tracing::warn!(
                "a browser did not send its cookie back; if this happens to everyone, check --public-url"
            );
            return Ok(None);
        }
        let loaded = parts.extensions.get::<Result<Self, AppError>>().cloned();
        let browser =
            loaded.unwrap_or_else(|| Err(AppError::internal("a route has no session")))?;
        Ok(Some(browser.with_form_for(ctx.params().get(Field::Player).and_then(PlayerTag::read))))
    }
}

/// The browser that the request's cookie names, or else a new one. Outside this middleware, nothing
/// of its session is saved.
pub async fn load_browser(ctx: &Context) -> Result<Browser, AppError> {
    let (app, network) = (ctx.state.app.clone(), ctx.client().network());
    let Some(id) = ctx.session_id.map(|id| id.0.cast_unsigned()) else {
        return Ok(Browser::new(app, network));
    };
    let load =
        async { Ok::<_, AppError>(session(ctx, id).get(DATA_KEY).await?.unwrap_or_default()) };
    let mut browser = Browser::returning(app, network, id, load).await?;
    // Only a long poll, and the page that it leads back to, name a version.
    browser.is_automatic = ctx.params().has(Field::Version);
    Ok(browser)
}
