//! Pupils in pairs, with no help from the teacher.

use std::collections::HashSet;

use crate::{
    class_game::after_waiting,
    on_both_databases,
    support::{Browser, Database, Page, Server, class::Class, race::at_once, server::METRICS},
};

on_both_databases! {
    nobody_gets_a_partner_twice_while_another_is_possible,
    only_a_pupil_who_is_still_waiting_is_paired,
    sixty_starts_at_once_lose_few_races,
}

const PAIRS: &str = "activity=pairs&rows=2";

/// As the teacher's page says.
fn partner_of(class: &mut Class, number: u64) -> Option<u64> {
    let link = class.teacher.get(&class.path).text(&format!("#seat-{number} a[href*=match]"));
    link.strip_prefix("Playing number ").map(|number| number.parse().unwrap())
}

fn nobody_gets_a_partner_twice_while_another_is_possible(database: &Database) {
    let server = Server::on(database, &[]);
    for (size, rounds) in [(4, 3), (5, 3), (6, 3)] {
        let mut class = Class::make(&server.browser(), "");
        class.order("Save the activity", "activity=lessons");
        class.order("Save the activity", PAIRS);
        let mut pupils: Vec<Browser> = (1..=size).map(|number| class.pupil(number)).collect();
        let mut met = HashSet::new();
        for round in 1..=rounds {
            pupils.iter_mut().for_each(|pupil| drop(class.start(pupil)));
            let pairs = Vec::from_iter(
                (1..=size).filter_map(|own| Some((own, partner_of(&mut class, own)?))),
            );
            assert_eq!(pairs.len() as u64, size / 2 * 2, "round {round} of {size}");
            assert!(pairs.into_iter().all(|pair| met.insert(pair)), "round {round} of {size}");
            class.order("Start a new round", "").says("main", &format!("Round {}.", round + 1));
        }
    }
}

fn only_a_pupil_who_is_still_waiting_is_paired(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), PAIRS);
    let [mut wanders, mut closes, mut stays, mut late] =
        [1, 2, 3, 4].map(|number| class.pupil(number));
    let left = class.start(&mut wanders);
    wanders.get("/learn");
    class.start(&mut closes).says("#status", "Waiting");
    database.pass_time(40);
    let waiting = class.start(&mut stays);
    class.teacher.get(&class.path).says("#seat-3", "Waiting for a partner");

    database.pass_time(20);
    stays.open(waiting.says("#status", "Waiting").url.clone());
    database.pass_time(20);
    class.start(&mut late).says("#status", "Your partner is number 3");

    // Both come back to their own pages, and the second is led to the first one's game.
    let back = wanders.open(left.url);
    class.start(&mut closes).says("#status", "Your partner is number 1");
    wanders.open(back.url).says("#status", "Your partner is number 2");
}

#[test]
fn two_who_have_met_wait_a_while_for_somebody_else() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), PAIRS);
    let [mut one, mut two, _idle] = [1, 2, 3].map(|number| class.pupil(number));
    class.start(&mut one);
    class.start(&mut two);
    let game = class.start(&mut one);
    let won = one.take(&game, (1, 2));
    assert_eq!(class.insight(1), (1, 1, "working".into()));
    let pages = [one.press(&won, "Next game"), class.start(&mut two)];
    assert!(pages.iter().all(|page| page.text("#status").contains("Waiting")));
    for _ in 0..2 {
        database.pass_time(25);
        one.open(pages[0].url.clone());
        two.open(pages[1].url.clone());
    }
    one.open(pages[0].url.clone()).says("#status", "Your partner is number 2");
    two.open(pages[1].url.clone()).says("#status", "Your partner is number 1");
    class.teacher.get(&format!("{}/2", class.path)).says("#games", "Lost · Against number 1");
}

#[test]
fn a_pupil_whose_partner_has_gone_takes_another_or_the_computer_with_no_loss() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), PAIRS);
    let [mut gone, mut two, mut three] = [1, 2, 3].map(|number| class.pupil(number));
    let first = class.start(&mut gone);
    let game = class.start(&mut two);
    let roster = class.teacher.get(&class.path);
    let watched = class.teacher.press(&roster, "Playing number 2");
    assert!(!watched.says("#status", "Player 1 is number 1").has("button.stick"));
    database.pass_time(120);
    class.start(&mut three);

    let game = two.open(game.url);
    two.press(&game, "Find another partner").says("#status", "Your partner is number 3");
    let second = two.press(&game, "Find another partner");
    second.says("#status", "Your partner is number 3");
    gone.open(first.url).says("#status", "was cancelled");
    database.pass_time(120);
    let second = two.open(second.url);
    let board = two.press(&second, "Play the computer instead");
    two.take(&board, (1, 2)).says("#status", "You win");
    assert_eq!(class.roster(), [[1, 0, 0, 0, 0], [2, 1, 0, 0, 0], [3, 0, 0, 0, 0]]);
    class.teacher.get(&class.path).says("#seat-2", "Won 1, lost 0");
}

#[test]
fn unfinished_games_do_not_pile_up() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), PAIRS);
    let [mut one, mut two] = [1, 2].map(|number| class.pupil(number));
    for _ in 0..25 {
        class.start(&mut one);
        class.start(&mut two).says("#status", "Your partner is number 1");
        class.order("Start a new round", "");
    }
}

