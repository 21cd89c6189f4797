//! A range of positions to search, and its size.

/// Every position of up to `rows` rows of up to `sticks` sticks, whatever the order of the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Range {
    rows: usize,
    sticks: u64,
}

/// The largest range that some caller will wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RangeLimits {
    pub rows: u64,
    pub sticks: u64,
    pub positions: u64,
}

impl RangeLimits {
    /// At two bits a position, the largest search takes 250 MB.
    pub const COMMAND_LINE: Self = Self { rows: 64, sticks: 100_000, positions: 1_000_000_000 };
}

/// Why a range is not searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RangeError {
    /// There are no rows or no sticks.
    #[error("a range needs at least one row and one stick")]
    Empty,
    /// There are too many rows, sticks or positions.
    #[error("the range is too large to search")]
    #[non_exhaustive]
    TooLarge {
        /// How many positions it holds, if that fits in 64 bits.
        positions: Option<u64>,
    },
    /// The system refused the memory for the search.
    #[error("the search needs {bytes} bytes of memory")]
    #[non_exhaustive]
    OutOfMemory {
        /// How much it asked for.
        bytes: u64,
    },
}

impl Range {
    pub fn new(rows: u64, sticks: u64, limits: RangeLimits) -> Result<Self, RangeError> {
        match count(rows, sticks) {
            Some(0) => Err(RangeError::Empty),
            Some(positions)
                if positions <= limits.positions
                    && rows <= limits.rows
                    && sticks <= limits.sticks =>
            {
                Ok(Self { rows: rows as usize, sticks })
            }
            positions => Err(RangeError::TooLarge { positions }),
        }
    }

    /// Asks for the search's memory and gives it back, since a refusal later would abort the
    /// process.
    pub fn affordable(self) -> Result<Self, RangeError> {
        let bytes = self.positions() / 4 + 8 * self.rows as u64 * self.sticks + (1 << 20);
        let mut trial = Vec::<u8>::new();
        let reserved = trial.try_reserve_exact(bytes.try_into().unwrap_or(usize::MAX));
        std::hint::black_box(&trial);
        reserved.map(|()| self).map_err(|_| RangeError::OutOfMemory { bytes })
    }

    /// For a range that the program itself chose.
    pub const fn of(rows: usize, sticks: u64) -> Self {
        Self { rows, sticks }
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn sticks(self) -> u64 {
        self.sticks
    }

    pub fn positions(self) -> u64 {
        count(self.rows as u64, self.sticks).unwrap_or(u64::MAX)
    }
}

/// The binomial coefficient (rows + sticks choose rows), less the empty board.
/// Each step at least doubles the product, so a huge range overflows within 64 steps.
fn count(rows: u64, sticks: u64) -> Option<u64> {
    let (few, many) = (rows.min(sticks), u128::from(rows.max(sticks)));
    let mut product: u64 = 1;
    for step in (1..=few).map(u128::from) {
        product = (u128::from(product).checked_mul(many + step)? / step).try_into().ok()?;
    }
    Some(product - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_counted_without_searching() {
        assert_eq!(count(10, 20), Some(30_045_014));
        assert_eq!(count(1, 7), Some(7));
        assert_eq!(count(0, 7), Some(0));
        assert_eq!(count(u64::MAX, u64::MAX), None);
    }
}
