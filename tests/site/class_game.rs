//! The class plays one game on the projector, and votes.

use std::{
    sync::{
        RwLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use crate::{
    on_both_databases,
    support::{Browser, Database, Page, Server, class::Class, race::at_once, wait_until},
};

on_both_databases! {
    pupils_vote_and_the_teacher_reveals_and_plays,
    sixty_votes_through_a_kill_each_count_once,
}

const SEVEN: &str = "activity=together&rows=7&limit=2&opponent=friend";

fn board(class: &mut Class) -> Page {
    class.teacher.get(&format!("{}/board", class.path))
}

/// Where a waiting page's refresh leads, as if it had been on show for longer than it stays still.
pub fn refresh_without_pause(page: &Page) -> url::Url {
    let target = crate::matches::refresh_target(page);
    let since = target.query_pairs().find(|(name, _)| name == "since").unwrap().1;
    let earlier = format!("since={}", since.parse::<u64>().unwrap() - 10);
    target.as_str().replace(&format!("since={since}"), &earlier).parse().unwrap()
}

/// Follows a waiting page's refresh while `act` is done.
pub fn after_waiting(browser: &Browser, page: &Page, act: impl FnOnce()) -> Page {
    let target = refresh_without_pause(page);
    let mut browser = browser.clone();
    let waiter = thread::spawn(move || {
        let page = browser.open(target);
        (page.url, page.body)
    });
    act();
    let (url, body) = waiter.join().unwrap();
    Page::new(url, 200, Default::default(), body.into())
}

fn pupils_vote_and_the_teacher_reveals_and_plays(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), SEVEN);
    let mut pupils = [1, 2, 3, 4].map(|number| class.pupil(number));
    let ballots = pupils.each_mut().map(|pupil| class.start(pupil));
    let empty = board(&mut class);
    let counted = after_waiting(&class.teacher, &empty, || {
        for (index, take) in [(0, 2), (0, 1), (1, 1), (2, 2)] {
            let voted = pupils[index].take(&ballots[index], (1, take));
            assert_eq!(voted.says("#status", &format!("Your vote: Take {take}")).rows(), [7]);
        }
    });
    assert_eq!(counted.attribute("#votes", "data-count"), "3");
    assert!(
        !counted.has("[data-votes], #vote-counts, #play-votes")
            && !ballots[0].has("#votes, #reveal")
    );
    pupils[0]
        .submit(&counted.form_at("#reveal button").with("player", "any"))
        .refuses(403, "Only the teacher");
    assert!(class.stranger().open(counted.url.clone()).has("#enter"));

    let revealed = class.teacher.submit(&counted.form_at("#reveal button"));
    assert_eq!(revealed.texts("#vote-counts li"), ["Take 1: 2 votes", "Take 2: 1 vote"]);
    assert_eq!(revealed.attribute("[value=row1-take1] .votes", "data-votes"), "2");
    let late = pupils[3].take(&ballots[3], (1, 2));
    assert!(!late.says("#error", "too late").has("button.stick"));

    let next = after_waiting(&pupils[3], &late, || {
        for _ in 0..2 {
            let played = class.teacher.submit(&revealed.form_at("#play-votes button"));
            assert!(
                played.says("#status", "The class took 1").rows() == [6] && !played.has("#error")
            );
        }
    });
    assert!(next.says("#status", "The teacher’s turn").has("button.stick"));
    pupils[0].take(&ballots[0], (1, 2)).says("#error", "too late");
    assert_eq!(board(&mut class).attribute("#votes", "data-count"), "0");
    assert_eq!(
        [1, 2, 4].map(|number| class.insight(number)).map(|it| (it.0, it.1)),
        [(1, 1), (1, 1), (0, 0)]
    );

    class.order("Save the activity", "activity=lessons");
    assert!(pupils[0].open(next.url).has("#task"));
    class.order("Save the activity", "activity=together&rows=7&limit=2&opponent=friend");
    assert_eq!(board(&mut class).rows(), [6], "a game under way is kept");
}

