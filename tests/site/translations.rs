//! The languages that are built in.

use std::collections::BTreeMap;

use crate::{
    command::fails_to_start,
    support::{Browser, Page, Server, search::Search},
};

const CODES: [&str; 5] = ["ar", "de", "es", "fr", "pt"];

fn language(page: &Page) -> &str {
    page.attribute("html", "lang")
}

fn press(browser: &mut Browser, page: &Page, css: &str) -> Page {
    browser.submit(&page.form_of(page.select(css)[0]))
}

fn follow(browser: &mut Browser, page: &Page, css: &str) -> Page {
    browser.open(page.url.join(page.attribute(css, "href")).unwrap())
}

/// Each message's name, and its file's text for it.
fn messages(code: &str) -> BTreeMap<String, String> {
    let folder = format!("{}/locales/{code}", env!("CARGO_MANIFEST_DIR"));
    let (mut messages, mut name) = (BTreeMap::<String, String>::new(), String::new());
    for file in std::fs::read_dir(folder).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                name = line.split(' ').next().unwrap().into();
                assert!(!messages.contains_key(&name), "{code} has {name} twice");
            }
            messages.entry(name.clone()).or_default().push_str(line);
        }
    }
    messages.remove("");
    messages
}

#[test]
fn every_language_has_every_message_and_no_sentence_is_left_in_english() {
    let english = messages("en");
    for code in CODES {
        let own = messages(code);
        assert_eq!(Vec::from_iter(own.keys()), Vec::from_iter(english.keys()), "{code}");
        for (name, text) in &own {
            let words = text.split(' ').filter(|word| word.chars().all(char::is_alphabetic));
            assert!(
                *text != english[name] || words.filter(|word| word.len() > 1).count() < 4,
                "{code} {name}"
            );
        }
    }
}

#[test]
fn a_whole_game_is_won_and_reviewed_in_each_language() {
    let server = Server::start();
    for code in CODES {
        let mut browser = server.browser();
        let form = browser.get(&format!("/{code}/new?rows=3,4,5&opponent=perfect"));
        let mut page = press(&mut browser, &form, "#setup button");
        while !page.is_over() {
            let (row, take) = Search::new("normal", None).winning_moves(&page.rows())[0];
            let stick = format!("button[value=row{row}-take{take}]");
            let label = page.text(&stick);
            assert_eq!(label.replace(|c: char| !c.is_ascii_digit(), ""), format!("{take}{row}"));
            page = press(&mut browser, &page, &stick);
            assert!(language(&page) == code && !page.text("#status").contains("took"));
        }
        assert_eq!(page.score(), (1, 0));
        assert_eq!(page.attribute("html", "dir"), if code == "ar" { "rtl" } else { "ltr" });
        assert_eq!(page.attribute("#board", "dir"), "ltr");
        assert_eq!(language(&follow(&mut browser, &page, "a[href$='/review']")), code);
    }
}

#[test]
fn plurals_agree_at_0_1_2_3_11_and_100() {
    let server = Server::start();
    let mut browser = server.browser();
    for (code, expected) in [
        ("ar", "فارغ; عود واحد; عودان; 3 أعواد; 11 عودًا; 100 عود"),
        ("de", "leer; 1 Hölzchen; 2 Hölzchen; 3 Hölzchen; 11 Hölzchen; 100 Hölzchen"),
        ("es", "vacía; 1 palillo; 2 palillos; 3 palillos; 11 palillos; 100 palillos"),
        ("fr", "vide; 1 allumette; 2 allumettes; 3 allumettes; 11 allumettes; 100 allumettes"),
        ("pt", "vazia; 1 palito; 2 palitos; 3 palitos; 11 palitos; 100 palitos"),
    ] {
        let rows = ["0,1,2,3,11", "100"]
            .map(|rows| browser.get(&format!("/{code}/start?rows={rows}")).texts(".row p"))
            .concat();
        let sizes = rows.iter().map(|row| row.split_once(": ").unwrap().1.replace(" |", ""));
        assert_eq!(sizes.collect::<Vec<_>>().join("; "), expected);
    }
    for (sticks, expected) in [(102, "102 عود"), (103, "103 أعواد"), (111, "111 عودًا")]
    {
        browser.get(&format!("/ar/analyse?rows={sticks}")).says("#status", expected);
    }
}

#[test]
fn the_front_page_follows_the_browser_and_other_addresses_keep_their_language() {
    let server = Server::start();
    let mut browser = server.browser().with_header("accept-language", "ja, en;q=0.3, pt-BR;q=0.8");
    let page = browser.get("/");
    assert_eq!((language(&page), page.header("vary")), ("pt", "accept-language"));
    assert_eq!(language(&press(&mut browser, &page, "#board button")), "pt");
    for (path, code) in
        [("/en/", "en"), ("/fr", "fr"), ("/de-AT/rules", "de"), ("/rules", "en"), ("/embed", "en")]
    {
        let page = browser.get(path);
        assert_eq!(language(&page), code, "{path}");
        // A page with no language in its address offers the browser's.
        assert_eq!(page.header("vary").is_empty(), !["/rules", "/embed"].contains(&path), "{path}");
    }

    for (made_at, code) in [("/de", "de"), ("", "en")] {
        let teach = server.browser().get(&format!("{made_at}/teach?rows=3,4"));
        let start = follow(&mut browser, &teach, "#class-link");
        let board = press(&mut browser, &start, "#setup button");
        let mut from_board = browser.with_header("referer", board.url.as_str());
        assert_eq!(
            [language(&board), language(&follow(&mut from_board, &board, ".brand"))],
            [code; 2]
        );
        teach.says("#snippet", &format!("{}{made_at}/embed?", server.url));
    }
}

