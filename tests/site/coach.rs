//! Review, lessons and puzzles.

use crate::support::{Page, Server, search::Search};

#[test]
fn there_is_nothing_to_review_until_a_game_ends() {
    let server = Server::start();
    let mut browser = server.browser();
    browser.start("");
    assert!(
        browser
            .get("/review")
            .says("main", "You have not finished a game")
            .offers("Go to the board")
    );
}

#[test]
fn a_review_names_the_losing_move_and_lets_it_be_tried_again_off_the_scoreboard() {
    let server = Server::start();
    // Perfect has four replies to this opening, and the test needs one of them.
    let mut openings = (0..100).map(|_| {
        let mut browser = server.browser();
        let start = browser.start("rows=3,5&opponent=perfect");
        (browser.take(&start, (2, 2)), browser)
    });
    let (page, mut browser) = openings.find(|(page, _)| page.rows() == [2, 3]).unwrap();
    let page = browser.take(&page, (2, 2));
    let lost = browser.finish(page);
    let review = browser.press(&lost, "Review the game");
    assert_eq!(
        review.text("#summary"),
        "The computer won in 6 moves. Move 3 was the mistake that decided the game."
    );
    review
        .says("#status", "Move 3 of 6. The rows have 2 and 3 sticks. You took 2 from row 2. Taking 1 from row 2 would have won")
        .says(".winning", "3 XOR 1 = 2");
    review.says(
        ".chart + p",
        "You could have won from the start. The lead went to the computer after move 3",
    );

    let mut step = browser.press(&review, "You took 2 from row 2");
    let mut boards = vec![step.rows()];
    while step.offers("Next move") {
        step = browser.press(&step, "Next move");
        boards.push(step.rows());
    }
    assert_eq!(boards, [[3, 5], [3, 3], [2, 3], [2, 1], [1, 1], [0, 1], [0, 0]]);

    assert!(!browser.get("/review?move=2").offers("Try again"), "that move was the computer's");
    let blunder = browser.press(&step, "Show move 3");
    let practice = browser.press(&blunder, "Try again from here");
    assert_eq!(practice.says("h1", "Practice").says("#status", "Practice").rows(), [2, 3]);
    browser.get("/review").says("#summary", "Move 3 was the mistake that decided the game");
    let mut page = practice;
    while !page.is_over() {
        page = browser.take(&page, Search::new("normal", None).winning_moves(&page.rows())[0]);
    }
    assert_eq!(page.says("#status", "You win").score(), (0, 1));

    browser
        .press(&page, "Back to the review")
        .says("#summary", "Move 3 was the mistake that decided the game");
    assert_eq!(
        browser.open(step.url.clone()).code,
        200,
        "the real game is longer than the practice"
    );
    let next_game = browser.press(&page, "Play again");
    browser.press(&next_game, "Review your last game").says("#summary", "The computer won");
    let short = browser.start("rows=1");
    browser.finish(short);
    browser.open(step.url).says("#error", "another game since").says("#status", "Move 1 of 1");
}

#[test]
fn a_game_lost_from_the_start_blames_no_move() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.start("opponent=perfect");
    browser.finish(page);
    let review = browser.get("/review");
    assert!(
        !review
            .says("#summary", "You could not win from this start")
            .text("main")
            .contains("was the mistake that decided the game")
    );
    browser.get("/review?move=99").refuses(400, "from 1 to");
}

#[test]
fn slips_that_went_unpunished_are_pointed_out() {
    let server = Server::start();
    let mut browser = server.browser();
    // Easy usually misses the one winning move here, and the reply below then hands the win back.
    let mut search = Search::new("normal", None);
    let page = (0..100)
        .map(|_| browser.start("rows=6,7&first=computer"))
        .find(|page| page.rows() != [6, 6])
        .unwrap();
    let winning = search.winning_moves(&page.rows());
    let slip = search.moves(&page.rows()).into_iter().find(|mv| !winning.contains(mv)).unwrap();
    let page = browser.take(&page, slip);
    browser.finish(page);
    browser
        .get("/review")
        .says(".chart + p", "The lead went to you after move 1")
        .says(".steps li:first-child", "A mistake, but the other player did not use it");
}

fn search_for(page: &Page) -> Search {
    Search::new(if page.text(".how, h1").contains("misère") { "misere" } else { "normal" }, None)
}

fn pictured(page: &Page, within: &str) -> Vec<Vec<u64>> {
    let rows = |text: &str| text.split(',').map(|sticks| sticks.parse().unwrap()).collect();
    let pictures = page.select(&format!("{within} figure"));
    pictures.iter().map(|picture| rows(picture.attr("data-rows").unwrap())).collect()
}

