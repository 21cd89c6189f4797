//! Continuing on another device.

use std::{sync::Barrier, thread};

use crate::{
    challenge::clear,
    on_both_databases,
    support::{
        Browser, Database, Server,
        class::{Class, roster},
    },
};

on_both_databases! {
    a_code_makes_two_browsers_one_player_with_nothing_lost,
    a_wrong_used_cancelled_or_expired_code_changes_nothing,
    of_those_who_use_a_code_at_once_one_succeeds,
}

fn link(from: &mut Browser, to: &mut Browser) {
    let page = to.type_code(&from.offer());
    to.press(&page, "Continue here").says("#status", "now the same player");
}

fn a_code_makes_two_browsers_one_player_with_nothing_lost(database: &Database) {
    let server = Server::on(database, &["--log-level", "debug"]);
    let [mut school, mut home] = [(); 2].map(|()| server.browser());
    school.win();
    let run = school.get("/challenge?seed=7");
    clear(&mut school, &run);
    school.start("rows=4,6&opponent=perfect");
    (0..2).for_each(|_| drop(home.win()));
    let lesson = home.get("/learn/one-row");
    home.take(&lesson, (1, 5));
    let invitation = server.browser().start("opponent=remote").url;
    let invited = home.get(invitation.path());
    home.press(&invited, "Join");

    let code = school.offer();
    let stored = database.everything() + &server.log();
    assert!(!stored.contains(&code.replace(' ', "")));
    // The code survives a restart, and is read as people type it.
    let server = Server::on(database, &[]);
    let [mut school, mut home] = [school, home].map(|browser| browser.at(&server.url));
    let page = home.type_code(&format!(" {} ", code.to_lowercase().replace(' ', "-")));
    assert_eq!(home.get("/").score(), (2, 0), "opening the link changes nothing");
    home.press(&page, "Continue here");

    for browser in [&mut school, &mut home] {
        let board = browser.get("/");
        assert_eq!((board.rows(), board.score()), (vec![4, 6], (3, 0)));
        browser.get("/learn").says(".ladder", "One row 1 of 2 won");
        assert_eq!(browser.get("/challenge").attribute("#challenge", "data-best"), "1");
        assert!(browser.get(invitation.path()).offers("Yes, give up"));
    }
    home.win();
    assert_eq!(school.get("/").score(), (4, 0));
}

fn a_wrong_used_cancelled_or_expired_code_changes_nothing(database: &Database) {
    let server = Server::on(database, &[]);
    let [mut owner, mut other] = [(); 2].map(|()| server.browser());
    (0..2).for_each(|_| drop(owner.win()));
    other.win();
    let cancelled = owner.offer();
    let used = owner.offer();
    let (too_late, mut first) = (other.type_code(&used), server.browser());
    let page = first.type_code(&used);
    first.press(&page, "Continue here");
    other.press(&too_late, "Continue here").says("#error", "used already");

    let expired = owner.offer();
    database.execute("UPDATE nimsum_codes SET expires = expires - 86401");
    for code in [&*cancelled, &expired, "BBBBB BBBBB BBBB", "<b>hello there"] {
        let page = other.type_code(code);
        assert!(page.says("#error", "does not work").code >= 400 && !page.has("#adopt"));
    }
    assert_eq!([owner, other].map(|mut browser| browser.get("/").score().0), [2, 1]);
}

fn of_those_who_use_a_code_at_once_one_succeeds(database: &Database) {
    let server = Server::on(database, &[]);
    let mut owner = server.browser();
    let (code, barrier) = (owner.offer(), Barrier::new(6));
    let try_code = || {
        let mut browser = server.browser();
        browser.win();
        let page = browser.type_code(&code);
        barrier.wait();
        let is_merged = !browser.press(&page, "Continue here").has("#error");
        assert_eq!(browser.get("/").score(), (1, 0));
        is_merged
    };
    let merged =
        thread::scope(|scope| [(); 6].map(|()| scope.spawn(try_code)).map(|it| it.join().unwrap()));
    assert_eq!(merged.iter().filter(|&&is_merged| is_merged).count(), 1);
    assert_eq!(owner.get("/").score(), (1, 0));
}

#[test]
fn leaving_erases_nothing_and_forgetting_erases_the_player_everywhere() {
    let server = Server::start();
    let [mut first, mut second, mut third] = [(); 3].map(|()| server.browser());
    first.win();
    link(&mut first, &mut second);
    link(&mut second, &mut third);
    first.leave().says("#status", "Nothing was deleted");
    assert_eq!([&mut first, &mut second, &mut third].map(|it| it.get("/").score().0), [0, 1, 1]);

    let privacy = third.get("/privacy");
    third.press(&privacy, "Forget me");
    assert_eq!([second, third].map(|mut it| it.get("/").score().0), [0, 0]);
}

#[test]
fn a_watcher_is_offered_a_code_but_two_opponents_cannot_be_one_player() {
    let server = Server::start();
    let [mut host, mut in_chat, mut real] = [(); 3].map(|()| server.browser());
    let path = host.start("opponent=remote&first=computer").url.path().to_owned();
    let invited = in_chat.get(&path);
    in_chat.press(&invited, "Join");
    assert!(real.get(&path).offers("Continue here with a code"));
    host.type_code(&in_chat.offer()).says("#error", "playing each other");

    link(&mut in_chat, &mut real);
    let board = real.get(&path);
    assert_eq!(real.take(&board, (1, 1)).rows(), [0, 3, 5, 7]);
}

#[test]
fn a_class_follows_its_teacher_and_its_pupil_but_two_pupils_cannot_be_one() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let [mut three, mut four] = [3, 4].map(|number| class.pupil(number));
    four.type_code(&three.offer()).says("#error", "another number in the same class");

    let [mut at_home, mut laptop] = [(); 2].map(|()| server.browser());
    at_home.win();
    three.win();
    at_home.continue_from(&mut three);
    assert_eq!(at_home.get(&class.path).attribute("#seat", "data-seat"), "3");
    at_home.win();
    link(&mut class.teacher, &mut laptop);
    assert_eq!(roster(&laptop.get(&class.path)), [[3, 2, 0, 0, 0], [4, 0, 0, 0, 0]]);
}
