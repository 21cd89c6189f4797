//! The databases of releases 3 and 4. `tests/fixtures/README.md` says what is in them.

use std::{collections::BTreeMap, path::Path};

use serde::Deserialize;
use tower_sessions::cookie::Cookie;

use super::{Browser, Database, Server, project_file, run, stored::TABLES};

/// The figures on one page, by name.
pub type Figures = BTreeMap<String, String>;

#[derive(Deserialize)]
pub struct Fixture {
    /// In Unix time. Release 3's has none.
    #[serde(default)]
    made_at: i64,
    cookies: BTreeMap<String, String>,
    /// The paths of matches, classes and codes, by name.
    pub links: BTreeMap<String, String>,
    /// What the release showed, by browser and path.
    pub shown: BTreeMap<String, BTreeMap<String, Figures>>,
}

impl Fixture {
    /// Fills an empty database with release 3's, in which nothing has yet expired.
    pub fn load(database: &Database) -> Self {
        Self::read(database, "format-3", &["sessions", "matches", "classes", "codes"])
    }

    /// As [`Self::load`]. The servers' clock is put back to when it was made, so that no number has
    /// lapsed.
    pub fn load_release_4(database: &Database) -> Self {
        let fixture = Self::read(database, "schema-5", &TABLES);
        let ahead = fixture.made_at - time::UtcDateTime::now().unix_timestamp();
        std::fs::write(database.clock(), ahead.to_string()).unwrap();
        fixture
    }

    fn read(database: &Database, name: &str, tables: &[&str]) -> Self {
        let path =
            format!("tests/fixtures/{name}.{}", if database.is_postgres() { "sql" } else { "db" });
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(&path);
        if database.is_postgres() {
            run(database.psql().arg("-f").arg(file));
        } else {
            std::fs::write(&database.address, std::fs::read(file).unwrap()).unwrap();
        }
        renew(database, tables);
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

/// Adds copies of the player `typical` to a fixture that has not been migrated. They expire over
/// 300 days.
pub fn add_typical_players(database: &Database, count: usize) {
    add_copies(database, "sessions", r#"%"rows":[1,3,5,7]%"one-row"%"#, count);
}

/// The same, for release 4's `player`.
pub fn add_typical_players_of_release_4(database: &Database, count: usize) {
    add_copies(database, "players", r#"%"put_aside"%"#, count);
}

fn add_copies(database: &Database, table: &str, like: &str, count: usize) {
    let (prelude, key) = if database.is_postgres() {
        ("", "sha256(int4send(i))")
    } else {
        ("PRAGMA cache_size = -500000;", "randomblob(32)")
    };
    database.execute(&format!(
        r#"{prelude}
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count}),
        typical AS MATERIALIZED (SELECT * FROM nimsum_{table} WHERE data LIKE '{like}' LIMIT 1)
        INSERT INTO nimsum_{table} (key, revision, expires, data)
        SELECT {key}, revision, expires + i % 300 * 86400 + i % 86399, data FROM n, typical"#
    ));
}
