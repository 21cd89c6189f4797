//! When the cookie is given, what happens without it, and what a double click does to it.

use crate::{
    on_both_databases,
    support::{Browser, Database, Page, Server, class::Class, page::Form, race::submit_together},
};

on_both_databases! {
    a_browser_that_refuses_cookies_is_told_so_and_nothing_is_stored,
    reading_pages_stores_nothing,
    a_newcomers_double_click_is_one_action,
    a_double_click_on_a_code_gives_one_new_cookie_and_merges_once,
    a_double_click_on_a_key_gives_one_new_cookie,
}

fn newcomer(server: &Server) -> Browser {
    server.browser().with_header("accept", "text/html")
}

fn cookie(browser: &Browser) -> String {
    assert_eq!(browser.cookies.len(), 1);
    browser.cookies.values().map(|cookie| cookie.value()).collect()
}

/// Sends the form, and follows at most one redirect.
#[track_caller]
fn in_two_requests(browser: &mut Browser, form: &Form) -> Page {
    let mut page = browser.submit_only(form).unwrap();
    if page.code == 303 {
        page = browser.send(page.url.join(page.header("location")).unwrap(), None).unwrap();
    }
    assert_eq!(page.header("location"), "", "{} redirects twice", form.action);
    page
}

#[test]
fn a_newcomers_first_action_takes_two_requests() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let mut host = server.browser();
    let invitation = host.start("opponent=remote").url;
    let code = format!("/continue/{}", host.offer().replace(' ', ""));
    let key = class.make_key();
    for (path, button, outcome) in [
        ("/", "button.stick", "#status[autofocus]"),
        ("/new?rows=9", "#setup button", "#board[data-rows='9']"),
        ("/new?opponent=remote", "#setup button", "#invite"),
        ("/start?rows=9", "main button", "#board[data-rows='9']"),
        ("/learn/one-row", "button[value=row1-take5]", "#board[data-rows='0']"),
        ("/challenge?seed=7", "#choose button", "button.stick"),
        ("/puzzle?seed=7", "button.stick", "#streak"),
        ("/teach", "#make-class button", "#roster"),
        ("/continue", "#offer button", "#carry"),
        (&class.path, "#enter button", "#seat"),
        (invitation.path(), "#join button", "#resign"),
        (&code, "#adopt button", "#browsers[data-count='2']"),
    ] {
        let mut browser = newcomer(&server);
        let page = browser.send(browser.url(path), None).unwrap();
        let mut form = page.form_at(button);
        if page.has("#enter") {
            form = form.with("seat", "5");
        }
        let page = in_two_requests(&mut browser, &form);
        assert!(page.code == 200 && page.has(outcome), "{path}: {}", page.text("main"));
    }
    // A key's link redirects, to keep the key out of the history.
    let mut browser = newcomer(&server);
    let form = browser.open(key).form_at("#adopt button");
    assert!(in_two_requests(&mut browser, &form).has("#roster"));
}

#[test]
fn each_action_in_a_class_takes_two_requests() {
    let server = Server::start();
    let mut class = Class::make(&newcomer(&server), "");
    let mut pupil = class.pupil(4);
    for activity in ["game", "pairs", "lessons", "challenge"] {
        let change = class.form("Save the activity");
        assert!(
            in_two_requests(&mut class.teacher, &change.with("activity", activity)).has("#roster")
        );
        let start = pupil.get(&class.path).form("Start");
        assert!(in_two_requests(&mut pupil, &start).has("#board"), "{activity}");
    }
    let correct = pupil.get(&class.path).form("Change my number");
    in_two_requests(&mut pupil, &correct.clone().with("seat", "61")).refuses(400, "1 to 60");
    let asked = in_two_requests(&mut pupil, &correct.with("seat", "5"));
    let corrected = in_two_requests(&mut pupil, &asked.form("Yes, move it"));
    assert!(in_two_requests(&mut pupil, &corrected.form("Give this number back")).has("#status"));
    assert!(in_two_requests(&mut pupil, &corrected.form("Start")).has("#error"));

    for (path, label) in [("/continue", "Leave this browser"), ("/privacy", "Forget me")] {
        pupil.win();
        let form = pupil.get(path).form(label);
        assert!(in_two_requests(&mut pupil, &form).has("#status"), "{label}");
    }
}

