//! `/continue`: carrying on in another browser, signing others out, and leaving a shared one.

use askama::Template;
use askama_web::WebTemplate;
use axum::{
    http::{HeaderName, header::REFRESH},
    response::{AppendHeaders, IntoResponse, Response},
};

use crate::{
    app::{
        Browser,
        devices::{self, Departure, Devices},
    },
    field::Field,
    play::DeviceCode,
    store::CODE_HOURS,
    web::{
        components::{
            form::{Form, FormAction},
            qr_link::QrLink,
        },
        context::Context,
        error::AppError,
        middleware::cache::Cache,
        params::{Choice, Done},
        urls::{LabelledLink, Link},
    },
};

/// On plain HTTP, WebKit keeps this many pages in memory for Back, whatever their headers say.
const PAGES_KEPT_FOR_BACK: u64 = 2;

#[derive(Template, WebTemplate)]
#[template(path = "continue.html")]
struct ContinueTemplate {
    ctx: Context,
    form: Form,
    type_code: FormAction,
    devices: Devices,
    /// What has just happened.
    status: Option<String>,
    /// The code that has just been made.
    made: Option<(DeviceCode, QrLink)>,
}

impl ContinueTemplate {
    fn new(ctx: Context, browser: &Browser, devices: Devices) -> Self {
        let ctx = ctx.with_visitor(browser.visitor());
        // Back can return here after it has stopped being true.
        let status = match ctx.params().done() {
            Some(Done::Joined) if let Some(number) = devices.number => {
                Some(ctx.t.continue_done_number(u64::from(number)))
            }
            Some(Done::Joined) if devices.has_player => Some(ctx.t.continue_done().into()),
            Some(Done::Alone) if devices.browsers == 1 && devices.is_teacher => {
                Some([ctx.t.continue_signed_out(), ctx.t.continue_signed_out_teacher()].join(" "))
            }
            Some(Done::Alone) if !devices.can_sign_out => Some(ctx.t.continue_signed_out().into()),
            Some(Done::Left) if ctx.params().number(Field::Hop).is_ok_and(|left| left > 0) => {
                Some(ctx.t.continue_leaving().into())
            }
            Some(Done::Left) if !devices.has_player => Some(ctx.t.continue_left().into()),
            _ => None,
        };
        Self {
            form: Form::new(&ctx, None),
            type_code: FormAction::type_code(&ctx, browser),
            devices,
            status,
            made: None,
            ctx,
        }
    }

    fn form_to(&self, path: &str) -> FormAction {
        FormAction::post(&self.ctx, self.ctx.urls.to(path).at_status(), Vec::new())
    }
}

pub async fn show(ctx: Context, browser: Browser) -> Result<Response, AppError> {
    let refresh = push_out_earlier_pages(&ctx);
    Ok((refresh, ContinueTemplate::new(ctx, &browser, devices::status(&browser).await?))
        .into_response())
}

/// Answers with the page itself. A redirect would have to carry the code, which is never stored.
pub async fn offer_code(ctx: Context, browser: Browser) -> Result<Response, AppError> {
    let code = devices::offer_code(&browser).await?;
    let link = QrLink::new(&ctx, &ctx.urls.continue_with(code), "carry")?;
    let mut page = ContinueTemplate::new(ctx, &browser, devices::status(&browser).await?);
    page.made = Some((code, link));
    // A shared computer's Back button must not show the code to the next person.
    Ok((Cache::Never, page).into_response())
}

pub async fn sign_out_others(ctx: Context, browser: Browser) -> Result<Link, AppError> {
    devices::sign_out_others(&browser).await?;
    Ok(ctx.urls.to("/continue").done(Done::Alone))
}

pub async fn leave(ctx: Context, browser: Option<Browser>) -> Result<Link, AppError> {
    let left = ctx.urls.to("/continue").with(Field::Done, Done::Left.name());
    let Some(browser) = browser else { return Ok(left.at_status()) };
    Ok(after_departure(&ctx, devices::leave(&browser).await?, left))
}

/// A pupil has only given their number back, and is told so at the box for a code.
pub fn after_departure(ctx: &Context, departure: Departure, ended: Link) -> Link {
    match departure {
        Departure::GaveBack => ctx.urls.to("/c").done(Done::Returned),
        Departure::Ended { had_secrets } => {
            ended.with_some(Field::Hop, had_secrets.then_some(PAGES_KEPT_FOR_BACK)).at_status()
        }
    }
}

/// For the page after leaving: a header that loads it again, until no earlier page is left in
/// memory. A shorter wait would replace the page instead.
pub fn push_out_earlier_pages(ctx: &Context) -> AppendHeaders<Option<(HeaderName, String)>> {
    let left = ctx
        .params()
        .number(Field::Hop)
        .ok()
        .filter(|left| (1..=PAGES_KEPT_FOR_BACK).contains(left));
    let again = |left: u64| {
        let page =
            ctx.urls.to(ctx.uri.path()).with_typed(ctx.params().except(&[Field::Hop.name()]));
        (REFRESH, format!("2; url={}", page.with(Field::Hop, left - 1).at_status()))
    };
    AppendHeaders(left.map(again))
}

pub fn way_back(ctx: &Context) -> LabelledLink {
    (ctx.t.way_reload().into(), ctx.urls.to("/continue"))
}
