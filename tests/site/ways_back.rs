//! No single tap throws a game away, and each ending has the right way on.

use crate::{
    challenge::clear,
    support::{Browser, Page, Server, class::Class, search::Search},
};

fn begin(browser: &mut Browser, opponent: &str) -> Page {
    let board = browser.start(&format!("rows=9,9&opponent={opponent}"));
    browser.take(&board, (1, 2))
}

#[test]
fn every_way_to_another_game_has_a_way_back() {
    let server = Server::start();
    for opponent in ["perfect", "friend"] {
        for (path, label) in [
            ("/", "Medium"),
            ("/", "Loses"),
            ("/new", "Start the game"),
            ("/start?rows=4", "Play"),
            ("/review", "Swap who starts"),
            ("/review?move=1", "Try again from here"),
        ] {
            let mut browser = server.browser();
            let lost = browser.start("rows=1,1&opponent=perfect");
            browser.finish(lost);
            let begun = begin(&mut browser, opponent);
            let page = browser.get(path);
            let other = browser.submit(&page.form(label));
            assert!(
                other.says("#status", "Your last game is kept").has("#more [action$=resume]"),
                "{label}"
            );
            let back = browser.press(&other, "Back to last game");
            assert_eq!((back.rows(), back.text("h1")), (begun.rows(), begun.text("h1")), "{label}");
        }
    }
}

#[test]
fn a_game_that_was_put_aside_outlasts_more_taps_and_counts_once() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut page = begin(&mut browser, "perfect");
    for label in ["Medium", "Easy", "Loses", "Take 1 from", "Back to last game"] {
        page = browser.press(&page, label);
    }
    assert_eq!(page.rows(), [7, 7]);
    assert!(page.offers("Back to last game"), "the other game is kept in its turn");
    assert_eq!(browser.finish(page).score(), (0, 1));
}

#[test]
fn a_code_keeps_the_games_of_both_browsers() {
    let server = Server::start();
    let [mut one, mut other] = [(); 2].map(|()| server.browser());
    begin(&mut one, "perfect");
    other.start("rows=3");
    one.continue_from(&mut other);
    let board = one.get("/");
    assert_eq!(one.press(&board, "Back to last game").rows(), [7, 7]);
}

#[test]
fn a_run_that_ends_on_its_first_board_leads_to_another_and_has_nothing_to_share() {
    let server = Server::start();
    let mut browser = server.browser();
    let first = browser.get("/challenge?seed=7");
    let can_win = !Search::new("normal", None).winning_moves(&first.rows()).is_empty();
    let wrong = browser.press(&first, if can_win { "The computer starts" } else { "I will start" });
    let ended = browser.finish(wrong);
    assert!(
        !ended.says("#tools .main", "Start another run").has("#share")
            && ended.offers("Learn the trick")
    );
    assert!(browser.press(&ended, "Start another run").has("#choose"));
}

#[test]
fn a_code_that_is_typed_from_a_match_leads_back_to_it() {
    let server = Server::start();
    let [mut host, mut in_chat, mut real] = [(); 3].map(|()| server.browser());
    let path = host.start("opponent=remote&first=computer").url.path().to_owned();
    in_chat.submit_at(&path, "#join button");
    let watching = real.get(&path);
    assert!(!watching.text("main").contains("your friend"));
    let form = real.press(&watching, "Continue here with a code").form("Use the code");
    let offer = real.submit(&form.with("code", &in_chat.offer()));
    let done = real.submit(&offer.form_at("#adopt button"));
    let play = done.url.join(done.attribute("main a.main", "href")).unwrap();
    assert!(play.path() == path && real.open(play).has("#board button"));
}

#[test]
fn a_move_that_comes_too_late_is_told_the_reason_first() {
    let server = Server::start();
    for (button, reason) in [
        ("#resign button", "Your friend gave up"),
        ("#free button", "Your friend has freed your seat"),
    ] {
        let [mut host, mut guest] = [(); 2].map(|()| server.browser());
        let path = host.start("opponent=remote&first=computer").url.path().to_owned();
        let board = guest.submit_at(&path, "#join button");
        host.submit_at(&path, button);
        let status = guest.take(&board, (1, 1)).text("#status");
        assert!(status.starts_with(reason), "{status}");
    }
}

#[test]
fn the_younger_track_marks_its_final_and_its_challenge() {
    let server = Server::start();
    let mut browser = server.browser();
    let marks = |browser: &mut Browser| browser.get("/learn").select("#school .final.done").len();
    let start = browser.get("/start?rows=random&limit=4&count=up&opponent=perfect");
    let mut page = browser.submit(&start.form("Play"));
    while !page.is_over() {
        let take = Search::new("normal", Some(4)).winning_moves(&page.rows())[0].1;
        page = browser.submit(&page.form_at(&format!("[value=row1-take{take}]")));
    }
    assert!(page.has(".crowned") && marks(&mut browser) == 1);

    let mut page = browser.get("/challenge?seed=4&limit=3");
    for board in 1..=5 {
        page = clear_one_row(&mut browser, &page);
        assert_eq!(page.has(".crowned"), board == 5);
        page = browser.press(&page, "Next board");
    }
    assert_eq!(marks(&mut browser), 2);
    browser.get("/").says("#carry-on a[href*='limit=3']", "Challenge 4 (one row");
}

fn clear_one_row(browser: &mut Browser, page: &Page) -> Page {
    let mut search = Search::new("normal", Some(3));
    let can_win = !search.winning_moves(&page.rows()).is_empty();
    let mut page =
        browser.press(page, if can_win { "I will start" } else { "The computer starts" });
    while !page.is_over() {
        page = browser.take(&page, search.winning_moves(&page.rows())[0]);
    }
    page
}

#[test]
fn a_page_in_the_default_language_offers_the_browsers_own() {
    let server = Server::start();
    let mut arabic = server.browser().with_header("accept-language", "ar-EG,ar;q=0.9,en;q=0.5");
    for path in
        ["/learn/trap", "/puzzle", "/challenge", "/c", &Class::make(&server.browser(), "").path]
    {
        let page = arabic.get(path);
        assert_eq!(page.attribute("#language-offer[lang=ar] a", "href"), format!("/ar{path}"));
        assert!(
            page.header("vary").contains("accept-language")
                && !page.text("#language-offer").is_ascii()
        );
        assert!(!arabic.get(&format!("/en{path}")).has("#language-offer"));
    }
    assert!(
        !server.browser().with_header("accept-language", "en-GB").get("/c").has("#language-offer")
    );
}

#[test]
fn a_shared_run_names_no_language_and_warns_of_a_local_address() {
    let server = Server::start();
    let mut browser = server.browser();
    let first = browser.get("/challenge?seed=7");
    clear(&mut browser, &first);
    let page = browser.get("/de/challenge?seed=7");
    assert_eq!(
        page.attribute("#challenge-link", "href"),
        format!("{}/challenge?seed=7", server.url)
    );
    assert!(page.has("#share .alert"));
}

#[test]
fn a_stray_move_between_two_switches_loses_neither_game() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut page = browser.start("rows=9,9,9&opponent=perfect");
    let mut games = Vec::new();
    for (take, switch) in [(1, "Medium"), (5, "Easy")] {
        let moved = browser.take(&page, (1, take));
        assert_eq!(moved.text("#more").contains("Back to last game"), !games.is_empty());
        games.push(moved.rows());
        page = browser.press(&moved, switch);
    }
    for rows in games.iter().rev() {
        page = browser.press(&page, "Back to last game");
        assert_eq!(page.rows(), *rows);
    }
}