#[test]
fn a_wrong_move_keeps_the_prompt_and_balancing_is_worked_in_pictures() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.get("/learn/balance");
    assert_eq!(pictured(&page, "#worked"), [[1, 4, 6], [1, 4, 6], [1, 4, 6], [1, 4, 5]]);
    assert_eq!(page.texts("#worked .covered"), ["?", "4 + 1 = 5"]);
    browser.take(&page, (3, 4)).says("#status", "Cover row 3 with your hand");
}

#[test]
fn next_leads_to_what_is_still_unwon() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut win = |path: &str| {
        let mut page = browser.get(path);
        while !page.is_over() {
            page = browser.take(&page, search_for(&page).winning_moves(&page.rows())[0]);
        }
        page.link("Next").map(|next| next[url::Position::BeforePath..].to_owned()).unwrap()
    };
    assert_eq!(win("/learn/two-rows?step=2"), "/learn/two-rows?step=1#status");
    assert_eq!(win("/learn/two-rows?step=1"), "/learn/pairs");
    win("/learn/marienbad");
    assert_eq!(win("/learn/marienbad"), "/learn/one-row");
    win("/learn/one-row");
    assert_eq!(win("/learn/one-row"), "/learn/pairs");
}

#[test]
fn the_whole_ladder_is_won_through_its_forms_and_every_wrong_move_is_explained() {
    let server = Server::start();
    let mut browser = server.browser();
    let game = browser.start("rows=4,6&opponent=friend");
    let ladder = browser.get("/learn");
    let mut page = browser.press(&ladder, "Start the first lesson");
    while !page.offers("Final test") {
        if page.is_over() {
            page = browser.press(page.says("#status", "You win"), "Next");
            continue;
        }
        let (rows, mut search) = (page.rows(), search_for(&page));
        let winning = search.winning_moves(&rows);
        if page.has("#choose") {
            let [right, wrong] = match winning.is_empty() {
                true => ["The computer starts", "I will start"],
                false => ["I will start", "The computer starts"],
            };
            let again = browser.press(&page, wrong);
            page = browser.press(again.says("#status", "Choose again"), right);
            continue;
        }
        for (row, take) in search.moves(&rows).into_iter().filter(|mv| !winning.contains(mv)) {
            let again = browser.take(&page, (row, take));
            again
                .says("#status", &format!("Taking {take} from row {row} "))
                .says("#status", "loses")
                .says("#status", "Try another");
            assert_eq!(again.rows(), rows);
            let mut left = rows.clone();
            left[row - 1] -= take;
            let shown = pictured(&again, "#wrong");
            assert_eq!(shown[0], left);
            assert!(shown.get(1).map_or(left.iter().all(|&sticks| sticks == 0), |answer| {
                answer.iter().zip(&left).filter(|(after, before)| after != before).count() == 1
                    && !search.wins(answer.clone())
            }));
            let assumes_normal_play = ["copies you", "equal rows"]
                .iter()
                .any(|words| again.text("#status").contains(words));
            assert!(!(assumes_normal_play && again.text(".how").contains("misère")));
        }
        page = browser.take(&page, winning[0]);
    }
    let done = browser.get("/learn");
    assert_eq!(done.texts("#several-rows ol small"), ["Done"; 12]);
    assert!(!done.body.contains("You can beat") && !page.body.contains("can now beat"));
    assert!(browser.press(&page, "Final test").has("#choose"));
    assert_eq!(browser.take(&game, (1, 1)).rows(), [3, 6], "the game in progress is untouched");
    assert_eq!(browser.get("/").score(), (0, 0));
}

#[test]
fn any_lesson_opens_and_groups_are_drawn_and_spoken() {
    let server = Server::start();
    let mut browser = server.browser();
    let page = browser.get("/learn/balance");
    page.says("#board", "Row 2: 3 sticks, in groups of 2 and 1")
        .says("#status", "The 4s and 2s do not pair up");
    assert_eq!((page.select("[data-group]").len(), page.select(".group.odd").len()), (4, 2));
    let seven = browser.get("/learn/groups");
    browser
        .press(&seven, "Take the group of 4 from row 3")
        .says("#status", "You took 4 from row 3");
    browser.submit(&page.form("Take 1 from").with("move", "row1-take9")).refuses(400, "has only 1");
    browser.get("/learn/balance?moves=1-1").refuses(400, "moves");
}

#[test]
fn puzzles_accept_exactly_the_answers_that_search_does() {
    let server = Server::start();
    for query in ["grade=easy", "grade=easy&rule=misere", "grade=medium&rule=misere"] {
        for seed in 0..8 {
            let mut browser = server.browser();
            let page = browser.get(&format!("/puzzle?seed={seed}&{query}"));
            let mut search = search_for(&page);
            let winning = search.winning_moves(&page.rows());
            let mark = |right| if right { "Correct" } else { "Not this time" };
            for mv in search.moves(&page.rows()) {
                browser
                    .take(&page, mv)
                    .says("#status", mark(winning.contains(&mv)))
                    .says("main", "nim-sum");
            }
            browser
                .press(&page, "There is no winning move")
                .says("#status", mark(winning.is_empty()));
        }
    }
}

