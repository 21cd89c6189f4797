//! Gives a handler its [`Browser`], and afterwards saves the session and sets the cookie.
//!
//! The cookie comes with the first page that has a form, and nothing is stored until the first post.
//! tower-sessions' own layer sets a cookie only when it saves a session, so this takes its place.

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts, Request},
    http::{Method, header::SET_COOKIE, request::Parts},
    middleware::Next,
    response::{AppendHeaders, IntoResponse, Response},
};
use tower_sessions::{
    Session,
    cookie::{Cookie, CookieBuilder, SameSite},
    session::Id,
};

use crate::{
    app::{self, Browser, PlayerTag, Pointers},
    store::PLAYER_DAYS,
    web::{context::Context, error::AppError, params::Field, session_store::POINTERS},
};

pub async fn load_and_save(
    ctx: Context,
    mut request: Request,
    next: Next,
) -> Result<Response, AppError> {
    let sent = ctx.session_id();
    let id = sent.unwrap_or_default();
    let session = Session::new(Some(id), ctx.state.sessions.clone(), None);
    request.extensions_mut().insert(session.clone());
    let response = next.run(request).await;

    // The handler took no browser.
    let Some(browser) = ctx.browser() else { return Ok(response) };
    let app::SessionState { id: new_id, pointers, is_renewed, has_ended, .. } =
        browser.session().clone();
    let new_id = Id(new_id.cast_signed());
    let cookie = if has_ended {
        session.delete().await?;
        Some(cookie(&ctx, String::new()).removal())
    } else {
        let loaded = if sent.is_some() { load(&session).await? } else { Pointers::default() };
        // A sign-in has stored the session under its new id already.
        if new_id == id && (pointers != loaded || is_renewed && pointers != Pointers::default()) {
            session.insert(POINTERS, pointers).await?;
            session.save().await?;
        }
        (is_renewed || new_id != id || sent.is_none() && ctx.page_has_form())
            .then(|| cookie(&ctx, new_id.to_string()))
    };
    Ok((AppendHeaders(cookie.map(|cookie| (SET_COOKIE, cookie.to_string()))), response)
        .into_response())
}

async fn load(session: &Session) -> Result<Pointers, AppError> {
    Ok(session.get(POINTERS).await?.unwrap_or_default())
}

fn cookie(ctx: &Context, value: String) -> CookieBuilder<'static> {
    let base_url = &ctx.state.base_url;
    let is_secure = base_url.is_secure(&ctx.headers);
    // Strict would hide the game from someone who arrives by a link, and Lax from a frame on another
    // site. Browsers accept None only over HTTPS. The CSRF layer stops forged posts in either case.
    let may_be_framed = !ctx.state.frame_ancestors.is_empty();
    Cookie::build((base_url.cookie_name().to_owned(), value))
        .path(base_url.cookie_path().to_owned())
        .http_only(true)
        .secure(is_secure)
        .same_site(if may_be_framed && is_secure { SameSite::None } else { SameSite::Lax })
        .max_age(time::Duration::days(PLAYER_DAYS.cast_signed()))
}

/// A browser that posts a form with no cookie has refused the one that came with the form. It is told so
/// before anything is stored. A script's post with no cookie starts a player.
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
        if let Some(browser) = ctx.browser() {
            return Ok(Some(browser.clone()));
        }
        let has_cookie = ctx.session_id().is_some();
        // Every form on the site's own pages names a player.
        let is_from_a_page = ctx.wants_html() || ctx.params().has(Field::Player);
        if !has_cookie && ctx.method == Method::POST && is_from_a_page {
            tracing::warn!(
                "a browser did not send its cookie back; if this happens to everyone, check --public-url"
            );
            return Ok(None);
        }
        let session = parts.extensions.get::<Session>();
        let session = session.ok_or_else(|| AppError::internal("a route has no session layer"))?;
        let request = app::Request {
            network: ctx.client().network(),
            drawn_for: ctx.params().get(Field::Player).and_then(PlayerTag::read),
            is_dry_run: ctx.is_replay(),
        };
        let id = session.id().unwrap_or_default().0.cast_unsigned();
        let pointers = if has_cookie { Some(load(session).await?) } else { None };
        Ok(Some(ctx.set_browser(Browser::new(ctx.state.app.clone(), request, id, pointers))))
    }
}