#[test]
fn open_pages_follow_a_new_round_a_new_activity_and_the_end_of_the_class() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), PAIRS);
    let mut pupil = class.pupil(1);
    let page = pupil.get(&class.path);
    after_waiting(&pupil, &page, || drop(class.order("Start a new round", "")))
        .says("#status", "Round 2");
    assert!(pupil.press(&page, "Keep the page still").header("refresh").is_empty());

    let waiting = class.start(&mut pupil);
    let moved =
        after_waiting(&pupil, &waiting, || drop(class.order("Save the activity", "rows=5")));
    assert!(!moved.says("#status", "5 sticks").text("main").contains("cancelled"));

    let waiting = class.start(&mut pupil);
    let ended = after_waiting(&pupil, &waiting, || drop(class.order("Yes, delete", "")));
    assert!(!ended.says("#error", "has been deleted").has("#class"));
    pupil.press(&moved, "Start").refuses(404, "has been deleted");
}

#[test]
fn freeing_all_the_numbers_leaves_a_game_between_two_phones() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=pairs&rows=2");
    let [mut one, mut two] = [1, 2].map(|number| {
        let mut phone = server.browser();
        phone.continue_from(&mut class.pupil(number));
        phone
    });
    class.start(&mut one);
    let game = class.start(&mut two).url;
    class.order("Free all the numbers", "");
    assert!(one.get(game.path()).offers("Take 2 from"));
}

/// Two pupils on a row of 7 with a limit of 2, with the page of the one who is to move, and then
/// the other's.
fn paired(class: &Class) -> [(Browser, Page); 2] {
    let [mut one, mut two] = [1, 2].map(|number| class.pupil(number));
    class.start(&mut one);
    let pages = (class.start(&mut two), class.start(&mut one));
    [(one, pages.1), (two, pages.0)]
}

#[test]
fn leaving_a_partner_is_giving_up_unless_they_have_gone() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    // The seconds that the partner has had to move, and then each one's wins and losses.
    for (seconds, scores) in [(0, [[0, 1], [1, 0]]), (120, [[0, 0], [0, 0]])] {
        let mut class = Class::make(&server.browser(), "activity=pairs&rows=7&limit=2");
        let [(mut one, board), _] = paired(&class);
        let moved = one.take(&board, (1, 2));
        database.pass_time(seconds);
        assert_eq!(one.open(moved.url).offers("Find another partner"), seconds > 0);
        let id = board.url.path_segments().unwrap().next_back().unwrap();
        let form = one.get(&class.path).form("Start").with("match", id);
        one.submit(&form).says("#status", "Waiting");
        assert_eq!(Vec::from_iter(class.roster().iter().map(|line| [line[1], line[2]])), scores);
    }
}

#[test]
fn walking_away_from_a_lost_game_loses_it() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    let mut class = Class::make(&server.browser(), "activity=pairs&rows=7&limit=2");
    let [(mut one, board), (mut two, _)] = paired(&class);
    let moved = one.take(&board, (1, 1));
    let board = two.open(board.url);
    two.take(&board, (1, 1));
    let board = one.open(moved.url);
    let moved = one.take(&board, (1, 2));
    database.pass_time(120);
    let page = one.open(moved.url);
    one.press(&page, "Play the computer instead");
    assert_eq!(class.roster(), [[1, 1, 0, 0, 0], [2, 0, 1, 0, 0]]);
}

#[test]
fn a_pupil_who_waits_on_a_partner_hears_of_a_new_round_and_of_the_classs_end() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=pairs&rows=7&limit=2");
    let [_, (mut two, waiting)] = paired(&class);
    let wait = waiting.attribute("#wait", "href");
    class.order("Start a new round", "");
    let page = two.get(wait);
    let alone = two.press(&page, "Start the new activity");
    alone.says("#status", "Waiting for a partner");

    let privacy = class.teacher.get("/privacy");
    class.teacher.press(&privacy, "Forget me");
    assert!(!two.get(alone.attribute("#wait", "href")).text("main").contains("Stay on this page"));
}

#[test]
fn the_teacher_sees_a_finished_pair_as_that_and_can_go_back_from_its_game() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), PAIRS);
    let mut one = class.pupil(1);
    let waiting = class.start(&mut one);
    one.press(&waiting, "Play the computer instead");
    class.start(&mut one);
    let mut two = class.pupil(2);
    class.start(&mut two);
    let game = class.start(&mut one);
    let page = class.teacher.get(&class.path);
    let watched = class.teacher.press(&page, "Playing number 2");
    assert!(class.teacher.press(&watched, "Back to the class").has("#roster"));
    one.take(&game, (1, 2));
    class.start(&mut two);
    assert!(!class.teacher.get(&class.path).text("#seat-1").contains("computer"));
}

fn sixty_starts_at_once_lose_few_races(database: &Database) {
    let replicas = if database.address.starts_with("postgres") { 2 } else { 1 };
    let servers = Vec::from_iter((0..replicas).map(|_| Server::on(database, &[METRICS])));
    let class = Class::make(&servers[0].browser(), PAIRS);
    let pupils = Vec::from_iter((1..=60).map(|number| {
        let mut pupil = servers[number as usize % replicas].browser();
        class.join(&mut pupil, number);
        (pupil.get(&class.path).form("Start"), pupil)
    }));
    at_once(60, |number, line| {
        let (form, mut pupil) = pupils[number as usize - 1].clone();
        line.wait();
        assert_eq!(pupil.submit(&form).code, 200);
    });
    assert_eq!(class.teacher.clone().get(&class.path).select("#roster a[href*=match]").len(), 60);
    let lost: u64 = servers.iter().map(|it| it.metric("lost_race")).sum();
    println!("{lost} races were lost");
    assert!(lost < 200, "{lost}");
}
