//! Kayles, the queen and their sums, and the track that teaches them.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{
    on_both_databases,
    support::{
        Database, Page, Server,
        class::Class,
        sum_search::{Sum, SumSearch},
    },
};

fn values(page: &Page, css: &str) -> BTreeSet<String> {
    page.select(css).iter().map(|button| button.attr("value").unwrap().into()).collect()
}

#[test]
fn buttons_values_and_hints_agree_with_search_through_whole_games() {
    let server = Server::start();
    let (mut browser, mut search, mut rng) =
        (server.browser(), SumSearch::default(), StdRng::seed_from_u64(1));
    for game in ["pins=1,11", "queen=7,5", "pins=5&queen=4,3&rows=6", "pins=2,3&rows=1,4"].repeat(3)
    {
        let mut page = browser.start(&format!("{game}&opponent=friend"));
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
            page = browser.play(&page, mv);
            assert_eq!(Sum::on(&page), *after);
        }
        page.says("#status", "wins");
    }
}

#[test]
fn perfect_wins_every_won_game_and_each_result_is_scored() {
    let server = Server::start();
    let (mut browser, mut search, mut rng) =
        (server.browser(), SumSearch::default(), StdRng::seed_from_u64(2));
    for game in ["pins=1,11", "queen=7,5", "pins=5&queen=4,2&rows=6"] {
        let mut page = browser.start(&format!("{game}&opponent=perfect"));
        while let Some(button) = search.right_button(&page) {
            page = browser.submit(&page.form_at(&button));
        }
        page.says("#status", "You win");
        let mut second = browser.start(&format!("{game}&opponent=perfect&first=computer"));
        assert_eq!(Sum::on(&browser.get("/")), Sum::on(&second), "a reload keeps the opening");
        while let Some((mv, _)) = Sum::on(&second).moves().choose(&mut rng) {
            second = browser.play(&second, mv);
        }
        second.says("#status", "The computer wins");
    }
    assert_eq!(browser.get("/").score(), (3, 3));
}

#[test]
fn undo_takes_back_a_move_and_its_reply_which_stays_the_same() {
    let server = Server::start();
    let mut browser = server.browser();
    let start = browser.start("pins=9&queen=6,4&opponent=easy");
    let moved = browser.play(&start, "pin4-take2");
    let undone = browser.press(&moved, "Undo");
    assert_eq!(Sum::on(&undone), Sum::on(&start));
    assert_eq!(Sum::on(&browser.play(&undone, "pin4-take2")), Sum::on(&moved));
}

on_both_databases!(a_game_is_kept_through_a_crash_a_new_level_and_another_game);

fn a_game_is_kept_through_a_crash_a_new_level_and_another_game(database: &Database) {
    let server = Server::on(database, &[]);
    let mut browser = server.browser();
    let start = browser.start("pins=9&queen=6,4&rows=3");
    let moved = Sum::on(&browser.play(&start, "queen6-3"));
    drop(server);
    let server = Server::on(database, &[]);
    let mut browser = browser.at(&server.url);
    let page = browser.get("/");
    assert!(Sum::on(&page) == moved && !page.has("#switch [name=rule]"));
    let harder = browser.press(&page, "Perfect");
    assert_eq!(Sum::on(harder.says("h1", "Against Perfect")), Sum::on(&start));
    let nim = browser.start("rows=3,4");
    assert_eq!(Sum::on(&browser.press(&nim, "Back to last game")), moved);
}

#[test]
fn rules_and_the_footer_lead_to_the_game_in_hand() {
    let server = Server::start();
    let mut browser = server.browser();
    let game = browser.start("pins=1,11&queen=3,4");
    let analysis =
        browser.open(game.url.join(game.attribute("footer [href*=analyse]", "href")).unwrap());
    assert_eq!(Sum::on(&analysis), Sum::on(&game));
    let rules = browser.press(&game, "Rules");
    rules.says("main", "knock down one pin").says("main", "Move the queen");
    assert_eq!(Sum::on(&browser.get(rules.attribute("main .main", "href"))), Sum::on(&game));
}

#[test]
fn games_is_start_with_a_board_and_new_game_without_one() {
    let server = Server::with(&["--public-url", "http://127.0.0.1/nim"]);
    let mut browser = server.browser();
    let start = browser.get("/nim/de/games?pins=9&queen=6,4&opponent=perfect");
    assert_eq!(
        (start.url.path(), start.attribute("#board", "data-queen")),
        ("/nim/de/start", "6,4")
    );
    assert_eq!(browser.get("/nim/games?rows=3,5").rows(), [3, 5]);
    assert_eq!(browser.get("/nim/games").url.path(), "/nim/new");
}

