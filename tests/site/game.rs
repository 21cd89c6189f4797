//! Playing.

use std::collections::HashSet;

use crate::support::{Server, search::Search};

#[test]
fn a_newcomer_sees_the_default_board() {
    let server = Server::start();
    let page = server.browser().get("/");
    assert_eq!((page.rows(), page.score()), (vec![1, 3, 5, 7], (0, 0)));
    page.says("h1", "Last stick wins · Against Easy").says("#status", "Your turn");
    assert_eq!(
        page.texts("#board button")[..3],
        ["Take 1 from row 1", "Take 3 from row 2", "Take 2 from row 2"]
    );
    assert_eq!(page.text("title"), "Nim: play and learn the matchstick game");
    assert!(!page.has("[autofocus]"));
}

#[test]
fn a_move_and_its_reply_are_announced_at_a_new_address() {
    let server = Server::start();
    let mut browser = server.browser();
    let start = browser.start("rows=3,3&opponent=perfect");
    let page = browser.take(&start, (1, 2));
    assert_eq!(
        page.text("#status[autofocus][tabindex='-1']"),
        "You took 2 from row 1. The computer took 2 from row 2. The rows have 1 and 1 sticks. Your turn."
    );
    assert!(page.text("title").starts_with("The computer took 2 from row 2."));
    assert!(page.url.fragment() == Some("status") && page.url != start.url);
    assert_eq!((page.select("#board .mine").len(), page.select("#board .theirs").len()), (2, 2));
    assert_eq!(page.texts(".moves li").len(), 2);
}

#[test]
fn perfect_is_beaten_from_the_winning_side_and_never_from_the_other() {
    let server = Server::start();
    for (rows, rule, limit, winner) in [
        ("1,3,5,7", "normal", None, "computer"),
        ("1,3,5,7", "misere", None, "computer"),
        ("3,5,7", "misere", None, "you"),
        ("21", "misere", Some(3), "computer"),
        ("5,7,2", "normal", Some(2), "you"),
    ] {
        for first in ["you", "computer"] {
            let mut search = Search::new(rule, limit);
            let mut browser = server.browser();
            let limit = limit.map(|limit| limit.to_string()).unwrap_or_default();
            let mut page = browser.start(&format!(
                "rows={rows}&rule={rule}&limit={limit}&first={first}&opponent=perfect"
            ));
            assert_eq!(page.offers("Swap who starts"), first != winner);
            while !page.is_over() {
                let legal = search.moves(&page.rows());
                assert_eq!(page.select("#board button").len(), legal.len());
                page = browser
                    .take(&page, *search.winning_moves(&page.rows()).first().unwrap_or(&legal[0]));
            }
            assert_eq!(
                page.score(),
                if first == winner { (1, 0) } else { (0, 1) },
                "{rows} {rule} {first}"
            );
            page.says("#status", "last stick")
                .says("#status", if first == winner { "You win" } else { "The computer wins" });
        }
    }
}

#[test]
fn swapping_a_lost_start_lets_the_computer_begin() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("opponent=perfect");
    page.says("#status", "cannot be beaten");
    let page = browser.press(&page, "Swap who starts");
    assert!([14, 15].contains(&page.rows().iter().sum::<u64>()));
    assert!(!page.offers("Swap who starts"));
}

#[test]
fn games_against_easy_vary() {
    let server = Server::start();
    let replies = (0..12).map(|_| {
        let mut browser = server.browser();
        let page = browser.get("/");
        browser.take(&page, (1, 1)).rows()
    });
    assert!(replies.collect::<HashSet<_>>().len() > 1);
}

#[test]
fn friends_take_turns_and_are_not_scored() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("rows=1,2&opponent=friend&rule=misere");
    let page = browser.take(&page, (2, 2));
    page.says("#status", "Player 1 took 2 from row 2").says("#status", "Player 2’s turn");
    let page = browser.take(&page, (1, 1));
    assert_eq!(page.says("#status", "Player 1 wins").score(), (0, 0));
    assert_eq!(browser.press(&page, "Undo").rows(), [1, 0]);
}

#[test]
fn friends_at_one_screen_have_a_tally_and_take_turns_to_start() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut page = browser.start("rows=1&opponent=friend");
    for (starter, sign, tally) in [
        (1, ".one", "1 · Player 2: 0"),
        (2, ".two", "1 · Player 2: 1"),
        (1, ".one", "2 · Player 2: 1"),
    ] {
        assert!(
            page.says("#status", &format!("Player {starter}’s turn")).has(&format!(".turn{sign}"))
        );
        let over = browser.take(&page, (1, 1));
        assert_eq!(over.says("#tally", &format!("Player 1: {tally}")).score(), (0, 0));
        page = browser.press(&over, "Play again");
    }
    assert!(!browser.press(&page, "Yes, reset").says("#status", "reset").has("#tally"));
}

