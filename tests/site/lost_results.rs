//! Every result that a pupil is shown is on the roster, and no class or player is lost by accident.

use crate::{
    on_both_databases,
    support::{
        Browser, Database, Server,
        class::{Class, roster},
        race::{at_once, submit_together},
        stored::DAY,
        wait_until,
    },
};

on_both_databases! {
    a_last_move_while_all_numbers_are_freed_is_counted_or_refused,
    a_pairs_last_move_while_all_numbers_are_freed_counts_for_both_or_neither,
    losing_a_race_for_a_number_in_another_class_puts_no_result_on_the_first,
    sixteen_codes_in_a_row_lose_nothing,
    a_teacher_who_only_reads_the_roster_keeps_the_class_and_its_results,
    pupils_who_play_keep_their_class_alive,
    forgetting_while_a_code_is_used_leaves_no_class_without_a_teacher,
}

fn a_last_move_while_all_numbers_are_freed_is_counted_or_refused(database: &Database) {
    const PUPILS: u64 = 21;
    let server = Server::on(database, &["--rate-limit", "0"]);
    let mut class = Class::make(&server.browser(), "rows=2");
    let free_all = class.teacher.get(&class.path).form("Free all the numbers");
    let lines = at_once(PUPILS + 1, |number, barrier| {
        if number > PUPILS {
            barrier.wait();
            assert_eq!(class.teacher.clone().submit(&free_all).code, 200);
            return None;
        }
        let mut pupil = class.pupil(number);
        let last_move = class.start(&mut pupil).form("Take 2 from");
        barrier.wait();
        let answer = pupil.submit_only(&last_move).unwrap();
        if answer.code != 303 {
            assert_eq!(answer.says("#confirm", "has been freed").code, 409);
        }
        Some((pupil, [number, u64::from(answer.code == 303), 0, 0, 0]))
    });
    let (pupils, expected): (Vec<_>, Vec<_>) = lines.into_iter().flatten().unzip();
    assert_eq!(class.roster(), expected);
    for mut pupil in pupils {
        assert!(!pupil.get("/").says("#confirm", "has been freed").has("#board"));
    }
}

fn a_pairs_last_move_while_all_numbers_are_freed_counts_for_both_or_neither(database: &Database) {
    const PAIRS: u64 = 10;
    let server = Server::on(database, &["--rate-limit", "0"]);
    let mut class = Class::make(&server.browser(), "activity=pairs&rows=2");
    let mut posts = Vec::new();
    for pair in 1..=PAIRS {
        let (mut host, mut guest) = (class.pupil(2 * pair - 1), class.pupil(2 * pair));
        class.start(&mut host);
        class.start(&mut guest);
        let last_move = class.start(&mut host).form("Take 2 from");
        posts.push((host, last_move));
    }
    posts.push((class.teacher.clone(), class.teacher.get(&class.path).form("Free all")));
    let was_accepted = at_once(PAIRS + 1, |index, barrier| {
        let (mut browser, form) = posts[index as usize - 1].clone();
        barrier.wait();
        // A move that comes too late is refused, or leads to a page that says that the game was
        // cancelled.
        let page = browser.submit(&form);
        assert!([200, 409].contains(&page.code), "{}", page.code);
        // If the number is freed between the move and its page, that page does not tell.
        (page.code == 409 || !page.has("#confirm"))
            .then(|| u64::from(page.text("#status").contains(" win")))
    });
    for (lines, was_accepted) in class.roster().chunks(2).zip(was_accepted) {
        let won = was_accepted.unwrap_or(lines[0][1]);
        assert_eq!([&lines[0][1..3], &lines[1][1..3]], [[won, 0], [0, won]]);
    }
    assert_eq!(class.teacher.get(&class.path).text("#roster").matches("(free)").count(), 20);
}

#[test]
fn a_move_sent_after_the_number_was_freed_is_refused_and_the_game_waits() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=2");
    let mut pupil = server.browser();
    pupil.start("rows=2");
    class.join(&mut pupil, 1);
    let board = class.start(&mut pupil);
    class.order("Free all the numbers", "");
    let question = pupil.take(&board, (1, 2));
    assert_eq!(question.says("#confirm", "has been freed").code, 409);
    pupil.confirm(&question, "no");
    let own = pupil.get("/");
    assert_eq!((own.rows(), own.score(), class.roster()), (vec![2], (0, 0), vec![[1, 0, 0, 0, 0]]));

    class.join(&mut pupil, 1);
    pupil.take(&board, (1, 2)).says("#status", "You win");
    assert_eq!(class.roster(), [[1, 1, 0, 0, 0]]);
}

