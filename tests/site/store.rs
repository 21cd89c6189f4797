//! Nothing is lost or doubled, on either database.

use std::{
    io::Write,
    net::TcpStream,
    process::Command,
    sync::{
        Barrier,
        atomic::{AtomicU64, Ordering},
    },
    thread,
};

use crate::{
    limits::answer,
    on_both_databases,
    support::{
        Browser, Database, Finish, METRICS, Page, Server, page::Form, project_file, run,
        stored::DAY, wait_until,
    },
};

on_both_databases! {
    of_simultaneous_posts_to_two_replicas_exactly_one_applies,
    unrelated_simultaneous_posts_both_apply,
    fifty_kills_under_load_lose_nothing_and_double_nothing,
    an_expired_session_is_explained_and_swept,
    forget_me_deletes_the_record_and_the_cookie,
    reading_stores_nothing_and_the_cookie_is_never_stored,
    at_the_cap_newcomers_are_told_and_players_carry_on,
    at_the_cap_the_oldest_record_written_once_gives_way,
    a_damaged_record_costs_only_that_players_game,
}

/// Sends all the forms at the same moment, and returns how many were not turned back as out of
/// date.
pub fn applied_together(browser: &Browser, forms: &[Form]) -> usize {
    let barrier = Barrier::new(forms.len());
    let send = |form| {
        let mut tab = browser.clone();
        barrier.wait();
        let response = tab.submit_only(form).unwrap();
        assert_eq!(response.code, 303, "{}", response.text("#error"));
        usize::from(!response.header("location").contains("stale"))
    };
    thread::scope(|scope| {
        let tabs: Vec<_> = forms.iter().map(|form| scope.spawn(|| send(form))).collect();
        tabs.into_iter().map(|tab| tab.join().unwrap()).sum()
    })
}

fn of_simultaneous_posts_to_two_replicas_exactly_one_applies(database: &Database) {
    let replicas = thread::scope(|scope| {
        [(); 2]
            .map(|()| scope.spawn(|| Server::on(database, &[METRICS])))
            .map(|start| start.join().unwrap())
    });
    let mut browser = replicas[0].browser();
    let mut page = browser.start("rows=20,20&opponent=perfect");
    for (turn, left) in (0..20).rev().enumerate() {
        let form = page.form("Take 1 from row 1");
        let clicks: Vec<_> = (0..if turn % 2 == 0 { 2 } else { 20 })
            .map(|click| form.at(&replicas[click % 2].url))
            .collect();
        assert_eq!(applied_together(&browser, &clicks), 1);
        page = browser.at(&replicas[turn % 2].url).get("/");
        assert_eq!(page.rows(), [left, left]);
    }
    assert_eq!(page.score(), (0, 1));

    // The clicks above may all have come one after another, so these are made to collide.
    for _ in 0..3 {
        let form = browser.start("rows=20,20").form("Take 1 from row 1");
        let clicks = replicas.each_ref().map(|replica| form.at(&replica.url));
        assert_eq!(applied_in_a_race(database, &browser, &clicks), 1);
    }
    assert!(replicas.iter().any(|replica| replica.metric("outcome=\"lost_race\"") > 0));
}

