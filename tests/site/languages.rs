//! A language's prefix, and the files that a language is made of.

use tempfile::TempDir;

use crate::{
    command::fails_to_start,
    proxies::play_and_crawl,
    support::{Browser, METRICS, Server, free_port},
};

fn dutch(text: &str) -> TempDir {
    folder_of(&[("nl/site.ftl", text)])
}

#[test]
fn every_link_form_and_redirect_keeps_the_language_under_a_public_prefix() {
    let port = free_port().to_string();
    let public = format!("http://127.0.0.1:{port}/games/nim");
    let server = Server::with(&["--listen", &port, "--public-url", &public, METRICS]);
    let mut browser = Browser::new(&format!("{public}/en"));
    play_and_crawl(&server, &mut browser);
    for refused in [browser.get("/nowhere"), browser.post("/new", &"x".repeat(9000))] {
        assert_eq!(refused.link("Back to the board"), Some(browser.url("/")));
    }
}

#[test]
fn one_cookie_serves_every_language_and_json_stays_english() {
    let folder = dutch("take = Pak { $take } uit rij { $row }\nbad-rows-empty = Leeg.\n");
    let server = Server::with(&["--locales", folder.path().to_str().unwrap()]);
    let mut browser = server.browser();
    browser.start("rows=4,4&opponent=friend");
    let page = browser.get("/NL");
    let page = browser.press(&page, "Pak 1 uit rij 2");
    assert_eq!((page.url.path(), page.attribute("html", "lang")), ("/nl/", "nl"));
    assert_eq!([browser.get("/").rows(), browser.get("/en/").rows()], [[4, 3]; 2]);
    browser.get("/nl/analyse?rows=0").refuses(400, "Leeg.");
    assert!(browser.get("/nl/analyse.json?rows=0").body.contains("Every row is empty"));
}

#[test]
fn a_translation_cannot_inject_markup() {
    let attack = "<script>x</script>\"><img src=x><a href=//example.org>y</a>";
    let folder = dutch(&format!("menu-name = {attack}\nplay-learn = {attack}<learn><em>z\n"));
    let server = Server::with(&["--locales", folder.path().to_str().unwrap()]);
    let page = server.browser().get("/nl/");
    assert!(!page.has("script, img, a[href*=example]"));
    assert_eq!(page.says(".side", attack).attribute("nav", "aria-label"), attack);
    assert_eq!(page.texts("a[href^='/nl/learn'] > em"), ["z"]);
}

#[test]
fn a_faulty_file_stops_the_start() {
    for (text, cause) in [
        ("take = Pak { $aantal }", "take uses $aantal"),
        ("take = Pak { take }", "take has braces"),
        ("took = { $who ->\n [jij] a\n *[second] b\n}", "took has [jij]"),
        ("rows-hold = { NUMBER($rows) }", "rows-hold has braces"),
        ("row-holds = { LAST_TWO($sticks) ->\n *[other] a\n}", "row-holds has braces"),
        ("row-name = { NUMBER($row, type: \"ordinal\") }", "NUMBER the option type"),
        ("menu-play = Spelen\n    .title = Speel", "menu-play has the attribute .title"),
        ("play-learn = Leer winnen.", "play-learn lacks its link"),
        ("menu-play = Spelen\nmenu-play = Speel", "menu-play is given twice"),
        ("row-name = Rij $row", "row-name has $row with no braces"),
        ("row-name = { $row ->\n *[other] Rij $row\n}", "row-name has $row with no braces"),
        ("menu-play = Spelen\n  menu-learn = Leren", "menu-learn must begin its line"),
        ("turn = { $who ->\n\t*[you] a\n}", "line 2, in or after turn: indent with spaces"),
        ("language-direction = links", "language-direction must be"),
        ("\nmenu-play = { Spelen", "site.ftl: line 2, in or after menu-play"),
    ] {
        fails_to_start(&["--locales", dutch(text).path().to_str().unwrap()], cause);
    }
}