#[test]
fn a_game_counts_once_however_it_is_revisited() {
    let server = Server::start();
    let mut browser = server.browser();
    let last_turn = browser.start("rows=4&opponent=medium");
    let won = browser.take(&last_turn, (1, 4));
    assert_eq!(won.texts(".score tbody tr"), ["Medium10"]);
    assert_eq!(browser.take(&last_turn, (1, 4)).score(), (1, 0));
    assert_eq!(browser.take(&last_turn, (1, 3)).says("#error", "out of date").score(), (1, 0));
    let undone = browser.press(&won, "Undo");
    assert_eq!(undone.says("#status", "taken back").rows(), [4]);
    let lost = browser.take(&undone, (1, 1));
    assert_eq!(lost.says("#status", "The computer wins").score(), (1, 0));

    let again = browser.press(&lost, "Play again");
    assert_eq!(again.says("h1", "Medium").rows(), [4]);
    let lost = browser.take(&again, (1, 1));
    assert_eq!(lost.score(), (1, 1));
    assert_eq!(browser.press(&lost, "Yes, reset").score(), (0, 0));
}

#[test]
fn a_double_click_on_start_makes_one_game_even_if_it_ends_at_once() {
    let server = Server::start();
    let mut browser = server.browser();
    for _ in 1..=3 {
        let form = browser.get("/new?rows=5&first=computer").form("Start the game");
        let first = browser.submit(&form);
        assert_eq!(browser.submit(&form).url, first.url);
    }
}

#[test]
fn undo_takes_back_a_move_and_its_reply_but_not_the_computers_opening() {
    let server = Server::start();
    let mut browser = server.browser();
    let start = browser.start("rows=7,7,7,7&first=computer");
    let moved = browser.press(&start, "Take 1 from");
    let undone = browser.press(&moved, "Undo");
    assert_eq!(undone.rows(), start.rows());
    assert!(!undone.offers("Undo"));
    assert_eq!(
        browser.press(&undone, "Take 1 from").rows(),
        moved.rows(),
        "the same move gets the same reply"
    );
}

#[test]
fn an_illegal_move_gets_its_cause_and_changes_nothing() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("rows=2,0,31,31&limit=20");
    for (row, take, cause) in [
        ("1", "0", "at least 1"),
        ("1", "-3", "“-3”"),
        ("1", "abc", "“abc”"),
        ("1", "", "missing"),
        ("1", "3", "has only 2"),
        ("1", "99999999999999999999999", "has only 2"),
        ("2", "1", "Row 2 is empty"),
        ("5", "1", "no such row"),
        ("0", "1", "no such row"),
        ("3", "21", "at most 20"),
    ] {
        let refused = browser.submit(&page.form("Take").with("row", row).with("take", take));
        assert_eq!(refused.refuses(400, cause).rows(), [2, 0, 31, 31]);
        assert_eq!(refused.attribute("#f-take", "value"), take);
    }
    browser.post("/move", "move=row1-take1").refuses(400, "turn number");
    browser.submit(&page.form("Take 1 from").with("move", "x")).refuses(400, "“x”");
    browser
        .submit(&page.form("Take").with("row", "3").with("take", " ５ "))
        .says("#status", "You took 5 from row 3");
}

#[test]
fn a_setup_link_leaves_the_game_alone_and_starting_replaces_all_of_it() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("rows=5,5,5,5,5&opponent=friend");
    browser.take(&page, (5, 1));
    let form = browser.get("/new?rows=3+5+and+7&rule=Mis%C3%A8re&opponent=perfect");
    assert_eq!(form.texts("#setup button")[0], "Start the game");
    assert_eq!(browser.get("/").rows(), [5, 5, 5, 5, 4]);
    browser
        .press(&form, "Make it into a link")
        .says("#class-link", "/start?rows=3,5,7&rule=misere&opponent=perfect");
    let page = browser.press(&form, "Start the game");
    assert_eq!(page.says("h1", "Last stick loses (misère) · Against Perfect").rows(), [3, 5, 7]);
    assert!(!page.has(".moves li"));
}

