//! The key that opens a class in any browser.

use url::Url;

use crate::{
    on_both_databases,
    support::{
        Browser, Database, Finish, Server,
        class::{Class, roster},
        free_port, run,
        server::nimsum,
        stored::DAY,
    },
};

on_both_databases! {
    a_key_opens_its_class_in_any_browser_for_as_long_as_the_class_lasts,
    a_key_is_shown_once_and_is_neither_stored_nor_logged,
    a_host_issues_a_key_from_the_command_line,
}

fn secret(key: &Url) -> &str {
    key.path().strip_prefix("/continue/").unwrap()
}

#[track_caller]
fn assert_is_dead(key: &Url, mut browser: Browser) {
    let page = browser.open(key.clone());
    assert!(page.code >= 400 && page.has("#error") && !page.has("#adopt"));
}

fn a_key_opens_its_class_in_any_browser_for_as_long_as_the_class_lasts(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2");
    let other_class = Class::make(&class.teacher, "");
    class.teacher.win();
    class.win(&mut class.pupil(1));
    let key = class.make_key();
    assert_eq!(secret(&key).len(), 20);

    let mut colleague = server.browser();
    assert!(colleague.open(key.clone()).has("#adopt") && !class.is_taught_by(&mut colleague));
    let page = colleague.use_key(&key);
    assert_eq!((page.url.path(), roster(&page)), (&*class.path, vec![[1, 1, 0, 0, 0]]));
    assert!(colleague.wins() == 0 && !other_class.is_taught_by(&mut colleague));
    colleague.get("/teach").says("#classes", class.code());

    for _ in 0..5 {
        database.pass_time(100 * DAY);
        assert_eq!(roster(&server.browser().use_key(&key)), [[1, 1, 0, 0, 0]]);
    }
    class.teacher = server.browser();
    class.teacher.use_key(&key);
    class.order("Yes, delete", "");
    assert_is_dead(&key, server.browser());
}

#[test]
fn a_key_can_be_typed_from_paper() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let key = class.make_key();
    let (start, end) = secret(&key).split_at(10);
    for typed in [format!(" {start} - {end} ").to_lowercase(), key.to_string()] {
        let mut browser = server.browser();
        let form = browser.type_code(&typed).form_at("#adopt button");
        assert!(browser.submit(&form).has("#roster"));
    }
    server.browser().type_code(&"B".repeat(20)).says("#error", "does not work");
}

#[test]
fn a_new_key_cancels_the_old_and_its_teachers_stay_until_they_are_removed() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let old = class.make_key();
    assert!(!class.teacher.get(&class.path).has("#teachers"));
    let [mut colleague, mut too_late] = [(); 2].map(|()| server.browser());
    colleague.use_key(&old);
    let opened_in_time = too_late.open(old.clone()).form_at("#adopt button");

    let new = class.make_key();
    assert_is_dead(&old, server.browser());
    assert!(too_late.submit(&opened_in_time).has("#error") && !class.is_taught_by(&mut too_late));
    assert!(too_late.use_key(&new).has("#roster") && class.is_taught_by(&mut colleague));

    class.remove_teachers();
    for mut removed in [colleague, too_late] {
        assert!(!class.is_taught_by(&mut removed) && !removed.get("/teach").has("#classes"));
        removed.forget();
    }
    assert!(class.roster().is_empty());
}

#[test]
fn only_a_teacher_makes_a_key_or_removes_teachers() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let (key, mut colleague) = (class.make_key(), server.browser());
    let page = colleague.use_key(&key);
    let other_teacher = Class::make(&server.browser(), "").teacher;
    for mut visitor in [class.pupil(1), server.browser(), other_teacher] {
        assert!(!visitor.get(&class.path).has("#make-key, #teachers"));
        for css in ["#make-key button", "#teachers button"] {
            visitor.submit(&page.form_at(css)).refuses(403, "Only the teacher");
        }
    }
    assert!(class.is_taught_by(&mut colleague) && server.browser().use_key(&key).has("#roster"));
}

