//! What a teacher is told of who understands, and of what went wrong.

use rand::{Rng, SeedableRng, rngs::StdRng};

use crate::{
    challenge::clear,
    on_both_databases,
    support::{
        Browser, Database, Page, Server, class::Class, race::at_once, search::Search, stored::DAY,
        sum_search::SumSearch,
    },
};

on_both_databases! {
    results_belong_to_the_activity_that_was_set,
    a_year_of_weekly_lessons_keeps_fifty_activities_in_a_small_row,
}

const SEVEN: &str = "rows=7&limit=2&opponent=perfect";
/// Ten minutes, at one press every six seconds.
const PRESSES: usize = 100;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Pupil {
    Flawless,
    Guesser,
    FollowsHints,
}

/// A search for the rules that the page states.
fn search_for(page: &Page) -> Search {
    let words = page.text("h1, .how");
    let limit = words.split_once("at most ").map(|(_, rest)| {
        rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
    });
    Search::new(page.attribute("#board", "data-rule"), limit)
}

/// The next press of a pupil, or `None` once they have no more to do.
fn press(kind: Pupil, browser: &mut Browser, page: &Page, rng: &mut StdRng) -> Option<Page> {
    let is_guessing = kind == Pupil::Guesser;
    if page.has("#board[data-value]") {
        let answers = page.select("#board button, #value button, #choose button");
        if !answers.is_empty() {
            return Some(browser.submit(&match kind {
                Pupil::Guesser => page.form_of(answers[rng.random_range(0..answers.len())]),
                Pupil::FollowsHints => browser.clone().press(page, "Hint").form_at("button.wins"),
                Pupil::Flawless => page.form_at(&SumSearch::default().right_button(page)?),
            }));
        }
    }
    if page.has("#choose") {
        let starts = if is_guessing { rng.random() } else { search_for(page).wins(page.rows()) };
        return Some(
            browser.press(page, if starts { "I will start" } else { "The computer starts" }),
        );
    }
    let sticks = page.select("button.stick");
    if sticks.is_empty() {
        let onward =
            ["Play again", "Next board", "Next lesson"].into_iter().find(|it| page.offers(it))?;
        return Some(browser.press(page, onward));
    }
    let form = match kind {
        Pupil::Guesser => page.form_of(sticks[rng.random_range(0..sticks.len())]),
        Pupil::FollowsHints => browser.press(page, "Hint").form_at("button.wins"),
        Pupil::Flawless => {
            let (row, take) = search_for(page).winning_moves(&page.rows())[0];
            page.form_at(&format!("button[value=row{row}-take{take}]"))
        }
    };
    Some(browser.submit(&form))
}

#[test]
fn ten_minutes_tell_a_flawless_pupil_from_guessers_and_from_one_who_follows_hints() {
    let server = Server::with(&["--rate-limit", "0"]);
    let mut teacher = server.browser();
    let teach = teacher.get("/teach?share=link");
    let game = |name: &&str| {
        let page = teacher.clone().press(&teach, name);
        format!("{}&activity=game&opponent=perfect", page.url.query().unwrap())
    };
    let games =
        ["Seven sticks", "21, last loses", "Count to 23", "Race to 100", "Kayles", "The queen"];
    let lessons = server.browser().get("/teach?activity=lessons");
    let tracks = lessons.select("option[value^=track-]");
    let tracks =
        tracks.iter().map(|it| format!("activity=lessons&lesson={}", it.attr("value").unwrap()));
    let plans =
        ["rows=14&limit=2&opponent=perfect", "rows=3,5,7&opponent=perfect"].map(String::from);
    let activities: Vec<String> = games.iter().map(game).chain(plans).chain(tracks).collect();
    assert!(activities.len() == 11);

    for activity in activities {
        let mut class = Class::make(&server.browser(), &activity);
        let kind = |number| match number {
            1 => Pupil::Flawless,
            2 if !activity.contains("lessons") => Pupil::FollowsHints,
            _ => Pupil::Guesser,
        };
        // Guessing works best on seven sticks, so that game gets the most guessers.
        let pupils = if activity.contains("rows=7&") { 22 } else { 4 };
        at_once(pupils, |number, _| {
            let (mut browser, mut rng) = (class.pupil(number), StdRng::seed_from_u64(number));
            let first = class.start(&mut browser);
            (0..PRESSES)
                .try_fold(first, |page, _| press(kind(number), &mut browser, &page, &mut rng));
        });
        let page = class.teacher.get(&class.path);
        let is_secure = |number: &u64| page.has(&format!("#seat-{number}[data-state=secure]"));
        let secure: Vec<_> = (1..=pupils).filter(is_secure).map(kind).collect();
        let lucky = secure.iter().filter(|&&it| it == Pupil::Guesser).count() as u64;
        assert!(
            (secure.contains(&Pupil::Flawless) || page.has("#too-small"))
                && !secure.contains(&Pupil::FollowsHints),
            "{activity}"
        );
        assert_eq!(
            page.has("#too-small"),
            ["rows=7&", "queen="].iter().any(|it| activity.contains(it)),
            "{activity}"
        );
        assert!(lucky * 20 <= pupils - 2, "{activity}: {secure:?}");
    }
}

