//! A pupil's work follows their number, and goes to nobody else.

use crate::{
    challenge::clear,
    support::{Browser, Server, class::Class},
};

/// What the personal pages show of a player.
#[derive(Debug, PartialEq)]
struct Work {
    rows: Vec<u64>,
    score: (u64, u64),
    lessons: usize,
    review: String,
    /// Of the run with seed 7.
    boards_cleared: String,
    best_run: String,
}

fn work(browser: &mut Browser) -> Work {
    let (board, run) = (browser.get("/"), browser.get("/challenge?seed=7"));
    Work {
        rows: board.rows(),
        score: board.score(),
        lessons: browser.lessons_done(),
        review: browser.get("/review").text("h1, #summary, #status"),
        boards_cleared: run.attribute("#challenge", "data-cleared").into(),
        best_run: run.attribute("#challenge", "data-best").into(),
    }
}

/// Wins a game, a lesson and a board of a run, and leaves a game under way.
fn do_some_work(browser: &mut Browser) -> Work {
    browser.win();
    browser.finish_a_lesson();
    let run = browser.get("/challenge?seed=7");
    clear(browser, &run);
    let board = browser.start("rows=9,9&opponent=perfect");
    browser.take(&board, (1, 1));
    let done = work(browser);
    assert_eq!((&*done.rows, done.score, done.lessons), (&[8, 8][..], (1, 0), 1));
    assert!(done.review.contains("You won") && done.best_run == "1", "{done:?}");
    done
}

#[test]
fn work_follows_the_number_to_another_machine_and_the_next_pupil_sees_none_of_it() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let mut machine = class.pupil(1);
    let first_pupils = do_some_work(&mut machine);
    let todays_run = machine.get("/challenge");
    assert!(!machine.press(&todays_run, "I will start").has("#choose"));
    class.order("Free all the numbers", "");

    class.join(&mut machine, 2);
    assert_eq!(work(&mut machine), work(&mut server.browser()));
    assert!(machine.get("/challenge").has("#choose"));

    let mut elsewhere = class.pupil(1);
    assert_eq!(work(&mut elsewhere), first_pupils);
    assert!(!elsewhere.get("/challenge").has("#choose"));
    assert_eq!(class.roster(), [[1, 1, 0, 1, 1], [2, 0, 0, 0, 0]]);
}

#[test]
fn the_browsers_own_player_is_untouched_and_comes_back() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut browser = server.browser();
    let own = do_some_work(&mut browser);
    let endings: [fn(&mut Class, &mut Browser); 5] = [
        |class, browser| drop(class.give_back(browser)),
        |class, _| drop(class.order("Free all the numbers", "")),
        |class, _| drop(class.order("Free this number", "seat=5")),
        |_, browser| drop(browser.forget()),
        |_, browser| drop(browser.leave()),
    ];
    for (end, wins) in endings.into_iter().zip(0..) {
        class.join(&mut browser, 5);
        assert_eq!((browser.wins(), browser.lessons_done()), (wins, 0));
        class.win(&mut browser);
        end(&mut class, &mut browser);
        let page = browser.get("/");
        page.try_form("No, I am someone else").inspect(|form| drop(browser.submit(form)));
        assert_eq!(work(&mut browser), own, "ending {wins}");
    }
    assert_eq!(class.roster(), [[5, 5, 0, 0, 0]]);

    class.join(&mut browser, 5);
    class.order("Yes, delete", "");
    assert_eq!(work(&mut browser), own);
}

#[test]
fn every_personal_page_shows_the_number_with_a_way_out() {
    let server = Server::start();
    let class = Class::make(&server.browser(), "");
    let mut pupil = class.pupil(5);
    pupil.win();
    let invitation = pupil.start("opponent=remote").url;
    let pages = "/ /new /start /review /learn /learn/trap /challenge /puzzle /continue /teach";
    for path in pages.split(' ').chain([invitation.path()]) {
        let page = pupil.get(path);
        page.says("#class", &class.banner(5)).says("#class a", "Back to the class");
        let way_out = pupil.press(&page, "Not you?");
        assert!(way_out.has("#not-me") && way_out.has("#correct"), "{path}");
    }
    class.give_back(&mut pupil);
    assert!(!pupil.get("/").has("#class"));
}

#[test]
fn a_linked_phone_stays_its_pupil_whoever_uses_the_machine_later() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let (mut machine, mut phone) = (class.pupil(1), server.browser());
    phone.continue_from(&mut machine);
    class.order("Free all the numbers", "");
    class.join(&mut machine, 2);
    class.win(&mut machine);
    phone.get("/").says("#class", &class.banner(1));
    (0..2).for_each(|_| class.win(&mut phone));
    assert_eq!(class.roster(), [[1, 2, 0, 0, 0], [2, 1, 0, 0, 0]]);

    // The phone does not keep the number from being typed at school.
    let mut next_machine = class.pupil(1);
    class.win(&mut next_machine);
    class.give_back(&mut next_machine);
    assert_eq!(phone.wins(), 3);
}