fn a_key_is_shown_once_and_is_neither_stored_nor_logged(database: &Database) {
    let server = Server::on(database, &["--log-level", "trace"]);
    let mut teacher = server.browser();
    let teach = teacher.get("/teach");
    let new_class = teacher.press(&teach, "Make a class");
    assert!(new_class.has("#make-key") && !new_class.has("details:not([open]) #make-key"));

    let made = teacher.submit(&new_class.form_at("#make-key button"));
    let key = made.url.join(made.attribute("#key", "href")).unwrap();
    assert!(made.header("cache-control").contains("no-store"));
    assert!(!made.url.as_str().contains(secret(&key)));
    let mut colleague = server.browser();
    let page = colleague.type_code(secret(&key));
    colleague.submit(&page.form_at("#adopt button"));

    for view in ["", "/projector", "/live", "/results.csv"] {
        let page = teacher.get(&format!("{}{view}", new_class.url.path()));
        assert!(page.code == 200 && !page.body.contains(secret(&key)), "{view}");
        assert!(view.is_empty() || !page.has("#key, #make-key"), "{view}");
    }
    let (stored, log) = (database.everything(), server.log());
    assert!(log.contains("/continue"), "requests are logged: {log}");
    assert!(!stored.contains(secret(&key)) && !log.contains(secret(&key)));
}

fn a_host_issues_a_key_from_the_command_line(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "");
    let old = class.make_key();
    let command = |code: &str| {
        let mut command = nimsum();
        command.args(["class-key", code, "--database", &database.address]);
        command.args(["--public-url", &server.url]);
        command
    };
    let key: Url = run(&mut command(&class.code().to_lowercase())).trim().parse().unwrap();
    assert_eq!(server.browser().use_key(&key).url.path(), class.path);
    assert_is_dead(&old, server.browser());

    let unknown = if class.code() == "BBBBB" { "CCCCC" } else { "BBBBB" };
    for code in [unknown, "hello!"] {
        let output = command(code).finish();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8_lossy(&output.stderr).contains(code));
    }
    assert!(class.roster().is_empty() && server.browser().use_key(&key).has("#roster"));
}

#[test]
fn a_key_gives_the_class_to_one_browser_and_not_to_those_linked_to_it() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let [mut machine, mut linked, mut phone] = [(); 3].map(|()| server.browser());
    machine.win();
    linked.continue_from(&mut machine);
    class.join(&mut machine, 5);
    phone.continue_from(&mut machine);
    let mut old_cookie = machine.clone();

    assert!(machine.use_key(&class.make_key()).has("#roster"));
    for other in [&mut linked, &mut phone, &mut old_cookie] {
        assert!(!class.is_taught_by(other));
    }
    assert_eq!([machine.wins(), linked.wins()], [1, 1]);
    linked.forget();
    assert!(class.is_taught_by(&mut machine));
}

#[test]
fn forgetting_deletes_a_class_only_with_its_last_teacher() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let (key, mut colleague) = (class.make_key(), server.browser());
    colleague.use_key(&key);
    class.teacher.forget();
    assert!(class.is_taught_by(&mut colleague) && !class.is_taught_by(&mut class.teacher.clone()));
    colleague.forget();
    assert_eq!(server.browser().get(&class.path).code, 404);
    assert_is_dead(&key, server.browser());
}

#[test]
fn reloading_shows_the_same_key_but_never_one_that_was_cancelled() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let form = class.teacher.get(&class.path).form_at("#make-key button");
    let send = |class: &mut Class| class.teacher.submit(&form).attribute("#key", "href").to_owned();
    let printed = send(&mut class);
    assert_eq!(send(&mut class), printed);
    let latest = class.make_key();
    class.teacher.submit(&form).refuses(400, "still works");
    assert!(server.browser().use_key(&latest).has("#roster"));
    assert_is_dead(&printed.parse().unwrap(), server.browser());
}

#[test]
fn a_copy_of_the_old_cookie_and_a_cancelled_key_do_not_give_the_new_cookie() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), "");
    let mut colleague = server.browser();
    let form = colleague.open(class.make_key()).form_at("#adopt button");
    let mut copy = colleague.clone();
    colleague.submit(&form);
    class.make_key();
    database.pass_time(60);
    assert!(copy.submit(&form).has("#error") && !class.is_taught_by(&mut copy));
    assert!(class.is_taught_by(&mut colleague));
}

