//! Children of two classes share three machines. They walk away, mistype and swap seats. Once a
//! pupil or the teacher has put that right, the teacher's figures must equal a ledger of who really
//! played.

use std::collections::{BTreeMap, BTreeSet};

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::{Browser, Database, Server, class::Class};

const MACHINES: usize = 3;
const LESSONS: usize = 30;

/// What a child did: wins, losses, and whether they have done the first lesson.
type Entry = (u64, u64, bool);

struct Lesson<'a> {
    class: &'a mut Class,
    machines: &'a mut [Browser; MACHINES],
    /// By each child's number.
    ledger: &'a mut BTreeMap<u64, Entry>,
    rng: &'a mut ChaCha8Rng,
}

#[test]
fn the_teachers_figures_equal_a_ledger_of_who_really_played() {
    let seeds = std::env::var("SEEDS").map_or(2, |text| text.parse().unwrap());
    let mix_ups: BTreeSet<_> = (0..seeds).flat_map(run).collect();
    assert_eq!(mix_ups.len(), 6, "{mix_ups:?}");
}

fn run(seed: u64) -> Vec<&'static str> {
    let database = Database::sqlite();
    let server = Server::on(&database, &["--rate-limit", "0"]);
    let mut classes = [(); 2].map(|()| Class::make(&server.browser(), "rows=2&opponent=perfect"));
    let mut machines = [(); MACHINES].map(|()| server.browser());
    let (mut ledgers, mut rng) =
        ([BTreeMap::new(), BTreeMap::new()], ChaCha8Rng::seed_from_u64(seed));
    let (mut mix_ups, mut last) = (Vec::new(), 0);
    for lesson in 0..LESSONS {
        // Nobody gives a number back. The other class may come at once.
        let index = rng.random_range(0..2);
        if index == last || rng.random() {
            database.pass_time(20 * 60);
        } else {
            classes[index].order("Free all the numbers", "");
        }
        last = index;
        let (class, ledger) = (&mut classes[index], &mut ledgers[index]);
        let mix_up = Lesson { class, machines: &mut machines, ledger, rng: &mut rng }.run();
        println!("seed {seed}, lesson {lesson}, class {index}: {mix_up}");
        mix_ups.push(mix_up);
        classes.iter_mut().zip(&ledgers).for_each(|(class, ledger)| check(class, ledger));
    }
    mix_ups
}

fn check(class: &mut Class, ledger: &BTreeMap<u64, Entry>) {
    let page = class.teacher.get(&class.path);
    let shown = class.roster().into_iter().filter(|line| line[1..] != [0; 4]);
    let expected =
        ledger.iter().map(|(&number, &(won, lost, lesson))| [number, won, lost, lesson.into(), 0]);
    assert_eq!(Vec::from_iter(shown), Vec::from_iter(expected));
    for (number, (won, lost, _)) in ledger {
        page.says(&format!("#seat-{number}"), &format!("Won {won}, lost {lost}"));
    }
}

impl Lesson<'_> {
    /// Returns what went wrong, and who put it right.
    fn run(mut self) -> &'static str {
        let mut register = [1, 2, 3, 4, 5];
        register.shuffle(self.rng);
        // The first three sit at the machines, and the others are away.
        let [first, second, third, absent, other] = register;
        self.sit(2, third);
        self.work(2, third);
        let kind = self.rng.random_range(0..6);
        let (typed, next_typed) = match kind {
            0 => (first, second),
            1 => (second, first),
            _ => (absent, second),
        };
        for (machine, child, typed) in [(0, first, typed), (1, second, next_typed)] {
            self.sit(machine, typed);
            self.work(machine, child);
        }
        let mix_up = match kind {
            0 => "none",
            1 => (self.class.mend(second, 0, "Swap it", first), "swap").1,
            2 => (self.class.correct(&mut self.machines[0], first), "typo, by the pupil").1,
            3 => (self.class.mend(absent, 0, "Move it", first), "typo, by the teacher").1,
            4 => {
                self.class.correct(&mut self.machines[0], other);
                self.work(0, first);
                (self.class.mend(other, 0, "Move it", first), "wrong correction").1
            }
            _ => {
                self.class.mend(absent, 0, "Move it", other);
                (self.class.mend(other, 0, "Move it", first), "wrong move").1
            }
        };
        // Each machine now has its own child's number.
        self.work(0, first);
        self.work(1, second);
        mix_up
    }

    /// A child opens the class's address, says no to any question, and types a number.
    fn sit(&mut self, machine: usize, typed: u64) {
        let browser = &mut self.machines[machine];
        let mut page = browser.get(&self.class.path);
        if page.has("#confirm") {
            page = browser.confirm(&page, "no");
        }
        let joined = browser.submit(&page.form("Join the class").with("seat", &typed.to_string()));
        assert_eq!(joined.attribute("#seat", "data-seat"), typed.to_string());
    }

    fn work(&mut self, machine: usize, child: u64) {
        let (browser, entry) = (&mut self.machines[machine], self.ledger.entry(child).or_default());
        for _ in 0..self.rng.random_range(1..=2) {
            let (board, is_won) = (self.class.start(browser), self.rng.random::<bool>());
            assert!(browser.take(&board, (1, 1 + u64::from(is_won))).is_over());
            *entry = (entry.0 + u64::from(is_won), entry.1 + u64::from(!is_won), entry.2);
        }
        if self.rng.random_bool(0.05) {
            for (step, mv) in [(1, (1, 5)), (2, (2, 1))] {
                let board = browser.get(&format!("/learn/one-row?step={step}"));
                let moved = browser.take(&board, mv);
                browser.finish(moved);
            }
            entry.2 = true;
        }
    }
}
