//! A class, as its teacher and its pupils use it.

use std::{
    collections::HashSet,
    sync::{
        Barrier, RwLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

pub use crate::support::class::Class;
use crate::{
    challenge::clear,
    on_both_databases,
    support::{
        Browser, Database, Server, class::roster, page::Form, race::at_once, stored::DAY,
        wait_until,
    },
};

on_both_databases! {
    the_roster_shows_what_each_number_has_done_since_it_joined,
    sixty_pupils_play_through_a_kill_and_the_roster_is_exact,
    sixty_pupils_who_press_at_once_make_thirty_pairs,
    of_those_who_take_one_number_at_once_one_gets_it,
    classes_expire_and_are_bounded,
}

fn the_roster_shows_what_each_number_has_done_since_it_joined(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2&opponent=perfect");
    let mut seven = server.browser();
    seven.win();
    class.enter(&mut seven, "7");
    let mut sixty = class.pupil(60);
    class.win(&mut seven);
    let board = class.start(&mut sixty);
    sixty.take(&board, (1, 1)).says("#status", "The computer wins");

    class.order("Save the activity", "lesson=track-several-rows");
    let lesson = class.start(&mut seven);
    let won = seven.take(&lesson, (1, 5));
    let second = seven.press(&won, "Next board");
    let moved = seven.take(&second, (2, 1));
    seven.finish(moved);

    class.order("Save the activity", "activity=challenge&rows=21&limit=3");
    let run = class.start(&mut sixty);
    assert_eq!(run.says("h1", "at most 3").rows().len(), 1);
    clear(&mut sixty, &run);

    assert_eq!(class.roster(), [[7, 1, 0, 1, 0], [60, 0, 1, 0, 1]]);
    let page = class.teacher.get(&class.path);
    let csv = class.teacher.get(page.attribute("#results", "href"));
    assert_eq!(csv.header("content-type"), "text/csv; charset=utf-8");
    let totals = csv.body.lines().skip(1).map(|line| line.split(",\"").next().unwrap());
    assert_eq!(totals.collect::<Vec<_>>(), ["7,1,0,1,0", "60,0,1,0,1"]);
    for link in page.select(".presets a") {
        assert_eq!(class.teacher.get(link.attr("href").unwrap()).code, 200);
    }
}

#[test]
fn a_number_keeps_its_results_from_one_computer_and_pupil_to_the_next() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let (mut first, mut second) = (class.pupil(5), class.stranger());
    class.win(&mut first);
    for (typed, cause) in [("5", "Number 5 is taken"), ("61", "1 to 60"), ("", "1 to 60")] {
        assert!(class.enter(&mut second, typed).refuses(400, cause).has("#enter"));
    }

    let page = first.get(&class.path);
    first.press(&page, "Give this number back");
    class.enter(&mut first, "6");
    class.enter(&mut second, " ５ ");
    class.win(&mut first);
    class.win(&mut second);
    assert_eq!(class.roster(), [[5, 2, 0, 0, 0], [6, 1, 0, 0, 0]]);

    let stale = second.get(&class.path);
    class.order("Free all the numbers", "");
    second.press(&stale, "Start").says("#confirm", "has been freed");
    let question = second.get("/");
    second.confirm(&question, "no");
    assert!(!second.win().has("#class"));
    class.clear(6);
    class.order("Free this number", "seat=7").refuses(400, "Nobody has used number 7");
    assert_eq!(class.roster(), [[5, 2, 0, 0, 0]]);

    class.order("Close the class", "");
    assert!(class.enter(&mut first, "5").has("#seat"));
}

#[test]
fn a_change_of_activity_loses_no_game_under_way() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=9,9&opponent=perfect");
    let mut pupil = class.pupil(1);
    let board = class.start(&mut pupil);
    let moved = pupil.take(&board, (1, 1));
    assert!(!moved.offers("Medium"), "the teacher's set-up cannot be changed");
    class.order("Save the activity", "rows=4");
    let new = class.start(&mut pupil);
    assert_eq!(new.rows(), [4]);
    assert_eq!(pupil.press(&new, "Back to last game").rows(), [8, 8]);

    class.order("Save the activity", "activity=lessons");
    let page = pupil.get(&class.path);
    let game = pupil.press(page.says("#status", "Lessons"), "Finish your game");
    let end = pupil.finish(game);
    class.order("Save the activity", "activity=game&rows=4");
    let next = pupil.press(end.says("#class", "something new"), "Start the new activity");
    assert_eq!((next.rows(), class.roster()), (vec![4], vec![[1, 0, 1, 0, 0]]));

    // This page was drawn before the change.
    let won = pupil.take(&next, (1, 4));
    class.order("Save the activity", "rows=6");
    assert_eq!(pupil.press(&won, "Play again").rows(), [6]);
}