#[test]
fn it_works_with_no_pupils_and_against_the_computer() {
    let server = Server::start();
    let mut class =
        Class::make(&server.browser(), "activity=together&rows=7&limit=2&opponent=perfect");
    let start = board(&mut class);
    let wrong = class.teacher.take(start.says("#votes", "Ask the class"), (1, 2));
    assert_eq!(wrong.says("#status", "The computer took 2").rows(), [3]);
    let mut page = class.teacher.press(&wrong, "Undo");
    assert!(!page.has("#reveal, #play-votes"));
    class.pupil(1);
    page = board(&mut class);
    page = class.teacher.press(&page, "Reveal the votes");
    assert!(!page.says("#status", "Nobody voted").has("#play-votes"));
    while !page.is_over() {
        page = class.teacher.take(&page, (1, page.rows()[0] % 3));
    }
    let swapped = class.teacher.press(page.says("#status", "The class wins"), "Swap who starts");
    assert_eq!(swapped.says("#status", "The computer took 1").rows(), [6]);
}

fn sixty_votes_through_a_kill_each_count_once(database: &Database) {
    let start = || Server::on(database, &["--rate-limit", "0"]);
    let mut replicas = [start(), start()];
    let mut class = Class::make(&replicas[0].browser(), SEVEN);
    let ballots: Vec<_> = (1..=60)
        .map(|number| {
            let mut pupil = class.pupil(number);
            let form = class.start(&mut pupil).form(&format!("Take {} from", 1 + number % 3 / 2));
            (pupil, form)
        })
        .collect();
    let (sites, sent) =
        (RwLock::new(replicas.each_ref().map(|it| it.url.clone())), AtomicUsize::new(0));
    thread::scope(|scope| {
        scope.spawn(|| {
            at_once(60, |number, barrier| {
                let (mut pupil, form) = ballots[number as usize - 1].clone();
                barrier.wait();
                // As a pupil does, this votes again if no answer comes.
                let mut replicas =
                    (number as usize..).map(|index| sites.read().unwrap()[index % 2].clone());
                let answer = replicas.find_map(|site| pupil.submit_only(&form.at(&site)).ok());
                assert_eq!(answer.unwrap().code, 303);
                sent.fetch_add(1, Ordering::Relaxed);
            })
        });
        wait_until(|| sent.load(Ordering::Relaxed) >= 5);
        replicas[0].process.kill().unwrap();
        replicas[0] = start();
        sites.write().unwrap()[0] = replicas[0].url.clone();
    });
    class.teacher = class.teacher.at(&replicas[0].url);
    let page = board(&mut class);
    assert_eq!(page.attribute("#votes", "data-count"), "60");
    let counts = class.teacher.press(&page, "Reveal the votes").texts("#vote-counts li");
    assert_eq!(counts, ["Take 1: 40 votes", "Take 2: 20 votes"]);
    assert_eq!(class.teacher.get(&class.path).select("#roster [data-chances='1']").len(), 60);
}

#[test]
fn a_game_with_random_rows_or_swapped_sides_goes_on_when_it_is_set_again() {
    const RANDOM: &str = "activity=together&rows=random&opponent=friend";
    let server = Server::start();
    let mut class = Class::make(&server.browser(), RANDOM);
    let first = board(&mut class);
    let path = format!("{}/board", class.path);
    let turn = first.attribute("#board [name=turn]", "value");
    let swapped = class.teacher.post(&path, &format!("do=swap&turn={turn}"));
    let under_way = class.teacher.take(&swapped, (1, 1)).rows();
    for plan in ["activity=game&rows=2", RANDOM] {
        class.teacher.post(&class.path, &format!("do=change&{plan}"));
    }
    assert_eq!(board(&mut class).rows(), under_way);
    class.teacher.post(&class.path, &format!("do=change&{SEVEN}"));
    assert_eq!(board(&mut class).rows(), [7]);
}

#[test]
fn the_projector_counts_a_pupil_who_has_just_joined() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), SEVEN);
    let empty = board(&mut class);
    after_waiting(&class.teacher, &empty, || drop(class.pupil(1))).says("#votes", "0 of 1");
}

#[test]
fn a_vote_that_is_changed_after_an_undo_leaves_the_first_turns_answer() {
    let server = Server::start();
    let mut class =
        Class::make(&server.browser(), "activity=together&rows=7&limit=2&opponent=friend");
    let mut pupil = class.pupil(1);
    let mut vote = |class: &Class, take| {
        let ballot = class.start(&mut pupil);
        pupil.take(&ballot, (1, take));
    };
    vote(&class, 1);
    let board = class.teacher.get(&format!("{}/board", class.path));
    let moved = class.teacher.take(&board, (1, 1));
    class.teacher.press(&moved, "Undo");
    vote(&class, 1);
    vote(&class, 2);
    assert_eq!(class.insight(1), (2, 1, "working".into()));
}
