//! The clock, and a moment in UTC, so that the day's puzzle and challenge are the same for
//! everyone.

use std::{fmt, fs, path::PathBuf};

use time::{Date, Duration, Month, OffsetDateTime};

/// Where the time comes from. A request and a transaction each read it once, and pass that time on.
pub struct Clock(Box<dyn Fn() -> Timestamp + Send + Sync>);

impl Clock {
    pub fn new(now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self(Box::new(now))
    }

    pub fn system() -> Self {
        Self::new(|| Timestamp(OffsetDateTime::now_utc()))
    }

    /// For tests of the binary: ahead of the system's clock by the number of seconds in this file,
    /// if any.
    pub fn ahead_by(file: PathBuf) -> Self {
        Self::new(move || {
            let seconds = fs::read_to_string(&file).ok().and_then(|text| text.parse().ok());
            Timestamp(OffsetDateTime::now_utc() + Duration::seconds(seconds.unwrap_or(0)))
        })
    }

    pub fn now(&self) -> Timestamp {
        self.0()
    }
}

#[derive(Clone, Copy)]
pub struct Timestamp(pub OffsetDateTime);

/// As `2026-12-25 09:30`.
impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:02}:{:02}", self.0.date(), self.0.hour(), self.0.minute())
    }
}

impl Timestamp {
    pub fn at(unix_time: u64) -> Self {
        Self(
            OffsetDateTime::from_unix_timestamp(unix_time.cast_signed())
                .unwrap_or(OffsetDateTime::UNIX_EPOCH),
        )
    }

    /// The date as one number, such as 20261225. It is the seed of the day's puzzle and challenge.
    pub fn date_number(self) -> u64 {
        self.year() * 10_000 + self.month() * 100 + self.day()
    }

    /// The day whose puzzle and challenge have this seed, if it has come.
    pub fn day_of(self, seed: u64) -> Option<Self> {
        let month = Month::try_from((seed / 100 % 100) as u8).ok()?;
        let date =
            Date::from_calendar_date((seed / 10_000).try_into().ok()?, month, (seed % 100) as u8)
                .ok()?;
        (20_000_000..=self.date_number())
            .contains(&seed)
            .then(|| Self(date.midnight().assume_utc()))
    }

    pub fn year(self) -> u64 {
        self.0.year().unsigned_abs().into()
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
