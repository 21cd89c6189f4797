//! What each page shows first, and what it folds away.

use crate::support::{Page, Server};

fn end_buttons(page: &Page) -> Vec<String> {
    assert_eq!(
        page.texts("#tools .main"),
        page.texts("#tools .button")[..1],
        "the first is the main one"
    );
    page.texts("#tools a, #tools button")
}

#[test]
fn the_first_hint_names_a_move_with_a_reason_and_no_binary() {
    let server = Server::start();
    let mut browser = server.browser();
    assert!(browser.get("/").text("title").contains("matchstick game"));
    for (query, heading, reason) in [
        ("rows=1,3,5,7", "no move is sure to win", "has a winning answer"),
        ("rows=2,5,2", "Take 5 from row 2", "rows of 2 and 2, so every row has a twin"),
        ("rows=3,4,5", "Take 2 from row 1", "rows of 1, 4 and 5. It is a trap"),
        ("rows=1,1,2&rule=misere", "Take 1 from row 3", "must take the last"),
        ("rows=2,5&rule=misere", "Take 3 from row 2", "It is a trap"),
        ("rows=1,3&takes=2,3", "Take 2 from row 2", "last move"),
        ("rows=23&limit=4&count=up", "Count to 3", "3, 8, 13, 18 and 23"),
    ] {
        let board = browser.start(query);
        let hint = browser.press(&board, "Hint");
        let words = hint.says("#hint", heading).says("#reasons", reason).text("main");
        assert!(!["XOR", "binary", "nim-sum"].iter().any(|term| words.contains(term)), "{query}");
        assert_eq!(hint.select("button.wins").len(), usize::from(!heading.starts_with("no")));
        assert_eq!(browser.press(&hint, "Show how").has(".binary"), !query.contains("count"));
    }
}

#[test]
fn a_game_ends_on_one_main_button_with_its_other_offers_below() {
    let server = Server::start();
    let mut browser = server.browser();
    for (query, take, main, more) in [
        ("rows=2", 2, "Next level: Medium", &["Review the game", "Play again"][..]),
        ("rows=2", 1, "Play again", &["Review the game", "Learn the trick"]),
        (
            "rows=2,0&opponent=perfect",
            2,
            "Try the challenge",
            &["Review the game", "Play again", "New board"],
        ),
        ("rows=2&opponent=friend", 2, "Play again", &["Review the game"]),
    ] {
        let board = browser.start(query);
        let over = browser.take(&board, (1, take));
        assert_eq!(end_buttons(&over), [main, "Undo", "New game"]);
        assert_eq!(over.texts("#more .button"), more);
        assert!(over.texts("main .main") == [main] && over.has("details .moves"));
    }
}

#[test]
fn the_set_up_form_shows_the_opponents_and_the_tiles_and_unfolds_the_chosen_ones() {
    let server = Server::start();
    let mut browser = server.browser();
    let board = browser.start("");
    browser.take(&board, (1, 1));
    let form = browser.get("/new");
    let all = form.select("main :is(a, button, summary, input:not([type=hidden]))").len();
    let folded = form.select("main details:not([open]) :is(a, button, input)").len();
    assert_eq!(
        (all - folded, form.texts("main .main")),
        (5 + 1 + 12 + 1, vec!["Start the game".into()])
    );
    for query in ["limit=3", "takes=x", "first=computer", "hints=never", "rows=3,4,5"] {
        assert!(browser.get(&format!("/new?{query}")).has("main details[open]"), "{query}");
    }
}

#[test]
fn the_frame_is_quiet() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("opponent=friend");
    assert_eq!(page.texts("header nav a"), ["Play", "Learn", "Daily", "Teach", "Rules"]);
    assert!(page.has("details #languages") && !page.has("footer .note, #tally"));
    assert!(browser.get("/de/").has("footer .note") && !browser.get("/challenge").has(".tallies"));
}

#[test]
fn a_class_links_game_offers_no_change_to_the_teachers_set_up() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut play = |query: &str, take| {
        let start = browser.get(&format!("/start?{query}"));
        let board = browser.submit(&start.form("Play"));
        let over = browser.take(&board, (1, take));
        let (review, again) = (browser.get("/review"), browser.press(&over, "Play again"));
        for page in [board, over, review, again] {
            assert!(
                !page.has("#switch")
                    && !["Next level", "New board", "Swap", "Invite"]
                        .iter()
                        .any(|it| page.offers(it))
            );
        }
    };
    play("rows=2", 2);
    play("rows=3&limit=2&opponent=perfect", 1);
}

#[test]
fn a_returning_player_sees_where_they_left_off() {
    let server = Server::start();
    let mut browser = server.browser();
    let (lesson, run) = (browser.get("/learn/trap"), browser.get("/challenge?seed=4"));
    browser.take(&lesson, (1, 2));
    browser.press(&run, "I will start");
    assert_eq!(
        browser.get("/").texts("#carry-on a"),
        ["Next lesson: The trap at the end", "Challenge 4"]
    );
    let learn = browser.get("/learn");
    assert_eq!(learn.texts("main .main"), learn.texts("#school .button"));
    learn.says("#school .button", "Carry on");
}

#[test]
fn a_hint_a_review_and_a_lesson_give_a_move_the_same_reason() {
    let server = Server::start();
    let mut browser = server.browser();
    let board = browser.start("rows=3,2&opponent=perfect");
    let reason = browser.press(&board, "Hint").says("#reasons", "twin").text("#reasons");
    browser.finish(board);
    let review = browser.get("/review?rows=3,2&moves=1-3.2-2");
    assert!(
        review.says("#reasons", &reason).says("main details", "XOR").has("main details .binary")
    );
    assert!(!review.has("main details[open]"));
    let lesson = browser.get("/learn/two-rows?step=2");
    browser.take(&lesson, (2, 3)).says("#status", &reason);
    let second = browser.press(&review, "Next move");
    assert_eq!(second.texts("#tools a"), ["Previous move", "Next move"]);
}

#[test]
fn no_term_comes_before_it_is_explained() {
    let server = Server::start();
    let mut browser = server.browser();
    for step in [1, 2] {
        let lesson = browser.get(&format!("/learn/like-a-row?step={step}"));
        for button in lesson.select("#board button") {
            assert!(!browser.submit(&lesson.form_of(button)).text(".table").contains("XOR"));
        }
    }
    for (query, terms) in [
        ("rows=3,4,5", &[("XOR", "XOR adds up"), ("nim-sum", "called the nim-sum")][..]),
        ("rows=1,2,3", &[("nim-sum", "called the nim-sum")]),
        (
            "pins=5&rows=6",
            &[
                ("value", "called its value"),
                ("part", "separate parts"),
                ("XOR", "called their XOR"),
            ],
        ),
    ] {
        browser.start(query);
        let words = browser.get("/?hint=moves").text(".hint");
        for (term, definition) in terms {
            let first = words.split(". ").find(|sentence| sentence.contains(term)).unwrap();
            assert!(first.contains(definition), "{first}");
        }
    }
}
