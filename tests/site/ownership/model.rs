//! Who did what, and who may see it. It has no cookies, rows or revisions.

use std::collections::{BTreeMap, BTreeSet};

pub const BROWSERS: usize = 5;
/// In each class.
pub const NUMBERS: u64 = 4;
/// The class that plays the computer.
pub const SOLO: usize = 0;
/// The class that plays in pairs.
pub const PAIRS: usize = 1;

/// A class, and a number in its register.
pub type NumberId = (usize, u64);

/// Wins and losses.
pub type Tally = (u64, u64);

fn sum(one: Tally, other: Tally) -> Tally {
    (one.0 + other.0, one.1 + other.1)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    /// Against the computer.
    pub score: Tally,
    /// The sticks in the one row on the board. `None` until a game has been started.
    pub sticks: Option<u64>,
    /// The step that started this game, while a form drawn for it must still work.
    pub started_at: Option<usize>,
}

impl Work {
    /// The board is `self`'s, if it has one.
    fn merge(self, other: Self) -> Self {
        let (score, sticks) = (sum(self.score, other.score), self.sticks.or(other.sticks));
        Self { score, sticks, started_at: None }
    }

    pub fn finish(&mut self, is_won: bool) {
        self.score = sum(self.score, (is_won.into(), (!is_won).into()));
        (self.sticks, self.started_at) = (Some(0), None);
    }
}

#[derive(Clone, Debug, Default)]
pub struct Number {
    pub work: Work,
    pub in_pairs: Tally,
    /// The browser in which it was typed.
    pub typed_in: Option<usize>,
    pub has_lapsed: bool,
    /// In the order in which they were linked.
    pub phones: Vec<usize>,
    /// The numbers with which it still has a match.
    pub partners: BTreeSet<u64>,
}

impl Number {
    pub fn holders(&self) -> BTreeSet<usize> {
        self.phones.iter().copied().chain(self.typed_in).collect()
    }
}

/// An unfinished game of two sticks in the class that plays in pairs. The host moves first.
#[derive(Clone, Debug)]
pub struct Pair {
    pub path: String,
    pub host: u64,
    pub guest: Option<u64>,
    pub sticks: u64,
    pub is_in_this_round: bool,
}

impl Pair {
    pub fn has(&self, number: u64) -> bool {
        self.host == number || self.guest == Some(number)
    }

    /// The number whose turn it is, and their partner.
    pub fn turn(&self) -> Option<(u64, u64)> {
        let guest = self.guest?;
        Some(if self.sticks == 2 { (self.host, guest) } else { (guest, self.host) })
    }
}

#[derive(Debug, Default)]
pub struct Model {
    players: Vec<Work>,
    /// For each browser, the classes that it may run.
    pub classes: [BTreeSet<usize>; BROWSERS],
    /// For each browser, its own player.
    own: [usize; BROWSERS],
    /// For each browser, the number that it chose last. It may have lost it since.
    chosen: [Option<NumberId>; BROWSERS],
    /// Those on the rosters.
    pub numbers: BTreeMap<NumberId, Number>,
    pub pairs: Vec<Pair>,
}

impl Model {
    pub fn new() -> Self {
        let players = vec![Work::default(); BROWSERS];
        Self { players, own: std::array::from_fn(|browser| browser), ..Self::default() }
    }

    pub fn number(&mut self, id: NumberId) -> &mut Number {
        self.numbers.entry(id).or_default()
    }

    /// The browser's number in a class.
    pub fn held(&self, browser: usize, class: usize) -> Option<NumberId> {
        let mut held = self.numbers.iter().filter(|(_, it)| it.holders().contains(&browser));
        held.find(|(id, _)| id.0 == class).map(|(&id, _)| id)
    }

    pub fn in_use(&self, browser: usize) -> Option<NumberId> {
        self.chosen[browser].filter(|id| self.held(browser, id.0) == Some(*id))
    }

    pub fn choose(&mut self, browser: usize, number: Option<NumberId>) {
        self.chosen[browser] = number;
    }

    pub fn has_lapsed(&self, browser: usize, id: NumberId) -> bool {
        self.numbers[&id].has_lapsed && self.numbers[&id].typed_in == Some(browser)
    }

    pub fn is_taken(&self, id: NumberId) -> bool {
        self.numbers.get(&id).is_some_and(|it| it.typed_in.is_some() && !it.has_lapsed)
    }

    pub fn own(&mut self, browser: usize) -> &mut Work {
        &mut self.players[self.own[browser]]
    }

    /// What the browser's pages show and change.
    pub fn work(&mut self, browser: usize) -> &mut Work {
        match self.in_use(browser) {
            Some(id) => &mut self.number(id).work,
            None => self.own(browser),
        }
    }

