//! Gives a handler its [`Browser`], and afterwards saves the session and sets the cookie.
//!
//! The cookie comes with the first page that has a form, and nothing is stored until the first post.
//! tower-sessions' own layer sets a cookie only when it saves a session, so this takes its place.

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts},
    http::{Method, header::SET_COOKIE, request::Parts},
    response::Response,
};
use tower_sessions::{
    Session,
    cookie::{Cookie, CookieBuilder, SameSite},
    session::Id,
};

use crate::{
    app::{self, Browser, PlayerTag, SessionData, SessionState},
    field::Field,
    store::PLAYER_DAYS,
    web::{context::Context, error::AppError, session_store::DATA_KEY},
};

pub async fn save(ctx: Context, mut response: Response) -> Result<Response, AppError> {
    // The handler took no browser.
    let Some(browser) = ctx.browser() else { return Ok(response) };
    let SessionState { id, data, is_renewed, has_ended, .. } = browser.session().clone();
    let (old_id, old_data) = browser.arrived_with();
    let has_changed = data != *old_data || is_renewed && data != SessionData::default();
    if has_ended {
        session(&ctx, id).delete().await?;
    // A sign-in has stored the session under its new id already.
    } else if has_changed && id == *old_id {
        let session = session(&ctx, id);
        session.insert(DATA_KEY, data).await?;
        session.save().await?;
    }

    let is_first = ctx.page_needs_cookie() && ctx.session_id().is_none();
    // Despite `no-store`, Chromium's Back shows a page from memory unless a cookie has been set since.
    let invalidates_history =
        ctx.invalidates_history() && ctx.session_id().is_some() && response.status().as_u16() < 400;
    let cookie = match has_ended {
        true => cookie(&ctx, String::new()).removal(),
        false if is_first || is_renewed || invalidates_history || id != *old_id => {
            cookie(&ctx, Id(id.cast_signed()).to_string())
        }
        false => return Ok(response),
    };
    let header = cookie.to_string().try_into().map_err(AppError::internal)?;
    response.headers_mut().append(SET_COOKIE, header);
    Ok(response)
}

fn session(ctx: &Context, id: u128) -> Session {
    Session::new(Some(Id(id.cast_signed())), ctx.state.sessions.clone(), None)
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
        // Every form on the site's own pages names a player.
        let is_from_a_page = ctx.wants_html() || ctx.params().has(Field::Player);
        if ctx.session_id().is_none() && ctx.method == Method::POST && is_from_a_page {
            tracing::warn!(
                "a browser did not send its cookie back; if this happens to everyone, check --public-url"
            );
            return Ok(None);
        }
        find_browser(&ctx).await.map(Some)
    }
}

/// The browser that the request's cookie names, or else a new one.
pub async fn find_browser(ctx: &Context) -> Result<Browser, AppError> {
    match ctx.browser() {
        Some(browser) => Ok(browser.clone()),
        None => Ok(ctx.set_browser(load_browser(ctx).await?)),
    }
}

/// As [`find_browser`], but the request does not keep it, so nothing of its session is saved.
pub async fn load_browser(ctx: &Context) -> Result<Browser, AppError> {
    let request = app::Request {
        network: ctx.client().network(),
        drawn_for: ctx.params().get(Field::Player).and_then(PlayerTag::read),
        is_dry_run: ctx.is_replay(),
    };
    let app = ctx.state.app.clone();
    Ok(match ctx.session_id().map(|id| id.0.cast_unsigned()) {
        None => Browser::new(app, request),
        Some(id) => {
            let load = async {
                Ok::<_, AppError>(session(ctx, id).get(DATA_KEY).await?.unwrap_or_default())
            };
            Browser::returning(app, request, id, load).await?
        }
    })
}
