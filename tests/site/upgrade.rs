//! What earlier releases stored opens whole, and play goes on. `tests/fixtures/README.md` says what
//! each browser had done.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
};

use crate::{
    challenge::clear,
    on_both_databases,
    support::{
        Browser, Database, Page, Running, Server,
        class::roster,
        fixture::{Figures, Fixture, add_typical_players, renew, with_cookie},
        project_file, run,
        search::Search,
        server::nimsum,
    },
};

on_both_databases! {
    a_release_1_database_opens_whole,
    a_release_2_database_opens_whole,
    every_page_shows_what_release_3_showed,
    games_lessons_and_runs_go_on,
    matches_go_on,
    linked_browsers_stay_one_player,
    unused_codes_work_once_and_a_used_one_does_not,
    a_number_has_only_the_work_that_was_done_under_it,
    freed_and_cleared_numbers_can_be_taken_again,
    a_linked_browser_holds_its_number_as_a_phone,
    each_class_keeps_its_activity,
    pairs_play_on_and_each_result_counts_once,
    a_browser_keeps_all_its_classes,
    replicas_that_start_together_migrate_once,
    a_kill_during_the_migration_loses_nothing,
}

/// Copies the one row of each table from an SQLite file to a PostgreSQL database of that release's
/// schema.
fn load_one_player(database: &Database, file: &[u8], postgres_schema: u8, tables: &[&str]) {
    if database.is_postgres() {
        let old = Database::sqlite();
        std::fs::write(&old.address, file).unwrap();
        database.execute(&format!(
            "CREATE TABLE nimsum_schema AS SELECT {postgres_schema}::bigint AS version"
        ));
        for step in 1..=postgres_schema {
            database.execute(&project_file(&format!("src/store/migrations/postgres-{step}.sql")));
        }
        for table in tables {
            let [key, data] = ["hex(key)", "data"]
                .map(|column| old.text(&format!("SELECT {column} FROM nimsum_{table}")));
            database.execute(&format!(
                "INSERT INTO nimsum_{table} VALUES ('\\x{key}', 9, 0, '{data}')"
            ));
        }
    } else {
        std::fs::write(&database.address, file).unwrap();
    }
    renew(database, tables);
    publish_every_table(database);
}

/// Logical replication refuses to change a row that it cannot identify, in a migration too.
fn publish_every_table(database: &Database) {
    if database.is_postgres() {
        database.execute("CREATE PUBLICATION everything FOR ALL TABLES");
    }
}

fn a_release_1_database_opens_whole(database: &Database) {
    load_one_player(database, include_bytes!("../fixtures/format-1.db"), 1, &["sessions"]);
    check_release_1_player(database);
}

pub fn check_release_1_player(database: &Database) {
    let server = Server::on(database, &[]);
    let mut browser = with_cookie(&server, include_str!("../fixtures/format-1.cookie"));

    let page = browser.get("/");
    page.says("h1", "Last stick loses (misère), take at most 4 · Against Perfect");
    assert_eq!(
        (page.rows(), page.texts(".score tbody tr")),
        (vec![2, 7], vec!["Easy10".into(), "Medium01".into()])
    );
    assert!(!page.has("#error") && !page.offers("Hint"));
    browser
        .get("/review")
        .says("#summary", "Move 1 was the mistake")
        .says("#status", "You took 1.");
    browser.get("/learn").says(".ladder", "One row 1 of 2 won");
    browser
        .get("/puzzle?seed=7&grade=easy")
        .says("#streak", "1 right in a row")
        .says("#streak", "You have answered");
    let moved = browser.take(&page, (1, 1));
    moved.says("#status", "You took 1 from row 1. The computer took");

    let again = browser.get("/");
    assert_eq!((again.text("h1"), again.rows()), (page.text("h1"), moved.rows()));
    assert_eq!(again.texts(".score tbody tr"), page.texts(".score tbody tr"));
    browser.get("/learn").says(".ladder", "One row 1 of 2 won");
}

