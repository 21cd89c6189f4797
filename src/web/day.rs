//! Today, which is the same for everyone: the date in UTC.

use time::{Date, OffsetDateTime};

use crate::{coach::challenge::Calendar, i18n::Messages};

/// A seed has up to 18 digits.
pub const LARGEST_SEED: u64 = 999_999_999_999_999_999;

#[derive(Clone, Copy)]
pub struct Day(Date);

impl Day {
    pub fn today() -> Self {
        Self(OffsetDateTime::now_utc().date())
    }

    /// The date as digits, as in 20261225.
    pub fn seed(self) -> u64 {
        u64::from(self.0.year().unsigned_abs()) * 10_000 + self.month() * 100 + self.day()
    }

    pub fn calendar(self) -> Calendar {
        let yesterday = Self(self.0.previous_day().unwrap_or(self.0));
        Calendar { today: self.seed(), yesterday: yesterday.seed() }
    }

    pub fn name(self, t: &Messages) -> String {
        t.day_and_month(self.day(), self.month())
    }

    fn month(self) -> u64 {
        u8::from(self.0.month()).into()
    }

    fn day(self) -> u64 {
        self.0.day().into()
    }
}