#[test]
fn the_hint_gives_one_move_first_and_the_values_on_request() {
    let server = Server::start();
    let mut browser = server.browser();
    browser.start("pins=5&queen=4,3&rows=6");
    browser
        .get("/?hint=moves")
        .says("#working", "Pins 1 to 5: its moves")
        .says("#working", "4 XOR 2 XOR 6 = 0");
    let board = browser.start("queen=7,5");
    let first = browser.press(&board, "Hint");
    assert!(!first.has("td.safe, .squares b") && !first.text(".hint").contains("value"));
    let all = browser.press(&first, "Show how");
    assert_eq!(all.text(".squares tr:nth-last-child(4) b"), "2 0 1 5 3 4 8 6");
    assert_eq!(all.select("td.safe").len(), 6);
    browser.start("queen=7,5&hints=off");
    assert!(!browser.get("/?hint=why").has("#hint"));
}

#[test]
fn lists_and_moves_are_read_as_people_type_them() {
    let server = Server::start();
    let mut browser = server.browser();
    const GAME: &str = "pins=1,11&queen=7,5&rows=3,4&opponent=friend";
    let clean = browser.start(GAME);
    let form = browser.get("/new").form("Start the game").with("opponent", "friend");
    for [pins, queen, rows] in [["1 11", "(7, 5)", "3-4"], [" 1 and 11,", "７；５", "[3, 4]"]] {
        let typed = form.clone().with("pins", pins).with("queen", queen).with("rows", rows);
        assert_eq!(Sum::on(&browser.submit(&typed)), Sum::on(&clean));
    }
    let type_in = |game, field, typed| {
        let mut browser = server.browser();
        let short = browser.start(game).form("Move");
        browser.submit(&short.with(field, typed))
    };
    for (field, typed, mv) in [
        ("pin", "7, 6", "pin6-take2"),
        ("pin", "1", "pin1-take1"),
        ("to", "(3 5)", "queen3-5"),
        ("to", "7 0", "queen7-0"),
    ] {
        let board = browser.start(GAME);
        assert_eq!(Sum::on(&type_in(GAME, field, typed)), Sum::on(&browser.play(&board, mv)));
    }
    type_in("queen=4,4", "to", "0 0").says("#status", "You win");
    for (field, typed, cause) in [
        ("pin", "2", "Pin 2 is not"),
        ("pin", "3 5", "two that touch"),
        ("to", "6 3", "cannot get there"),
        ("to", "", "just one part"),
    ] {
        let refused = type_in(GAME, field, typed);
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
        ("pins=4&limit=2", "only without pins"),
        ("queen=4,4&takes=1,3", "only without pins"),
        ("pins=4&rows=9&count=up", "only without pins"),
        ("pins=4&rows=random", "only without pins"),
    ] {
        assert!(browser.get(&format!("/new?{query}")).refuses(400, cause).has("#setup"), "{query}");
    }
    assert_eq!(browser.get("/new?pins=31&queen=3,4").attribute("#f-queen", "value"), "3,4");
    assert_eq!(browser.get("/new?queen=0,0").attribute("[aria-invalid]", "name"), "queen");
    browser.post("/teach", "activity=challenge&pins=4").refuses(400, "only without pins");
}

#[test]
fn every_lesson_explains_a_wrong_answer_and_counts_in_a_class() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=lessons&lesson=track-every-game");
    let (mut pupil, mut search) = (class.pupil(1), SumSearch::default());
    let (mut page, mut explained) = (class.start(&mut pupil), BTreeSet::new());
    while page.url.path() != "/new" {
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
    let number = class.teacher.press(&report, "1");
    number.says(".mistakes", "Answered: Move the queen").says(".mistakes", "What is its value?");
}

#[test]
fn learn_and_the_theory_lead_there_and_the_theory_s_positions_are_as_it_says() {
    let server = Server::start();
    let mut browser = server.browser();
    for path in ["/learn", "/theory"] {
        assert!(browser.get(path).has("main a[href='/new']"), "{path}");
    }
    let theory = browser.get("/theory");
    for source in ["Bouton (1901)", "Wythoff (1907)", "Sprague (1935)", "Grundy (1939)"] {
        theory.says("#sources + ul", source);
    }
    let links = theory.select("a[href^='/new?pins'], a[href^='/new?queen']");
    assert_eq!(links.len(), 5);
    for link in links {
        let form = browser.get(link.attr("href").unwrap());
        assert!(SumSearch::default().wins(&Sum::on(&browser.press(&form, "Start the game"))));
    }
    let table = browser.press(&theory, "print a blank board");
    assert_eq!((table.select(".answers b").len(), table.select(".answers .safe").len()), (121, 9));
    assert!(!table.has(".paper:not(.answers) b"));
}

#[test]
fn an_empty_box_for_the_printed_board_gives_the_default() {
    let server = Server::start();
    assert_eq!(server.browser().get("/table?queen=").select(".answers b").len(), 121);
}