fn a_release_2_database_opens_whole(database: &Database) {
    let file = include_bytes!("../fixtures/format-2.db");
    load_one_player(database, file, 3, &["sessions", "matches"]);
    let server = Server::on(database, &[]);
    let mut browser = with_cookie(&server, include_str!("../fixtures/format-2.cookie"));

    let page = browser.get("/");
    assert_eq!(page.says("h1", "add 1, 3 or 4 up to 30").rows(), [26]);
    let invitation = browser.get(page.attribute("a[href^='/match/']", "href"));
    assert_eq!(invitation.says("h1", "take 2 or 3").rows(), [5, 6]);
    assert!(invitation.offers("Cancel the match"));
}

/// This version, on release 3's database.
struct Upgraded {
    server: Server,
    fixture: Fixture,
}

impl Upgraded {
    fn start(database: &Database) -> Self {
        let fixture = Fixture::load(database);
        publish_every_table(database);
        Self { server: Server::on(database, &[]), fixture }
    }

    fn browser(&self, name: &str) -> Browser {
        self.fixture.browser(&self.server, name)
    }

    fn link(&self, name: &str) -> &str {
        &self.fixture.links[name]
    }

    /// Opens the link called `link`, and presses a button there.
    fn press(&self, browser: &mut Browser, link: &str, label: &str) -> Page {
        let page = browser.get(self.link(link));
        browser.press(&page, label)
    }

    fn join(&self, browser: &mut Browser, class: &str, number: u64) -> Page {
        let form = browser.get(self.link(class)).form("Join the class");
        browser.submit(&form.with("seat", &number.to_string()))
    }

    /// The number that the class's page says this browser has.
    fn number(&self, browser: &mut Browser, class: &str) -> Option<u64> {
        let page = browser.get(self.link(class));
        page.has("#seat").then(|| page.attribute("#seat", "data-seat").parse().unwrap())
    }

    /// A number's wins, losses, lessons and best run on the roster.
    fn results(&self, class: &str, number: u64) -> [u64; 4] {
        let lines = roster(&self.browser("teacher").get(self.link(class)));
        let [_, results @ ..] = lines.into_iter().find(|line| line[0] == number).unwrap();
        results
    }

    /// Compares those of the browser's pages whose path is `wanted` with release 3's.
    fn check_pages(&self, name: &str, wanted: impl Fn(&str) -> bool) {
        let mut browser = self.browser(name);
        for (path, shown) in self.fixture.shown[name].iter().filter(|(path, _)| wanted(path)) {
            // As if the page had updated by itself. Opening one class would end a number in
            // another.
            let is_class = path.strip_prefix("/c/").is_some_and(|code| !code.contains('/'));
            let page = browser.get(&format!("{path}{}", if is_class { "?version=0" } else { "" }));
            assert_eq!((page.code, page.text("#error")), (200, String::new()), "{name} at {path}");
            assert_eq!(&figures(&page), shown, "{name} at {path}");
        }
    }

    /// Checks rosters, holders and matches. Then gives every number back, since release 3 showed a
    /// pupil their browser's own player, and checks the other pages.
    fn check_every_page(&self) {
        let is_shared = |path: &str| path.starts_with("/c/") || path.starts_with("/match/");
        for name in self.fixture.shown.keys() {
            self.check_pages(name, is_shared);
        }
        for (name, pages) in &self.fixture.shown {
            let mut browser = self.browser(name);
            for (path, _) in pages.iter().filter(|(_, shown)| shown.contains_key("number")) {
                let page = browser.get(&format!("{path}?version=0"));
                browser.press(&page, "Give this number back");
            }
            self.check_pages(name, |path| !is_shared(path));
        }
    }
}

