//! The day's puzzle and challenge are the same for everyone, so they go by the date in UTC.

use time::{Duration, OffsetDateTime};

/// A seed has up to 18 digits.
pub const LARGEST_SEED: u64 = 999_999_999_999_999_999;

#[derive(Clone, Copy)]
pub struct Clock(pub OffsetDateTime);

impl Clock {
    pub fn now() -> Self {
        Self(OffsetDateTime::now_utc())
    }

    /// Today's date as digits, as in 20261225. It is the seed of the day's puzzle and challenge.
    pub fn date_number(self) -> u64 {
        u64::from(self.0.year().unsigned_abs()) * 10_000 + self.month() * 100 + self.day()
    }

    pub fn unix_time(self) -> u64 {
        self.0.unix_timestamp().unsigned_abs()
    }

    pub fn days_ago(self, days: i64) -> Self {
        Self(self.0 - Duration::days(days))
    }

    /// Rounded up, so from 1 to 24.
    pub fn hours_until_tomorrow(self) -> u64 {
        24 - u64::from(self.0.hour())
    }

    pub fn month(self) -> u64 {
        u8::from(self.0.month()).into()
    }

    pub fn day(self) -> u64 {
        self.0.day().into()
    }
}
