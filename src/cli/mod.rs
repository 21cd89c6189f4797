//! The command line.

mod healthcheck;
mod logging;
mod serve;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand, error::ErrorKind};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site (the default)
    Serve(serve::Flags),
    /// Ask the server with these settings whether it is ready; exits 0 or 1
    Healthcheck(serve::Flags),
    /// Check the winning rules against a full search
    Verify(verify::Flags),
}

/// Runs the `nimsum` command with this process's arguments and environment.
/// It starts its own async runtime, so call it from a plain `main`.
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error)
            if matches!(error.kind(), ErrorKind::ValueValidation | ErrorKind::InvalidValue) =>
        {
            let text = error.to_string();
            let cause = text.split("\n\n").next().unwrap_or_default();
            return fail(cause.trim_start_matches("error: "));
        }
        Err(error) => error.exit(),
    };
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(flags) => serve::run(flags),
        Command::Healthcheck(flags) => healthcheck::run(&flags.listen),
        Command::Verify(flags) => verify::run(&flags),
    };
    result.map_or_else(|error| fail(&format!("{error:#}")), |()| ExitCode::SUCCESS)
}

/// Prints the error on one line, because a service manager often shows no more.
fn fail(cause: &str) -> ExitCode {
    eprintln!("error: {}", cause.lines().map(str::trim).collect::<Vec<_>>().join(" "));
    ExitCode::FAILURE
}
