//! The rules of `app`, in process, on a real SQLite file and a clock that each test sets.

mod classes;
mod commits;
#[allow(dead_code)]
#[path = "../../tests/site/support/database.rs"]
mod database;
mod players;
#[allow(dead_code)]
#[path = "../../tests/site/support/programs.rs"]
mod programs;
mod school;
mod simulation;

use std::{
    net::Ipv4Addr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use self::database::Database;
use super::{App, Browser, Error, open_store};
use crate::{
    game::AnyBoard,
    play::Setup,
    problem::Problem,
    store::Capacity,
    timestamp::{Clock, Timestamp},
};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
/// 09:00 on 7 December 2026.
const MORNING: u64 = 1_796_601_600 + 9 * HOUR;

struct Site {
    app: Arc<App>,
    time: Arc<AtomicU64>,
    _database: Database,
}

impl Site {
    async fn new() -> Self {
        Self::on(Database::sqlite(), Capacity::DEFAULT).await
    }

    async fn on(database: Database, capacity: Capacity) -> Self {
        let store = open_store(&database.address.parse().unwrap(), capacity).await.unwrap();
        let time = Arc::new(AtomicU64::new(MORNING));
        let shared = time.clone();
        let clock = Clock::new(move || Timestamp::at(shared.load(Relaxed)));
        Self { app: Arc::new(App::new(store, clock)), time, _database: database }
    }

    /// It keeps its session from one call to the next, as a browser keeps its cookie.
    fn browser(&self) -> Browser {
        Browser::new(self.app.clone(), Ipv4Addr::LOCALHOST.into())
    }

    fn pass(&self, seconds: u64) {
        self.time.fetch_add(seconds, Relaxed);
    }
}

fn rows(rows: &[u64]) -> Setup {
    Setup::on(AnyBoard::of_rows(rows))
}

#[track_caller]
fn refusal<T>(result: Result<T, Error>) -> Problem {
    match result.err() {
        Some(Error::Refused(problem)) => problem,
        other => panic!("not a refusal: {other:?}"),
    }
}