#[test]
fn a_setting_chooses_the_default() {
    let server = Server::with(&["--language", "es-MX"]);
    let mut english = server.browser().with_header("accept-language", "en-GB");
    assert_eq!([language(&server.browser().get("/")), language(&english.get("/"))], ["es", "en"]);
    assert_eq!(language(&english.get("/rules")), "es");
    assert!(english.get("/analyse.json?rows=0").body.contains("Every row is empty"));
    fails_to_start(&["--language", "ja"], "not one of en, ar, de, es, fr, pt");
}

#[test]
fn each_player_sees_a_match_in_their_own_language() {
    let server = Server::start();
    let (mut host, mut guest) =
        (server.browser(), server.browser().with_header("accept-language", "ar"));
    let form = host.get("/fr/new?opponent=remote&first=computer");
    let waiting = press(&mut host, &form, "#setup button");
    let invited = follow(&mut guest, &waiting, "#invite");
    let joined = press(&mut guest, &invited, "#join button");
    let moved = press(&mut guest, &joined, "#board button");
    let news = follow(&mut host, &waiting, "#wait");
    assert_eq!([language(&moved), language(&news)], ["ar", "fr"]);
    assert_eq!(moved.rows(), news.rows());
}

#[test]
fn the_menu_and_the_alternates_keep_the_page_and_the_game() {
    let server = Server::start();
    let mut browser = server.browser();
    let game = browser.start("rows=4,6&opponent=friend");
    let (moved, lesson) = (browser.take(&game, (2, 1)), browser.get("/learn/two-rows?step=2"));
    for page in [moved, browser.take(&lesson, (2, 2)), browser.get("/embed?rows=2,9")] {
        let names = ["English", "العربية", "Deutsch", "Español", "Français", "Português"];
        assert_eq!(
            page.texts("#languages a").iter().collect::<std::collections::BTreeSet<_>>(),
            names.map(String::from).iter().collect()
        );
        for code in CODES {
            for element in ["#languages a", "link[rel=alternate]"] {
                let other = follow(&mut browser, &page, &format!("{element}[hreflang={code}]"));
                assert_eq!((language(&other), other.rows()), (code, page.rows()));
            }
        }
    }
    assert!(browser.get("/de/nowhere").has("footer .note"));
    let refused = browser.post("/forget", &"x".repeat(9000));
    assert_eq!(refused.attribute("#languages [hreflang=de]", "href"), "/de/");
}

#[test]
fn numbers_and_lists_are_written_and_read_back_in_each_language() {
    let server = Server::start();
    let mut browser = server.browser();
    for (code, list, large) in [
        ("es", "3, 5 y 7", "1.000.000.000.000"),
        ("fr", "3, 5 et 7", "1\u{202f}000\u{202f}000\u{202f}000\u{202f}000"),
        ("de", "3, 5 und 7", "1.000.000.000.000"),
        ("pt", "3, 5 e 7", "1.000.000.000.000"),
        ("ar", "3 و5 و7", "1,000,000,000,000"),
    ] {
        let page = browser.get(&format!("/{code}/analyse?rows={list}"));
        assert_eq!(page.says("#status", list).rows(), [3, 5, 7]);
        assert_eq!(browser.press(&page, "English").rows(), [3, 5, 7]);
        assert!(browser.get(&format!("/{code}/analyse?rows=2000000000000")).body.contains(large));
        assert_eq!(browser.get(&format!("/{code}/analyse?limit={large}")).code, 200);
        if code != "ar" {
            assert!(
                browser
                    .get(&format!("/{code}/analyse.json?rows={large}"))
                    .body
                    .contains("[1000000000000]")
            );
        }
        let form = browser.get(&format!("/{code}/new?rows=random"));
        assert_ne!(form.attribute("#f-rows", "value"), "random");
        assert!(press(&mut browser, &form, "#setup button").has("#board"));
        let typed =
            browser.get(&format!("/{code}/start?rows={}", form.attribute("#f-rows", "value")));
        assert!(browser.press(&typed, "English").has("#board"));
    }
    assert_eq!(browser.get("/ar/start?rows=٣، ٥، ٧").rows(), [3, 5, 7]);
    browser.get("/fr/new?rows=10 000").refuses(400, "10 000");
    browser.get("/es/start?rows=20&takes=1, 3 u 8").says("h1", "1, 3 u 8");
}
