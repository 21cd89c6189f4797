//! Release 3's databases. `tests/fixtures/README.md` says what is in them.

use std::collections::BTreeMap;

use serde::Deserialize;
use tower_sessions::cookie::Cookie;

use super::{Browser, Database, Server, project_file, run};

/// The figures on one page, by name.
pub type Figures = BTreeMap<String, String>;

#[derive(Deserialize)]
pub struct Fixture {
    cookies: BTreeMap<String, String>,
    /// The paths of matches, classes and codes, by name.
    pub links: BTreeMap<String, String>,
    /// What release 3 showed, by browser and path.
    pub shown: BTreeMap<String, BTreeMap<String, Figures>>,
}

impl Fixture {
    /// Fills an empty database, in which nothing has yet expired.
    pub fn load(database: &Database) -> Self {
        let name = if database.is_postgres() { "format-3.sql" } else { "format-3.db" };
        let path = format!("tests/fixtures/{name}");
        if database.is_postgres() {
            run(database.psql().args(["-f", &path]).current_dir(env!("CARGO_MANIFEST_DIR")));
        } else {
            std::fs::write(&database.address, include_bytes!("../../fixtures/format-3.db"))
                .unwrap();
        }
        renew(database, &["sessions", "matches", "classes", "codes"]);
        serde_json::from_str(&project_file(&format!("{path}.json"))).unwrap()
    }

    pub fn browser(&self, server: &Server, name: &str) -> Browser {
        with_cookie(server, &self.cookies[name])
    }
}

/// A browser that already has this `name=value`, and takes any new one.
pub fn with_cookie(server: &Server, cookie: &str) -> Browser {
    let cookie = Cookie::parse(format!("{}; Path=/", cookie.trim())).unwrap();
    let mut browser = server.browser();
    browser.cookies.insert(cookie.name().into(), cookie);
    browser
}

/// Gives every row of these tables another day, so that a fixture never ages.
pub fn renew(database: &Database, tables: &[&str]) {
    let tomorrow = time::UtcDateTime::now().unix_timestamp() + 86_400;
    for table in tables {
        database.execute(&format!("UPDATE nimsum_{table} SET expires = {tomorrow}"));
    }
}

/// Adds copies of the player `typical` to a fixture that has not been migrated. They expire over 300 days.
pub fn add_typical_players(database: &Database, count: usize) {
    let (prelude, key) = if database.is_postgres() {
        ("", "sha256(int4send(i))")
    } else {
        ("PRAGMA cache_size = -500000;", "randomblob(32)")
    };
    database.execute(&format!(
        r#"{prelude}
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count}),
        typical AS MATERIALIZED (SELECT * FROM nimsum_sessions WHERE data LIKE '%"rows":[1,3,5,7]%"one-row"%')
        INSERT INTO nimsum_sessions (key, revision, expires, data)
        SELECT {key}, revision, expires + i % 300 * 86400 + i % 86399, data FROM n, typical"#
    ));
}
