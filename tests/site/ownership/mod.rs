//! Several browsers take random steps, and the site must agree with a plain model after each. In
//! `children.rs`, the model is of the children who sit at them.
//!
//! `SEEDS=200 cargo test --test site ownership` tries more seeds.

mod children;
mod model;
mod steps;

use std::collections::BTreeSet;

use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;
use url::Url;

use self::{
    model::{BROWSERS, Model, NumberId, PAIRS, SOLO},
    steps::{Outcome, STEPS},
};
use crate::support::{Browser, Database, Server, class::Class, page::Form};

const SEEDS: u64 = 4;
const STEPS_PER_SEED: usize = 250;
/// After other steps, only the rosters and the browser that acted are checked.
const FULL_CHECK_EVERY: usize = 10;

#[test]
fn every_result_lands_once_on_the_right_number_and_no_browser_reads_anothers() {
    let seeds = std::env::var("SEEDS").map_or(SEEDS, |text| text.parse().unwrap());
    let seen: BTreeSet<_> = (0..seeds).flat_map(run).collect();
    let missing: Vec<_> = Outcome::VARIANTS.iter().filter(|it| !seen.contains(it)).collect();
    assert!(missing.is_empty(), "these never happened: {missing:?}");
}

/// Prints each step, so that a failure comes with its history.
fn run(seed: u64) -> BTreeSet<Outcome> {
    let database = Database::sqlite();
    let server = Server::on(&database, &["--rate-limit", "0"]);
    let mut school = School::new(&server, &database, seed);
    let mut seen = BTreeSet::new();
    while school.step < STEPS_PER_SEED {
        let browser = school.rng.random_range(0..BROWSERS);
        let (_, step) = STEPS.choose_weighted(&mut school.rng, |(weight, _)| *weight).unwrap();
        let outcome = match school.model.in_question(browser) {
            Some(_) => school.answer(browser),
            None => step(&mut school, browser),
        };
        let Some(outcome) = outcome else { continue };
        school.step += 1;
        let number = school.model.in_use(browser);
        println!(
            "seed {seed}, step {}: browser {browser} {outcome:?}, now {number:?}",
            school.step
        );
        seen.insert(outcome);

        school.check_rosters();
        school.check_board(browser);
        if school.step.is_multiple_of(FULL_CHECK_EVERY) {
            (0..BROWSERS).for_each(|browser| school.check_everything(browser));
        }
    }
    seen
}

/// A winning move on a page that was left open.
#[derive(Clone)]
struct OldTab {
    form: Form,
    drawn_for: Option<NumberId>,
    drawn_at: usize,
}

struct School<'a> {
    database: &'a Database,
    /// Their teachers take no random steps, so the classes are never lost.
    classes: [Class; 2],
    keys: [Url; 2],
    browsers: [Browser; BROWSERS],
    old_tabs: [Option<OldTab>; BROWSERS],
    model: Model,
    rng: ChaCha8Rng,
    step: usize,
}

impl<'a> School<'a> {
    fn new(server: &Server, database: &'a Database, seed: u64) -> Self {
        let browser = server.browser().with_header("accept", "text/html");
        let mut classes = ["rows=2&opponent=perfect", "activity=pairs&rows=2"]
            .map(|fields| Class::make(&browser, fields));
        Self {
            database,
            keys: classes.each_mut().map(Class::make_key),
            classes,
            browsers: std::array::from_fn(|_| browser.clone()),
            old_tabs: Default::default(),
            model: Model::new(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            step: 0,
        }
    }

    fn check_rosters(&mut self) {
        for (index, class) in self.classes.iter_mut().enumerate() {
            let csv = class.teacher.get(&format!("{}/results.csv", class.path)).body;
            let expected = self.model.roster(index).into_iter();
            let expected =
                expected.map(|(number, (won, lost))| format!("{number},{won},{lost},0,0"));
            assert_eq!(
                Vec::from_iter(csv.lines().skip(1).map(|line| line.split(",\"").next().unwrap())),
                Vec::from_iter(expected),
                "class {index}"
            );
        }
    }

    fn check_board(&mut self, browser: usize) {
        let page = self.browsers[browser].get("/");
        if let Some((_, number)) = self.model.in_question(browser) {
            page.says("main", &format!("Are you number {number}?"));
            assert!(!page.has("#board, #scoreboard"));
            return;
        }
        let work = *self.model.work(browser);
        let rows = work.sticks.map_or(vec![1, 3, 5, 7], |sticks| vec![sticks]);
        assert_eq!((page.rows(), page.score()), (rows, work.score), "browser {browser}");
        match self.model.in_use(browser) {
            Some((class, number)) => drop(page.says("#class", &self.classes[class].banner(number))),
            None => assert!(!page.text("#class").contains("· Number"), "browser {browser}"),
        }
    }

    fn check_everything(&mut self, browser: usize) {
        self.check_board(browser);
        let client = &mut self.browsers[browser];
        if self.model.in_question(browser).is_some() {
            return;
        }
        for class in [SOLO, PAIRS] {
            let teaches = self.classes[class].is_taught_by(client);
            assert_eq!(
                teaches,
                self.model.teaches(browser, class),
                "browser {browser}, class {class}"
            );
        }
        assert_eq!(client.browsers(), self.model.peers(browser).len(), "browser {browser}");
    }
}
