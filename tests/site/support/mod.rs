pub mod browser;
pub mod class;
pub mod database;
pub mod fixture;
pub mod page;
mod player;
mod programs;
pub mod race;
pub mod search;
pub mod server;
pub mod stored;
pub mod sum_search;

use std::path::Path;

pub use self::{
    browser::Browser,
    database::Database,
    page::Page,
    programs::{Finish, Running, exit_of, free_port, make_certificate, run, wait_until},
    server::{METRICS, Server},
};

/// Defines a test once for each database.
#[macro_export]
macro_rules! on_both_databases {
    ($($name:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $name() { super::$name(&$crate::support::Database::sqlite()) })*
        }
        mod postgres {
            $(#[test] #[ignore = "needs PostgreSQL"] fn $name() { super::$name(&$crate::support::Database::postgres()) })*
        }
    };
}

pub fn project_file(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}