/// Reads a page as the fixture's figures were read: by attributes and digits, and not by its words.
fn figures(page: &Page) -> Figures {
    let mut figures = Figures::new();
    for (name, css, attribute) in [
        ("rows", "#board", "data-rows"),
        ("rule", "#board", "data-rule"),
        ("wins", "#scoreboard", "data-wins"),
        ("losses", "#scoreboard", "data-losses"),
        ("review", "#review-link", "href"),
        ("lessons", ".ladder li.done a", "href"),
        ("cleared", "#challenge", "data-cleared"),
        ("best", "#challenge", "data-best"),
        ("streak", "#streak", "data-streak"),
        ("join", "#join button", "value"),
        ("number", "#seat", "data-seat"),
        ("class_parts", "#roster tbody tr", "id"),
        ("roster-wins", "#roster tbody tr", "data-wins"),
        ("roster-losses", "#roster tbody tr", "data-losses"),
        ("roster-lessons", "#roster tbody tr", "data-lessons"),
        ("roster-best", "#roster tbody tr", "data-best"),
    ] {
        let values = page.select(css).into_iter().map(|element| element.attr(attribute).unwrap());
        figures.insert(name.into(), values.collect::<Vec<_>>().join(" "));
    }
    for (name, css) in [("levels", ".score tbody td"), ("tally", "#tally")] {
        let text = page.text(css);
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        figures.insert(name.into(), numbers.collect::<Vec<_>>().join(" "));
    }
    if page.has("#board") {
        figures.insert("moves".into(), page.select("#board button").len().to_string());
    }
    figures.retain(|_, value| !value.is_empty());
    figures
}

fn win(browser: &mut Browser, mut page: Page) -> Page {
    while !page.is_over() {
        page = browser.take(&page, Search::new("normal", None).winning_moves(&page.rows())[0]);
    }
    page
}

fn lessons_done(browser: &mut Browser) -> String {
    figures(&browser.get("/learn")).remove("lessons").unwrap_or_default()
}

/// The boards won in this run, and in the best one.
fn boards_won(browser: &mut Browser, path: &str) -> [u64; 2] {
    let page = browser.get(path);
    ["data-cleared", "data-best"].map(|name| page.attribute("#challenge", name).parse().unwrap())
}

fn every_page_shows_what_release_3_showed(database: &Database) {
    Upgraded::start(database).check_every_page();
}

fn games_lessons_and_runs_go_on(database: &Database) {
    let site = Upgraded::start(database);
    let mut player = site.browser("player");
    let board = player.get("/");
    board.says("h1", "Last stick loses (misère), take at most 4 · Against Perfect");
    assert_eq!(player.press(&board, "Undo").rows(), [5, 7, 9]);
    player.get("/learn").says(".ladder", "1 of 2 won");
    player.get("/puzzle?seed=8&grade=easy").says("#streak", "You have answered");
    player.get("/challenge?seed=5").says("#status", "Your run is over");
    let run = player.get("/challenge?seed=7");
    win(&mut player, run);
    assert_eq!(boards_won(&mut player, "/challenge?seed=7"), [3, 3]);

    let mut winner = site.browser("winner");
    let over = winner.get("/");
    let undone = winner.press(&over, "Undo");
    assert_eq!(win(&mut winner, undone).score(), (1, 0), "a game counts once");

    let mut friends = site.browser("friends");
    let board = friends.get("/");
    assert_eq!(figures(&friends.take(&board, (1, 2)))["tally"], "1 2 2 0");
}

fn matches_go_on(database: &Database) {
    let site = Upgraded::start(database);
    let [mut host, mut guest] = ["host", "guest"].map(|name| site.browser(name));
    site.press(&mut guest, "invitation", "Join the match");
    assert_eq!(site.press(&mut host, "invitation", "Take 1 from row 2").rows(), [3, 3]);

    site.press(&mut guest, "match-under-way", "Take 4 from row 2");
    site.press(&mut host, "match-under-way", "Take 1 from row 1");
    site.press(&mut guest, "match-under-way", "Take 1 from row 1");
    host.get(site.link("match-under-way")).says("#status", "You win");

    assert_eq!(site.press(&mut guest, "match-finished", "Rematch").rows(), [3]);
    assert!(host.get(site.link("rematch")).has("a[href^='/review?']"));
    assert_eq!(figures(&site.press(&mut host, "rematch", "Take 2 from row 1"))["tally"], "2 0");
    assert_eq!(site.press(&mut guest, "match-random", "Take 1 from").code, 200);
    guest.get(site.link("match-cancelled")).says("#status", "was cancelled");
    assert!(!site.server.browser().get(site.link("rematch")).has("#join, #resign"));
}

