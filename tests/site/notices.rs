//! Nothing that was chosen is lost, and nothing is said that is not so.

use crate::{
    coach::solution,
    on_both_databases,
    support::{Database, Page, Server, class::Class},
};

on_both_databases!(a_newcomers_double_click_makes_one_record);

fn a_newcomers_double_click_makes_one_record(database: &Database) {
    let server = Server::on(database, &[]);
    for (path, label) in [
        ("/", "Take 1 from"),
        ("/new", "Start the game"),
        ("/puzzle?seed=7", "There is no"),
        ("/learn/one-row", "Take 5 from"),
    ] {
        let mut browser = server.browser();
        let form = browser.get(path).form(label);
        // The browser gives up on the first answer, cookie and all.
        browser.clone().submit_only(&form).unwrap();
        assert!(!browser.submit(&form).has("#error, #notice"), "{path}");
        assert_eq!(database.count("players"), 1, "{path}");
        browser.post("/forget", "");
        assert_eq!(database.text("SELECT sessions FROM nimsum_count"), "0");
    }

    let (mut first, mut second) = (server.browser(), server.browser());
    let form = first.get("/new?rows=9,9&opponent=friend").form("Start the game");
    let page = first.submit(&form);
    first.take(&page, (1, 1));
    second.get("/");
    second.submit(&form);
    assert_eq!([first.get("/").rows(), second.get("/").rows()], [[8, 9], [9, 9]]);
}

#[test]
fn the_link_keeps_what_was_ticked() {
    let server = Server::start();
    let mut browser = server.browser();
    let form = browser.get("/new").form("Make it into a link");
    browser
        .submit(&form.with("rule", "misere").with("opponent", "perfect").with("rows", "2 & 4"))
        .says("#class-link", "rows=2,4&rule=misere&opponent=perfect");
}

#[test]
fn a_browser_is_refused_at_an_address_that_back_can_return_to() {
    let server = Server::start();
    let mut script = server.browser();
    script.start("rows=2,31");
    let mut browser = script.with_header("accept", "text/html,*/*");
    for (path, label, field, typed, cause) in [
        ("/new", "Start the game", "rows", "3,4!", "“4!”"),
        ("/", "Take", "take", "1.", "“Row” must be"),
        ("/", "Take 1 from", "move", "row1-take3", "has only 2"),
        ("/puzzle?seed=7", "Take 1 from", "move", "row9-take1", "no such row"),
        ("/learn/pairs", "Take 1 from", "move", "row1-take9", "has only 2"),
    ] {
        let form = browser.get(path).form(label).with(field, typed);
        script.submit_only(&form).unwrap().refuses(400, cause);
        assert_eq!(browser.submit_only(&form).unwrap().code, 303);
        let refused = browser.submit(&form);
        browser.open(refused.url).refuses(400, cause);
    }

    let board = browser.get("/");
    let refused = browser.submit(&board.form("Take 1 from").with("move", "row1-take3"));
    let legal = refused.url.as_str().replace("take3", "take1");
    assert_eq!(browser.open(legal.parse().unwrap()).rows(), [2, 31], "a GET plays nothing");
    browser.take(&board, (2, 1));
    assert!(!browser.open(refused.url).has("#error"));
}

#[test]
fn no_address_shows_a_pupil_a_hint_without_recording_it() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=3,5,7");
    let addresses = [
        "/?hint=why",
        "/?typed&hint=why",
        "/?problem=stale&hint=moves",
        "/move?problem=nothing-to-undo&hint=why",
    ];
    for (number, address) in (1..).zip(addresses) {
        let mut pupil = class.pupil(number);
        class.start(&mut pupil);
        assert!(pupil.get(address).has("#hint"), "{address}");
        assert_eq!(class.insight(number), (1, 0, "working".into()), "{address}");
    }
}

#[test]
fn a_forged_problem_puts_no_text_of_its_own_on_a_page() {
    let server = Server::start();
    let forged =
        r#"{"invalid":{"field":"rule","typed":"Forged","reason":{"not-one-of":["Forged"]}}}"#;
    for problem in [
        forged,
        "Forged",
        r#"{"invalid":{"field":"takes","reason":{"range-or-list":{"range":[],"list":[0]}}}}"#,
    ] {
        let page = server.browser().get(&format!("/new?problem={problem}"));
        assert!(page.code == 200 && !page.text("main").contains("Forged"), "{problem}");
    }
}

#[test]
fn a_notice_is_gone_once_it_is_no_longer_true() {
    let server = Server::start();
    let mut browser = server.browser();
    let forgotten = browser.post("/forget", "");
    assert_eq!(forgotten.says("#status", "has been deleted").header("cache-control"), "no-store");
    let start = browser.start("rows=2");
    assert!(!browser.open(forgotten.url).text("main, title").contains("has been deleted"));

    browser.take(&start, (1, 2));
    let stale = browser.take(&start, (1, 1));
    let reset = browser.press(stale.says("#error", "out of date"), "Yes, reset");
    let again = browser.press(reset.says("#status", "score is reset"), "Play again");
    browser.take(&again, (1, 2));
    for old in [stale, reset] {
        assert!(browser.open(old.url).text("#status").starts_with("You took 2"));
    }
}