fn a_browser_that_refuses_cookies_is_told_so_and_nothing_is_stored(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "");
    let mut host = server.browser();
    let invitation = host.start("opponent=remote").url;
    let code = format!("/continue/{}", host.offer().replace(' ', ""));
    let key = class.make_key();
    let before = database.everything();

    let mut refuser = newcomer(&server);
    refuser.accepts_cookies = false;
    let mut forms = vec![class.entry_form(&mut refuser, "5")];
    for (path, button) in [
        ("/", "button.stick"),
        ("/new?opponent=remote", "#setup button"),
        ("/teach", "#make-class button"),
        ("/continue", "#offer button"),
        (invitation.path(), "#join button"),
        (&code, "#adopt button"),
    ] {
        forms.push(refuser.get(path).form_at(button));
    }
    for form in &forms {
        in_two_requests(&mut refuser, form).refuses(409, "Allow cookies");
    }
    refuser.open(key).refuses(400, "allow cookies");
    let lesson = refuser.get("/learn/one-row");
    assert!(refuser.take(&lesson, (1, 5)).says("#notice", "not being saved").is_over());
    assert_eq!(database.everything(), before);

    class.pupil(5);
    assert!(server.browser().submit_at(invitation.path(), "#join button").has("#resign"));
}

fn reading_pages_stores_nothing(database: &Database) {
    let server = Server::on(database, &[]);
    let mut browser = newcomer(&server);
    browser.get("/rules");
    assert!(browser.cookies.is_empty());
    browser.get("/");
    let given = cookie(&browser);
    for path in ["/", "/new", "/learn/trap", "/challenge", "/puzzle", "/teach", "/continue"] {
        assert_eq!(browser.get(path).header("set-cookie"), "", "{path}");
    }
    assert_eq!(database.everything(), "");
    browser.win();
    assert_eq!((cookie(&browser), database.count("players")), (given, 1));
}

#[test]
fn a_scripts_post_without_a_cookie_starts_a_player() {
    let server = Server::start();
    let mut script = server.browser();
    let board = script.post("/new", "rows=2");
    assert_eq!(script.take(&board, (1, 2)).score(), (1, 0));
}

/// Sends the form twice at once with the browser's present cookie, and then a third time. Returns
/// the browser as it would be after each of the answers.
fn click_repeatedly(browser: &Browser, form: &Form) -> [Browser; 3] {
    let [mut first, mut second, mut late] = [(); 3].map(|()| browser.clone());
    let codes = submit_together([(&mut first, form), (&mut second, form)]);
    assert_eq!((codes, late.submit(form).code), (vec![200, 200], 200), "{}", form.action);
    assert_eq!([cookie(&second), cookie(&late)], [cookie(&first), cookie(&first)]);
    [first, second, late]
}

fn a_newcomers_double_click_is_one_action(database: &Database) {
    let server = Server::on(database, &[]);
    let mut teacher = newcomer(&server);
    let make = teacher.get("/teach").form("Make a class");
    click_repeatedly(&teacher, &make);
    assert_eq!(database.count("classes"), 1);

    let mut host = newcomer(&server);
    let invite = host.get("/new?opponent=remote").form("Start the game");
    click_repeatedly(&host, &invite);
    assert_eq!((database.count("matches"), database.count("players")), (1, 2));

    let (class, mut pupil) = (Class::make(&teacher, ""), newcomer(&server));
    let entry = class.entry_form(&mut pupil, "5");
    for mut tab in click_repeatedly(&pupil, &entry) {
        assert!(tab.get(&class.path).has("#seat") && tab.browsers() == 1);
    }
}

fn a_double_click_on_a_code_gives_one_new_cookie_and_merges_once(database: &Database) {
    let server = Server::on(database, &[]);
    let class = Class::make(&server.browser(), "");
    for (mut owner, own_wins, wins_afterwards) in
        [(server.browser(), 0, 1), (server.browser(), 2, 3), (class.pupil(5), 2, 1)]
    {
        owner.win();
        let mut browser = newcomer(&server);
        (0..own_wins).for_each(|_| drop(browser.win()));
        let form = browser.type_code(&owner.offer()).form_at("#adopt button");
        for mut tab in click_repeatedly(&browser, &form) {
            assert_ne!(cookie(&tab), cookie(&browser));
            assert_eq!(tab.submit(&form).code, 200, "the new cookie came between the clicks");
            assert_eq!((tab.wins(), tab.browsers()), (wins_afterwards, 2));
        }
        assert_eq!((owner.wins(), browser.wins()), (wins_afterwards, 0));
    }
}

fn a_double_click_on_a_key_gives_one_new_cookie(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "");
    let key = class.make_key();
    for own_wins in [0, 2] {
        let mut browser = newcomer(&server);
        (0..own_wins).for_each(|_| drop(browser.win()));
        let form = browser.open(key.clone()).form_at("#adopt button");
        for mut tab in click_repeatedly(&browser, &form) {
            assert_ne!(cookie(&tab), cookie(&browser));
            assert!(tab.submit(&form).has("#roster"), "the new cookie came between the clicks");
            assert_eq!((tab.wins(), tab.browsers()), (own_wins, 1));
        }
        assert!(!class.is_taught_by(&mut browser));
    }
}
