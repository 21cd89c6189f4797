//! What a page says is true, and what its pictures show is also said.

use crate::{
    coach::solution,
    support::{Server, class::Class},
};

#[test]
fn every_board_with_more_than_four_moves_takes_a_typed_one() {
    let server = Server::start();
    let mut browser = server.browser();
    browser.start("rows=100&limit=10&count=up&opponent=friend");
    let count = browser.get("/").form_at(".keys button").with("total", "10");
    let next = browser.submit(&count).says("#status", "counted to 10").form_at(".keys button");
    for wrong in ["2", "10", "21", "101"] {
        browser.submit(&next.clone().with("total", wrong)).refuses(400, "Choose 11 to 20.");
    }
    browser.submit(&next.with("total", "12")).says("#status", "counted to 12");
    browser.start("");
    for (path, outcome) in [
        ("/", "You took 2 from row 2"),
        ("/learn/pairs", "Taking 2 from row 2 loses"),
        ("/puzzle?seed=7", "Taking 2 from row 2"),
    ] {
        let form = browser.get(path).form_at(".keys button").with("row", "2").with("take", "2");
        browser.submit(&form).says("#status", outcome);
    }
    assert!(!browser.start("rows=7&limit=2").has(".keys, .short"));
}

#[test]
fn rows_are_named_groups_and_marked_traps_are_said() {
    let server = Server::start();
    let mut browser = server.browser();
    let board = browser.get("/");
    let name = board.attribute("#row-3[role=group]", "aria-labelledby");
    board.says(&format!("#{name}"), "Row 3: 5 sticks");
    browser.get("/learn/who-starts").says("#status", "The traps are 3, 6 and 9");
    browser.start("rows=23&limit=4&count=up");
    browser.get("/?hint=why").says("main", "The traps are 3, 8, 13, 18 and 23");
    assert!(browser.get("/learn/balance").attribute("#worked svg", "aria-label").contains("pair"));
}

#[test]
fn a_friends_right_answer_gives_no_credit_after_a_wrong_one() {
    let server = Server::start();
    let [mut friend, mut browser] = [(); 2].map(|()| server.browser());
    let puzzle = friend.get("/puzzle?seed=8&grade=easy");
    let right = friend.press(&puzzle, &solution(&puzzle));
    let own = browser.open(puzzle.url.clone());
    let wrong =
        ["There is no", "Take 1 from"].into_iter().find(|it| !solution(&own).starts_with(it));
    let marked = browser.press(&own, wrong.unwrap());
    assert!(
        !browser
            .open(right.says("#status", "Correct").url.clone())
            .text("#status")
            .contains("Correct")
    );
    browser.open(marked.url).says("#status", "Not this time");
}

#[test]
fn a_past_day_is_named_by_its_date_and_another_grade_has_another_title() {
    let server = Server::start();
    let mut browser = server.browser();
    browser.get("/puzzle?seed=20240229").says("h1", "Puzzle for 29 February 2024");
    browser.get("/challenge?seed=20240229").says("h1", "Challenge for 29 February 2024");
    for seed in ["20230229", "99991231"] {
        browser.get(&format!("/puzzle?seed={seed}")).says("h1", seed);
    }
    assert_ne!(
        browser.get("/puzzle").text("title"),
        browser.get("/puzzle?grade=hard").text("title")
    );
}

#[test]
fn a_sheets_key_says_that_a_lone_number_is_sticks() {
    let page = Server::start().browser().get("/sheet?limit=4&grade=easy");
    assert!(page.texts(".answers li").iter().all(|line| line.starts_with("The row has")));
}

#[test]
fn undo_between_friends_is_nobodys_own() {
    let server = Server::start();
    let mut browser = server.browser();
    let board = browser.start("opponent=friend");
    let moved = browser.take(&board, (1, 1));
    browser.press(&moved, "Undo").says("#status", "The last move was taken back");
}

#[test]
fn codes_are_kept_from_a_browsers_translation() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    for view in ["", "/projector", "/live"] {
        class
            .teacher
            .get(&format!("{}{view}", class.path))
            .says("main [translate=no]", class.code());
    }
    class.pupil(1).get("/").says("#class [translate=no]", class.code());
    assert!(class.teacher.submit_at("/continue", "#offer button").has("#code[translate=no]"));
}

#[test]
fn what_the_host_has_turned_off_is_not_offered() {
    let server = Server::with(&["--max-matches=0", "--max-classes=0"]);
    let mut browser = server.browser();
    for path in ["/", "/new", "/rules", "/teach", "/plans"] {
        let page = browser.get(path);
        assert!(!page.offers("Invite a friend") && !page.offers("Make a class"), "{path}");
        assert!(!page.has("main [value=remote], main [href*=remote]"), "{path}");
    }
}