#[test]
fn a_big_puzzle_can_be_answered_by_row_and_number() {
    let server = Server::start();
    let mut browser = server.browser();
    let form = browser.get("/puzzle?seed=20261225&grade=hard").form("Take").with("row", "2");
    browser.submit(&form.clone().with("take", "10")).refuses(400, "has only 9");
    browser.submit(&form.with("take", "2")).says("#status", "Correct");
}

pub fn solution(page: &Page) -> String {
    match search_for(page).winning_moves(&page.rows()).first() {
        Some((row, take)) => format!("Take {take} from row {row}"),
        None => "There is no".into(),
    }
}

#[test]
fn the_default_puzzle_is_the_days() {
    let server = Server::start();
    let today = || time::OffsetDateTime::now_utc().date().to_string().replace('-', "");
    // Midnight may fall between the two readings.
    let (before, page, after) = (today(), server.browser().get("/puzzle"), today());
    let seed = page.says("h1", "Puzzle for").attribute("[name=seed]", "value");
    assert!(seed == before || seed == after, "{seed}");
}

#[test]
fn a_run_repeats_no_rows_and_never_counts_twice() {
    let server = Server::start();
    let mut browser = server.browser();
    let first = "/puzzle?seed=20261225&grade=easy";
    let (mut page, mut seen) = (browser.get(first), std::collections::HashSet::new());
    for _ in 0..60 {
        let mut rows = page.rows();
        rows.sort_unstable();
        assert!(seen.insert((page.text("h1 span"), rows)), "{}", page.url);
        let answered = browser.press(&page, &solution(&page));
        page = browser.press(&answered, "Next puzzle");
    }
    page.says("h1", "Medium");
    let again = browser.get(first);
    let again = browser.press(&again, &solution(&again));
    assert_eq!(again.says("#streak", "Only your first").attribute("#streak", "data-streak"), "60");
    assert_eq!(browser.press(&again, "Next puzzle").url, page.url);
}

#[test]
fn a_streak_counts_first_answers_only() {
    let server = Server::start();
    let mut browser = server.browser();
    let mut page = browser.get("/puzzle?seed=20270429");
    for (right, streak) in [(true, "1"), (true, "2"), (false, "0"), (true, "1")] {
        let solution = solution(&page);
        let mistake = if solution.starts_with("Take") { "There is no" } else { "Take 1 from" };
        browser.press(&page, if right { &solution } else { mistake });
        let repeated = browser.press(&page, &solution);
        assert_eq!(repeated.attribute("#streak", "data-streak"), streak);
        page = browser.press(&repeated, "Next puzzle");
    }
    page.says("#streak", "Your best is 2");
    let daily = browser.get("/puzzle?seed=20270429");
    assert_eq!(browser.press(&daily, "Next puzzle").url, page.url, "a returning player carries on");
}

/// Links and printed sheets depend on these. They must never change.
#[test]
fn seeds_give_the_same_puzzles_in_every_release() {
    let server = Server::start();
    let mut browser = server.browser();
    for (query, expected) in [
        ("seed=7&grade=easy", "1-6. 4-4. 2-3-3. 6-3-5. 3-1-3. 3-2-2. 1-4. 1-5-1."),
        ("seed=7&grade=easy&rule=misere", "4-3. 5-4-4. 4-2. 4-2-6. 6-6-6. 1-5. 4-1-5. 1-3."),
        ("seed=7", "2-6-4. 1-4-3-4. 3-7-3. 4-7-1. 3-2-6. 4-4-2. 1-7-3. 1-2-2-4."),
        ("seed=0&rule=misere", "3-6-1. 6-1-7. 1-7-1. 4-1-6. 3-6-3. 2-3-4-4. 3-4-6. 1-2-6."),
        (
            "seed=20261225&grade=hard",
            "5-9-7-5. 1-2-4-6-13. 12-4-4-3-2. 14-2-6-5. 3-5-2-13-1. 4-7-6-5-11. 3-10-2-7-9. 2-1-2-11-12.",
        ),
        (
            "seed=999999999999999999&grade=hard&rule=misere",
            "9-4-1-6-6. 6-3-8-3-6. 13-9-8-11. 1-6-12-12-4. 6-3-13-4-12. 10-12-1-6. 5-1-1-8-13. 14-14-4-5.",
        ),
    ] {
        assert_eq!(
            browser.get(&format!("/sheet?count=8&{query}")).text(".answers strong"),
            expected,
            "{query}"
        );
        let first = browser
            .get(&format!("/puzzle?{query}"))
            .attribute("#board", "data-rows")
            .replace(',', "-");
        assert!(expected.starts_with(&format!("{first}.")));
    }
}
