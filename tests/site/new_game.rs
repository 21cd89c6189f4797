//! The one page that chooses a game, and its tiles on Teach.

use crate::support::{Page, Server};

const TILE: &str = "#ready-made button";

/// Its rules and its board.
fn game_on(page: &Page) -> String {
    let board = page.select("#board")[0].value();
    let parts = ["data-pins", "data-queen", "data-rows"].map(|name| board.attr(name));
    format!("{} {parts:?}", page.text("h1"))
}

#[test]
fn each_tile_starts_its_whole_set_up_against_the_chosen_opponent() {
    let server = Server::start();
    let mut browser = server.browser();
    let tiles = browser.get("/new").texts(&format!("{TILE} strong"));
    assert_eq!(tiles.len(), 12);
    for (index, name) in tiles.iter().enumerate().filter(|(_, name)| *name != "Random") {
        let mut start = |query: &str| {
            let page = browser.get(&format!("/new?{query}"));
            browser.submit(&page.form_of(page.select(TILE)[index]).with("opponent", "friend"))
        };
        let clean = start("");
        assert!(clean.says("h1", "friend").url.path() == "/" && clean.offers("Hint"), "{name}");
        for before in
            ["rows=9&rule=misere&limit=2&count=up&first=computer&hints=off", "pins=3&queen=x"]
        {
            let game = start(before);
            assert_eq!(
                (game_on(&game), game.text(".headline")),
                (game_on(&clean), clean.text(".headline"))
            );
            assert!(game.offers("Hint"), "{name}");
        }
    }
}

#[test]
fn no_tile_sets_a_game_that_perfect_must_win() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.get("/new?opponent=perfect");
    for tile in page.select(TILE) {
        let game = browser.submit(&page.form_of(tile));
        assert!(
            !game.says("h1", "Against Perfect").offers("Swap who starts"),
            "{}",
            game.text("h1")
        );
    }
    assert!(browser.start("opponent=perfect").offers("Swap who starts"));
}

#[test]
fn a_tile_can_invite_a_friend_or_make_a_class() {
    let server = Server::start();
    let mut browser = server.browser();
    let kayles = browser.get("/new").form("Kayles");
    assert!(browser.submit(&kayles.with("opponent", "remote")).says("h1", "Kayles").has("#invite"));
    let queen = browser.get("/teach?share=link").form("The queen");
    browser.submit(&queen).says("#class-link", "/start?queen=7,5&");
    let queen = browser.get("/teach?activity=pairs").form("The queen");
    browser.submit(&queen).says("main", "Play in pairs · The queen (7, 5)");
}

#[test]
fn a_count_gives_way_to_several_rows_unless_it_has_just_been_chosen() {
    let server = Server::start();
    let mut browser = server.browser();
    let form = browser.get("/new?rows=100&limit=10&count=up").form("Start the game");
    assert_eq!(browser.submit(&form.with("rows", "3,5,7")).rows(), [3, 5, 7]);
    let form = browser.get("/new").form("Start the game");
    browser.submit(&form.with("count", "up")).refuses(400, "one row");
}

#[test]
fn a_refusal_stands_just_above_its_box_in_an_open_fold() {
    let server = Server::start();
    for path in ["/new", "/teach"] {
        for query in ["rows=3,-5", "pins=31", "queen=0,0", "pins=3&limit=2"] {
            let page = server.browser().get(&format!("{path}?{query}"));
            assert!(page.has("details[open] #error + .field [aria-invalid]"), "{path}?{query}");
            assert!(page.select("#error").len() == 1 && !page.has("details:not([open]) #error"));
        }
    }
}

#[test]
fn either_reading_of_a_refused_range_clears_the_refusal() {
    let server = Server::start();
    let mut browser = server.browser().with_header("accept", "text/html");
    let form = browser.get("/new").form("Start the game").with("takes", "1-3");
    let refused = browser.submit(&form);
    for link in refused.refuses(400, "1-3").select("#error a") {
        assert_eq!(browser.open(refused.url.join(link.attr("href").unwrap()).unwrap()).code, 200);
    }
    assert_eq!(refused.select("#error a").len(), 2);
}

#[test]
fn a_count_gives_way_to_several_rows_in_a_link_too() {
    let server = Server::start();
    let mut browser = server.browser();
    let form = browser.get("/new?rows=21&count=up").form("Make it into a link");
    browser.submit(&form.with("rows", "3,5,7")).says("#class-link", "rows=3,5,7");
}