#[test]
fn a_hosts_files_are_read_as_windows_editors_save_them() {
    let text = "\u{feff}menu-play = Spélen\r\nturn = { $who ->\r\n   *[you] Jij bent\r\n    aan zet.\r\n}\r\n";
    let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    let folder = TempDir::new().unwrap();
    let save = |language: &str, file: &str, bytes: &[u8]| {
        std::fs::create_dir(folder.path().join(language)).unwrap();
        std::fs::write(folder.path().join(language).join(file), bytes).unwrap();
    };
    save("nl", "site.ftl", text.as_bytes());
    save("PT_pt", "Site.FTL", &wide(u16::to_le_bytes));
    save("de", "mine.ftl.txt", &wide(u16::to_be_bytes));
    save(".git", "x.ftl", b"{");
    let flags = ["--locales", folder.path().to_str().unwrap()];
    let server = Server::with(&flags);
    for (code, like) in [("nl", "en"), ("pt-pt", "pt"), ("de", "de")] {
        let page = server.browser().get(&format!("/{code}/"));
        page.says("header nav", "Spélen").says("#status", "Jij bent aan zet.");
        assert!(!page.body.contains('\r'));
        let built_in = Server::start().browser().get(&format!("/{like}/"));
        assert_eq!(page.text("h1"), built_in.text("h1"), "what it lacks is said in {like}");
    }
    server.browser().get("/").says("#languages", "nl");

    let fixes = folder.path().join("nl/fixes.ftl");
    std::fs::write(&fixes, "menu-play = Speel").unwrap();
    fails_to_start(&flags, "menu-play is given twice");
    std::fs::remove_file(fixes).unwrap();
    save("ti", "site.txt", b"");
    fails_to_start(&flags, "has no .ftl files");
    save("sv", "site.ftl", b"menu-learn = Lar\nmenu-play = Sp\xe9len");
    fails_to_start(&flags, "line 2, in or after menu-play: this is not UTF-8");
    let inner = folder.path().join("nl");
    fails_to_start(&["--locales", inner.to_str().unwrap()], "in a folder named by its language");
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn plurals_and_direction_are_those_of_cldr() {
    let by = |selector| {
        let variants =
            ["zero", "one", "two", "few", "many"].map(|name| format!("[{name}] {name}\n"));
        format!("row-holds = {{ {selector} ->\n{} *[other] other\n}}", variants.concat())
    };
    let (plain, formatted) = (by("$sticks"), by("NUMBER($sticks)"));
    let folder = folder_of(&[
        ("lt/a.ftl", &plain),
        ("be/a.ftl", &plain),
        ("br/a.ftl", &plain),
        ("ro/a.ftl", &plain),
        ("yi/a.ftl", &plain),
        ("se/a.ftl", &plain),
        ("kab/a.ftl", &plain),
        ("haw/a.ftl", &plain),
        ("sgs/a.ftl", &plain),
        ("mi/a.ftl", &plain),
        ("bo/a.ftl", &plain),
        ("ar/a.ftl", &plain),
        ("ar-EG/a.ftl", &formatted),
        ("ja/a.ftl", "menu-play = 遊ぶ"),
        ("ru/a.ftl", "menu-play = Играть"),
        ("he/a.ftl", "menu-play = שחק"),
    ]);
    let server = Server::with(&["--locales", folder.path().to_str().unwrap()]);
    let mut browser = server.browser();
    for (code, sticks, category) in [
        ("lt", 22, "few"),
        ("lt", 21, "one"),
        ("be", 25, "many"),
        ("br", 22, "two"),
        ("ro", 101, "few"),
        ("yi", 1, "one"),
        ("se", 2, "two"),
        ("kab", 1, "one"),
        ("haw", 1, "one"),
        ("haw", 2, "other"),
        ("sgs", 21, "one"),
        ("sgs", 23, "few"),
        ("sgs", 113, "other"),
        ("mi", 1, "one"),
        ("bo", 1, "other"),
        ("ar", 103, "few"),
        ("ar", 111, "many"),
        ("ar-eg", 103, "few"),
        ("ar-eg", 102, "other"),
    ] {
        let status = browser.get(&format!("/{code}/analyse?rows={sticks}")).text("#status");
        assert_eq!(status.split(' ').next(), Some(category), "{code} {sticks}");
    }
    for (code, direction) in [("ja", "ltr"), ("ru", "ltr"), ("he", "rtl")] {
        let page = browser.get(&format!("/{code}/start?rows=1,21"));
        page.says("#row-1", "1 stick |").says("#row-2", "21 sticks");
        assert_eq!(page.attribute("html", "dir"), direction);
    }
}

#[test]
fn what_is_no_language_or_no_known_message_is_skipped_with_a_warning() {
    let folder = folder_of(&[
        ("nl/site.ftl", "menu-play = Spelen\nmenu-laern = Leren"),
        ("sv/site.ftl", "menu-laern = Lär dig"),
        ("nl/empty.ftl", "# Nothing yet."),
        ("nl/site.po", ""),
        ("__MACOSX/nl/._site.ftl", "{"),
        ("sr@latin/site.ftl", "menu-play = Igraj"),
        ("img/logo.png", ""),
    ]);
    let server = Server::with(&["--locales", folder.path().to_str().unwrap()]);
    server.browser().get("/nl/").says("header", "Spelen");
    for skipped in ["menu-laern", "empty.ftl", "site.po", "__MACOSX", "sr@latin", "img"] {
        assert_eq!(server.log().matches(skipped).count(), 1, "{skipped}: {}", server.log());
    }
}

#[test]
fn a_file_that_would_crash_the_parser_is_refused_in_one_line() {
    for (text, cause) in [
        (r#"menu-play = { "\u00é" }"#.into(), "menu-play: \\u needs 4"),
        (r#"menu-play = { "\U0000é" }"#.into(), "menu-play: \\U needs 6"),
        (format!("menu-play = {}", "{".repeat(50_000)), "too many braces"),
        (format!("menu-play = {{ {}", "A(\n".repeat(50_000)), "too many braces"),
    ] {
        fails_to_start(&["--locales", dutch(&text).path().to_str().unwrap()], cause);
    }
}

#[test]
fn a_number_can_be_written_without_thousands_marks() {
    let folder =
        dutch(r#"row-holds = { NUMBER($sticks) } { NUMBER($sticks, useGrouping: "false") }"#);
    let server = Server::with(&["--locales", folder.path().to_str().unwrap()]);
    server.browser().get("/nl/analyse?rows=12345").says("#status", "12,345 12345");
}