fn linked_browsers_stay_one_player(database: &Database) {
    let site = Upgraded::start(database);
    let mut linked = ["linked-1", "linked-2", "linked-3"].map(|name| site.browser(name));
    linked[0].win();
    for browser in &mut linked {
        assert_eq!(browser.get("/").score(), (4, 0));
        assert_eq!(browser.get("/continue").attribute("#browsers", "data-count"), "3");
    }
    let page = linked[0].get("/continue");
    linked[0].submit(&page.form_of(page.select("#sign-out-others button")[0]));
    assert_eq!(linked.map(|mut browser| browser.get("/").score().0), [4, 0, 0]);
}

fn unused_codes_work_once_and_a_used_one_does_not(database: &Database) {
    let site = Upgraded::start(database);
    let mut winner = site.browser("winner");
    site.press(&mut winner, "code-of-player", "Continue here");
    assert_eq!([winner, site.browser("code-owner")].map(|mut it| it.get("/").score().0), [3, 3]);

    let mut phone = site.server.browser();
    site.press(&mut phone, "code-of-pupil", "Continue here");
    assert_eq!(site.number(&mut phone, "class-game"), Some(7));
    assert_eq!(phone.get("/").rows(), [1, 2]);
    site.press(&mut phone, "class-game", "Give this number back");
    assert_eq!(phone.get("/").score(), (0, 0), "the code gave only the number");

    for code in ["code-used", "code-of-player", "code-of-pupil"] {
        let page = site.server.browser().get(site.link(code));
        assert!(page.has("#error") && !page.has("#adopt"), "{code}");
    }
}

fn a_number_has_only_the_work_that_was_done_under_it(database: &Database) {
    let site = Upgraded::start(database);
    // The work is looked at from another machine, which has nothing of its own.
    site.press(&mut site.browser("pupil"), "class-game", "Give this number back");
    let mut pupil = site.server.browser();
    site.join(&mut pupil, "class-game", 1);
    let board = pupil.get("/");
    assert_eq!((board.says("#class", "Number 1").rows(), board.score()), (vec![1, 2], (1, 1)));
    assert_eq!(lessons_done(&mut pupil), "/learn/one-row");
    assert_eq!(boards_won(&mut pupil, "/challenge?seed=7"), [2, 2]);
    assert_eq!(boards_won(&mut pupil, "/challenge?seed=3"), [0, 2]);
    assert_eq!(boards_won(&mut pupil, "/challenge?seed=4&limit=3")[0], 1);
    win(&mut pupil, board);
    assert_eq!(site.results("class-game", 1), [2, 1, 1, 2]);
    site.check_pages("pupil", |path| !path.starts_with("/c/"));

    let board = site.browser("pupil-with-earlier-game").get("/");
    assert_ne!(board.says("#class", "Number 2").rows(), [5, 5]);
    assert_eq!(site.browser("pupil-who-came-next").get("/").score(), (2, 0));
}

fn freed_and_cleared_numbers_can_be_taken_again(database: &Database) {
    let site = Upgraded::start(database);
    for (number, lessons, results) in [(3, "/learn/one-row", [2, 0, 1, 0]), (4, "", [1, 0, 0, 0])] {
        let mut pupil = site.server.browser();
        site.join(&mut pupil, "class-game", number);
        assert_eq!(lessons_done(&mut pupil), lessons);
        let board = site.press(&mut pupil, "class-game", "Start");
        win(&mut pupil, board);
        assert_eq!(site.results("class-game", number), results);
    }
    for name in ["pupil-freed", "pupil-cleared", "pupil-who-left"] {
        site.check_pages(name, |_| true);
    }
    site.join(&mut site.server.browser(), "class-game", 8).says("#error", "Number 8 is taken");
}

