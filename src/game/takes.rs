//! The amounts that a move may take.

use serde::{Deserialize, Serialize};

/// Never empty. Bit n is set if a move may take n.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u64>", into = "Vec<u64>")]
pub(crate) struct Takes(u128);

impl Takes {
    pub const LARGEST: u64 = 100;
    pub const MOST: usize = 12;

    /// `None` unless there are 1 to 12 different amounts, each from 1 to 100.
    pub fn new(amounts: &[u64]) -> Option<Self> {
        Self::of_any_size(amounts).filter(|takes| takes.0.count_ones() as usize <= Self::MOST)
    }

    /// As [`Self::new`], with no bound on how many amounts there are.
    pub fn of_any_size(amounts: &[u64]) -> Option<Self> {
        let bit = |&amount| (1..=Self::LARGEST).contains(&amount).then(|| 1_u128 << amount);
        amounts
            .iter()
            .map(bit)
            .try_fold(0, |set, bit| Some(set | bit?))
            .filter(|&set| set != 0)
            .map(Self)
    }

    /// Every amount from 1 to `limit`, which is at most 100.
    pub fn up_to(limit: u64) -> Self {
        Self((2 << limit.clamp(1, Self::LARGEST)) - 2)
    }

    pub fn contains(self, amount: u64) -> bool {
        amount <= Self::LARGEST && self.0 >> amount & 1 == 1
    }

    pub fn least(self) -> u64 {
        self.0.trailing_zeros().into()
    }

    pub fn greatest(self) -> u64 {
        self.0.ilog2().into()
    }

    /// Smallest first.
    pub fn amounts(self) -> Vec<u64> {
        (1..=self.greatest()).filter(|&amount| self.contains(amount)).collect()
    }
}

impl TryFrom<Vec<u64>> for Takes {
    type Error = &'static str;

    fn try_from(amounts: Vec<u64>) -> Result<Self, Self::Error> {
        Self::of_any_size(&amounts).ok_or("not a set of amounts")
    }
}

impl From<Takes> for Vec<u64> {
    fn from(takes: Takes) -> Self {
        takes.amounts()
    }
}