#[test]
fn a_refused_setup_keeps_what_was_typed_and_the_game_in_progress() {
    let server = Server::start();
    let mut browser = server.browser();
    browser.start("rows=2,2");
    let form = browser.get("/new?opponent=medium").form("Start the game");
    for (field, typed, cause) in [
        ("rows", "", "no rows"),
        ("rows", "0,0", "empty"),
        ("rows", "3, -5", "negative"),
        ("rows", "2.5", "whole number"),
        ("rows", "three", "digits"),
        ("rows", "1,000", "one row or two"),
        ("rows", "1 1 1 1 1 1 1 1 1 1 1", "the most is 10"),
        ("rows", "357", "The most is 31, or 100 if there is only one row. Separate rows"),
        ("rows", "<b>\"x", "“<b>”"),
        ("limit", "0", "from 1"),
    ] {
        let page = browser.submit(&form.clone().with(field, typed));
        assert_eq!(
            page.refuses(400, cause).attribute(&format!("#f-{field}[aria-invalid]"), "value"),
            typed
        );
        assert!(page.has("[value=medium][checked]"));
    }
    browser
        .get("/new?opponent=grandmaster")
        .refuses(400, "easy, medium, perfect, friend or remote");
    assert_eq!(browser.get("/").rows(), [2, 2]);
}

#[test]
fn random_boards_can_be_won() {
    let server = Server::start();
    let mut browser = server.browser();
    for rule in ["normal", "misere"] {
        let boards: HashSet<_> =
            (0..20).map(|_| browser.start(&format!("rows=random&rule={rule}")).rows()).collect();
        let mut search = Search::new(rule, None);
        assert!(
            boards.len() > 5 && boards.iter().all(|rows| !search.winning_moves(rows).is_empty())
        );
    }
}

#[test]
fn a_hint_gives_a_move_first_and_the_arithmetic_on_request() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("rows=1,3,4");
    let first = browser.press(&page, "Hint");
    assert!(!first.says("#hint", "Take 2 from row 3").has(".binary, .winning"));
    let moves = browser.press(&first, "Show how to work it out");
    moves
        .says("#working", "The 4s and 2s columns have an odd number of ones")
        .says("#working", "add up to 6");
    assert_eq!(moves.texts(".binary tbody tr"), ["Row 11001", "Row 23011", "Row 34100"]);
    assert_eq!(moves.texts(".binary thead .odd"), ["4s", "2s"]);
    assert_eq!(
        moves.says(".winning", "4 XOR 6 = 2, and 4 − 2 = 2").texts("button.wins"),
        ["Take 2 from row 3"]
    );

    browser.start("rows=1,1,2&rule=misere");
    let ending = browser.get("/?hint=moves");
    ending
        .says("#working", "the trick changes now")
        .says("#working", "odd number of rows with one stick");
    assert_eq!(ending.texts("button.wins"), ["Take 1 from row 3"]);

    browser.start("rows=5,6&rule=misere&limit=3");
    browser
        .get("/?hint=moves")
        .says("#working", "If your move leaves no row like that")
        .says(".winning", "nim-sum of 0");

    browser.start("rows=21&rule=misere&limit=3");
    assert!(!browser.get("/?hint=moves").says("#hint", "no move is sure to win").has(".wins"));
}

#[test]
fn a_browser_that_refuses_cookies_is_told_so() {
    let server = Server::start();
    let mut browser = server.browser();
    browser.accepts_cookies = false;
    let page = browser.get("/");
    browser.take(&page, (1, 1)).says("#error", "cookie");
    assert!(server.log().contains("--public-url"));
}

#[test]
fn a_first_visit_is_small_and_its_files_are_kept_for_ever() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.get("/");
    let files: Vec<_> = page
        .select("link[rel=icon], link[rel=stylesheet]")
        .iter()
        .map(|link| browser.get(link.attr("href").unwrap()))
        .collect();
    assert!(
        files.len() <= 2
            && files.iter().all(|file| file.header("cache-control").contains("immutable"))
    );
    let bytes = page.body.len() + files.iter().map(|file| file.body.len()).sum::<usize>();
    println!("first visit: {bytes} bytes");
    assert!(bytes < 30_000);

    let sheet = page.attribute("link[rel=stylesheet]", "href");
    assert_eq!(
        browser.with_header("accept-encoding", "br, gzip").get(sheet).header("content-encoding"),
        "gzip"
    );
    assert_eq!(
        browser.with_header("accept-encoding", "gzip;q=0").get(sheet).header("content-encoding"),
        ""
    );
    let from_another_version = browser.get("/static/site.0000000000.css");
    assert_eq!(
        (from_another_version.code, from_another_version.header("cache-control")),
        (200, "no-store")
    );
}
