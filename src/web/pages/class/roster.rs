//! The roster as a table, as a live view and as CSV, and the view for a projector.

use std::time::Duration;

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, REFRESH},
    response::{AppendHeaders, IntoResponse, Response},
};
use tokio::{runtime::Handle, time::sleep};

use crate::{
    app::{
        Browser,
        classes::{self, RosterLine},
    },
    coach::day::Clock,
    i18n::Messages,
    play::ClassCode,
    web::{
        components::qr_link::QrLink,
        context::Context,
        error::AppError,
        extract::Input,
        middleware::session::load_browser,
        urls::Link,
        waiting::{Poll, WaitParams, Waiting},
    },
};

/// The live view is shown for at least this long before it reloads.
const SHOWN_SECONDS: u64 = 5;

#[derive(Template)]
#[template(path = "class/roster.html")]
pub struct Roster {
    t: &'static Messages,
    lines: Vec<RosterLine>,
}

impl Roster {
    /// The caller must have checked that the visitor teaches the class.
    pub async fn load(ctx: &Context, code: ClassCode) -> Result<Self, AppError> {
        let app = ctx.state.app.clone();
        let read = move || Handle::current().block_on(classes::roster(&app, code));
        Ok(Self { t: ctx.t, lines: ctx.state.costly_pages.run(ctx.client(), read).await?? })
    }

    fn headings(&self) -> [&str; 5] {
        let t = self.t;
        [
            t.roster_number(),
            t.score_wins(),
            t.score_losses(),
            t.roster_lessons(),
            t.challenge_best(),
        ]
    }

    fn csv(&self) -> String {
        let header = self
            .headings()
            .map(|heading| format!("\"{}\"", heading.replace('"', "\"\"")))
            .join(",");
        // Without a byte-order mark, Excel reads any other letters in the system's own encoding.
        let mark = if header.is_ascii() { "" } else { "\u{feff}" };
        let lines =
            self.lines.iter().map(|RosterLine { number, tally, lessons, best_run, .. }| {
                format!("{number},{},{},{lessons},{best_run}\r\n", tally.wins, tally.losses)
            });
        format!("{mark}{header}\r\n{}", lines.collect::<String>())
    }
}

pub async fn results(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
) -> Result<Response, AppError> {
    classes::check_teaches(&browser, code).await?;
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8".into()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"nim-{code}.csv\"")),
    ];
    Ok((headers, Roster::load(&ctx, code).await?.csv()).into_response())
}

#[derive(Template, WebTemplate)]
#[template(path = "class/live.html")]
struct LiveTemplate {
    ctx: Context,
    code: ClassCode,
    roster: Roster,
    waiting: Waiting,
}

pub async fn live(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    Input(params): Input<WaitParams>,
) -> Result<Response, AppError> {
    classes::check_teaches(&browser, code).await?;
    let roster = Roster::load(&ctx, code).await?;
    let waiting =
        Waiting::new(&ctx, &format!("/c/{code}/live"), classes::fingerprint(&roster.lines), params);
    let refresh = AppendHeaders(waiting.refresh.clone().map(|refresh| (REFRESH, refresh)));
    Ok((refresh, LiveTemplate { ctx, code, roster, waiting }).into_response())
}

/// Its callers box it, so that thousands of waiting requests do not each keep memory for it.
async fn check_teaches(ctx: &Context, code: ClassCode) -> Result<(), AppError> {
    Ok(classes::check_teaches(&load_browser(ctx).await?, code).await?)
}

pub async fn news(
    ctx: Context,
    code: ClassCode,
    Input(params): Input<WaitParams>,
) -> Result<Response, AppError> {
    Box::pin(check_teaches(&ctx, code)).await?;
    Ok(Poll { ctx: &ctx, path: format!("/c/{code}/live"), params }
        .news(change(&ctx, code, params))
        .await)
}

pub async fn wait(
    ctx: Context,
    code: ClassCode,
    Input(params): Input<WaitParams>,
) -> Result<Link, AppError> {
    Box::pin(check_teaches(&ctx, code)).await?;
    Ok(Poll { ctx: &ctx, path: format!("/c/{code}/live"), params }
        .wait(change(&ctx, code, params))
        .await)
}

/// Resolves once the roster differs from the one on show.
async fn change(ctx: &Context, code: ClassCode, params: WaitParams) {
    let shown_for = params.since.map_or(0, |since| Clock::now().unix_time().saturating_sub(since));
    sleep(Duration::from_secs(SHOWN_SECONDS.saturating_sub(shown_for))).await;
    classes::roster_changed(&ctx.state.app, code, params.arrival.turn.unwrap_or(0)).await;
}

#[derive(Template, WebTemplate)]
#[template(path = "class/projector.html")]
struct ProjectorTemplate {
    ctx: Context,
    code: ClassCode,
    share: QrLink,
}

/// Anyone with the code may see it, since the projector may have a computer of its own.
pub async fn projector(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
) -> Result<Response, AppError> {
    classes::check_exists(&browser, code).await?;
    let share = QrLink::new(&ctx, &ctx.urls.class(code, ""), "class-address")?;
    Ok(ProjectorTemplate { ctx, code, share }.into_response())
}
