//! The next child at a machine is not taken for the last.

use crate::{
    on_both_databases,
    support::{
        Browser, Database, Server,
        class::Class,
        stored::{DAY, MINUTE},
    },
};

on_both_databases! {
    sessions_are_capped_and_forgetting_leaves_no_row,
}

fn two_classes(server: &Server) -> [Class; 2] {
    [(); 2].map(|()| Class::make(&server.browser(), "rows=2"))
}

#[test]
fn the_next_child_is_led_to_their_own_class_or_to_the_box_for_a_code() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let [mut last, mut next] = two_classes(&server);
    for (number, minutes) in [(1, 0), (2, 20)] {
        let mut machine = last.pupil(number);
        database.pass_time(minutes * MINUTE);
        assert!(!machine.get(&next.path).has("#class, #confirm"));
        next.join(&mut machine, number);
        next.win(&mut machine);
        assert!(machine.get(&last.path).has("#enter"));
    }
    assert_eq!(
        [last.roster(), next.roster()].map(|lines| lines.iter().map(|it| it[1]).sum::<u64>()),
        [0, 2]
    );

    let mut machine = last.pupil(3);
    let board = machine.get("/");
    let not_you = machine.press(&board, "Not you?");
    assert_eq!(machine.submit(&not_you.form_at("button.main")).url.path(), "/c");
    let [mut at_board, mut at_class] = [4, 5].map(|number| last.pupil(number));
    let left_open = at_class.get(&last.path);
    database.pass_time(20 * MINUTE);
    let questions = [at_board.get("/"), at_class.press(&left_open, "Start")];
    for (machine, question) in [at_board, at_class].iter_mut().zip(questions) {
        assert_eq!(machine.confirm(&question, "no").url.path(), "/c");
    }
}

#[test]
fn a_page_that_updates_by_itself_keeps_no_number_and_ends_none() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let [one, other] = two_classes(&server);
    let mut machine = one.pupil(1);
    machine.get(&format!("{}?version=0", other.path));
    for has_lapsed in [false, true] {
        database.pass_time(6 * MINUTE);
        assert_eq!(machine.get(&format!("{}?version=0", one.path)).has("#confirm"), has_lapsed);
    }
}

#[test]
fn a_number_that_has_been_lost_is_asked_about_and_links_no_phone() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let [mut freed, mut recoded] = [1, 2].map(|number| class.pupil(number));
    let form = freed.get("/continue").form("Get a code");
    class.order("Free all the numbers", "");
    let question = freed.submit(&form);
    assert!(!question.says("main", "has been freed").has("#code"));
    freed.confirm(&question, "yes").says("#class", "Number 1");

    let new = class.order("Get a new code", "").url;
    let question = recoded.get("/");
    let page = recoded.confirm(&question, "yes");
    let code = new.path().trim_start_matches("/c/");
    assert!(
        page.code == 200 && page.url.path() == "/c" && !(question.body + &page.body).contains(code)
    );
}

#[test]
fn only_the_teacher_can_sign_out_a_pupils_first_device() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let (mut machine, mut phone, mut other) = (class.pupil(8), server.browser(), server.browser());
    phone.continue_from(&mut machine);
    assert!(!machine.get("/continue").has("#sign-out-others"));
    machine.post("/sign-out", "");
    (0..10).for_each(|_| server.browser().continue_from(&mut machine));
    other.continue_from(&mut machine);
    other.sign_out_others();
    class.win(&mut phone);

    let page = class.teacher.get(&format!("{}/8", class.path));
    assert!(
        page.has("#devices li")
            && !class.teacher.press(&page, "Sign out these devices").has("#devices")
    );
    phone.get("/").says("main", "has been freed");
}

#[test]
fn a_closed_class_takes_no_new_number_even_at_its_own_machines() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let mut machine = class.pupil(1);
    class.order("Close the class", "");
    class.correct(&mut machine, 2).refuses(400, "Ask your teacher to open it");
    class.give_back(&mut machine);
    class.enter(&mut machine, "2").refuses(400, "Ask your teacher to open it");
    class.join(&mut machine, 1);
}

#[test]
fn a_key_between_two_links_doubles_no_score_and_reaches_no_other_browser() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let (mut laptop, mut phone) = (server.browser(), server.browser());
    laptop.win();
    phone.continue_from(&mut laptop);
    laptop.use_key(&class.make_key());
    laptop.win();
    assert!(phone.wins() == 2 && !class.is_taught_by(&mut phone));
    phone.continue_from(&mut laptop);
    assert!([laptop.wins(), phone.wins()] == [2, 2] && class.is_taught_by(&mut phone));
}

#[test]
fn a_code_that_a_pupil_made_gives_no_class_that_is_made_there_later() {
    let server = Server::start();
    let mut machine = server.browser();
    let code = machine.offer();
    let (class, mut phone) = (Class::make(&machine, ""), server.browser());
    let form = phone.type_code(&code).form_at("#adopt button");
    phone.submit(&form);
    assert!(phone.browsers() == 2 && !class.is_taught_by(&mut phone));
}

#[test]
fn a_teacher_removes_one_browser_and_whoever_loses_the_class_is_told() {
    let database = Database::sqlite();
    let server = Server::on(&database, &["--rate-limit", "0"]);
    let mut class = Class::make(&server.browser(), "");
    let key = class.make_key();
    let adopt = || -> Browser {
        let mut browser = server.browser();
        browser.use_key(&key);
        browser
    };
    let mut colleague = adopt();
    database.pass_time(DAY);
    let mut pupil = adopt();
    let page = class.teacher.get(&class.path);
    assert_eq!(page.says("#teachers", "1 day ago").select("#teachers li").len(), 2);
    class.teacher.press(&page, "Remove it");
    pupil.get("/").says("#lost-right", "can no longer run class");
    assert!(!class.is_taught_by(&mut pupil));

    (0..29).for_each(|_| drop(adopt()));
    colleague.get("/learn").says("#lost-right", class.code());
    assert!(class.teacher.get(&class.path).has("#roster"));
}

#[test]
fn a_teacher_who_opens_only_the_board_keeps_the_class() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), "activity=together");
    for _ in 0..7 {
        database.pass_time(30 * DAY);
        assert!(class.teacher.get(&format!("{}/board", class.path)).has("#votes"));
    }
}

fn sessions_are_capped_and_forgetting_leaves_no_row(database: &Database) {
    let server = Server::on(database, &["--max-sessions", "4"]);
    let mut owner = server.browser();
    owner.win();
    let mut linked = Vec::new();
    for expected in [200, 200, 200, 200, 503] {
        let mut browser = server.browser();
        let form = browser.type_code(&owner.offer()).form_at("#adopt button");
        assert_eq!(browser.submit(&form).code, expected);
        linked.push(browser);
    }
    assert_eq!(database.count("sessions"), 4);
    owner.sign_out_others();
    linked[0].get("/").says("#lost-right", "signed this one out");
    owner.forget();
    assert_eq!(["sessions", "players", "codes"].map(|table| database.count(table)), [0; 3]);
}
