//! Each step acts on the site and on the model. It gives `None` if it does not apply just now.

use rand::{Rng, seq::IteratorRandom};
use strum::VariantArray;

use super::{
    OldTab, School,
    model::{BROWSERS, NUMBERS, NumberId, PAIRS, Pair, SOLO},
};
use crate::support::{Page, stored::DAY};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Outcome {
    Joined,
    TookALapsedNumber,
    FoundTheNumberTaken,
    GaveBack,
    Lapsed,
    SaidYes,
    SaidNo,
    StartedAGame,
    FinishedAGame,
    OldTabWorked,
    OldTabWasAnothers,
    StartedTheActivity,
    WaitedForAPartner,
    FoundAPartner,
    MovedInAPair,
    FinishedAPair,
    CouldOnlyWatch,
    NewRound,
    FreedAll,
    FreedOne,
    Cleared,
    LinkedAPhone,
    PhoneHadAnotherNumber,
    Merged,
    UsedAKey,
    RemovedTeachers,
    SignedOutOfPlayer,
    SignedOutOfNumber,
    Left,
    Forgot,
    LeftOrForgotAsNumber,
}

type Step = fn(&mut School, usize) -> Option<Outcome>;

/// Each with its weight.
pub const STEPS: [(u32, Step); 18] = [
    (14, |school, browser| school.join(browser)),
    (3, |school, browser| school.give_back(browser)),
    (1, |school, _| school.lapse()),
    (3, |school, browser| school.start_game(browser)),
    (6, |school, browser| school.finish_game(browser)),
    (5, |school, browser| school.use_old_tab(browser)),
    (3, |school, browser| school.start_activity(browser)),
    (16, |school, browser| school.find_partner(browser)),
    (16, |school, browser| school.move_in_pair(browser)),
    (1, |school, _| school.start_round()),
    (1, |school, _| school.free_all()),
    (2, |school, _| school.free_one()),
    (8, |school, browser| school.use_code(browser)),
    (2, |school, browser| school.use_key(browser)),
    (1, |school, _| school.remove_teachers()),
    (3, |school, browser| school.sign_out_others(browser)),
    (1, |school, browser| school.leave_or_forget(browser, false)),
    (1, |school, browser| school.leave_or_forget(browser, true)),
];

#[track_caller]
fn succeeds(page: &Page) {
    assert!(page.code == 200 && !page.has("#error"), "{}: {}", page.url, page.text("main"));
}