#[test]
fn a_pupils_phone_gains_nothing_when_the_teacher_continues_at_their_machine() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let (mut machine, mut phone) = (class.pupil(1), server.browser());
    phone.continue_from(&mut machine);
    machine.continue_from(&mut class.teacher);
    assert!(class.is_taught_by(&mut machine) && !class.is_taught_by(&mut phone));
    // The first gives the number back, and the second erases the phone's own player.
    for _ in 0..2 {
        phone.forget();
        assert!(!class.is_taught_by(&mut phone) && !phone.get("/teach").has("#classes"));
    }
    assert_eq!(class.roster(), [[1, 0, 0, 0, 0]]);
}

#[test]
fn a_code_from_a_number_gives_that_number_and_nothing_else() {
    let server = Server::start();
    let [class, other] = [(); 2].map(|()| Class::make(&server.browser(), ""));
    let taught = Class::make(&server.browser(), "");
    let (mut machine, mut phone) = (taught.teacher.clone(), server.browser());
    machine.win();
    other.join(&mut machine, 9);
    class.join(&mut machine, 1);
    (0..2).for_each(|_| drop(phone.win()));

    phone.continue_from(&mut machine);
    assert_eq!(phone.get("/").says("#class", &class.banner(1)).score(), (0, 0));
    assert!(!phone.get(&other.path).has("#seat"));
    class.give_back(&mut phone);
    assert!(phone.wins() == 2 && !taught.is_taught_by(&mut phone));
    machine.get("/").says("#class", &class.banner(1));
}

#[test]
fn freeing_or_clearing_one_number_ends_its_phones_and_cancels_its_code() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    for order in ["Free this number", "Free it and clear"] {
        let (mut machine, mut phone) = (class.pupil(1), server.browser());
        phone.continue_from(&mut machine);
        class.win(&mut phone);
        let unused = machine.offer();
        let done = class.order(order, "seat=1");
        if done.has("#clear") {
            class.teacher.press(&done, "Yes, clear");
        }
        class.win(&mut class.pupil(1));
        for browser in [&mut machine, &mut phone] {
            assert!(!browser.get("/").says("#confirm", "has been freed").has("#board"));
        }
        server.browser().type_code(&unused).says("#error", "does not work");
        class.order("Free all the numbers", "");
    }
    assert_eq!(class.roster(), [[1, 1, 0, 0, 0]]);
}

#[test]
fn a_phone_in_one_class_that_uses_a_code_from_another_moves_no_result() {
    let server = Server::start();
    let [mut x, mut y] = [(); 2].map(|()| Class::make(&server.browser(), "rows=2"));
    let (mut phone, mut computer) = (x.pupil(1), y.pupil(2));
    phone.continue_from(&mut computer);
    computer.win();
    phone.win();
    assert_eq!((x.roster(), y.roster()), (vec![[1, 0, 0, 0, 0]], vec![[2, 2, 0, 0, 0]]));

    x.win(&mut phone);
    computer.win();
    assert_eq!((x.roster(), y.roster()), (vec![[1, 1, 0, 0, 0]], vec![[2, 3, 0, 0, 0]]));
}

#[test]
fn a_game_left_unfinished_in_one_class_waits_there() {
    let server = Server::start();
    let mut x = Class::make(&server.browser(), "rows=4,4&opponent=perfect");
    let mut y = Class::make(&server.browser(), "rows=2");
    let mut pupil = x.pupil(1);
    let board = x.start(&mut pupil);
    let unfinished = pupil.take(&board, (1, 1));

    y.join(&mut pupil, 2);
    assert_eq!(y.start(&mut pupil).rows(), [2]);
    pupil.press(&unfinished, "Take 1 from").refuses(409, "nothing was changed");
    y.win(&mut pupil);

    x.join(&mut pupil, 1);
    let resumed = x.start(&mut pupil);
    assert_eq!(resumed.rows(), [3, 3]);
    pupil.finish(resumed);
    assert_eq!((x.roster(), y.roster()), (vec![[1, 0, 1, 0, 0]], vec![[2, 1, 0, 0, 0]]));
}

#[test]
fn correcting_a_number_that_was_unused_takes_the_work_along() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=lessons&rows=1,3");
    let mut pupil = class.pupil(4);
    let done = do_some_work(&mut pupil);
    let correction = pupil.get(&class.path).form("Change my number").with("seat", "5");
    let correction = pupil.submit(&correction).form("Yes, move it");
    // The second is a double click.
    for _ in 0..2 {
        pupil.submit(&correction);
        assert_eq!(pupil.get(&class.path).attribute("#seat", "data-seat"), "5");
        assert_eq!(class.roster(), [[5, 1, 0, 1, 1]]);
    }
    assert_eq!(work(&mut pupil), done);

    let mut real_four = class.pupil(4);
    assert_eq!(work(&mut real_four), work(&mut server.browser()));
    class.start(&mut real_four).says("h1", "One row");
}