fn a_linked_browser_holds_its_number_as_a_phone(database: &Database) {
    let site = Upgraded::start(database);
    site.press(&mut site.browser("laptop"), "class-game", "Free all the numbers");
    for (school, phone, number) in
        [("pupil-with-phone", "phone", 5), ("pupil-linked-to-home", "home", 6)]
    {
        let [mut school, mut phone] = [school, phone].map(|name| site.browser(name));
        let numbers = [&mut school, &mut phone].map(|it| site.number(it, "class-game"));
        assert_eq!(numbers, [None, Some(number)]);

        site.join(&mut school, "class-game", number + 20);
        let wins = site.results("class-game", number)[0];
        let board = site.press(&mut phone, "class-game", "Start");
        win(&mut phone, board);
        assert_eq!(
            [number, number + 20].map(|it| site.results("class-game", it)[0]),
            [wins + 1, 0]
        );
    }
}

fn each_class_keeps_its_activity(database: &Database) {
    let site = Upgraded::start(database);
    for (kind, rules) in [("random", ""), ("count", "says 21 wins"), ("takes", "1, 3 or 4")] {
        let (name, class) = (format!("pupil-in-{kind}"), format!("class-{kind}"));
        let resumed = site.press(&mut site.browser(&name), &class, "Start");
        assert_eq!(figures(resumed.says("h1", rules)), site.fixture.shown[&name]["/"]);
        let mut newcomer = site.server.browser();
        site.join(&mut newcomer, &class, 2);
        assert!(site.press(&mut newcomer, &class, "Start").says("h1", rules).has("#board button"));
    }

    let lesson = site.press(&mut site.browser("pupil-in-two-classes"), "class-lessons", "Start");
    assert_eq!(lesson.url.path(), "/learn/two-rows");
    site.browser("teacher").get(site.link("class-lessons")).says("#seat-2", "1 done");

    let mut runner = site.browser("pupil-in-challenge");
    site.check_pages("pupil-in-challenge", |path| path == site.link("class-run"));
    let mut run = runner.get(site.link("class-run"));
    while !run.is_over() {
        run = runner.take(&run, Search::new("normal", Some(3)).winning_moves(&run.rows())[0]);
    }
    let next = runner.press(&run, "Next board");
    clear(&mut runner, &next);
    assert_eq!(site.results("class-challenge", 1), [0, 0, 0, 3]);

    site.server.browser().get(site.link("class-closed")).says("main", "closed to newcomers");
    assert!(site.join(&mut site.browser("pupil-freed-in-closed"), "class-closed", 2).has("#seat"));
    assert!(
        site.press(&mut site.browser("pupil-in-closed"), "class-closed", "Start").has("#board")
    );
}

fn pairs_play_on_and_each_result_counts_once(database: &Database) {
    let site = Upgraded::start(database);
    let [mut one, mut two, mut three, mut four, mut five] =
        [1, 2, 3, 4, 5].map(|number| site.browser(&format!("partner-{number}")));
    site.press(&mut one, "pair-finished", "Rematch");
    site.press(&mut two, "pair-finished", "Take 2 from row 1");
    site.press(&mut one, "pair-finished", "Take 2 from row 2");

    let resumed = site.press(&mut four, "class-pairs", "Start");
    assert_eq!(resumed.url.path(), site.link("pair-under-way"));
    four.take(&resumed, (2, 2));
    site.press(&mut three, "pair-under-way", "Take 1 from row 1");

    let mut six = site.server.browser();
    site.join(&mut six, "class-pairs", 6);
    let paired = site.press(&mut six, "class-pairs", "Start");
    assert_eq!(paired.says("#status", "partner is number 5").url.path(), site.link("pair-waiting"));
    site.press(&mut five, "pair-waiting", "Take 2 from row 1");
    site.press(&mut six, "pair-waiting", "Take 2 from row 2");

    let tallies = [1, 2, 3, 4, 5, 6].map(|number| site.results("class-pairs", number));
    assert_eq!(
        tallies.map(|[wins, losses, ..]| (wins, losses)),
        [(1, 1), (1, 1), (1, 0), (0, 1), (0, 1), (1, 0)]
    );
}

