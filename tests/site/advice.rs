//! Hints, analyses and reviews are right in every kind of game.

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::{Browser, Page, Server, search::Search};

type Move = (usize, u64);

/// One kind of game, and brute force for it.
struct Kind {
    query: String,
    goal: Option<u64>,
    search: Search,
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

impl Kind {
    /// Reads "Take 2 from row 3" or "Count to 8".
    fn read_move(&self, text: &str, rows: &[u64]) -> Move {
        match (self.goal, &numbers(text)[..]) {
            (Some(goal), &[total, ..]) => (1, total - (goal - rows[0])),
            (None, &[take, row, ..]) if rows.len() > 1 => (row as usize, take),
            (None, &[take, ..]) => (1, take),
            _ => panic!("no move in {text:?}"),
        }
    }

    /// The moves that are listed, and the sticks that are starred, are just those that win.
    fn check_winning_moves(&mut self, page: &Page, is_starred: bool) {
        let rows = page.rows();
        let winning = self.search.winning_moves(&rows);
        let listed = page.texts(".winning li strong");
        let listed: Vec<_> = listed.iter().map(|text| self.read_move(text, &rows)).collect();
        assert_eq!(listed, winning, "{} {}", self.query, page.url);
        if is_starred {
            assert_eq!(
                page.select("#board .wins:not(.counts *)").len(),
                winning.len(),
                "{}",
                page.url
            );
        }
        // Advice on one row tells the reader what to do, so it must have a winning move behind it.
        let advice = page.text("main");
        let promises =
            ["Take all but one", "take the whole row"].iter().any(|it| advice.contains(it));
        assert!(!promises || !winning.is_empty(), "{}", page.url);
    }

    fn check_hint_and_analysis(&mut self, browser: &mut Browser, board: &Page) {
        let wins = self.search.wins(board.rows());
        let first = browser.press(board, "Hint");
        if wins {
            let named = self.read_move(&first.text("#hint"), &board.rows());
            assert!(self.search.winning_moves(&board.rows()).contains(&named), "{}", self.query);
        } else {
            first.says("#hint", "no move");
        }
        let hint = browser.press(&first, "Show how");
        self.check_winning_moves(&hint, true);
        let analysis = browser.press(board, "Analyse this");
        analysis.says(".headline", if wins { "wins" } else { "loses" });
        assert_eq!(
            (analysis.rows(), analysis.text("h1").contains("misère") || self.goal.is_some()),
            (board.rows(), self.query.contains("misere") || self.goal.is_some())
        );
        self.check_winning_moves(&analysis, true);
        assert!(!(self.query.contains("misere") && analysis.has("a[href*=grundy]")));
    }

    fn check_review(&mut self, browser: &mut Browser) {
        let mut step = browser.get("/review?move=1");
        while step.offers("Next move") {
            let next = browser.press(&step, "Next move");
            let (could_win, other_can_win) =
                (self.search.wins(step.rows()), self.search.wins(next.rows()));
            let verdict = match step.text(".headline").as_str() {
                "A winning move." => (true, false),
                "No move was better." => (false, true),
                _ => (true, true),
            };
            assert_eq!(verdict, (could_win, other_can_win), "{} {}", self.query, step.url);
            self.check_winning_moves(&step, could_win && other_can_win);
            let taken = step.rows().iter().sum::<u64>() - next.rows().iter().sum::<u64>();
            assert_eq!(step.select("#board .picked").len() as u64, taken, "{}", step.url);
            step = next;
        }
    }
}

#[test]
fn hints_analyses_and_reviews_agree_with_brute_force_in_every_kind_of_game() {
    let server = Server::start();
    let mut rng = ChaCha8Rng::seed_from_u64(20);
    let bounds: [(&str, &[u64]); 5] = [
        ("", &[]),
        ("limit=1", &[1]),
        ("limit=3", &[1, 2, 3]),
        ("takes=1,3,4", &[1, 3, 4]),
        ("takes=2,3", &[2, 3]),
    ];
    for rule in ["normal", "misere"] {
        for (bound, amounts) in bounds {
            for shape in ["one stick", "one row", "count", "rows"] {
                for opponent in ["easy", "perfect", "friend"] {
                    let rows = match shape {
                        "one stick" => vec![amounts.first().copied().unwrap_or(1)],
                        "rows" if rule == "misere" && bound.starts_with("takes") => continue,
                        "rows" => vec![rng.random_range(2..5), 1, rng.random_range(1..4)],
                        _ => vec![rng.random_range(4..9)],
                    };
                    let listed = rows.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
                    let is_count = shape == "count" || shape == "one stick" && opponent == "friend";
                    let count = if is_count { "up" } else { "down" };
                    let mut kind = Kind {
                        query: format!(
                            "rows={listed}&rule={rule}&{bound}&count={count}&opponent={opponent}"
                        ),
                        goal: is_count.then(|| rows[0]),
                        search: if amounts.is_empty() {
                            Search::new(rule, None)
                        } else {
                            Search::taking(rule, amounts)
                        },
                    };
                    let mut browser = server.browser();
                    let mut board = browser.start(&kind.query);
                    while let Some(&(row, take)) = kind.search.moves(&board.rows()).choose(&mut rng)
                    {
                        kind.check_hint_and_analysis(&mut browser, &board);
                        let stick = board.select(&format!("button[value=row{row}-take{take}]"))[0];
                        board = browser.submit(&board.form_of(stick));
                    }
                    kind.check_review(&mut browser);
                }
            }
        }
    }
}

#[test]
fn the_last_stick_in_misere_is_said_to_lose() {
    let server = Server::start();
    let mut browser = server.browser();
    browser
        .get("/analyse?rows=1&rule=misere")
        .says("main", "The only move takes the last stick, and loses");
    browser.get("/analyse?rows=1&start=9&rule=misere&count=up&limit=2").says("main", "to say 9");
}

#[test]
fn a_game_that_was_lost_from_the_start_can_be_swapped_from_its_review() {
    let server = Server::start();
    let mut browser = server.browser();
    let own = browser.start("rows=2,2&opponent=perfect");
    for board in [own, browser.get("/embed?rows=2,2&opponent=perfect")] {
        let over = browser.finish(board);
        let review = browser.press(&over, "Review the game");
        let swapped = browser.press(review.says("#summary", "The computer won"), "Swap who starts");
        swapped.says("#status", "The computer took").says("h1", "Perfect");
    }
}

#[test]
fn a_review_names_two_friends_as_their_game_did() {
    let server = Server::start();
    let mut browser = server.browser();
    let board = browser.get("/embed?rows=3&opponent=friend&first=computer");
    let over = browser.take(&board, (1, 3));
    browser
        .press(over.says("#status", "Player 2 wins"), "Review the game")
        .says("#summary", "Player 2 won");
}