impl School<'_> {
    fn any_class(&mut self) -> usize {
        // A browser has one typed number, and a pair needs two browsers in its class.
        if self.rng.random_bool(0.75) { PAIRS } else { SOLO }
    }

    fn any_number(&mut self, class: usize) -> NumberId {
        (class, self.rng.random_range(1..=NUMBERS))
    }

    /// The browser's number in the class, if the class's page shows it without a question. The
    /// caller opens that.
    fn live_number(&mut self, browser: usize, class: usize) -> Option<NumberId> {
        let id = self.model.held(browser, class)?;
        // A teacher's page comes back once a number that was typed in the other class has ended.
        if self.model.has_lapsed(browser, id) || self.model.classes[browser].contains(&class) {
            return None;
        }
        self.model.open_class(browser, class);
        Some(id)
    }

    fn join(&mut self, browser: usize) -> Option<Outcome> {
        let class = self.any_class();
        if self.model.held(browser, class).is_some() || self.model.classes[browser].contains(&class)
        {
            return None;
        }
        let id = self.any_number(class);
        self.model.open_class(browser, class);
        let page = self.classes[class].enter(&mut self.browsers[browser], &id.1.to_string());
        if self.model.is_taken(id) {
            page.refuses(400, "is taken");
            return Some(Outcome::FoundTheNumberTaken);
        }
        succeeds(&page);
        let was_held = self.model.number(id).typed_in.is_some();
        self.model.join(browser, id);
        Some(if was_held { Outcome::TookALapsedNumber } else { Outcome::Joined })
    }

    fn give_back(&mut self, browser: usize) -> Option<Outcome> {
        let class = self.any_class();
        let id = self.live_number(browser, class)?;
        succeeds(&self.classes[class].give_back(&mut self.browsers[browser]));
        self.model.give_back(browser, id);
        Some(Outcome::GaveBack)
    }

    fn lapse(&mut self) -> Option<Outcome> {
        self.database.pass_time(DAY / 2);
        self.model.numbers.values_mut().for_each(|number| number.has_lapsed = true);
        Some(Outcome::Lapsed)
    }

    /// Answers "Are you number 5?".
    pub fn answer(&mut self, browser: usize) -> Option<Outcome> {
        let id = self.model.in_question(browser)?;
        // A machine may stand unused, so that others get the chance to take its number.
        let answer = ["yes", "yes", "no"].get(self.rng.random_range(0..9))?;
        let page = self.browsers[browser].get("/");
        let page = self.browsers[browser].confirm(&page, answer);
        if *answer == "yes" && self.model.is_taken(id) {
            page.refuses(400, "is taken");
            return Some(Outcome::FoundTheNumberTaken);
        }
        succeeds(&page);
        if *answer == "no" {
            self.model.give_back(browser, id);
            return Some(Outcome::SaidNo);
        }
        self.model.join(browser, id);
        Some(Outcome::SaidYes)
    }

    /// Games have rows of different lengths, so that a board tells whose it is.
    fn new_board(&mut self, browser: usize) -> Page {
        let sticks = self.rng.random_range(3..=20);
        let page = self.browsers[browser].start(&format!("rows={sticks}&opponent=perfect"));
        let work = self.model.work(browser);
        (work.sticks, work.started_at) = (Some(sticks), Some(self.step));
        page
    }

    fn start_game(&mut self, browser: usize) -> Option<Outcome> {
        let page = self.new_board(browser);
        self.old_tabs[browser] = Some(OldTab {
            form: page.form(&format!("Take {} from", page.rows()[0])),
            drawn_for: self.model.in_use(browser),
            drawn_at: self.step,
        });
        Some(Outcome::StartedAGame)
    }

    fn finish_game(&mut self, browser: usize) -> Option<Outcome> {
        let page = match self.model.work(browser).sticks {
            Some(1..) => self.browsers[browser].get("/"),
            _ => self.new_board(browser),
        };
        let is_won = self.rng.random_bool(0.6);
        succeeds(&self.browsers[browser].take(&page, (1, page.rows()[0] - u64::from(!is_won))));
        self.model.work(browser).finish(is_won);
        Some(Outcome::FinishedAGame)
    }

    fn use_old_tab(&mut self, browser: usize) -> Option<Outcome> {
        let tab = self.old_tabs[browser].take()?;
        let page = self.browsers[browser].submit(&tab.form);
        if tab.drawn_for != self.model.in_use(browser) {
            assert!(page.code == 409 && page.has("#error"), "{}", page.text("main"));
            return Some(Outcome::OldTabWasAnothers);
        }
        let work = self.model.work(browser);
        if work.started_at != Some(tab.drawn_at) {
            return Some(Outcome::OldTabWasAnothers);
        }
        work.finish(true);
        Some(Outcome::OldTabWorked)
    }

    fn start_activity(&mut self, browser: usize) -> Option<Outcome> {
        let id = self.live_number(browser, SOLO)?;
        succeeds(&self.classes[SOLO].start(&mut self.browsers[browser]));
        self.model.choose(browser, Some(id));
        let work = self.model.work(browser);
        (work.sticks, work.started_at) = (Some(2), None);
        Some(Outcome::StartedTheActivity)
    }

    fn find_partner(&mut self, browser: usize) -> Option<Outcome> {
        let id @ (_, number) = self.live_number(browser, PAIRS)?;
        let page = self.classes[PAIRS].start(&mut self.browsers[browser]);
        succeeds(&page);
        self.model.choose(browser, Some(id));

        let path = page.url.path();
        let own = self.model.pairs.iter().find(|pair| pair.is_in_this_round && pair.has(number));
        if own.is_some_and(|own| own.guest.is_some() || own.path == path) {
            assert_eq!(path, own?.path);
            return None;
        }
        // Which of those who are waiting it gets is tested in `pairs.rs`.
        self.model.move_on(id);
        let pairs = &mut self.model.pairs;
        if let Some(waiting) = pairs.iter_mut().find(|pair| pair.path == path) {
            assert_eq!(waiting.guest, None);
            waiting.guest = Some(number);
            let host = waiting.host;
            self.model.number(id).partners.insert(host);
            self.model.number((PAIRS, host)).partners.insert(number);
            return Some(Outcome::FoundAPartner);
        }
        page.says("#status", "Waiting for a partner");
        let path = path.into();
        pairs.push(Pair { path, host: number, guest: None, sticks: 2, is_in_this_round: true });
        Some(Outcome::WaitedForAPartner)
    }

    fn move_in_pair(&mut self, browser: usize) -> Option<Outcome> {
        let pairs = self.model.pairs.iter().enumerate().filter(|(_, pair)| pair.guest.is_some());
        let (index, pair) = pairs.choose(&mut self.rng)?;
        let mover = Some((PAIRS, pair.turn()?.0));
        let is_ready = |&other: &usize| {
            self.model.in_use(other) == mover && self.model.in_question(other).is_none()
        };
        let browser = (0..BROWSERS).find(is_ready).filter(|_| self.rng.random()).unwrap_or(browser);
        let is_mover = self.model.in_use(browser) == mover;
        if !is_mover && self.rng.random_bool(0.7) {
            return None;
        }
        let page = self.browsers[browser].get(&pair.path);
        assert_eq!((page.rows(), page.offers("Take 1 from")), (vec![pair.sticks], is_mover));
        if !is_mover {
            return Some(Outcome::CouldOnlyWatch);
        }
        let take = self.rng.random_range(1..=pair.sticks);
        succeeds(&self.browsers[browser].take(&page, (1, take)));
        let is_over = self.model.move_in_pair(index, take);
        Some(if is_over { Outcome::FinishedAPair } else { Outcome::MovedInAPair })
    }

    fn start_round(&mut self) -> Option<Outcome> {
        succeeds(&self.classes[PAIRS].order("Start a new round", ""));
        self.model.start_round();
        Some(Outcome::NewRound)
    }

    fn free_all(&mut self) -> Option<Outcome> {
        let class = self.any_class();
        succeeds(&self.classes[class].order("Free all the numbers", ""));
        for (number, _) in self.model.roster(class) {
            self.model.free((class, number), false);
        }
        Some(Outcome::FreedAll)
    }

    fn free_one(&mut self) -> Option<Outcome> {
        let id = *self.model.numbers.keys().choose(&mut self.rng)?;
        let clears = self.rng.random_bool(0.4);
        let class = &mut self.classes[id.0];
        succeeds(&if clears {
            class.clear(id.1)
        } else {
            class.order("Free this number", &format!("seat={}", id.1))
        });
        self.model.free(id, true);
        if !clears {
            return Some(Outcome::FreedOne);
        }
        self.model.numbers.remove(&id);
        Some(Outcome::Cleared)
    }

    /// The browser uses a code of another.
    fn use_code(&mut self, browser: usize) -> Option<Outcome> {
        let owner = self.rng.random_range(0..BROWSERS);
        if self.model.peers(owner).contains(&browser) || self.model.in_question(owner).is_some() {
            return None;
        }
        let [user_client, owner_client] = self.browsers.get_disjoint_mut([browser, owner]).unwrap();
        let Some(id) = self.model.in_use(owner) else {
            user_client.continue_from(owner_client);
            // Whether a page from before a merge still works is not promised.
            for merged in &self.model.linked(owner) | &self.model.linked(browser) {
                self.old_tabs[merged].take_if(|tab| tab.drawn_for.is_none());
            }
            self.model.merge(owner, browser);
            return Some(Outcome::Merged);
        };
        let held = self.model.held(browser, id.0);
        if held.is_some_and(|held| !self.model.has_lapsed(browser, held)) {
            user_client.type_code(&owner_client.offer()).says("#error", "in the same class");
            return Some(Outcome::PhoneHadAnotherNumber);
        }
        user_client.continue_from(owner_client);
        held.into_iter().for_each(|lapsed| self.model.release(browser, lapsed));
        self.model.number(id).phones.push(browser);
        self.model.choose(browser, Some(id));
        Some(Outcome::LinkedAPhone)
    }

    fn use_key(&mut self, browser: usize) -> Option<Outcome> {
        let class = self.any_class();
        if self.model.classes[browser].contains(&class) {
            return None;
        }
        assert!(self.browsers[browser].use_key(&self.keys[class]).has("#roster"));
        self.model.classes[browser].insert(class);
        self.model.choose(browser, None);
        self.model.open_class(browser, class);
        Some(Outcome::UsedAKey)
    }

    fn remove_teachers(&mut self) -> Option<Outcome> {
        let index = self.any_class();
        (0..BROWSERS).find(|&browser| self.model.classes[browser].contains(&index))?;
        let class = &mut self.classes[index];
        class.remove_teachers();
        self.model.classes.iter_mut().for_each(|classes| _ = classes.remove(&index));
        Some(Outcome::RemovedTeachers)
    }

    fn sign_out_others(&mut self, browser: usize) -> Option<Outcome> {
        let mut others = Some(self.model.peers(browser)).filter(|all| all.len() > 1)?;
        others.remove(&browser);
        if let Some(id) = self.model.in_use(browser) {
            let phones = &self.model.numbers[&id].phones;
            let place = phones.iter().position(|&phone| phone == browser);
            others.retain(|other| place.is_some_and(|place| !phones[..place].contains(other)));
        }
        if self.model.in_use(browser).is_none() && self.model.classes[browser].is_empty() {
            others.retain(|&other| self.model.classes[other].is_empty());
        }
        if others.is_empty() {
            assert!(!self.browsers[browser].get("/continue").has("#sign-out-others"));
            return None;
        }
        succeeds(&self.browsers[browser].sign_out_others());
        let Some(id) = self.model.in_use(browser) else {
            others.into_iter().for_each(|other| self.model.sign_out(other));
            return Some(Outcome::SignedOutOfPlayer);
        };
        others.into_iter().for_each(|other| self.model.release(other, id));
        Some(Outcome::SignedOutOfNumber)
    }

    fn leave_or_forget(&mut self, browser: usize, forgets: bool) -> Option<Outcome> {
        let client = &mut self.browsers[browser];
        let (path, label) =
            if forgets { ("/privacy", "Forget me") } else { ("/continue", "Leave this browser") };
        // A browser that has nothing to leave is not offered the form.
        let form = client.get(path).try_form(label)?;
        let mut old_cookie = client.clone();
        succeeds(&client.submit(&form));
        if let Some(id) = self.model.in_use(browser) {
            self.model.give_back(browser, id);
            return Some(Outcome::LeftOrForgotAsNumber);
        }

        let page = old_cookie.get("/");
        assert_eq!((page.rows(), page.score()), (vec![1, 3, 5, 7], (0, 0)));
        for class in [SOLO, PAIRS] {
            assert!(old_cookie.get(&self.classes[class].path).has("#enter"));
            self.model
                .held(browser, class)
                .into_iter()
                .for_each(|id| self.model.give_back(browser, id));
        }
        let signed_out = if forgets { self.model.linked(browser) } else { [browser].into() };
        // Classes that this browser did not teach stay with the others, who share a player with no
        // work.
        let own = self.model.classes[browser].clone();
        let rest = |other: usize| &self.model.classes[other] - &own;
        let staying = Vec::from_iter(
            signed_out.iter().map(|&other| (other, rest(other))).filter(|it| !it.1.is_empty()),
        );
        signed_out.into_iter().for_each(|browser| self.model.sign_out(browser));
        self.model.become_player(staying.iter().map(|it| it.0), Default::default());
        staying.into_iter().for_each(|(other, classes)| self.model.classes[other] = classes);
        Some(if forgets { Outcome::Forgot } else { Outcome::Left })
    }
}