fn a_browser_keeps_all_its_classes(database: &Database) {
    let site = Upgraded::start(database);
    let mut pupil = site.browser("pupil-in-two-classes");
    assert_eq!(pupil.get("/").says("#class", "Number 2").score(), (0, 0));
    let board = site.press(&mut pupil, "class-game", "Start");
    assert_eq!(win(&mut pupil, board).says("#class", "Number 9").score(), (2, 0));
    assert_eq!(lessons_done(&mut pupil), "");
    assert_eq!(site.results("class-lessons", 2), [0, 0, 1, 0]);

    let mut teacher = site.browser("teacher-with-number");
    assert_eq!(site.number(&mut teacher, "class-game"), Some(10));
    assert!(teacher.get(site.link("class-of-teacher-with-number")).has("#roster"));
    assert_eq!(site.browser("laptop").get("/teach").select("#classes a").len(), 8);
}

fn replicas_that_start_together_migrate_once(database: &Database) {
    let fixture = Fixture::load(database);
    let [server, _other] = thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| Server::on(database, &[]))).map(|it| it.join().unwrap())
    });
    Upgraded { server, fixture }.check_every_page();
}

fn a_kill_during_the_migration_loses_nothing(database: &Database) {
    const COPIES: usize = 50_000;
    let fixture = Fixture::load(database);
    add_typical_players(database, COPIES);
    let old_rows = || {
        database.text(
            "SELECT count(*) || ' ' || sum(length(data)) FROM nimsum_sessions WHERE data LIKE '{\"format\":2,%'",
        )
    };
    let before = old_rows();

    let mut command = nimsum();
    command.args(["--listen", "127.0.0.1:0", "--database", &database.address]);
    let mut first = Running(command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let mut log = BufReader::new(first.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let has_done_some = |line: &str| line.contains("done=") && !line.contains("done=0 ");
    let line = log.find(|line| has_done_some(line) || line.contains("started")).unwrap();
    drop(first);
    assert!(line.contains("migrating") && line.contains("of="), "{line}");
    assert_eq!(old_rows(), before, "the kill came before the commit");

    let site = Upgraded { server: Server::on(database, &[]), fixture };
    let players = database.text("SELECT count(*) FROM nimsum_players");
    assert_eq!(database.text("SELECT sessions FROM nimsum_count"), players);
    // A player's work comes first in their row, and their browsers after it.
    let largest_group =
        "SELECT count(*) FROM nimsum_players GROUP BY substr(data, 1, 400) ORDER BY 1 DESC LIMIT 1";
    assert_eq!(database.text(largest_group), (COPIES + 1).to_string());
    site.check_every_page();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_backup_from_release_3_is_restored_over_a_migrated_database() {
    let database = Database::postgres();
    let fixture = Fixture::load(&database);
    let docs = project_file("docs/postgresql.md");
    let run_documented = |program| {
        let command = docs.lines().find(|line| line.contains(program) && line.contains("$BACKUP"));
        run(Command::new("sh")
            .args(["-c", command.unwrap()])
            .env("NIMSUM_DATABASE", &database.address)
            .env("BACKUP", database.folder().join("backup")));
    };
    run_documented("pg_dump");
    fixture.browser(&Server::on(&database, &[]), "pupil").win();
    run_documented("pg_restore");
    Upgraded { server: Server::on(&database, &[]), fixture }.check_every_page();
}
