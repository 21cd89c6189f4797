//! `/analyse` and `/analyse.json`.

use serde_json::{Value, json};

use crate::support::{Server, search::Search};

#[test]
fn json_has_its_fixed_shape() {
    let server = Server::start();
    let page = server.browser().get("/analyse.json?rows=3,5,7");
    assert_eq!(
        page.body,
        r#"{"rows":[3,5,7],"rule":"normal","limit":null,"nim_sum":1,"mover_wins":true,"moves_left":15,"winning_moves":[{"row":1,"take":1},{"row":2,"take":1},{"row":3,"take":1}]}"#
    );
    assert_eq!(
        (page.header("cache-control"), page.header("set-cookie")),
        ("public, max-age=3600", "")
    );
}

#[test]
fn json_handles_limits_the_largest_position_and_refusals() {
    let server = Server::start();
    let get = |query: &str| {
        let page = server.browser().get(&format!("/analyse.json?{query}"));
        (page.code, serde_json::from_str::<Value>(&page.body).unwrap())
    };
    let (_, limited) = get("rows=15&limit=3&rule=misere");
    assert_eq!(
        [&limited["moves_left"], &limited["winning_moves"]],
        [&Value::Null, &json!([{"row": 1, "take": 2}])]
    );
    let largest = format!("rows={}", ["1000000000000"; 64].join(","));
    assert_eq!(get(&largest).1["moves_left"], 64_000_000_000_000_u64);
    assert_eq!(
        server.browser().get(&format!("/analyse?{largest}")).texts(".binary tbody tr").len(),
        64
    );
    for (query, cause) in [
        (format!("{largest},1"), "64"),
        ("rows=1000000000001".into(), "too many sticks"),
        ("rows=0,0".into(), "empty"),
        ("rule=x".into(), "misere"),
    ] {
        let (code, body) = get(&query);
        assert!(code == 400 && body["error"].as_str().unwrap().contains(cause), "{body}");
    }
}

#[test]
fn each_stick_is_marked_as_search_says_and_leads_to_the_next_position() {
    let server = Server::start();
    let mut browser = server.browser();
    for (rule, limit) in [("normal", None), ("misere", None), ("misere", Some(2))] {
        let mut search = Search::new(rule, limit);
        let mut page = browser.get(&format!(
            "/analyse?rows=2,4,5&rule={rule}&limit={}",
            limit.map(|limit| limit.to_string()).unwrap_or_default()
        ));
        assert!(
            page.has("meta[name=robots][content*=nofollow]")
                && !page.has("#board a:not([rel=nofollow])")
        );
        while !page.is_over() {
            let mut rows = page.rows();
            let (legal, winning) = (search.moves(&rows), search.winning_moves(&rows));
            assert_eq!(
                (page.select("#board a").len(), page.select("#board .wins").len()),
                (legal.len(), winning.len())
            );
            for &(row, take) in &winning {
                page.says("#board .wins", &format!("Take {take} from row {row}: winning"));
            }
            page = browser.take(&page, legal[0]);
            rows[legal[0].0 - 1] -= 1;
            assert_eq!(page.rows(), rows);
        }
        page.says("#status", if rule == "misere" { "has lost" } else { "has won" });
    }
}

#[test]
fn the_board_leads_to_analysis_and_analysis_back_to_play() {
    let server = Server::start();
    let mut browser = server.browser();
    let board = browser.start("rows=1,0,1&rule=misere");
    let page = browser.press(&board, "Analyse this position");
    page.says("#status", "The player to move wins")
        .says("main", "lasts 2 moves")
        .says("main", "wins”, the player to move loses");
    let form = browser.press(&page, "Play from here");
    assert_eq!(browser.press(&form, "Start the game").says("h1", "misère").rows(), [1, 0, 1]);
    assert!(!browser.get("/analyse?rows=101").says("main", "Take 101.").offers("Play from here"));
}

#[test]
fn rows_too_big_to_draw_are_walked_to_the_end_and_back_to_the_start() {
    let server = Server::start();
    let mut browser = server.browser();
    let start = browser.get("/analyse?rows=40,50,60");
    start.says(".how", "too big to draw");
    assert_eq!(start.texts(".winning a").len(), 3);
    let lost = browser.take(&start, (1, 26));
    lost.says("#status", "The rows have 14, 50 and 60 sticks. The player to move loses");
    browser.take(&lost, (3, 1)).says("#status", "The rows have 14, 50 and 59 sticks");

    let start = browser.get("/analyse?rows=0,1000000000000&rule=misere");
    let last = browser.take(&start, (2, 999_999_999_999));
    let end = browser.take(&last, (2, 1));
    for label in ["Back to the start", "Analyse"] {
        browser.press(&end, label).says("#status", "0 and 1000000000000").says("h1", "misère");
    }
}
