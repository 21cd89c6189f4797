//! Going from one game to the next without leaving the board.

use crate::support::{Browser, Page, Server, search::Search};

fn win(browser: &mut Browser, mut page: Page) -> Page {
    let mut search = Search::new(page.attribute("#board", "data-rule"), None);
    while !page.is_over() {
        page = browser.take(&page, search.winning_moves(&page.rows())[0]);
    }
    page
}

#[test]
fn the_level_and_the_rule_change_in_one_step() {
    let server = Server::start();
    let mut browser = server.browser();
    let first = browser.get("/");
    assert!(first.says(".status .how", "Choose a stick").score() == (0, 0) && !first.has(".score"));
    let medium = browser.press(&first, "Medium");
    let misere = browser.press(&medium, "Loses");
    assert_eq!(misere.text("h1"), "Last stick loses (misère) · Against Medium");
    assert_eq!((misere.rows(), misere.score()), (vec![1, 3, 5, 7], (0, 0)));
    browser.submit(&misere.form("Easy").with("opponent", "remote")).refuses(400, "easy, medium or");
    assert!(!browser.start("rows=5,7&takes=1,3").offers("Loses"), "that needs one row");
}

#[test]
fn a_win_leads_up_the_levels_to_a_perfect_that_can_be_beaten() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut page = browser.start("rows=3,4,5");
    for level in ["Medium", "Perfect"] {
        let won = win(&mut browser, page);
        assert!(!won.has(".crowned"));
        page = browser.press(&won, &format!("Next level: {level}"));
    }
    let won = win(&mut browser, page);
    assert!(won.says("#status", "You beat Perfect!").has(".crowned") && !won.offers("Next level"));
    assert!(won.offers("Try the challenge"));
    assert_ne!(browser.press(&won, "New board").rows(), [3, 4, 5]);

    // Medium sometimes loses 2-2 from the winning side. Perfect never would, so it has to start.
    let mut games = (0..200).map(|_| {
        let page = browser.start("rows=2,2&opponent=medium");
        let page = browser.take(&page, (1, 1));
        browser.finish(page)
    });
    let won = games.find(|page| page.offers("Next level")).unwrap();
    browser.press(&won, "Next level").says("#status", "The computer took");
}

#[test]
fn play_again_after_random_deals_afresh() {
    let server = Server::start();
    let mut browser = server.browser();
    let link = browser.get("/start?rows=random");
    for page in [browser.press(&link, "Play"), server.browser().get("/embed?rows=random")] {
        let rows = page.rows();
        let is_embedded = page.has(".embed");
        let over = browser.finish(page);
        if is_embedded {
            assert!(over.link("Play again").unwrap().as_str().contains("rows=random"));
        } else {
            assert_ne!(browser.press(&over, "Play again").rows(), rows);
        }
    }
    let fixed = browser.start("rows=2,3");
    let over = browser.finish(fixed);
    assert_eq!(browser.press(&over, "Play again").rows(), [2, 3]);
}

#[test]
fn a_hint_draws_groups_on_the_sticks_where_they_decide_the_move() {
    let server = Server::start();
    let mut browser = server.browser();
    for (query, unpaired) in
        [("rows=1,4,6", 2), ("rows=1,1,6&rule=misere", 0), ("rows=5,6&limit=3", 0)]
    {
        let page = browser.start(query);
        let first = browser.press(&page, "Hint");
        let hint = browser.press(&first, "Show how");
        assert_eq!(
            (hint.select(".group.odd").len(), hint.has("#groups")),
            (unpaired, unpaired > 0)
        );
    }
}

#[test]
fn the_manifest_and_its_icons_are_served_under_a_prefix() {
    let port = crate::support::free_port().to_string();
    let public = format!("http://127.0.0.1:{port}/nim");
    let _server = Server::with(&["--listen", &port, "--public-url", &public]);
    let mut browser = Browser::new(&public);
    let page = browser.get("/");
    let mut fetch = |path: &str| browser.open(page.url.join(path).unwrap());
    let manifest = fetch(page.attribute("link[rel=manifest]", "href"));
    let manifest: serde_json::Value = serde_json::from_str(&manifest.body).unwrap();
    assert_eq!(manifest["start_url"], "/nim/");
    let icons = [0, 1].map(|index| manifest["icons"][index]["src"].as_str().unwrap());
    for icon in icons.into_iter().chain([page.attribute("link[rel=apple-touch-icon]", "href")]) {
        assert_eq!(fetch(icon).header("content-type"), "image/png");
    }
}

#[test]
fn undo_and_new_game_keep_their_places_through_a_game() {
    let server = Server::start();
    let mut browser = server.browser();
    let abandoned = browser.start("rows=5,7");
    browser.take(&abandoned, (1, 1));
    let fresh = browser.start("rows=2,2&opponent=perfect");
    let moved = browser.take(&fresh, (1, 1));
    let undone = browser.press(&moved, "Undo");
    let over = browser.take(&undone, (1, 2));
    for page in [&fresh, &moved, &undone, &over] {
        assert_eq!(page.texts("#tools .button")[1..], ["Undo", "New game"]);
        page.says("#more", "Back to last game");
    }
    assert!(undone.has("#tools [disabled]") && !moved.has("#tools [disabled]"));
}

#[test]
fn a_replaced_game_is_offered_on_the_board_that_replaced_it_and_then_on_new_game() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("rows=5,7&opponent=friend");
    let page = browser.take(&page, (1, 1));
    let page = browser.take(&page, (2, 1));
    browser.press(&page, "Undo");
    browser.start("rows=9").says("#status", "Your last game is kept");
    let page = browser.start("rows=1");
    let over = browser.finish(page);
    assert!(over.offers("Back to last game"));
    let next = browser.press(&over, "Play again");
    assert!(!next.offers("Back to last game") && !next.text("#status").contains("kept"));

    let form = browser.press(&next, "New game");
    let back = browser.press(form.says("#resume", "4-7"), "Back to last game");
    assert!(back.rows() == [4, 7] && !back.text("#status").contains("taken back"));
}

#[test]
fn practice_is_kept_beside_a_game_that_was_put_aside() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("rows=4,4&opponent=perfect");
    browser.finish(page);
    let page = browser.start("rows=9,9");
    browser.take(&page, (1, 1));
    let review = browser.get("/review?move=3");
    let practice = browser.press(&review, "Try again from here");
    let other = browser.press(&practice, "Medium");
    let back = browser.press(other.says("#status", "kept"), "Back to last game");
    assert_eq!(back.says("h1", "Practice").rows(), practice.rows());
    assert_eq!(browser.get("/new").select("#resume button").len(), 1);
}
