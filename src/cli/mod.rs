//! The command line.

mod backup;
mod class_key;
mod greeting;
mod healthcheck;
mod logging;
mod serve;
mod signals;
mod verify;

use std::{
    error::Error,
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use clap::{
    Parser, Subcommand,
    error::{ContextKind, ContextValue, ErrorKind},
};

use crate::web;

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
    /// Copy the SQLite database to a new file; safe while people play
    Backup(backup::Args),
    /// Replace the SQLite database with a backup, and keep the old one beside it
    Restore(backup::Args),
    /// Print a new teacher's key for a class, and cancel its last
    ClassKey(class_key::Args),
    /// Check the winning rules against a full search
    Verify(verify::Flags),
    /// For the project's tests: list the path of every route
    #[command(hide = true)]
    Routes,
}

/// Runs the `nimsum` command with this process's arguments and environment.
/// It starts its own async runtime, so call it from a plain `main`.
pub fn run() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if let Some(cause) = bad_value(&error) => {
            let code = fail(&cause);
            keep_window_open();
            return code;
        }
        Err(error) => {
            let _ = error.print();
            if error.use_stderr() {
                keep_window_open();
            }
            return ExitCode::from(error.exit_code() as u8);
        }
    };
    let command = cli.command.unwrap_or(Command::Serve(cli.serve));
    let is_server = matches!(command, Command::Serve(_));
    let result = match command {
        Command::Serve(flags) => serve::run(flags),
        Command::Healthcheck(flags) => flags.listen().and_then(|listen| healthcheck::run(&listen)),
        Command::Backup(args) => backup::backup(&args),
        Command::Restore(args) => backup::restore(&args),
        Command::ClassKey(args) => class_key::run(&args),
        Command::Verify(flags) => verify::run(&flags),
        Command::Routes => {
            writeln!(io::stdout(), "{}", web::paths().join("\n")).map_err(Into::into)
        }
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    let code = fail(&format!("{error:#}"));
    if is_server {
        keep_window_open();
    }
    code
}

/// Describes a setting's bad value. `None` for any other error, such as an unknown flag.
fn bad_value(error: &clap::Error) -> Option<String> {
    if !matches!(error.kind(), ErrorKind::ValueValidation | ErrorKind::InvalidValue) {
        return None;
    }
    let flag = error.get(ContextKind::InvalidArg)?;
    let fault = match error.get(ContextKind::InvalidValue)? {
        ContextValue::String(value) if value.is_empty() => format!("'{flag}' needs a value"),
        value => format!("invalid value '{value}' for '{flag}'"),
    };
    Some(match (error.source(), error.get(ContextKind::ValidValue)) {
        (Some(cause), _) => format!("{fault}: {cause}"),
        (None, Some(ContextValue::Strings(choices))) if !choices.is_empty() => {
            format!("{fault}: choose one of {}", choices.join(", "))
        }
        _ => fault,
    })
}

/// Prints the error on one line, because a service manager often shows no more.
fn fail(cause: &str) -> ExitCode {
    let line = cause.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    logging::unless_blocked(move || _ = writeln!(io::stderr(), "error: {line}"));
    ExitCode::FAILURE
}

/// Windows closes a double-clicked program's window as soon as it ends.
fn keep_window_open() {
    if cfg!(windows) && io::stdin().is_terminal() && io::stderr().is_terminal() {
        eprintln!("Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