#[test]
fn correcting_a_number_keeps_what_the_right_one_had_done() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    class.win(&mut class.pupil(5));
    class.order("Free all the numbers", "");
    let mut pupil = class.pupil(4);
    class.win(&mut pupil);
    class.correct(&mut pupil, 5);
    assert_eq!((pupil.wins(), class.roster()), (2, vec![[5, 2, 0, 0, 0]]));
}

#[test]
fn correcting_a_number_that_was_used_before_takes_nothing_from_it() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut real_four = class.pupil(4);
    let done = do_some_work(&mut real_four);
    class.give_back(&mut real_four);

    let mut pupil = class.pupil(4);
    assert_eq!(class.correct(&mut pupil, 5).attribute("#seat", "data-seat"), "5");
    assert_eq!(work(&mut pupil), work(&mut server.browser()));
    class.join(&mut real_four, 4);
    assert_eq!(work(&mut real_four), done);
    assert_eq!(class.roster(), [[4, 1, 0, 1, 1], [5, 0, 0, 0, 0]]);
}

#[test]
fn a_correction_to_a_taken_or_impossible_number_changes_nothing() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let (mut pupil, _five) = (class.pupil(4), class.pupil(5));
    class.win(&mut pupil);
    class.correct(&mut pupil, 5).refuses(400, "Number 5 is taken");
    class.correct(&mut pupil, 61).refuses(400, "1 to 60");
    assert_eq!(class.correct(&mut pupil, 4).attribute("#seat", "data-seat"), "4");
    class.win(&mut pupil);
    assert_eq!(class.roster(), [[4, 2, 0, 0, 0], [5, 0, 0, 0, 0]]);
}

#[test]
fn a_browser_is_no_teacher_while_it_uses_a_number() {
    let server = Server::start();
    let mut attended = Class::make(&server.browser(), "rows=2");
    let pupil = attended.pupil(5);
    let taught = Class::make(&pupil, "");
    let mut browser = taught.teacher.clone();
    let teachers_page = browser.get(&format!("{}?open=delete", taught.path));
    assert!(!browser.win().has("#class"), "making a class gives the number back");

    attended.join(&mut browser, 5);
    attended.win(&mut browser);
    assert!(!taught.is_taught_by(&mut browser) && !browser.get("/teach").has("#classes"));
    assert!(browser.press(&teachers_page, "Yes, delete").code >= 400);
    browser.forget();
    assert!(taught.is_taught_by(&mut browser));
    assert_eq!((browser.wins(), attended.roster()), (1, vec![[5, 1, 0, 0, 0]]));
}

#[test]
fn resetting_the_score_does_not_change_the_roster() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let mut pupil = class.pupil(1);
    let won = pupil.win();
    assert_eq!(pupil.press(&won, "Yes, reset").score(), (0, 0));
    pupil.win();
    assert_eq!(class.roster(), [[1, 2, 0, 0, 0]]);
}

#[test]
fn no_form_drawn_for_one_pupil_changes_the_next() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let mut machine = class.pupil(1);
    let won = machine.win();
    let mut forms = Vec::from(["Play again", "Undo", "Yes, reset"].map(|label| won.form(label)));
    for (path, label) in [
        ("/new?rows=3", "Start the game"),
        ("/new?opponent=remote", "Start the game"),
        ("/start?rows=3", "Play"),
        ("/learn/one-row", "Take 5 from"),
        ("/challenge?seed=7", "I will start"),
        ("/puzzle?seed=7", "There is no"),
        ("/continue", "Get a code"),
        ("/continue", "Leave this browser"),
    ] {
        forms.push(machine.get(path).form(label));
    }
    class.give_back(&mut machine);
    class.join(&mut machine, 2);
    let done = do_some_work(&mut machine);
    for form in &forms {
        machine.submit(form).refuses(409, "nothing was changed");
    }
    assert_eq!(work(&mut machine), done);
    assert_eq!(class.roster(), [[1, 1, 0, 0, 0], [2, 1, 0, 1, 1]]);
}

#[test]
fn back_does_not_say_that_a_number_is_taken_to_a_pupil_who_has_since_joined() {
    let server = Server::start();
    let class = Class::make(&server.browser(), "rows=2");
    class.pupil(7);
    let mut pupil = class.stranger().with_header("accept", "text/html");
    let refused = class.enter(&mut pupil, "7");
    refused.refuses(400, "Number 7 is taken");
    class.join(&mut pupil, 12);
    let back = pupil.open(refused.url);
    assert!(back.code == 200 && !back.has("#error"));
}
