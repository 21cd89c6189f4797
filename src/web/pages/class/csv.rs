//! One assignment's results as CSV.

use axum::{
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use strum::{IntoStaticStr, VariantArray};

use super::roster::{RosterTable, chosen_assignment};
use crate::{
    app::{
        Assignment, Browser, Class,
        classes::{self, RosterLine},
    },
    field::Field,
    i18n::Messages,
    play::ClassCode,
    timestamp::Timestamp,
    web::{context::Context, error::AppError, params::Choice, urls::Link},
};

/// Where a comma marks decimals, spreadsheets expect semicolons. A script gets commas unless it
/// asks.
#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Separator {
    #[default]
    Comma,
    Semicolon,
}

/// The link for a spreadsheet that is set to the page's language, and then the other. A language
/// does not say enough: Spain and Mexico differ.
pub fn links(ctx: &Context, class: &Class, assignment: &Assignment) -> [Link; 2] {
    let earlier = (assignment.id != class.assignment.id).then_some(assignment.id);
    let with_commas =
        ctx.urls.class(class.code(), "/results.csv").with_some(Field::Earlier, earlier);
    let with_semicolons = with_commas.clone().with(Field::Separator, Separator::Semicolon.name());
    if ctx.t.csv_separator() == ";" {
        [with_semicolons, with_commas]
    } else {
        [with_commas, with_semicolons]
    }
}

pub async fn results(
    ctx: Context,
    browser: Browser,
    code: ClassCode,
) -> Result<Response, AppError> {
    let class = classes::find_taught(&browser, code).await?;
    let assignment = chosen_assignment(&ctx, &class).await?;
    let separator = if ctx.params().choice::<Separator>(Field::Separator)? == Separator::Comma {
        ","
    } else {
        ";"
    };
    let table = RosterTable::load(&ctx, &class, &assignment).await?;

    let about = [
        ctx.t.activity_name(&assignment.activity).replace(" · ", ": "),
        Timestamp::at(assignment.set_at).to_string(),
    ]
    .map(|it| quoted(&it));
    let rows = table.roster.lines.iter().map(|line| row(line, table.state(line), &about));
    let lines = [headings(ctx.t).map(quoted).into()].into_iter().chain(rows);
    let text: String = lines.map(|cells| cells.join(separator) + "\r\n").collect();
    // Without a byte-order mark, Excel reads any other letters in the system's own encoding.
    let mark = if text.is_ascii() { "" } else { "\u{feff}" };
    let suffix = if assignment.id == class.assignment.id {
        String::new()
    } else {
        format!("-{}", assignment.id)
    };
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8".into()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"nim-{}{suffix}.csv\"", class.code())),
    ];
    Ok((headers, [mark, &text].concat()).into_response())
}

/// The first five count all that a number has done, and the rest only this assignment. Scripts rely
/// on their names, so a last heading says that.
fn headings(t: &Messages) -> [&str; 16] {
    [
        t.roster_number(),
        t.score_wins(),
        t.score_losses(),
        t.roster_lessons(),
        t.challenge_best(),
        t.field_activity(),
        t.csv_set_at(),
        t.roster_state(),
        t.csv_chances(),
        t.roster_found(),
        t.csv_wins(),
        t.csv_losses(),
        t.csv_lessons(),
        t.csv_flawless(),
        t.csv_best(),
        t.csv_note(),
    ]
}

/// An absent pupil's figures are blank, so that they count in no average.
fn row(line: &RosterLine, state: &str, about: &[String]) -> Vec<String> {
    let totals = [
        line.number.into(),
        line.tally.wins,
        line.tally.losses,
        line.lessons as u64,
        line.best_run,
    ];
    let figures = line.results.map_or_else(Default::default, |it| {
        let (lessons, flawless) = (it.lessons as u64, it.flawless_lessons as u64);
        [
            it.chances.into(),
            it.found.into(),
            it.tally.wins,
            it.tally.losses,
            lessons,
            flawless,
            it.best_run,
        ]
        .map(|figure| figure.to_string())
    });
    [
        &totals.map(|total| total.to_string())[..],
        about,
        &[quoted(state)],
        &figures,
        &[String::new()],
    ]
    .concat()
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
