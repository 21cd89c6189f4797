//! Kayles, the queen and their sums, and the track that teaches them.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::support::{
    Browser, Page, Server,
    class::Class,
    sum_search::{Sum, SumSearch},
};

fn values(page: &Page, css: &str) -> BTreeSet<String> {
    page.select(css).iter().map(|button| button.attr("value").unwrap().into()).collect()
}

fn play(browser: &mut Browser, page: &Page, mv: &str) -> Page {
    browser.submit(&page.form_at(&format!("#board button[value={mv}]")))
}

#[test]
fn buttons_values_and_hints_agree_with_search_through_whole_games() {
    let server = Server::start();
    let (mut browser, mut search, mut rng) =
        (server.browser(), SumSearch::default(), StdRng::seed_from_u64(1));
    for game in
        ["pins=1,11", "queen=7,5", "pins=5&queen=4,3&rows=6", "pins=2,3&rows=1,4", "rows=3,5"]
            .repeat(3)
    {
        let mut page = browser.get(&format!("/games?{game}&opponent=friend"));
        while let Some((mv, after)) = Sum::on(&page).moves().choose(&mut rng) {
            let sum = Sum::on(&page);
            assert_eq!(
                values(&page, "#board button"),
                sum.moves().into_iter().map(|it| it.0).collect()
            );
            assert_eq!(page.attribute("#board", "data-value"), search.value(&sum).to_string());
            let (hint, winning) =
                (browser.press(&page, "Hint"), BTreeSet::from_iter(search.winning_moves(&sum)));
            let starred = values(&hint, "button.wins");
            assert!(
                starred.is_subset(&winning) && starred.len() == winning.len().min(1),
                "{sum:?}"
            );
            assert_eq!(values(&browser.press(&hint, "Show how"), "button.wins"), winning);
            page = play(&mut browser, &page, mv);
            assert_eq!(Sum::on(&page), *after);
        }
        page.says("#status", "wins");
    }
    assert!(browser.cookies.is_empty());
}

#[test]
fn perfect_wins_every_won_game_and_each_ready_made_one_can_be_won() {
    let server = Server::start();
    let (mut browser, mut search, mut rng) =
        (server.browser(), SumSearch::default(), StdRng::seed_from_u64(2));
    let menu = browser.get("/games?opponent=perfect");
    assert_eq!(menu.select("#ready-made a svg").len(), 4);
    for link in menu.select("#ready-made a") {
        let mut page = browser.get(link.attr("href").unwrap());
        let mut second = browser.press(&page, "Swap who starts");
        while let Some(button) = search.right_button(&page) {
            page = browser.submit(&page.form_at(&button));
        }
        page.says("#status", "You win");
        while let Some((mv, _)) = Sum::on(&second).moves().choose(&mut rng) {
            second = play(&mut browser, &second, mv);
        }
        second.says("#status", "The computer wins");
    }
}

#[test]
fn undo_takes_back_a_move_and_its_reply_which_stays_the_same() {
    let server = Server::with(&["--public-url", "http://127.0.0.1/nim"]);
    let mut browser = server.browser();
    let start = browser.get("/nim/de/games?pins=9&queen=6,4&opponent=easy");
    let moved = play(&mut browser, &start, "pin4-take2");
    let undone = browser.press(&moved, "Zug zurück");
    assert_eq!(Sum::on(&undone), Sum::on(&start));
    let again = play(&mut browser, &undone, "pin4-take2");
    assert!(Sum::on(&again) == Sum::on(&moved) && again.url.path() == "/nim/de/games");
}

#[test]
fn the_hint_gives_each_value_their_xor_and_the_safe_squares() {
    let server = Server::start();
    let mut browser = server.browser();
    let lost = browser.get("/games?pins=5&queen=4,3&rows=6&hint=why");
    lost.says("#reasons", "Pins 1 to 5: value 4").says("#reasons", "4 XOR 2 XOR 6 = 0");
    let queen = browser.get("/games?queen=7,5&hint=why");
    assert!(queen.select("td.safe").len() == 6 && !queen.has(".squares b"));
    let all = browser.press(&queen, "Show how");
    assert_eq!(all.text(".squares tr:nth-last-child(4) b"), "2 0 1 5 3 4 8 6");
    assert!(!browser.get("/games?queen=7,5&hints=off&hint=why").has("#hint"));
}