#[test]
fn cookies_are_blamed_only_when_one_was_refused() {
    let server = Server::start();
    let mut browser = server.browser();
    let tab = browser.start("");
    browser.post("/forget", "");
    for page in [browser.open(tab.url.clone()), browser.take(&tab, (1, 1))] {
        assert!(!page.says("#error", "no saved game").text("main").contains("cookie"));
    }

    let puzzle = browser.get("/puzzle?seed=7");
    let lesson = browser.get("/learn/one-row");
    let solved = [browser.press(&puzzle, &solution(&puzzle)), browser.take(&lesson, (1, 5))];
    for theirs in solved {
        let mine = server.browser().open(theirs.url);
        assert!(mine.offers("Take 1 from") && !mine.has("#notice, .wins"));
    }
    assert!(!server.log().contains("cookie"));

    let mut refuser = server.browser();
    refuser.accepts_cookies = false;
    let answered = refuser.press(&puzzle, &solution(&puzzle));
    answered.says("#status", "Correct").says("#notice", "not being saved");
    refuser.take(&lesson, (1, 5)).says("#status", "You win").says("#notice", "not being saved");
}

#[test]
fn a_second_ending_says_why_the_score_stands() {
    let server = Server::start();
    let mut browser = server.browser();
    let start = browser.start("rows=2");
    let lost = browser.take(&start, (1, 1));
    assert!(!lost.text("#scoreboard").contains("counted"));
    let undone = browser.press(&lost, "Undo");
    let won = browser.take(&undone, (1, 2));
    assert_eq!(won.says("#scoreboard", "first time it ended").score(), (0, 1));
}

#[test]
fn between_friends_the_opponent_can_start() {
    let server = Server::start();
    server.browser().start("opponent=friend&first=computer").says("#status", "Player 2’s turn");
}

#[test]
fn a_post_that_the_database_could_not_take_leads_back_to_its_own_page() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut browser = server.browser();
    let pages = ["/puzzle?seed=7&grade=hard", "/learn/one-row", "/new?rows=2,9"];
    let [puzzle, lesson, setup] = pages.map(|path| browser.get(path));
    for (page, label, way) in [
        (puzzle, "There is no", "Back to the puzzle"),
        (lesson, "Take 5", "Back to the lesson"),
        (setup, "Start the game", "Back to New game"),
    ] {
        database.execute("ALTER TABLE nimsum_players RENAME TO elsewhere");
        let refused = browser.press(&page, label);
        database.execute("ALTER TABLE elsewhere RENAME TO nimsum_players");
        assert!(!refused.refuses(503, "try again").text("#error").contains("game"));
        let back = browser.press(&refused, way);
        assert_eq!(
            back.form(label).with("nonce", "").fields,
            page.form(label).with("nonce", "").fields
        );
    }
}

#[test]
fn a_repeated_form_gets_its_result_and_no_complaint() {
    let server = Server::start();
    let mut browser = server.browser();
    let (game, run) = (browser.start("rows=9,9&opponent=friend"), browser.get("/challenge?seed=3"));
    let mut twice = |page: &Page, label| {
        let (first, second) = (browser.press(page, label), browser.press(page, label));
        assert_eq!(first.text("#status"), second.text("#status"));
        second
    };
    let moved = twice(&game, "Take 2 from row 1");
    assert_eq!(twice(&moved, "Undo").rows(), [9, 9]);
    twice(&run, "I will start");
    browser.take(&game, (1, 3)).says("#error", "out of date");
}

#[test]
fn only_the_browser_that_refused_a_cookie_is_told_so_on_any_replica() {
    let database = Database::sqlite();
    let [one, other] = [(); 2].map(|()| Server::on(&database, &[]));
    let mut newcomer = one.browser();
    let first = newcomer.get("/");
    let moved = newcomer.take(&first, (1, 1));
    for address in [moved.url.as_str().trim_start_matches(&one.url), "/?turn=1"] {
        assert!(!one.browser().get(address).text("#error").contains("cookie"));
    }
    let puzzle = newcomer.get("/puzzle?seed=7");
    let refused = one.browser().submit_only(&puzzle.form("There is no")).unwrap();
    other.browser().get(refused.header("location")).says("#notice", "cookie");
    assert!(!newcomer.get(refused.header("location")).has("#notice"));
}

#[test]
fn the_privacy_page_names_the_host_as_plain_text() {
    let contact = "Oak School <it@example.org> & friends";
    assert_eq!(
        Server::with(&["--contact", contact]).browser().get("/privacy").text("#contact"),
        contact
    );
    assert!(!Server::with(&["--contact", ""]).browser().get("/privacy").has("#contact"));
}