#[test]
fn only_a_first_answer_without_a_hint_is_found() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), SEVEN);
    let mut pupil = class.pupil(3);
    let board = class.start(&mut pupil);
    assert!(!board.has("a[href*=analyse]"), "the analysis would be a hint that nobody counts");
    assert_eq!(class.insight(3), (0, 0, "idle".into()));

    let wrong = pupil.take(&board, (1, 2));
    let undone = pupil.press(&wrong, "Undo");
    let right = pupil.take(&undone, (1, 1));
    assert_eq!(class.insight(3), (1, 0, "working".into()));
    let hint = pupil.press(&right, "Hint");
    let helped = pupil.submit(&hint.form_at("button.wins"));
    assert_eq!(class.insight(3), (2, 0, "working".into()));

    let last = helped.rows()[0];
    let won = pupil.take(&helped, (1, last));
    let counted = class.insight(3);
    assert_eq!((counted.0, counted.1), (1 + last, last - 1), "one stick left is no chance");
    let review = pupil.press(&won, "Review the game");
    let practice = pupil.press(&review, "Try again from here");
    let lost = pupil.finish(practice);
    assert_eq!(class.insight(3), counted);
    let again = pupil.press(&lost, "Play again");
    pupil.take(&again, (1, 1));
    assert_eq!(class.insight(3).1, counted.1 + 1);
}

#[test]
fn the_page_names_who_is_stuck_and_puts_the_common_mistake_on_the_projector() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "rows=9&limit=3&count=up&opponent=perfect");
    for (number, games) in [(4, 4), (9, 5), (12, 1)] {
        let mut pupil = class.pupil(number);
        for _ in 0..games {
            let mut page = class.start(&mut pupil);
            page = pupil.press(&page, "Count to 2");
            while !page.is_over() {
                page = pupil.submit(&page.form_at("button.stick"));
            }
        }
    }
    let page = class.teacher.get(&class.path);
    assert_eq!(
        page.says("#status", "Numbers 4 and 9 are stuck.").attribute("#attention", "data-numbers"),
        "4,9"
    );
    page.says("#seat-9", "Stuck 0 of 5 Playing the computer Won 0, lost 5");
    page.says("#mistake", "3 pupils").says("#mistake", "The total is 0");

    let number = class.teacher.press(&page, "9");
    assert_eq!(number.select("#games a[href^='/review?']").len(), 5);
    class.teacher.press(&number, "Lost").says("#status", "Player 1 counted to 2");
    for mut other in [class.pupil(1), class.stranger()] {
        assert_eq!(other.open(number.url.clone()).code, 403);
    }
    for (missing, code) in [("2", 400), ("61", 400), ("x", 404)] {
        assert_eq!(class.teacher.get(&format!("{}/{missing}", class.path)).code, code);
    }

    let board = class.teacher.press(&page, "Put it on the projector");
    assert!(board.rows() == [9] && board.has("#votes") && !board.has(".wins, #roster"));
}

#[test]
fn a_mistake_in_the_middle_of_a_count_is_projected_as_that_count() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=lessons&lesson=race-to-100");
    let [total, _] = [1, 2].map(|number| {
        let mut pupil = class.pupil(number);
        let first = class.start(&mut pupil);
        let second = pupil.press(&first, "Count to 3");
        pupil.press(&second, "Count to 5").says("#status", "loses");
        23 - second.rows()[0]
    });
    let board = class.order("Put it on the projector", "");
    board.says("#status", &format!("The total is {total}. The count goes up to 23."));
    class.teacher.press(&board, "Count to 8").says("#status", "The class counted to 8");
}

#[test]
fn lessons_done_without_a_mistake_are_told_from_lessons_done() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "activity=lessons&lesson=who-starts");
    for (number, slips) in [(1, false), (2, true)] {
        let (mut pupil, mut rng) = (class.pupil(number), StdRng::seed_from_u64(0));
        let mut page = class.start(&mut pupil);
        if slips {
            page = pupil.press(&page, "I will start");
        }
        while !page.has("#idea") {
            page = press(Pupil::Flawless, &mut pupil, &page, &mut rng).unwrap();
        }
        pupil.finish_a_lesson();
    }
    let page = class.teacher.get(&class.path);
    page.says("#seat-1", "1 done, 1 without a mistake")
        .says("#seat-2", "1 done, 0 without a mistake");
    page.says("#seat-1", "Doing something else");
    let (flawless, slipped) = (class.insight(1), class.insight(2));
    assert_eq!((flawless.1, slipped.0, slipped.1), (flawless.0, flawless.0, flawless.0 - 1));
    assert_eq!(class.roster(), [[1, 0, 0, 2, 0], [2, 0, 0, 2, 0]]);
}