#[test]
fn a_game_begun_before_joining_is_not_shown_under_the_number() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    let mut pupil = server.browser();
    let board = pupil.start("rows=4,4&opponent=perfect");
    let begun = pupil.take(&board, (1, 1));
    class.join(&mut pupil, 1);
    assert_ne!(pupil.get("/").rows(), begun.rows());
    pupil.press(&begun, "Take 1 from").refuses(409, "nothing was changed");

    class.give_back(&mut pupil);
    assert_eq!(pupil.finish(begun).score(), (0, 1));
    assert_eq!(class.roster(), [[1, 0, 0, 0, 0]]);
}

fn losing_a_race_for_a_number_in_another_class_puts_no_result_on_the_first(database: &Database) {
    let server = Server::on(database, &["--rate-limit", "0"]);
    let [mut x, mut y] = [(); 2].map(|()| Class::make(&server.browser(), ""));
    let has_won_the_race = at_once(12, |number, barrier| {
        let mut pupil = x.pupil(number);
        let entry = y.entry_form(&mut pupil, "9");
        barrier.wait();
        let has_won = pupil.submit(&entry).has("#seat");
        pupil.win();
        has_won
    });
    // Opening the other class gave the first number back, so no later win can land on it.
    assert_eq!(has_won_the_race.into_iter().filter(|&it| it).count(), 1);
    assert_eq!(x.roster(), Vec::from_iter((1..=12).map(|number| [number, 0, 0, 0, 0])));
    assert_eq!(y.roster(), [[9, 1, 0, 0, 0]]);
}

#[test]
fn a_pairs_game_counts_however_many_rounds_late_it_ends() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=pairs&rows=2");
    let [mut one, mut two] = [1, 2].map(|number| class.pupil(number));
    let mut games = Vec::new();
    for _ in 0..8 {
        class.start(&mut one);
        games.push(class.start(&mut two).url);
        class.order("Start a new round", "");
    }
    for (game, wins) in games.iter().zip(1..) {
        let board = one.get(game.path());
        one.take(&board, (1, 2)).says("#status", "You win");
        assert_eq!(class.roster(), [[1, wins, 0, 0, 0], [2, 0, wins, 0, 0]]);
    }
}

#[test]
fn a_pupil_cannot_escape_a_loss_by_giving_the_number_back() {
    let escapes: [fn(&Class, &mut Browser); 4] = [
        |class, pupil| drop(class.give_back(pupil)),
        |_, pupil| drop(pupil.forget()),
        |_, pupil| drop(pupil.leave()),
        |class, pupil| {
            class.correct(pupil, 9);
            class.give_back(pupil);
        },
    ];
    let server = Server::start();
    for escape in escapes {
        let mut class = Class::make(&server.browser(), "activity=pairs&rows=2,2");
        let [mut loser, mut winner] = [1, 2].map(|number| class.pupil(number));
        class.start(&mut loser);
        class.start(&mut winner);
        let board = class.start(&mut loser);
        loser.take(&board, (1, 2));
        escape(&class, &mut loser);

        let board = class.start(&mut winner);
        winner.take(&board, (2, 2)).says("#status", "You win");
        let total = |column: usize, lines: &[[u64; 5]]| lines.iter().map(|it| it[column]).sum();
        let lines = class.roster();
        assert!(lines.contains(&[2, 1, 0, 0, 0]), "{lines:?}");
        assert_eq!((total(1, &lines), total(2, &lines)), (1u64, 1u64));
    }
}

#[test]
fn a_pairs_game_goes_on_when_its_number_is_taken_again() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=pairs&rows=2");
    let [mut one, mut two] = [1, 2].map(|number| class.pupil(number));
    class.start(&mut one);
    let game = class.start(&mut two).url;
    class.give_back(&mut one);
    assert!(!one.get(game.path()).offers("Take 2 from"));

    let mut elsewhere = class.pupil(1);
    let board = class.start(&mut elsewhere);
    assert_eq!(board.url.path(), game.path());
    let over = elsewhere.take(&board, (1, 2));
    elsewhere.press(&over, "Rematch");
    let board = two.get(game.path());
    two.take(&board, (1, 2));
    assert_eq!(class.roster(), [[1, 1, 1, 0, 0], [2, 1, 1, 0, 0]]);
}