#[test]
fn pupils_are_paired_as_they_come_and_the_odd_one_plays_the_computer() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=pairs&rows=2,2");
    let [mut one, mut two, mut three] = [1, 2, 3].map(|number| class.pupil(number));
    let waiting = class.start(&mut one);
    assert!(!class.stranger().get(waiting.says("#status", "Waiting").url.path()).has("#join"));
    class.start(&mut two).says("#status", "Your partner is number 1");
    for (pupil, row) in [(&mut one, 1), (&mut two, 2)] {
        let board = class.start(pupil);
        assert_eq!(board.url.path(), waiting.url.path());
        pupil.take(&board, (row, 2));
    }
    let odd = class.start(&mut three);
    let board = three.press(&odd, "Play the computer instead");
    let end = three.finish(board).score();
    assert_eq!(class.roster(), [[1, 0, 1, 0, 0], [2, 1, 0, 0, 0], [3, end.0, end.1, 0, 0]]);

    let new_round = class.teacher.get(&class.path).form("Start a new round");
    class.teacher.submit(&new_round);
    class.start(&mut three);
    class.teacher.submit(&new_round).says("main", "Round 2");
    class.start(&mut one).says("#status", "Your partner is number 3");
}

fn sixty_pupils_who_press_at_once_make_thirty_pairs(database: &Database) {
    let replicas = [(); 2].map(|()| Server::on(database, &[]));
    let class = Class::make(&replicas[0].browser(), "activity=pairs");
    let matches = at_once(60, |number, barrier| {
        let mut pupil = class.pupil(number).at(&replicas[number as usize % 2].url);
        barrier.wait();
        let first = class.start(&mut pupil);
        barrier.wait();
        assert_eq!(first.code, 200, "{}", first.text("main"));
        class.start(&mut pupil).says("#status", "Your partner is").url.path().to_owned()
    });
    assert_eq!(matches.iter().collect::<HashSet<_>>().len(), 30);
}

fn of_those_who_take_one_number_at_once_one_gets_it(database: &Database) {
    let server = Server::on(database, &[]);
    let class = Class::make(&server.browser(), "");
    let seated = at_once(8, |_, barrier| {
        let mut pupil = class.stranger();
        barrier.wait();
        class.enter(&mut pupil, "9");
        pupil.get(&class.path).has("#seat")
    });
    assert_eq!(seated.iter().filter(|&&is_seated| is_seated).count(), 1);
}

fn sixty_pupils_play_through_a_kill_and_the_roster_is_exact(database: &Database) {
    const GAMES: u64 = 4;
    let start = || Server::on(database, &["--rate-limit", "0"]);
    let mut replicas = [start(), start()];
    let mut class = Class::make(&replicas[0].browser(), "rows=2&opponent=perfect");
    let (sites, moves) =
        (RwLock::new(replicas.each_ref().map(|it| it.url.clone())), AtomicUsize::new(0));
    // As a pupil does, this sends a form again if no answer comes, and here to the other replica.
    let insist = |pupil: &mut Browser, form: &Form, replica: usize| {
        (replica..)
            .find_map(|replica| {
                pupil.submit_only(&form.at(&sites.read().unwrap()[replica % 2])).ok()
            })
            .unwrap()
    };
    let play = |number: u64, barrier: &Barrier| {
        let (mut pupil, replica) = (class.stranger(), number as usize);
        let entry = pupil.get(&class.path).form("Join the class").with("seat", &number.to_string());
        barrier.wait();
        insist(&mut pupil, &entry, replica);
        let fields = [("do", "task".into()), ("player", format!("{}-{number}", class.code()))];
        let fields = fields.map(|(name, value)| (name.into(), value)).into();
        let task = Form { fields, ..entry.clone() };
        for game in 0..GAMES {
            let board = insist(&mut pupil, &task, replica);
            let turn = board.header("location").split(['=', '&', '#']).nth(1).unwrap();
            let take = if game < number % GAMES { 2 } else { 1 };
            let mv = Form { action: pupil.url("/move"), ..task.clone() };
            insist(
                &mut pupil,
                &mv.with("turn", turn).with("move", &format!("row1-take{take}")),
                replica,
            );
            moves.fetch_add(1, Ordering::Relaxed);
        }
    };
    thread::scope(|scope| {
        scope.spawn(|| at_once(60, play));
        for (replica, after) in [(0, 20), (1, 120)] {
            wait_until(|| moves.load(Ordering::Relaxed) >= after);
            replicas[replica].process.kill().unwrap();
            replicas[replica] = start();
            sites.write().unwrap()[replica] = replicas[replica].url.clone();
        }
    });
    class.teacher = class.teacher.at(&replicas[0].url);
    let expected: Vec<_> = (1..=60).map(|it| [it, it % GAMES, GAMES - it % GAMES, 0, 0]).collect();
    assert_eq!(class.roster(), expected);
}

