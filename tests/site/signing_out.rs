//! A browser that has left or been signed out keeps no right, and a stranger gains none.

use crate::{
    on_both_databases,
    support::{Browser, Database, Server, class::Class, race::submit_together},
};

on_both_databases! {
    the_cookie_of_a_browser_that_has_left_opens_nothing,
    the_form_that_used_a_code_gives_nothing_after_leaving,
    signing_out_ends_every_other_browser_and_an_unused_code,
    of_two_browsers_that_sign_each_other_out_one_stays,
}

/// With a class and one win.
fn teacher(server: &Server) -> (Class, Browser) {
    let mut class = Class::make(&server.browser(), "");
    class.teacher.win();
    let browser = class.teacher.clone();
    (class, browser)
}

#[track_caller]
fn assert_is_a_stranger(class: &Class, browser: &mut Browser) {
    assert_eq!((browser.wins(), class.is_taught_by(browser)), (0, false));
}

fn the_cookie_of_a_browser_that_has_left_opens_nothing(database: &Database) {
    let server = Server::on(database, &[]);
    let (class, mut first) = teacher(&server);
    let [mut second, mut third] = [(); 2].map(|()| server.browser());
    second.continue_from(&mut first);
    third.continue_from(&mut first);
    // The first is the one that began the player.
    for mut browser in [first, second] {
        let mut copy = browser.clone();
        let delete = browser.get(&format!("{}?open=delete", class.path)).form("Yes, delete");
        browser.leave();
        assert_is_a_stranger(&class, &mut browser);
        assert_is_a_stranger(&class, &mut copy);
        assert!(copy.submit(&delete).code >= 400);
        assert_eq!(copy.win().score(), (1, 0));
        copy.forget();
        assert!(third.wins() == 1 && class.is_taught_by(&mut third));
    }
    assert_eq!(third.browsers(), 1);
}

#[test]
fn leaving_a_browser_also_ends_a_number_that_it_had_put_aside() {
    let server = Server::start();
    let attended = Class::make(&server.browser(), "");
    let mut browser = Class::make(&attended.pupil(5), "").teacher;
    let mut copy = browser.clone();
    browser.leave();
    assert!(!copy.get(&attended.path).has("#seat") && !browser.get(&attended.path).has("#seat"));
    attended.pupil(5);
}

#[test]
fn a_code_made_before_leaving_brings_the_player_back() {
    let server = Server::start();
    let (class, mut at_school) = teacher(&server);
    let code = at_school.offer();
    at_school.leave();
    let mut at_home = server.browser();
    let page = at_home.type_code(&code);
    at_home.press(&page, "Continue here");
    assert_eq!((at_home.wins(), at_home.browsers()), (1, 1));
    assert!(class.is_taught_by(&mut at_home));
    assert_is_a_stranger(&class, &mut at_school);
}

fn the_form_that_used_a_code_gives_nothing_after_leaving(database: &Database) {
    let server = Server::on(database, &[]);
    let (class, mut owner) = teacher(&server);
    let mut shared = server.browser();
    let form = shared.type_code(&owner.offer()).form_at("#adopt button");
    let before = shared.clone();
    shared.submit(&form);
    let signed_in = shared.clone();
    assert_is_a_stranger(&class, &mut before.clone());
    shared.leave();

    for mut browser in [shared, before, signed_in, server.browser()] {
        assert!(browser.submit(&form).has("#error"));
        assert_is_a_stranger(&class, &mut browser);
    }
    assert_eq!(owner.browsers(), 1);
}

#[test]
fn the_form_that_made_a_class_does_not_open_it_after_leaving() {
    let server = Server::start();
    let mut shared = server.browser();
    let form = shared.get("/teach").form("Make a class");
    let path = shared.submit(&form).url.path().to_owned();
    let mut class = Class { path, teacher: server.browser() };
    class.teacher.continue_from(&mut shared);
    let copy = shared.clone();
    shared.leave();
    for mut browser in [shared, copy, server.browser()] {
        assert_ne!(browser.submit(&form).url.path(), class.path);
        assert!(!class.is_taught_by(&mut browser));
    }
    assert!(class.roster().is_empty());
}

#[test]
fn the_join_form_sent_again_without_the_cookie_gets_nothing() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut pupil = server.browser();
    let entry = class.entry_form(&mut pupil, "5");
    pupil.submit(&entry);
    class.win(&mut pupil);
    server.browser().submit(&entry).refuses(409, "Allow cookies");
    server.browser().post(&class.path, "seat=5").refuses(400, "is taken");
    class.win(&mut pupil);
    assert_eq!(class.roster(), [[5, 2, 0, 0, 0]]);
}

#[test]
fn the_address_that_joining_leads_to_is_harmless_to_others() {
    let server = Server::start();
    let class = Class::make(&server.browser(), "");
    let mut pupil = server.browser();
    let entry = class.entry_form(&mut pupil, "5");
    let answer = pupil.submit_only(&entry).unwrap();
    let address = answer.url.join(answer.header("location")).unwrap();
    assert_eq!((address.path(), address.query()), (&*class.path, None));
    for accepts_cookies in [true, false] {
        let mut stranger = server.browser();
        stranger.accepts_cookies = accepts_cookies;
        assert!(!stranger.open(address.clone()).has("#seat"));
    }
    assert!(pupil.open(address).has("#seat"));
}