#[test]
fn a_typed_key_is_left_neither_in_an_address_nor_in_a_form_that_back_could_send_again() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let key = class.make_key();
    let mut shared = server.browser();
    let mistyped = shared.type_code(&secret(&key)[1..]);
    let typing = mistyped.form("Use the code").with("code", secret(&key));
    let asked = shared.submit(&typing);
    for page in [&mistyped, &asked] {
        assert_eq!((page.url.path(), page.url.query()), ("/sign-in", None));
        assert_eq!(page.header("cache-control"), "no-store");
    }
    assert!(shared.submit(&asked.form_at("#adopt button")).has("#roster"));
    shared.leave();
    let resent = shared.submit(&typing);
    assert!(!resent.has("#adopt") && !resent.body.contains(secret(&key)));
}

#[test]
fn a_key_that_is_opened_as_a_link_leaves_no_page_that_works_after_leaving() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let key = class.make_key();
    let mut shared = server.browser().with_header("accept", "text/html");
    let asked = shared.open(key.clone());
    assert!(!format!("{} {}", asked.url, asked.body).contains(secret(&key)));
    let mut elsewhere = server.browser();
    for _ in 0..2 {
        elsewhere.open(asked.url.clone()).refuses(400, "is not your teacher’s key");
        elsewhere.start("rows=3");
    }
    let trimmed = shared.get(asked.url.path());
    assert!(trimmed.url.path() == asked.url.path() && !trimmed.body.contains(secret(&key)));
    let form = asked.form_at("#adopt button");
    for _ in 0..2 {
        assert!(shared.submit(&form).has("#roster"));
    }

    assert!(shared.open(asked.url.clone()).has("#roster"));

    shared.leave();
    shared.open(asked.url.clone()).refuses(400, "is not your teacher’s key");
    shared.submit(&form);
    shared.type_code(secret(&asked.url)).says("#error", "does not work");
    assert!(!class.is_taught_by(&mut shared) && shared.use_key(&key).has("#roster"));
}

#[test]
fn signing_a_browser_out_cancels_a_key_that_it_made_and_no_other() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let (mut owner, mut linked) = (class.teacher.clone(), server.browser());
    let sign_out_others = |browser: &mut Browser| {
        let page = browser.get("/continue");
        browser.press(&page, "Sign out the other").says("#status", "still a teacher");
    };
    let printed = class.make_key();
    linked.continue_from(&mut owner);
    sign_out_others(&mut owner);
    assert!(server.browser().open(printed).has("#adopt"));

    linked.continue_from(&mut owner);
    class.teacher = linked;
    let made_elsewhere = class.make_key();
    sign_out_others(&mut owner);
    assert_is_dead(&made_elsewhere, class.teacher);
}

#[test]
fn a_hosts_key_has_the_address_that_other_computers_are_given() {
    for listen in ["0.0.0.0:", ":"] {
        let (database, port) = (Database::sqlite(), free_port());
        let flags = ["--database", &database.address, "--listen", &format!("{listen}{port}")];
        let server = Server::spawn(nimsum().args(flags));
        let class = Class::make(&server.browser(), "");
        let link = run(nimsum().args(["class-key", class.code()]).args(flags));
        let shared = server
            .greeting
            .lines()
            .find_map(|it| it.strip_prefix("Others on this network can open "));
        assert!(link.starts_with(shared.unwrap_or("http://localhost:")), "{link}");
    }
}

#[test]
fn a_code_still_gives_its_class_after_its_maker_has_used_another_key() {
    let server = Server::start();
    let (mut own, mut other) =
        (Class::make(&server.browser(), ""), Class::make(&server.browser(), ""));
    let page = own.teacher.get("/continue");
    let offer = own.teacher.press(&page, "Get a code");
    let mut laptop = server.browser();
    let code = offer.url.join(offer.attribute("#carry", "href")).unwrap();
    for (browser, link) in [(&mut own.teacher, other.make_key()), (&mut laptop, code)] {
        let page = browser.open(link);
        browser.press(&page, "Continue here");
    }
    assert!(own.is_taught_by(&mut laptop) && !other.is_taught_by(&mut laptop));
}
