//! `nimsum verify`.

use std::io::{self, Write};

use anyhow::{anyhow, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    i18n::Messages,
    solver::{
        self, formula,
        range::{Range, RangeLimits},
    },
};

#[derive(clap::Args)]
#[command(after_help = "A range may hold up to 1,000,000,000 positions, which take two bits each.")]
pub struct Flags {
    /// The most rows in a position, up to 64
    #[arg(long, value_name = "R")]
    rows: u64,
    /// The most sticks in a row, up to 100000
    #[arg(long, value_name = "S")]
    sticks: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(flags: &Flags) -> anyhow::Result<()> {
    let t = Messages::english();
    let limits = RangeLimits::COMMAND_LINE;
    let range = Range::new(flags.rows, flags.sticks, limits)
        .and_then(Range::affordable)
        .map_err(|error| anyhow!(t.range_error(error, limits)))?;
    // indicatif draws nothing unless standard error is a terminal.
    let bar = ProgressBar::new(range.positions()).with_style(ProgressStyle::with_template(
        "{wide_bar} {human_pos} of {human_len} positions, {eta} left",
    )?);
    let report = solver::check(range, formula::wins, |done| bar.set_position(done));
    bar.finish_and_clear();

    let text =
        if flags.json { serde_json::to_string(&report)? } else { t.report(&report).join("\n") };
    writeln!(io::stdout(), "{text}")?;
    ensure!(report.rules_hold(), "a winning rule contradicts the search");
    Ok(())
}