#[test]
fn only_the_teacher_sees_the_roster_or_runs_the_class() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let other_teacher = Class::make(&server.browser(), "").teacher;
    for mut visitor in [class.pupil(1), class.stranger(), other_teacher] {
        assert!(!visitor.get(&class.path).has("#roster"));
        for view in ["results.csv", "live", "live/news?version=1", "live/wait?version=1"] {
            assert_eq!(visitor.get(&format!("{}/{view}", class.path)).code, 403);
        }
        for order in ["Save the activity", "Free all", "Close the class", "Yes, delete"] {
            visitor.submit(&class.form(order)).refuses(403, "Only the teacher");
        }
    }

    let (mut early, mut late) = (class.pupil(2), class.stranger());
    let entry = late.get(&class.path).form("Join the class").with("seat", "3");
    class.order("Close the class", "");
    late.submit(&entry).says("#error", "closed to newcomers");
    assert!(class.start(&mut early).has("#board"));
    class.order("Open the class", "");
    assert!(late.submit(&entry).has("#seat"));

    assert!(class.teacher.get("/teach").has("#classes"));
    assert!(!class.order("Yes, delete", "").says("#status", "deleted").has("#classes"));
    early.get(&class.path).refuses(404, "no class with this code");
    assert!(early.win().is_over());
}

#[test]
fn a_code_is_read_as_it_is_typed_and_guessing_is_limited() {
    let server = Server::start();
    let class = Class::make(&server.browser(), "");
    let mut school = server.browser().with_header("x-forwarded-for", "192.0.2.1");
    let (code, form) = (&class.path[3..], school.get("/c").form("Find the class"));
    for typed in [code.to_lowercase(), format!(" {} {} ", &code[..2], &code[2..])] {
        assert!(school.submit(&form.clone().with("code", &typed)).has("#enter"));
    }
    assert!(school.get(&class.path.to_lowercase()).has("#enter"));
    school.submit(&form.with("code", "hello")).refuses(400, "not a class code");

    let mut pupil = school.clone();
    pupil.cookies.clear();
    class.enter(&mut pupil, "1");
    let wrong = if code == "BBBBB" { "/c/CCCCC" } else { "/c/BBBBB" };
    let allowed = (0..1000).take_while(|_| school.get(wrong).code == 404).count();
    assert!((400..450).contains(&allowed), "{allowed}");
    let elsewhere = Class::make(&server.browser(), "");
    school.get(&elsewhere.path).refuses(429, "Too many wrong codes");
    assert!(pupil.get(&class.path).has("#seat") && class.stranger().get(&class.path).has("#enter"));
}

fn classes_expire_and_are_bounded(database: &Database) {
    let server = Server::on(database, &["--max-classes", "2"]);
    let [mut used, mut unused] = [(); 2].map(|()| Class::make(&server.browser(), ""));
    let mut pupil = used.pupil(1);
    unused.pupil(1);
    let mut third = server.browser();
    let page = third.get("/teach");
    third.press(&page, "Make a class").refuses(503, "no room for more classes");

    database.pass_time(179 * DAY);
    let question = pupil.get(&used.path);
    pupil.confirm(&question, "yes");
    used.start(&mut pupil);
    database.pass_time(2 * DAY);
    assert_eq!([&mut used, &mut unused].map(|it| it.teacher.get(&it.path).code), [200, 404]);
    // A server sweeps when it starts.
    let _swept = Server::on(database, &[]);
    // One number is left, with its work and its sittings.
    wait_until(|| database.count("class_parts") == 3);
    assert!(third.press(&page, "Make a class").has("#roster"));
}

