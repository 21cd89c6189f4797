//! The review and the analysis of pins, the queen and their sums.

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::support::{
    Browser, Server,
    sum_search::{Sum, SumSearch},
};

fn answer(browser: &mut Browser, query: &str) -> Value {
    serde_json::from_str(&browser.get(&format!("/analyse.json?{query}")).body).unwrap()
}

/// As a button's value.
fn written(mv: &Value) -> String {
    match (&mv["pin"], &mv["queen"]) {
        (Value::Number(pin), _) => format!("pin{pin}-take{}", mv["take"]),
        (_, Value::Array(to)) => format!("queen{}-{}", to[0], to[1]),
        _ => format!("row{}-take{}", mv["row"], mv["take"]),
    }
}

#[test]
fn the_json_and_the_page_agree_with_search() {
    let server = Server::start();
    let (mut browser, mut search, mut rng) =
        (server.browser(), SumSearch::default(), StdRng::seed_from_u64(3));
    for _ in 0..60 {
        let [a, b, x, y, row] = [1..6, 0..5, 0..6, 0..6, 0..5].map(|range| rng.random_range(range));
        let queen = if rng.random() { format!("{x},{y}") } else { String::new() };
        let query = format!("pins={a},{b}&queen={queen}&rows={row}");
        let (json, page) =
            (answer(&mut browser, &query), browser.get(&format!("/analyse?{query}")));
        let sum = Sum::on(&page);
        let winning = BTreeSet::from_iter(search.winning_moves(&sum));
        assert_eq!(
            json["winning_moves"].as_array().unwrap().iter().map(written).collect::<BTreeSet<_>>(),
            winning
        );
        assert_eq!(
            (&json["nim_sum"], &json["mover_wins"]),
            (&json!(search.value(&sum)), &json!(!winning.is_empty()))
        );
        assert_eq!(
            (page.select("#board a").len(), page.select("#board a.wins").len()),
            (sum.moves().len(), winning.len())
        );
    }
}

#[test]
fn the_known_answers_hold_up_to_the_limits() {
    let server = Server::start();
    let mut browser = server.browser();
    assert_eq!(
        answer(&mut browser, "pins=1,11"),
        json!({"pins": [1, 11], "queen": null, "rows": [], "rule": "normal", "limit": null, "nim_sum": 7,
            "mover_wins": true, "moves_left": null, "winning_moves": [{"pin": 6, "take": 1}, {"pin": 10, "take": 1}]})
    );
    assert_eq!(answer(&mut browser, "rows=3&queen=4,2")["mover_wins"], false);
    let far = answer(&mut browser, "queen=100+and+50");
    assert!(far["winning_moves"].as_array().unwrap().contains(&json!({"queen": [81, 50]})));
    let page = browser.get("/analyse?queen=100+and+50");
    browser.press(&page, "Move the queen to (81, 50)").says("#status", "The player to move loses");
    assert_eq!(answer(&mut browser, "pins=300")["nim_sum"], 4);
    let singles = browser.get(&format!("/analyse?pins={}", ["1"; 299].join(",")));
    assert!(singles.says("main", "Winning moves in all: 299").body.len() < 200_000);
    for (query, cause) in
        [("pins=200,101", "300 pins"), ("queen=101,0", "0 to 100"), ("pins=3&limit=2", "without")]
    {
        browser.get(&format!("/analyse?{query}")).refuses(400, cause);
        assert!(answer(&mut browser, query)["error"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn the_analysis_can_be_walked_to_the_end_and_played_from() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut page = browser.get("/analyse?pins=2,3&queen=2,1&rows=2");
    let form = browser.press(&page, "Play from here");
    assert_eq!(Sum::on(&browser.press(&form, "Start the game")), Sum::on(&page));
    while let Some(link) =
        page.select("#board a").last().map(|link| link.attr("href").unwrap().to_owned())
    {
        page = browser.get(&link);
        assert_eq!(page.code, 200, "{link}");
    }
    page.says("#status", "That was the last move");
}

#[test]
fn the_review_names_the_move_that_lost_and_a_better_one_which_can_be_tried() {
    let server = Server::start();
    let (mut browser, mut search, mut rng) =
        (server.browser(), SumSearch::default(), StdRng::seed_from_u64(4));
    for (game, mistake) in [
        ("pins=1,11", "pin1-take1"),
        ("queen=7,5", "queen7-3"),
        ("pins=5&queen=4,2&rows=6", "queen4-0"),
    ] {
        let start = browser.start(&format!("{game}&opponent=perfect"));
        assert!(!search.winning_moves(&Sum::on(&start)).contains(&mistake.into()));
        let mut page = browser.play(&start, mistake);
        while let Some((mv, _)) = Sum::on(&page).moves().choose(&mut rng) {
            page = browser.play(&page, mv);
        }
        let review = browser.press(&page, "Review the game");
        review.says("#summary", "Move 1 was the mistake").says("#status", "This would have won");
        assert_eq!(
            review.select("#board .wins").len(),
            search.winning_moves(&Sum::on(&start)).len()
        );
        assert!(Sum::on(&review) == Sum::on(&start) && review.has("#board .picked"));
        assert_eq!(review.has("#queen .safe"), game == "queen=7,5", "safe only when alone");
        assert!(!review.has("#queen b"), "values belong to the working");
        let shared = server.browser().get(review.attribute("#review-link", "href"));
        assert_eq!(Sum::on(shared.says("#summary", "Move 1 was the mistake")), Sum::on(&start));

        let mut practice = browser.press(&review, "Try again from here");
        while let Some(button) = search.right_button(&practice) {
            practice = browser.submit(&practice.form_at(&button));
        }
        assert_eq!(practice.says("#status", "You win").score(), page.score());
    }
}

#[test]
fn a_move_of_the_queen_is_marked_where_it_ended() {
    let server = Server::start();
    let mut browser = server.browser();
    let start = browser.start("queen=7,5&opponent=perfect");
    let page = browser.play(&start, "queen7-3");
    assert!(page.has("#queen tr:nth-child(3) td:last-child .was:not(.theirs)"));
    assert!(page.has("#queen .her ~ .was.theirs"));
}

#[test]
fn a_queen_typed_into_the_first_form_is_analysed_alone() {
    let server = Server::start();
    let mut browser = server.browser();
    let form = browser.get("/analyse").form("Analyse").with("queen", "100, 50");
    browser.submit(&form).says("main", "(81,");
}