#[test]
fn lists_and_moves_are_read_as_people_type_them() {
    let server = Server::start();
    let mut browser = server.browser();
    let clean = browser.get("/games?pins=1,11&queen=7,5&rows=3,4&opponent=friend");
    let form = browser.get("/games").form("Start the game").with("opponent", "friend");
    for [pins, queen, rows] in [["1 11", "(7, 5)", "3-4"], [" 1 and 11,", "７；５", "[3, 4]"]] {
        let typed = form.clone().with("pins", pins).with("queen", queen).with("rows", rows);
        assert_eq!(Sum::on(&browser.submit(&typed)), Sum::on(&clean));
    }
    let short = clean.form("Move");
    for (field, typed, mv) in [
        ("pin", "7, 6", "pin6-take2"),
        ("pin", "1", "pin1-take1"),
        ("to", "(3 5)", "queen3-5"),
        ("to", "7 0", "queen7-0"),
    ] {
        let moved = browser.submit(&short.clone().with(field, typed));
        assert_eq!(Sum::on(&moved), Sum::on(&play(&mut browser, &clean, mv)));
    }
    let corner = browser.get("/games?queen=4,4").form("Move").with("to", "0 0");
    browser.submit(&corner).says("#status", "You win");
    for (field, typed, cause) in [
        ("pin", "2", "Pin 2 is not"),
        ("pin", "3 5", "two that touch"),
        ("to", "6 3", "cannot get there"),
        ("to", "", "just one part"),
    ] {
        let refused = browser.submit(&short.clone().with(field, typed));
        assert_eq!(Sum::on(refused.refuses(400, cause)), Sum::on(&clean));
    }
}

#[test]
fn a_bad_game_is_refused_with_its_limit_and_the_form() {
    let server = Server::start();
    let mut browser = server.browser();
    for (query, cause) in [
        ("pins=31", "up to 30 pins"),
        ("pins=18446744073709551615,9", "up to 30 pins"),
        ("pins=three", "not a set of pins"),
        ("queen=21,3", "from 0 to 20"),
        ("queen=7", "two whole numbers"),
        ("queen=0,0", "no move in it"),
        ("pins=4&rows=3,357", "31"),
        ("pins=4&rule=misere", "do not work for misère"),
        ("pins=4&opponent=remote", "friend"),
    ] {
        assert!(
            browser.get(&format!("/games?{query}")).refuses(400, cause).has("#setup"),
            "{query}"
        );
    }
    assert_eq!(browser.get("/games?pins=31&queen=3,4").attribute("#f-queen", "value"), "3,4");
}

#[test]
fn every_lesson_explains_a_wrong_answer_and_counts_in_a_class() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=lessons&lesson=track-every-game");
    let (mut pupil, mut search) = (class.pupil(1), SumSearch::default());
    let (mut page, mut explained) = (class.start(&mut pupil), BTreeSet::new());
    while page.url.path() != "/games" {
        let Some(right) = search.right_button(&page) else {
            page = pupil.open(page.url.join(page.attribute("#tools .main", "href")).unwrap());
            continue;
        };
        let winning = search.winning_moves(&Sum::on(&page));
        let is_wrong = |value: &str| {
            !right.contains(&format!("'{value}'")) && !winning.iter().any(|it| it == value)
        };
        let answers = page.select("#board button, #value button, #choose button");
        if let Some(wrong) = answers.into_iter().find(|it| is_wrong(it.attr("value").unwrap())) {
            let told = pupil.submit(&page.form_of(wrong));
            assert!(
                Sum::on(&told) == Sum::on(&page) && told.text("#status") != page.text("#status")
            );
            if wrong.attr("name") == Some("move") {
                told.says("#status", "loses").says("#status", "The computer answers");
            }
            explained.insert(page.url.path().to_owned());
        }
        page = pupil.submit(&page.form_at(&right));
    }
    assert_eq!((explained.len(), pupil.lessons_done()), (6, 6));
    let report = class.teacher.get(&class.path);
    report.says("#seat-1", "Stuck").says("#seat-1", "6 done, 0 without a mistake");
    let projected = class.teacher.press(&report, "Put it on the projector");
    assert!(!search.winning_moves(&Sum::on(&projected)).is_empty());
}

#[test]
fn learn_the_theory_and_new_game_lead_there_and_the_theory_s_positions_are_as_it_says() {
    let server = Server::start();
    let mut browser = server.browser();
    for path in ["/learn", "/theory", "/new"] {
        assert!(browser.get(path).has("main a[href='/games']"), "{path}");
    }
    let theory = browser.get("/theory");
    for source in ["Bouton (1901)", "Wythoff (1907)", "Sprague (1935)", "Grundy (1939)"] {
        theory.says("#sources + ul", source);
    }
    let links = theory.select("a[href^='/games?']");
    assert_eq!(links.len(), 5);
    for link in links {
        assert!(SumSearch::default().wins(&Sum::on(&browser.get(link.attr("href").unwrap()))));
    }
    let table = browser.press(&theory, "print a blank board");
    assert_eq!((table.select(".answers b").len(), table.select(".answers .safe").len()), (121, 9));
    assert!(!table.has(".paper:not(.answers) b"));
}
