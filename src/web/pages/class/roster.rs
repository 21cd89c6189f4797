//! The table of a class's results, and the live view of it.

use askama::Template;
use askama_web::WebTemplate;
use axum::response::{IntoResponse, Response};

use crate::{
    app::{
        ActivityKind, Assignment, Browser, Class,
        classes::{self, ClassRows, Doing, Roster, RosterLine},
    },
    field::Field,
    play::ClassCode,
    web::{
        context::Context,
        error::AppError,
        extract::Input,
        middleware::session::SendCookie,
        params::Choice,
        urls::Link,
        waiting::{WaitParams, Waiting},
    },
};

#[derive(Template)]
#[template(path = "class/roster.html")]
pub struct RosterTable {
    ctx: Context,
    code: ClassCode,
    activity: ActivityKind,
    is_current: bool,
    pub roster: Roster,
}

impl RosterTable {
    /// The caller must have checked that the visitor teaches the class.
    pub async fn load(
        ctx: &Context,
        class: &Class,
        assignment: &Assignment,
    ) -> Result<Self, AppError> {
        let (copy, id) = (class.clone(), assignment.id);
        let read = ClassRows::read(&ctx.state.app, class);
        let compute = move |rows| classes::roster(&rows, &copy, id);
        Ok(Self {
            roster: ctx.state.costly_pages.read_and_run(ctx.client(), read, compute).await??,
            ctx: ctx.clone(),
            code: class.code(),
            activity: assignment.activity.kind,
            is_current: id == class.assignment.id,
        })
    }

    /// A number that is in use may yet start the current activity.
    pub fn state(&self, line: &RosterLine) -> &'static str {
        let is_absent = line.results.is_none() && !(self.is_current && line.is_present);
        if is_absent {
            self.ctx.t.state_absent()
        } else {
            self.ctx.t.understanding(line.understanding())
        }
    }

    fn game_to_watch(&self, doing: &Doing) -> Option<Link> {
        match *doing {
            Doing::Partner { match_id, .. } => Some(self.ctx.urls.of_match(match_id)),
            _ => None,
        }
    }
}

/// The assignment that the address names, or else the current one.
pub async fn chosen_assignment(ctx: &Context, class: &Class) -> Result<Assignment, AppError> {
    let id = ctx.params().number_or(Field::Earlier, class.assignment.id)?;
    if id == class.assignment.id {
        return Ok(class.assignment.clone());
    }
    let earlier = classes::earlier_assignments(&ctx.state.app, class).await?;
    earlier.into_iter().find(|assignment| assignment.id == id).ok_or(AppError::NotFound)
}

#[derive(Template, WebTemplate)]
#[template(path = "class/live.html")]
struct LiveTemplate {
    ctx: Context,
    code: ClassCode,
    activity: String,
    stuck: Option<String>,
    table: RosterTable,
    waiting: Option<Waiting>,
}

pub async fn live(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
    Input(params): Input<WaitParams>,
) -> Result<Response, AppError> {
    let class = classes::find_taught(&browser, code).await?;
    let ctx = ctx.with_visitor(browser.visitor());
    let (code, table) = (class.code(), RosterTable::load(&ctx, &class, &class.assignment).await?);
    let page = LiveTemplate {
        waiting: Waiting::unless_paused(
            &ctx,
            &format!("/c/{code}/live"),
            table.roster.fingerprint(),
            params,
        ),
        activity: ctx.t.activity_name(class.activity()),
        stuck: ctx.t.who_is_stuck(&table.roster),
        ctx,
        code,
        table,
    };
    Ok((SendCookie::Again, Waiting::header(page.waiting.as_ref()), page).into_response())
}