fn results_belong_to_the_activity_that_was_set(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "rows=2&opponent=perfect");
    let [mut one, mut two] = [1, 2].map(|number| class.pupil(number));
    class.win(&mut one);
    // The very same game, but not the teacher's.
    for pupil in [&mut one, &mut two] {
        let page = pupil.get("/start?rows=2&opponent=perfect");
        let own = pupil.press(&page, "Play");
        pupil.take(&own, (1, 2));
    }
    assert_eq!([1, 2].map(|number| class.insight(number).0), [1, 0]);

    database.pass_time(7 * DAY);
    class.order("Save the activity", "activity=challenge&rows=21&limit=3");
    let mut two = class.pupil(2);
    let easy = two.get("/challenge?limit=1");
    clear(&mut two, &easy);
    assert_eq!(class.insight(2), (0, 0, "idle".into()));
    let run = class.start(&mut two);
    clear(&mut two, &run);
    let page = class.teacher.get(&class.path);
    page.says("#seat-1", "Absent").says("#seat-2", "Best run: 1").says("#earlier", "7 days ago");
    assert_eq!(class.roster(), [[1, 2, 0, 0, 0], [2, 1, 0, 0, 1]]);

    let earlier = class.teacher.press(&page, "Play the computer");
    earlier.says("#absent", "Number 2 was absent").says("#seat-1", "1 of 1 Won 1, lost 0");
    let csv = class.teacher.get(earlier.attribute("#results", "href")).body;
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert!(rows.iter().all(|row| row.len() == 16), "{csv}");
    assert_eq!(
        [&rows[1][..5], &rows[1][8..12]].concat(),
        ["1", "2", "0", "0", "0", "1", "1", "1", "0"]
    );
    assert_eq!(rows[2][7..10], ["\"Absent\"", "", ""]);
    assert_eq!(two.open(earlier.url).select("#roster").len(), 0);
}

#[test]
fn the_csv_link_suits_the_language_and_the_plain_address_has_commas() {
    let server = Server::start();
    let mut class = Class::make(&server.browser(), "");
    class.pupil(7);
    for (code, separator) in
        [("en", ','), ("ar", ';'), ("de", ';'), ("fr", ';'), ("es", ';'), ("pt", ';')]
    {
        let page = class.teacher.get(&format!("/{code}{}", class.path));
        let linked = class.teacher.get(page.attribute("#results", "href")).body;
        let plain = class.teacher.get(&format!("/{code}{}/results.csv", class.path)).body;
        let other = class.teacher.get(page.attribute("#results-other", "href")).body;
        let other = (other, if separator == ',' { ';' } else { ',' });
        for (csv, separator) in [(linked, separator), (plain, ','), other] {
            assert_eq!(csv.lines().nth(1).unwrap().split(separator).count(), 16, "{code}: {csv}");
        }
    }
}

fn a_year_of_weekly_lessons_keeps_fifty_activities_in_a_small_row(database: &Database) {
    let server = Server::on(database, &[]);
    let mut class = Class::make(&server.browser(), "");
    let (mut pupil, mut rng) = (class.pupil(1), StdRng::seed_from_u64(1));
    for week in 0..52 {
        let game = format!("activity=game&rows=3,5,7,{}", 1 + week % 7);
        let track = ["track-several-rows", "track-one-row"][week % 2];
        for (activity, presses) in [(game, 8), (format!("activity=lessons&lesson={track}"), 8)] {
            class.order("Save the activity", &activity);
            let first = class.start(&mut pupil);
            let presses = if week == 51 { 300 } else { presses };
            (0..presses)
                .try_fold(first, |page, _| press(Pupil::Guesser, &mut pupil, &page, &mut rng));
        }
    }
    assert_eq!(class.teacher.get(&class.path).select("#earlier a").len(), 49);
    let number = class.teacher.get(&format!("{}/1", class.path));
    assert!(
        number.select("#activities tbody tr").len() == 50
            && !number.text("#activities").contains("Absent")
    );
    assert_eq!(number.select("#games a").len(), 10);
    let largest: u64 =
        database.text("SELECT max(length(data)) FROM nimsum_class_parts").parse().unwrap();
    println!("the largest row has {largest} bytes");
    let all: u64 =
        database.text("SELECT sum(length(data)) FROM nimsum_class_parts").parse().unwrap();
    println!("all have {all} bytes");
    assert!(largest < 20_000 && all < 60_000, "{largest} of {all}");
}