#[test]
fn the_live_view_waits_for_a_result() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut pupil = class.pupil(1);
    let page = class.teacher.get(&class.path);
    let live = class.teacher.press(&page, "Watch live");
    assert!(page.header("refresh").is_empty() && live.offers("Stop watching"));
    let target = crate::class_game::refresh_without_pause(&live);
    let mut teacher = class.teacher.clone();
    let waiter = thread::spawn(move || roster(&teacher.open(target)));
    thread::sleep(Duration::from_millis(200));
    class.win(&mut pupil);
    assert_eq!(waiter.join().unwrap(), [[1, 1, 0, 0, 0]]);
}

#[test]
fn a_browser_that_refuses_cookies_uses_up_no_number() {
    let server = Server::start();
    let class = Class::make(&server.browser(), "");
    let mut refuser = class.stranger();
    refuser.accepts_cookies = false;
    class.enter(&mut refuser, "4").refuses(409, "Allow cookies");
    class.pupil(4);
}

#[test]
fn a_class_and_a_code_work_under_a_sub_path() {
    let port = crate::support::free_port();
    let (listen, site) =
        (format!("127.0.0.1:{port}"), format!("http://127.0.0.1:{port}/school/nim"));
    let _server = Server::with(&["--listen", &listen, "--public-url", &site]);
    let mut class = Class::make(&Browser::new(&site), "rows=2");
    let projector = class.teacher.get(&format!("{}/projector", class.path));
    assert_eq!(projector.text("#class-address"), format!("{site}{}", class.path));
    let (mut pupil, mut at_home) = (class.pupil(1), class.stranger());
    at_home.continue_from(&mut pupil);
    class.win(&mut at_home);
    assert_eq!(class.roster(), [[1, 1, 0, 0, 0]]);
    // The first time, this only gives the number back.
    at_home.leave();
    at_home.win();
    at_home.leave();
    assert_eq!(at_home.wins(), 0);
}

#[test]
fn a_pupil_whose_partner_leaves_loses_nothing_and_is_paired_again() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=pairs");
    let [mut one, mut two, mut three] = [1, 2, 3].map(|number| class.pupil(number));
    class.start(&mut one);
    let game = class.start(&mut two);
    class.start(&mut three);
    class.order("Free this number", "seat=1");
    let page = two.open(game.url);
    two.press(page.says("#status", "was cancelled"), "Start")
        .says("#status", "partner is number 3");
    assert!(class.roster().iter().all(|line| line[1..] == [0; 4]));

    class.order("Save the activity", "activity=lessons");
    let page = three.get(&class.path);
    three.press(&page, "Finish your game with your partner").says("#status", "Your turn");
}

#[test]
fn the_next_pupil_at_a_computer_inherits_no_result() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let mut computer = class.pupil(1);
    let board = computer.start("rows=4,4&opponent=perfect");
    let half_played = computer.take(&board, (1, 1));
    let run = computer.get("/challenge?seed=7");
    let won = clear(&mut computer, &run);
    let page = computer.get(&class.path);
    computer.press(&page, "Give this number back");

    class.enter(&mut computer, "2");
    computer.press(&half_played, "Take 1 from").refuses(409, "nothing was changed");
    let own_run = computer.press(&won, "Next board");
    assert_eq!(own_run.attribute("#challenge", "data-cleared"), "0");
    computer.press(&page, "Give this number back");
    computer.get(&class.path).says("#seat", "number 2");

    // Nor does the next class's work count for a pupil who has kept their number.
    let mut next = Class::make(&server.browser(), "rows=2");
    next.enter(&mut computer, "9");
    next.win(&mut computer);
    assert_eq!(class.roster(), [[1, 0, 0, 0, 1], [2, 0, 0, 0, 0]]);
    assert_eq!(next.roster(), [[9, 1, 0, 0, 0]]);
}