/// Posts the forms while the database is locked, so that all of them read the same revision.
/// Returns how many were not turned back as out of date.
fn applied_in_a_race(database: &Database, browser: &Browser, forms: &[Form]) -> usize {
    let unlock = database.lock_writes();
    let cookie = browser.cookies["nimsum"].stripped();
    let send = |form: &Form| {
        let (path, body) = (form.action.path(), form.body());
        let mut stream = TcpStream::connect(form.action.authority()).unwrap();
        let head = format!(
            "POST {path} HTTP/1.0\r\ncookie: {cookie}\r\ncontent-type: application/x-www-form-urlencoded"
        );
        write!(stream, "{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
        // A page that is asked for after the post is read from the database after it too.
        browser.at(&form.action.origin().ascii_serialization()).get("/");
        stream
    };
    let posts: Vec<_> = forms.iter().map(send).collect();
    unlock();
    let answers: Vec<_> = posts.into_iter().map(answer).collect();
    assert!(answers.iter().all(|answer| answer.contains(" 303 ")), "{answers:?}");
    answers.iter().filter(|answer| !answer.contains("stale")).count()
}

fn unrelated_simultaneous_posts_both_apply(database: &Database) {
    let server = Server::on(database, &[METRICS]);
    let mut browser = server.browser();
    for seed in 1..=3 {
        let mv = browser.start("rows=20,20&opponent=friend").form("Take 1 from row 1");
        let answer = browser.get(&format!("/puzzle?seed={seed}")).form("There is no winning move");
        assert_eq!(applied_in_a_race(database, &browser, &[answer, mv]), 2);
        assert_eq!(browser.get("/").rows(), [19, 20]);
        browser.get(&format!("/puzzle?seed={seed}")).says("#streak", "You have answered this one");
    }
    assert!(server.metric("outcome=\"lost_race\"") > 0);
}

/// Plays 3,3 against Perfect, over and over, so the number of posts fixes the board and the score.
struct Regular {
    browser: Browser,
    acknowledged: u64,
    /// The next post, which may have been sent already with no answer.
    pending: Form,
}

impl Regular {
    fn join(server: &Server) -> Self {
        let mut browser = server.browser();
        let pending = browser.start("rows=3,3&opponent=perfect").form("Take 1 from row 1");
        Self { browser, acknowledged: 0, pending }
    }

    /// Three moves and "Play again" make a round.
    fn posts_shown_by(page: &Page) -> u64 {
        let left = page.rows()[0];
        assert_eq!((page.rows(), page.score().0), (vec![left, left], 0));
        (page.score().1 - u64::from(left == 0)) * 4 + 3 - left
    }

    /// Plays until the server dies. It begins by repeating the post that the last death cut off.
    fn play(&mut self, site: &str, progress: &AtomicU64) -> Result<(), ureq::Error> {
        self.browser = self.browser.at(site);
        let shown = Self::posts_shown_by(&self.browser.send(self.browser.url("/"), None)?);
        assert!(
            (self.acknowledged..=self.acknowledged + 1).contains(&shown),
            "an acknowledged move was lost"
        );
        loop {
            let sent = self.pending.fields["turn"].clone();
            assert_eq!(self.browser.submit_only(&self.pending.at(site))?.code, 303);
            self.acknowledged += 1;
            let next = if self.acknowledged % 4 == 3 { "/again" } else { "/move" };
            self.pending.action.set_path(next);
            self.pending
                .fields
                .insert("turn".into(), (sent.parse::<u64>().unwrap() + 1).to_string());
            progress.fetch_add(1, Ordering::Relaxed);
            assert_eq!(
                Self::posts_shown_by(&self.browser.send(self.browser.url("/"), None)?),
                self.acknowledged
            );
        }
    }
}

/// Keeps the players playing until `meanwhile` is done and `posts` more are acknowledged, then
/// kills the server.
fn kill_under_load(server: Server, players: &mut [Regular], posts: u64, meanwhile: impl FnOnce()) {
    let (site, progress) = (server.url.clone(), AtomicU64::new(0));
    thread::scope(|scope| {
        let server = server;
        for player in players {
            scope.spawn(|| player.play(&site, &progress).unwrap_err());
        }
        wait_until(|| progress.load(Ordering::Relaxed) >= posts);
        meanwhile();
        drop(server);
    });
}

fn fifty_kills_under_load_lose_nothing_and_double_nothing(database: &Database) {
    let mut server = Server::on(database, &[]);
    let mut players: Vec<_> = (0..8).map(|_| Regular::join(&server)).collect();
    for round in 0..50 {
        kill_under_load(server, &mut players, 10 + round % 13, || ());
        server = Server::on(database, &[]);
    }
    for player in players {
        let shown = Regular::posts_shown_by(&player.browser.at(&server.url).get("/"));
        assert!(
            player.acknowledged > 0
                && (player.acknowledged..=player.acknowledged + 1).contains(&shown)
        );
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_documented_backup_taken_during_play_restores() {
    for (page, words, database) in [
        ("docs/operations.md", ["nimsum backup", "nimsum restore"], Database::sqlite()),
        ("docs/postgresql.md", ["pg_dump", "pg_restore"], Database::postgres()),
    ] {
        let docs = project_file(page);
        let documented = |word| {
            docs.lines().find(|line| line.contains(word) && line.contains("$BACKUP")).unwrap()
        };
        let [backup, restore] = words.map(documented);
        let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_nimsum")).parent().unwrap();
        let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
        let shell = |command| {
            run(Command::new("sh")
                .args(["-c", command])
                .env("PATH", &path)
                .env("NIMSUM_DATABASE", &database.address)
                .env("BACKUP", database.folder().join("backup")));
        };
        let server = Server::on(&database, &[]);
        let mut players: Vec<_> = (0..4).map(|_| Regular::join(&server)).collect();
        kill_under_load(server, &mut players, 50, || ());
        let before: Vec<_> = players.iter().map(|player| player.acknowledged).collect();
        kill_under_load(Server::on(&database, &[]), &mut players, 10, || shell(backup));

        let nowhere = database.folder().join("nowhere").display().to_string();
        let wrong = if database.is_postgres() {
            database.address.replace("/postgres?", "/template1?")
        } else {
            nowhere.clone()
        };
        for (command, source) in [(backup, &wrong), (restore, &database.address)] {
            let mut shell = Command::new("sh");
            shell
                .args(["-c", command])
                .env("PATH", &path)
                .env("NIMSUM_DATABASE", source)
                .env("BACKUP", &nowhere);
            assert!(!shell.finish().status.success() && !std::path::Path::new(&nowhere).exists());
        }

        if database.is_postgres() {
            database.execute("DROP TABLE nimsum_players");
        } else {
            // The crash has left a log beside it, which belongs to the ruined file.
            assert!(std::path::Path::new(&format!("{}-wal", database.address)).exists());
            std::fs::write(&database.address, [0; 4096]).unwrap();
        }
        shell(restore);
        let server = Server::on(&database, &[]);
        for (player, before) in players.iter().zip(before) {
            let shown = Regular::posts_shown_by(&player.browser.at(&server.url).get("/"));
            assert!((before..=player.acknowledged + 1).contains(&shown), "{page}");
        }
        assert_eq!(database.text("SELECT sessions FROM nimsum_count"), "4");
    }
}

fn an_expired_session_is_explained_and_swept(database: &Database) {
    let server = Server::on(database, &[]);
    let mut browser = server.browser();
    let page = browser.start("rows=4,4&opponent=friend");
    let cookie = &browser.cookies["nimsum"];
    assert_eq!(
        (cookie.max_age().unwrap().whole_days(), cookie.http_only(), cookie.secure()),
        (365, Some(true), None)
    );

    database.pass_time(364 * DAY);
    let page = browser.take(&page, (1, 1));
    for reason in ["a move starts the year again", "so does a visit"] {
        database.pass_time(364 * DAY);
        assert_eq!(browser.get("/").rows(), [3, 4], "{reason}");
    }
    database.pass_time(366 * DAY);
    browser.take(&page, (1, 1)).refuses(409, "expired");
    let fresh = browser.open(page.url);
    assert!(!browser.take(fresh.says("#error", "expired"), (1, 1)).has("#error"));

    let _restarted = Server::on(database, &[]);
    wait_until(|| database.count("players") == 1);
}

fn forget_me_deletes_the_record_and_the_cookie(database: &Database) {
    let server = Server::on(database, &[]);
    let mut browser = server.browser();
    let old_tab = browser.start("rows=4,4");
    let privacy = browser.get("/privacy");
    browser.press(&privacy, "Forget me").says("#status", "has been deleted");
    assert_eq!((database.count("players"), browser.cookies.len()), (0, 0));
    if !database.is_postgres() {
        for file in std::fs::read_dir(database.folder()).unwrap() {
            assert!(
                !String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap())
                    .contains("[4,4]"),
                "a copy is left on disk"
            );
        }
    }
    browser.start("rows=6,6");
    assert_eq!(browser.take(&old_tab, (1, 1)).says("#error", "out of date").rows(), [6, 6]);
}

fn reading_stores_nothing_and_the_cookie_is_never_stored(database: &Database) {
    let server = Server::on(database, &[]);
    let mut browser = server.browser();
    browser.get("/");
    let read = |browser: &mut Browser| {
        for path in [
            "/",
            "/?hint=moves",
            "/new?rows=2",
            "/learn",
            "/learn/pairs",
            "/puzzle",
            "/review",
            "/readyz",
        ] {
            let page = browser.get(path);
            assert_eq!((page.code, page.header("set-cookie")), (200, ""), "{path}");
        }
    };
    read(&mut browser);
    assert_eq!(database.count("players"), 0);
    browser.start("");
    read(&mut browser);
    assert_eq!(database.text("SELECT revision FROM nimsum_players"), "1");
    assert_eq!(database.text("SELECT length(key) FROM nimsum_players"), "32");
    assert!(
        !database
            .text("SELECT data FROM nimsum_players")
            .contains(browser.cookies["nimsum"].value())
    );
}

fn at_the_cap_newcomers_are_told_and_players_carry_on(database: &Database) {
    let server = Server::on(database, &["--max-sessions", "3"]);
    let mut regular = server.browser();
    regular.start("");
    let page = regular.start("rows=4,4&opponent=friend");
    thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| server.browser().post("/new", "").code);
        }
    });
    assert_eq!(database.count("players"), 3);
    database.execute("UPDATE nimsum_players SET revision = 2");
    server.browser().start("").refuses(503, "full");
    assert_eq!(regular.take(&page, (1, 1)).rows(), [3, 4]);
    regular.post("/forget", "");
    assert_eq!(server.browser().start("").code, 200);
}

