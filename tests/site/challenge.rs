//! The challenge, through its forms.

use crate::support::{Browser, Page, Server, search::Search};

fn cleared(page: &Page) -> &str {
    page.attribute("#challenge", "data-cleared")
}

/// Chooses and plays as brute force says.
pub fn clear(browser: &mut Browser, page: &Page) -> Page {
    let limit = page
        .url
        .query_pairs()
        .find(|(name, _)| name == "limit")
        .map(|(_, limit)| limit.parse().unwrap());
    let mut search = Search::new(page.attribute("#board", "data-rule"), limit);
    let starter = if search.wins(page.rows()) { "I will start" } else { "The computer starts" };
    let mut page = browser.press(page, starter);
    while !page.is_over() {
        assert!(!["Hint", "Undo", "Analyse"].iter().any(|help| page.offers(help)));
        page = browser.take(&page, search.winning_moves(&page.rows())[0]);
    }
    page
}

pub fn lose(browser: &mut Browser, page: &Page) -> Page {
    let wins = Search::new(page.attribute("#board", "data-rule"), None).wins(page.rows());
    let page = browser.press(page, if wins { "The computer starts" } else { "I will start" });
    browser.finish(page)
}

#[test]
fn five_boards_pass_the_final_test_and_leave_the_game_alone() {
    let server = Server::start();
    let mut browser = server.browser();
    let game = browser.start("rows=4,6&opponent=friend");
    let mut page = browser.get("/challenge?seed=7");
    for boards in 1..=7 {
        let won = clear(&mut browser, &page);
        assert_eq!(cleared(won.says("#status", "You win")), boards.to_string());
        for shown in [&won, &browser.get("/learn")] {
            assert_eq!(shown.body.contains("You can beat Perfect"), boards >= 5);
        }
        page = browser.press(&won, "Next board");
    }
    assert_eq!(browser.take(&game, (1, 1)).rows(), [3, 6]);
    assert_eq!(browser.get("/").score(), (0, 0));
    let other = browser.get("/challenge?seed=8");
    assert_eq!((cleared(&other), other.attribute("#challenge", "data-best")), ("0", "7"));
    assert_eq!(cleared(&browser.press(&other, "Carry on your other run")), "7");
}

#[test]
fn a_loss_ends_the_run_for_good_and_offers_a_review_and_a_result() {
    let server = Server::start();
    let mut browser = server.browser();
    let first = browser.get("/challenge?seed=5");
    let won = clear(&mut browser, &first);
    let second = browser.press(&won, "Next board");
    let lost = lose(&mut browser, &second);
    lost.says("#status", "Your run is over. You won 1 board!").says("#status", "You should have");
    assert!(!lost.has("#next"));

    let review = browser.press(&lost, "Review the game");
    review.says("#summary", "The computer won").says("h1", "Against Perfect");
    let next = browser.press(&review, "Next move");
    next.says("#summary", "No move is to blame. You should have");
    browser.press(&next, "Back to the challenge").says("#status", "Your run is over");
    for old in [&first, &second] {
        let again = browser.press(old, "I will start");
        again.says("#error", "out of date").says("#status", "Your run is over");
    }
    browser.press(&won, "Next board").says("#status", "Your run is over");

    lost.says("#share", "I won 1 board.");
    let shared = server.browser().open(lost.text("#challenge-link").parse().unwrap());
    assert_eq!((shared.rows(), cleared(&shared)), (first.rows(), "0"));
    assert!(browser.press(&lost, "Start another run").has("#choose"));
}

#[test]
fn starting_todays_run_counts_a_day() {
    let server = Server::start();
    let todays_seed =
        || server.browser().get("/challenge").form("I will start").fields["seed"].clone();
    // It tries again if midnight passed meanwhile.
    let days = std::iter::repeat_with(|| {
        let mut browser = server.browser();
        let form = browser.get("/challenge").form("I will start");
        let days = browser.submit(&form).attribute("#challenge", "data-days").to_owned();
        (form.fields["seed"] == todays_seed()).then_some(days)
    });
    assert_eq!(days.flatten().next().unwrap(), "1");
}

#[test]
fn a_second_tap_an_old_tab_and_a_bad_move_change_nothing() {
    let server = Server::start();
    let mut browser = server.browser().with_header("accept", "text/html");
    let start = browser.get("/challenge?seed=3");
    let playing = browser.press(&start, "I will start");
    assert_eq!(browser.press(&start, "The computer starts").rows(), start.rows());
    let bad = playing.form("Take 1 from").with("move", "row1-take9");
    assert_eq!(browser.submit(&bad).refuses(400, "too many").rows(), start.rows());
    let moved = browser.press(&playing, "Take 1 from row 2");
    assert_eq!(browser.press(&playing, "Take 1 from row 1").rows(), moved.rows());
    assert_eq!(browser.get("/challenge?seed=3&move=row1-take1").rows(), moved.rows());
    assert_eq!(moved.attribute("#challenge", "data-days"), "0");
    assert!(!browser.get("/").has("#error"), "a record with only a run in it is whole");
    browser.get("/challenge?seed=soon").refuses(400, "whole number");
}

/// Shared links depend on these. They must never change.
#[test]
fn a_seed_gives_the_same_boards_in_every_release() {
    let server = Server::start();
    let mut browser = server.browser();
    let (mut page, mut boards) = (browser.get("/challenge?seed=20261224"), Vec::new());
    for _ in 0..10 {
        let [rows, rule] = ["data-rows", "data-rule"].map(|name| page.attribute("#board", name));
        boards.push(format!("{rows} {rule}"));
        let won = clear(&mut browser, &page);
        page = browser.press(&won, "Next board");
    }
    assert_eq!(
        boards.join("; "),
        "3,3 normal; 1,7 normal; 1,5,4 normal; 7,6,1,4 normal; 10,5,7 normal; 8,6,5,3 normal; \
         12,2,4,10 misere; 6,5,10,9 normal; 7,9,8,14 normal; 1,8,15,4,12 misere"
    );
}

#[test]
fn a_run_on_one_row_has_its_own_best_and_passes_only_its_own_test() {
    let server = Server::start();
    let mut browser = server.browser();
    let (mut page, mut boards) = (browser.get("/challenge?seed=7&limit=3"), Vec::new());
    for _ in 0..8 {
        boards.extend(page.rows());
        let won = clear(&mut browser, &page);
        page = browser.press(&won, "Next board");
    }
    assert_eq!(boards, [7, 11, 15, 16, 22, 25, 31, 33], "a released seed keeps its boards");
    for (query, best) in [("limit=3", "8"), ("limit=4", "0"), ("seed=7", "0")] {
        assert_eq!(
            browser.get(&format!("/challenge?{query}")).attribute("#challenge", "data-best"),
            best
        );
    }
    let learn = browser.get("/learn");
    assert!(learn.has("#school .final.done") && !learn.has("main > .final.done"));
    browser.get("/challenge?limit=0").refuses(400, "1 to 20");
}
