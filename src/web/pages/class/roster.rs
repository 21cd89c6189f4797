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
    assignment: u64,
    activity: ActivityKind,
    is_current: bool,
    is_unused: bool,
    pub roster: Roster,
}

/// The headline: whom to go to, and why.
#[derive(Template)]
#[template(
    source = r#"<span id="attention" data-numbers="{{ numbers|join(",") }}">{{ text }}</span>"#,
    ext = "html"
)]
pub struct Attention {
    numbers: Vec<u8>,
    pub text: String,
}

impl RosterTable {
    /// The caller must have checked that the visitor teaches the class.
    pub async fn load(
        ctx: &Context,
        class: &Class,
        assignment: &Assignment,
    ) -> Result<Self, AppError> {
        Self::load_then(ctx, class, assignment, |table| table).await
    }

    /// `then` runs on the blocking pool too.
    pub async fn load_then<T: Send + 'static>(
        ctx: &Context,
        class: &Class,
        assignment: &Assignment,
        then: impl FnOnce(Self) -> T + Send + 'static,
    ) -> Result<T, AppError> {
        let (id, activity, is_unused) =
            (assignment.id, assignment.activity.kind, assignment.is_unused);
        let read = ClassRows::read(&ctx.state.app, class, Some(id));
        let (pool, client, ctx, class) =
            (&ctx.state.costly_pages, ctx.client(), ctx.clone(), class.clone());
        let compute = move |rows| {
            let (code, is_current) = (class.code(), id == class.assignment.id);
            let table = |roster| Self {
                ctx,
                code,
                assignment: id,
                activity,
                is_current,
                is_unused,
                roster,
            };
            then(table(classes::roster(&rows, &class, id)))
        };
        pool.read_and_run(client, read, compute).await
    }

    pub fn attention(&self) -> Attention {
        let numbers = self.roster.numbers(|line| line.concern().is_some());
        Attention { numbers, text: self.ctx.t.attention(&self.roster) }
    }

    /// A number that is in use may yet start the current activity.
    pub fn state(&self, line: &RosterLine) -> &'static str {
        let is_absent = line.results.is_none() && !(self.is_current && line.is_present);
        if line.is_damaged {
            self.ctx.t.state_damaged()
        } else if is_absent {
            self.ctx.t.absence(self.is_unused)
        } else {
            self.ctx.t.understanding(line.understanding())
        }
    }

    fn page_of(&self, line: &RosterLine) -> String {
        let page = self.ctx.urls.class(self.code, &format!("/{}", line.number));
        if self.is_current {
            page.to_string()
        } else {
            format!("{page}#activity-{}", self.assignment)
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
        ctx,
        code,
        table,
    };
    Ok((SendCookie::Again, Waiting::header(page.waiting.as_ref()), page).into_response())
}
