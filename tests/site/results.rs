//! No result or choice is lost, or counted wrongly.

use std::collections::HashSet;

use crate::support::{Page, Server};

fn streak(page: &Page) -> &str {
    page.attribute("#streak", "data-streak")
}

#[test]
fn the_friends_tally_and_the_score_against_the_computer_are_reset_apart() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut win = |query| {
        let page = browser.start(query);
        browser.take(&page, (1, 2))
    };
    let (alone, together) = (win("rows=2"), win("rows=2&opponent=friend"));
    let reset = browser.press(&together, "Yes, reset");
    assert!(!reset.says("#status", "reset").has("#tally"));
    assert_eq!(reset.score(), (1, 0));

    let next = browser.press(&reset, "Play again");
    browser.take(&next, (1, 2));
    assert_eq!(browser.press(&alone, "Yes, reset").says("#tally", "Player 2: 1").score(), (0, 0));
}

#[test]
fn a_game_without_a_move_of_the_players_is_not_counted() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut page = browser.start("rows=5&first=computer&opponent=perfect");
    for label in ["Play again", "Medium", "Play again"] {
        assert_eq!(page.says("#scoreboard", "did not get a move").score(), (0, 0));
        page = browser.press(&page, label);
    }
    let won = browser.start("rows=1&rule=misere&first=computer&opponent=perfect");
    assert!(won.says("#status", "You win").score() == (0, 0) && !won.has(".crowned"));
}

#[test]
fn there_is_no_trophy_for_a_win_that_does_not_count() {
    let server = Server::start();
    let mut browser = server.browser();
    let start = browser.start("rows=2&opponent=perfect");
    let lost = browser.take(&start, (1, 1));
    let undone = browser.press(&lost, "Undo");
    let won = browser.take(&undone, (1, 2));
    assert!(won.score() == (0, 1) && !won.has(".crowned") && !won.body.contains("You beat"));
}

#[test]
fn a_new_board_after_a_long_race_is_about_as_long() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut page = browser.start("rows=100&limit=10&count=up&opponent=perfect");
    while !page.is_over() {
        page = browser.press(&page, &format!("Count to {}", 100 - page.rows()[0] / 11 * 11));
    }
    let next = browser.press(&page, "New board");
    assert!((90..100).contains(&next.says("h1", "10").rows()[0]));
}

#[test]
fn friends_take_turns_to_start_when_they_change_the_rule() {
    let server = Server::start();
    let mut browser = server.browser();
    let first = browser.start("rows=2&opponent=friend");
    let over = browser.take(&first, (1, 2));
    let second = browser.press(&over, "Loses");
    browser
        .press(second.says("#status", "Player 2’s turn"), "Wins")
        .says("#status", "Player 2’s turn");
}

#[test]
fn the_grade_buttons_never_bring_back_an_answered_puzzle() {
    let server = Server::start();
    let mut browser = server.browser();
    let (mut page, mut seen) = (browser.get("/puzzle?seed=7&grade=easy"), HashSet::new());
    for label in ["Medium", "Medium", "Easy", "Next puzzle"].repeat(12) {
        let mut rows = page.rows();
        rows.sort_unstable();
        assert!(seen.insert((page.text("h1 span"), rows)), "{}", page.url);
        let answered = browser.press(&page, "There is no");
        page = browser.press(&answered, label);
    }
}

#[test]
fn the_days_puzzle_shows_its_answer_when_it_is_opened_again() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.get("/puzzle?seed=20261225");
    let answered = browser.press(&page, "Take 1 from row 2");
    browser.press(&page, "There is no");
    let later = browser.get("/puzzle?seed=20261225");
    assert_eq!(
        (later.text("#status"), streak(&later)),
        (answered.text("#status"), streak(&answered))
    );
}

#[test]
fn every_unfinished_run_is_offered() {
    let server = Server::start();
    let mut browser = server.browser();
    for seed in [11, 12] {
        let page = browser.get(&format!("/challenge?seed={seed}"));
        browser.press(&page, "I will start");
    }
    let page = browser.get("/challenge");
    page.says("#challenge", "Challenge 11")
        .says("#challenge", "Challenge 12")
        .says("#challenge", " hour");
}

#[test]
fn a_run_that_was_opened_before_midnight_counts_its_day() {
    let server = Server::start();
    let date = time::OffsetDateTime::now_utc().date().previous_day().unwrap();
    let yesterday = date.to_string().replace('-', "");
    let days = |path: &str| {
        let mut browser = server.browser();
        let form = browser.get(path).form("I will start").with("seed", &yesterday);
        browser.submit(&form).attribute("#challenge", "data-days").to_owned()
    };
    assert_eq!([days("/challenge"), days(&format!("/challenge?seed={yesterday}"))], ["1", "0"]);
}

#[test]
fn a_school_game_keeps_the_teachers_other_choices() {
    let server = Server::start();
    let mut browser = server.browser();
    let form = browser
        .get("/teach?share=link")
        .form("Seven sticks")
        .with("hints", "off")
        .with("opponent", "perfect");
    let page = browser.submit(&form);
    page.says("#class-link", "rows=7&rule=normal&limit=2&opponent=perfect&first=you&hints=off");
    page.says(".qr-card", "Hints and undo are off");
}

#[test]
fn the_analysis_form_keeps_a_count_where_it_is() {
    let server = Server::start();
    let mut browser = server.browser();
    let start = browser.get("/analyse?rows=23&limit=4&count=up");
    let under_way = browser.press(&start, "Count to 3");
    let form = under_way.form("Analyse");
    assert_eq!(browser.submit(&form).text("h1, #status"), under_way.text("h1, #status"));
    assert_eq!(browser.submit(&form.clone().with("limit", "5")).says("h1", "23").rows(), [20]);
    assert_eq!(browser.submit(&form.with("rows", "30")).says("h1", "30").rows(), [30]);
}

#[test]
fn an_empty_box_is_refused_or_shows_the_value_that_was_used() {
    let server = Server::start();
    let mut browser = server.browser();
    browser.get("/grundy?limit=&takes=").refuses(400, "Both boxes are empty");
    assert_eq!(browser.get("/table?sticks=&limit=2").attribute("#f-sticks", "value"), "20");
}