#[test]
fn leaving_in_a_frame_sends_a_cookie_that_the_frame_accepts() {
    let flags = ["--frame-ancestors=https://school.example", "--public-url=https://nim.example"];
    let server = Server::with(&flags);
    let mut first = server.browser().with_header("sec-fetch-site", "same-origin");
    // The test speaks plain HTTP, over which a browser would not send a secure cookie.
    let given = first.get("/").header("set-cookie").split(';').next().unwrap().to_owned();
    let mut framed = first.with_header("cookie", &given);
    framed.win();
    let leave = framed.get("/continue").form_at("#leave button");
    let answer = framed.submit_only(&leave).unwrap();
    let cookie = answer.header("set-cookie");
    assert!(cookie.contains("SameSite=None") && cookie.contains("Secure"), "{cookie}");
    assert!(!cookie.contains(&given) && framed.wins() == 0);
}

#[test]
fn a_closed_class_admits_its_own_pupils_and_no_stranger() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let [mut one, mut two, mut wrong, _] = [1, 2, 4, 6].map(|number| class.pupil(number));
    let mut stranger = server.browser();
    let entry = class.entry_form(&mut stranger, "1");
    class.order("Close the class", "");
    class.order("Free this number", "seat=6");
    class.give_back(&mut wrong);
    class.join(&mut wrong, 4);
    assert_eq!(class.correct(&mut wrong, 6).attribute("#seat", "data-seat"), "6");

    class.order("Free all the numbers", "");
    assert!(!stranger.get(&class.path).says("main", "closed to newcomers").has("#enter"));
    for number in ["1", "30"] {
        stranger.submit(&entry.clone().with("seat", number)).says("#error", "closed to newcomers");
    }
    // The two have changed machines, and one has played by itself meanwhile.
    let question = one.get("/");
    one.confirm(&question, "no");
    one.win();
    for (machine, number) in [(&mut one, 2), (&mut two, 1)] {
        assert!(!machine.get(&class.path).text("main").contains("closed"));
        class.join(machine, number);
    }
}

fn signing_out_ends_every_other_browser_and_an_unused_code(database: &Database) {
    let server = Server::on(database, &[]);
    let (class, mut lost) = teacher(&server);
    assert!(lost.browsers() == 1 && !lost.get("/continue").has("#sign-out-others"));
    let [mut kept, mut left_open] = [(); 2].map(|()| server.browser());
    kept.continue_from(&mut lost);
    left_open.continue_from(&mut kept);
    assert_eq!([&mut lost, &mut kept, &mut left_open].map(Browser::browsers), [3; 3]);
    let (unused, board) = (lost.offer(), lost.start("rows=2"));
    let counter_move = lost.get("/continue").form_at("#sign-out-others button");

    assert!(!kept.sign_out_others().has("#sign-out-others"));
    lost.take(&board, (1, 2));
    lost.submit(&counter_move);
    for mut browser in [lost, left_open] {
        assert_is_a_stranger(&class, &mut browser);
        browser.type_code(&unused).says("#error", "does not work");
        assert_eq!(browser.win().score(), (1, 0));
        browser.forget();
    }
    assert_eq!((kept.wins(), kept.browsers(), class.is_taught_by(&mut kept)), (1, 1, true));
}

#[test]
fn a_pupils_phone_signs_out_the_machine_and_any_later_device() {
    let server = Server::start();
    let class = Class::make(&server.browser(), "rows=2");
    let (mut machine, mut phone, mut later) = (class.pupil(5), server.browser(), server.browser());
    phone.continue_from(&mut machine);
    later.continue_from(&mut machine);
    class.win(&mut machine);
    assert_eq!(phone.browsers(), 3);
    phone.sign_out_others();
    assert_eq!((phone.browsers(), phone.wins()), (1, 1));
    assert!([machine, later].iter_mut().all(|other| !other.get(&class.path).has("#seat")));
}

fn of_two_browsers_that_sign_each_other_out_one_stays(database: &Database) {
    let server = Server::on(database, &["--rate-limit", "0"]);
    for _ in 0..8 {
        let (class, mut one) = teacher(&server);
        let mut other = server.browser();
        other.continue_from(&mut one);
        let form = one.get("/continue").form_at("#sign-out-others button");
        submit_together([(&mut one, &form), (&mut other, &form)]);
        assert_ne!(class.is_taught_by(&mut one), class.is_taught_by(&mut other));
    }
}

#[test]
fn a_third_browser_follows_a_link_but_can_neither_gain_a_class_nor_take_one_away() {
    let server = Server::start();
    for teacher_makes_the_code in [true, false] {
        let (class, mut laptop) = teacher(&server);
        let [mut machine, mut phone, mut tablet] = [(); 3].map(|()| server.browser());
        tablet.continue_from(&mut laptop);
        (0..2).for_each(|_| drop(machine.win()));
        phone.continue_from(&mut machine);
        if teacher_makes_the_code {
            machine.continue_from(&mut laptop);
        } else {
            laptop.continue_from(&mut machine);
        }
        machine.win();
        assert_eq!((phone.wins(), phone.browsers()), (4, 4));
        assert!(!class.is_taught_by(&mut phone));
        phone.post("/sign-out", "");
        phone.forget();
        assert!(class.is_taught_by(&mut laptop) && class.is_taught_by(&mut tablet));
        assert_eq!(class.is_taught_by(&mut machine), teacher_makes_the_code);
    }
}
