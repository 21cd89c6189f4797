//! Brute force for sums of games. It knows only wins and losses, and reads its position from a
//! page.

use std::collections::HashMap;

use super::Page;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    pins: String,
    queen: Vec<u64>,
    rows: Vec<u64>,
}

#[derive(Default)]
pub struct SumSearch(HashMap<Sum, bool>);

impl Sum {
    pub fn on(page: &Page) -> Self {
        let list = |name| page.attribute("#board", name).split(',').flat_map(str::parse).collect();
        Self {
            pins: page.attribute("#board", "data-pins").into(),
            queen: list("data-queen"),
            rows: list("data-rows"),
        }
    }

    /// Each as its button's value, with what it leaves.
    pub fn moves(&self) -> Vec<(String, Self)> {
        let mut moves = Vec::new();
        for (place, count) in (0..self.pins.len()).flat_map(|place| [(place, 1), (place, 2)]) {
            if self.pins[place..].starts_with(&"1".repeat(count)) {
                let mut after = self.clone();
                after.pins.replace_range(place..place + count, &"0".repeat(count));
                moves.push((format!("pin{}-take{count}", place + 1), after));
            }
        }
        if let [across, up] = self.queen[..] {
            for (x, y) in (0..=across).flat_map(|x| (0..=up).map(move |y| (x, y))) {
                if (x, y) != (across, up) && (x == across || y == up || across - x == up - y) {
                    moves.push((
                        format!("queen{x}-{y}"),
                        Self { queen: vec![x, y], ..self.clone() },
                    ));
                }
            }
        }
        for (index, &sticks) in self.rows.iter().enumerate() {
            for take in 1..=sticks {
                let mut after = self.clone();
                after.rows[index] -= take;
                moves.push((format!("row{}-take{take}", index + 1), after));
            }
        }
        moves
    }
}

impl SumSearch {
    pub fn winning_moves(&mut self, sum: &Sum) -> Vec<String> {
        sum.moves().into_iter().filter(|(_, after)| !self.wins(after)).map(|(mv, _)| mv).collect()
    }

    pub fn wins(&mut self, sum: &Sum) -> bool {
        // The order of the runs makes no difference.
        let mut runs: Vec<&str> = sum.pins.split('0').filter(|run| !run.is_empty()).collect();
        runs.sort_unstable();
        let sum = Sum { pins: runs.join("0"), ..sum.clone() };
        if !self.0.contains_key(&sum) {
            let wins = sum.moves().iter().any(|(_, after)| !self.wins(after));
            self.0.insert(sum.clone(), wins);
        }
        self.0[&sum]
    }

    /// The length of the one row beside which the mover loses.
    pub fn value(&mut self, sum: &Sum) -> u64 {
        let beside = |sticks| Sum { rows: [&sum.rows[..], &[sticks]].concat(), ..sum.clone() };
        (0..64).find(|&sticks| !self.wins(&beside(sticks))).unwrap()
    }

    /// The selector of a right answer to what the page asks, or `None` if it asks nothing.
    pub fn right_button(&mut self, page: &Page) -> Option<String> {
        let sum = Sum::on(page);
        let value = if page.has("#value") {
            self.value(&sum).to_string()
        } else if page.has("#choose") {
            (if self.wins(&sum) { "you" } else { "computer" }).into()
        } else {
            self.winning_moves(&sum).into_iter().next().filter(|_| page.has("#board button"))?
        };
        Some(format!("main button[value='{value}']"))
    }
}