    pub fn teaches(&self, browser: usize, class: usize) -> bool {
        self.in_use(browser).is_none() && self.classes[browser].contains(&class)
    }

    /// The browsers that have the same own player, this one included.
    pub fn linked(&self, browser: usize) -> BTreeSet<usize> {
        (0..BROWSERS).filter(|&other| self.own[other] == self.own[browser]).collect()
    }

    /// The browsers that may be what this one is now, this one included.
    pub fn peers(&self, browser: usize) -> BTreeSet<usize> {
        self.in_use(browser).map_or_else(|| self.linked(browser), |id| self.numbers[&id].holders())
    }

    /// Each line is a number, then its wins and losses.
    pub fn roster(&self, class: usize) -> Vec<(u64, Tally)> {
        let numbers = self.numbers.iter().filter(|(id, _)| id.0 == class);
        numbers.map(|(id, it)| (id.1, sum(it.work.score, it.in_pairs))).collect()
    }

    pub fn join(&mut self, browser: usize, id: NumberId) {
        let number = self.number(id);
        (number.typed_in, number.has_lapsed) = (Some(browser), false);
        self.choose(browser, Some(id));
    }

    /// Ends one browser's hold.
    pub fn release(&mut self, browser: usize, id: NumberId) {
        let number = self.number(id);
        number.typed_in.take_if(|holder| *holder == browser);
        number.phones.retain(|&phone| phone != browser);
    }

    pub fn give_back(&mut self, browser: usize, id: NumberId) {
        self.chosen[browser].take_if(|chosen| *chosen == id);
        if self.held(browser, id.0) != Some(id) {
            return;
        }
        self.release(browser, id);
        self.pairs.retain(|pair| (PAIRS, pair.host) != id || pair.guest.is_some());
    }

    pub fn free(&mut self, id: NumberId, ends_phones: bool) {
        let number = self.number(id);
        number.typed_in = None;
        number.phones.retain(|_| !ends_phones);
        self.pairs.retain(|pair| id.0 != PAIRS || !pair.has(id.1));
        for partner in std::mem::take(&mut self.number(id).partners) {
            self.number((PAIRS, partner)).partners.remove(&id.1);
        }
    }

    /// A number that asks for another partner keeps only its unfinished games.
    pub fn move_on(&mut self, id: NumberId) {
        self.pairs.retain(|pair| pair.guest.is_some() || pair.host != id.1);
        for partner in self.number(id).partners.clone() {
            if !self.pairs.iter().any(|pair| pair.has(id.1) && pair.has(partner)) {
                self.number(id).partners.remove(&partner);
                self.number((PAIRS, partner)).partners.remove(&id.1);
            }
        }
    }

    pub fn start_round(&mut self) {
        self.pairs.retain(|pair| pair.guest.is_some());
        self.pairs.iter_mut().for_each(|pair| pair.is_in_this_round = false);
    }

    /// The number whose turn it is takes sticks. Returns whether the game is over.
    pub fn move_in_pair(&mut self, index: usize, take: u64) -> bool {
        let (mover, partner) = self.pairs[index].turn().unwrap();
        self.pairs[index].sticks -= take;
        let is_over = self.pairs[index].sticks == 0;
        if is_over {
            self.pairs.remove(index);
            self.number((PAIRS, mover)).in_pairs.0 += 1;
            self.number((PAIRS, partner)).in_pairs.1 += 1;
        }
        is_over
    }

    pub fn become_player(&mut self, browsers: impl IntoIterator<Item = usize>, player: Work) {
        browsers.into_iter().for_each(|browser| self.own[browser] = self.players.len());
        self.players.push(player);
    }

    pub fn sign_out(&mut self, browser: usize) {
        self.become_player([browser], Work::default());
        self.classes[browser].clear();
    }

    /// `user` uses a code of `owner`'s own player. All their browsers follow, but only `user` gains
    /// classes.
    pub fn merge(&mut self, owner: usize, user: usize) {
        let merged = self.players[self.own[owner]].merge(self.players[self.own[user]]);
        self.become_player(&self.linked(owner) | &self.linked(user), merged);
        self.classes[user] = &self.classes[user] | &self.classes[owner];
        self.choose(user, None);
    }

    /// The number that the browser must confirm before it goes on, because it has lapsed or been
    /// lost.
    pub fn in_question(&self, browser: usize) -> Option<NumberId> {
        self.chosen[browser]
            .filter(|&id| self.in_use(browser).is_none() || self.has_lapsed(browser, id))
    }

    /// Opening a class's address ends a number that was typed in another.
    pub fn open_class(&mut self, browser: usize, class: usize) {
        let other =
            self.held(browser, 1 - class).filter(|id| self.numbers[id].typed_in == Some(browser));
        other.into_iter().for_each(|id| self.give_back(browser, id));
    }
}