fn sixteen_codes_in_a_row_lose_nothing(database: &Database) {
    let server = Server::on(database, &["--rate-limit", "0"]);
    let mut attended = Class::make(&server.browser(), "rows=2");
    let mut pupil = attended.pupil(1);
    attended.win(&mut pupil);
    let taught = Class::make(&pupil, "");
    let mut browser = taught.teacher.clone();
    browser.win();
    for _ in 0..16 {
        let mut other = server.browser();
        other.win();
        browser.continue_from(&mut other);
    }
    assert!(browser.wins() == 17 && taught.is_taught_by(&mut browser));
    attended.join(&mut browser, 1);
    attended.win(&mut browser);
    assert_eq!(attended.roster(), [[1, 2, 0, 0, 0]]);
}

/// Starts a server, which sweeps, and waits until a class that has expired is gone.
fn sweep(database: &Database, classes_left: usize) -> Server {
    let server = Server::on(database, &[]);
    wait_until(|| database.count("classes") == classes_left);
    server
}

fn a_teacher_who_only_reads_the_roster_keeps_the_class_and_its_results(database: &Database) {
    let server = Server::on(database, &[]);
    let [mut class, _unused] = [(); 2].map(|()| Class::make(&server.browser(), "rows=2"));
    class.win(&mut class.pupil(1));
    // By the end, the pupil's browser has long been forgotten.
    for _ in 0..8 {
        database.pass_time(100 * DAY);
        let page = class.teacher.get(&class.path);
        assert_eq!(roster(&page), [[1, 1, 0, 0, 0]]);
        assert!(page.header("set-cookie").contains("Max-Age"), "the cookie is renewed too");
        assert_eq!(class.teacher.get(&class.path).header("set-cookie"), "");
    }
    let _swept = sweep(database, 1);
    assert_eq!((class.pupil(1).wins(), class.roster()), (1, vec![[1, 1, 0, 0, 0]]));
}

fn pupils_who_play_keep_their_class_alive(database: &Database) {
    let server = Server::on(database, &[]);
    let [mut class, _unused] = [(); 2].map(|()| Class::make(&server.browser(), ""));
    let mut phone = server.browser();
    phone.continue_from(&mut class.pupil(1));
    // The phone never opens the class's page.
    for _ in 0..3 {
        database.pass_time(100 * DAY);
        phone.win();
    }
    let _swept = sweep(database, 1);
    assert_eq!(class.roster(), [[1, 3, 0, 0, 0]]);
}

#[test]
fn a_game_on_a_second_instance_of_the_same_host_costs_a_teacher_nothing() {
    let [first, second] = [(); 2].map(|()| Server::start());
    let mut class = Class::make(&first.browser(), "");
    // The second time, the teacher's id is no longer the one that the browser was first given.
    for wins in 1..=2 {
        let mut visitor = class.teacher.at(&second.url);
        assert_eq!(visitor.win().score().1, 0);
        class.teacher = visitor.at(&first.url);
        assert!(class.teacher.get(&class.path).has("#roster"));
        assert_eq!(class.teacher.win().score(), (wins, 0));
        class.teacher.continue_from(&mut first.browser());
    }
}

fn forgetting_while_a_code_is_used_leaves_no_class_without_a_teacher(database: &Database) {
    let server = Server::on(database, &["--rate-limit", "0"]);
    for _ in 0..15 {
        let [mut forgotten, mut other] = [(); 2].map(|()| Class::make(&server.browser(), ""));
        let adopt = other.teacher.type_code(&forgotten.teacher.offer()).form_at("#adopt button");
        let forget = forgotten.teacher.get("/privacy").form("Forget me");
        let codes =
            submit_together([(&mut forgotten.teacher, &forget), (&mut other.teacher, &adopt)]);
        assert!(codes[0] == 200 && codes[1] < 500, "{codes:?}");

        let mut teachers = [forgotten.teacher.clone(), other.teacher.clone()];
        for class in [forgotten, other] {
            let is_deleted = server.browser().get(&class.path).code == 404;
            assert!(is_deleted || teachers.iter_mut().any(|teacher| class.is_taught_by(teacher)));
        }
    }
}