fn at_the_cap_the_oldest_record_written_once_gives_way(database: &Database) {
    let server = Server::on(database, &["--max-sessions", "3"]);
    let mut visitors = [(); 5].map(|()| server.browser());
    for (sticks, visitor) in (1..).zip(&mut visitors) {
        database.execute("UPDATE nimsum_players SET expires = expires - 60");
        let page = visitor.start(&format!("rows=9,{sticks}&opponent=friend"));
        if sticks == 1 {
            visitor.take(&page, (1, 1));
        }
    }
    let kept = visitors.map(|mut visitor| visitor.get("/").rows() != [1, 3, 5, 7]);
    assert_eq!(kept, [true, false, false, true, true]);
    assert_eq!(database.text("SELECT sessions FROM nimsum_count"), "3");
    server
        .browser()
        .get("/privacy")
        .says("main", "the oldest data of anyone who has made only one move");
}

fn a_damaged_record_costs_only_that_players_game(database: &Database) {
    let server = Server::on(database, &[]);
    let mut bystander = server.browser();
    bystander.start("rows=9,9");
    for (damage, wins_kept) in [("'{\"form'", 0), ("'[]'", 0), ("replace(data, '1-4', '1-5')", 1)] {
        let mut browser = server.browser();
        let page = browser.start("rows=4");
        browser.take(&page, (1, 4));
        database.execute(&format!(
            "UPDATE nimsum_players SET data = {damage} WHERE data LIKE '%\"1-4\"%'"
        ));
        browser.get("/new").says("#notice", "damaged");
        browser.get("/learn").says("#notice", "damaged");
        let page = browser.get("/");
        assert_eq!(
            (page.says("#error", "damaged").rows(), page.score()),
            (vec![1, 3, 5, 7], (wins_kept, 0))
        );
        assert!(!browser.take(&page, (1, 1)).has("#error"));
    }
    assert_eq!(bystander.get("/").rows(), [9, 9]);

    database
        .execute("UPDATE nimsum_players SET data = replace(data, '\"format\":5', '\"format\":6')");
    assert_eq!(
        bystander.post("/new", "").code,
        503,
        "a newer version's record is not damage, and must not be overwritten"
    );
}

#[test]
fn a_record_stays_bounded_however_long_the_play() {
    let database = Database::sqlite();
    let server = Server::on(&database, &["--rate-limit", "0"]);
    let mut browser = server.browser();
    for game in 0..3 {
        let form =
            browser.start("rows=31,31,31,31,31,31,31,31,31,31&opponent=friend").form("Take 1 from");
        let first_turn: u64 = form.fields["turn"].parse().unwrap();
        for played in 0..if game < 2 { 310 } else { 309 } {
            let form = form
                .clone()
                .with("turn", &(first_turn + played).to_string())
                .with("move", &format!("row{}-take1", played / 31 + 1));
            assert!(!browser.submit_only(&form).unwrap().header("location").contains("stale"));
        }
    }
    for seed in 0..300 {
        let answer = format!("seed={}&rule=misere&move=none", 999_999_999_999_999_000_u64 + seed);
        assert_eq!(browser.send(browser.url("/puzzle"), Some(&answer)).unwrap().code, 303);
    }
    let bytes: usize = database.text("SELECT length(data) FROM nimsum_players").parse().unwrap();
    assert!((4000..6000).contains(&bytes), "{bytes}");
}
