//! Stops one client from quickly filling the store.
//!
//! A school is one address, so a plain limit would refuse it. While a table is under half full there is
//! therefore no limit. After that, each network may add only so many records a day. The counts are kept
//! in memory, on each replica.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
};

use strum::{IntoStaticStr, VariantArray};
use tokio::time::Instant;

use super::client::Client;
use crate::{
    coach::day::Clock,
    store::{Kind, Store, Unavailable},
};

/// Under a smaller cap, a share would be too small to use.
const SMALLEST_SHARED_CAP: i64 = 30;

#[derive(Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Resource {
    Sessions,
    Matches,
    /// Matches that a class makes. They have a share of their own, so that invitations cannot use it up.
    Pairings,
    Classes,
    Codes,
}

impl Resource {
    /// `None` for sessions.
    fn kind(self) -> Option<Kind> {
        match self {
            Self::Sessions => None,
            Self::Matches | Self::Pairings => Some(Kind::Match),
            Self::Classes => Some(Kind::Class),
            Self::Codes => Some(Kind::Code),
        }
    }

    /// The flag that sets its cap.
    fn setting(self) -> &'static str {
        match self {
            Self::Sessions | Self::Codes => "--max-sessions",
            Self::Matches | Self::Pairings => "--max-matches",
            Self::Classes => "--max-classes",
        }
    }

    /// How many one network may add in a day. Each is enough for a school of 1,000, and so few that
    /// filling the second half of a default cap takes weeks.
    fn daily_share(self, capacity: i64) -> i64 {
        match self {
            Self::Sessions | Self::Codes => (capacity / 10).min(20_000),
            Self::Matches => (capacity / 10).min(2_000),
            Self::Pairings => (capacity / 4).min(4_000),
            Self::Classes => (capacity / 10).min(200),
        }
    }
}

#[derive(Default)]
pub struct FairShare(Mutex<Day>);

#[derive(Default)]
struct Day {
    /// As digits.
    date: u64,
    added: HashMap<(Resource, IpAddr), i64>,
}

impl FairShare {
    /// Counts a record that the client is about to add. False if its share is used up.
    pub async fn take(
        &self,
        store: &Store,
        resource: Resource,
        client: Client,
        deadline: Instant,
    ) -> Result<bool, Unavailable> {
        let capacity = store.capacity(resource.kind());
        if capacity < SMALLEST_SHARED_CAP
            || store.count(resource.kind(), deadline).await? < capacity / 2
        {
            return Ok(true);
        }
        let added = self.add(resource, client.network(), Clock::now().date_number());
        let share = resource.daily_share(capacity);
        if added == share + 1 {
            let of: &str = resource.into();
            tracing::warn!(
                of,
                "one address has used up its share for today; if it is a school, raise {}",
                resource.setting()
            );
        }
        Ok(added <= share)
    }

    /// Forgets yesterday's addresses.
    pub fn prune(&self) {
        drop(self.day(Clock::now().date_number()));
    }

    /// Returns the network's count for that date, with this record.
    fn add(&self, resource: Resource, network: IpAddr, date: u64) -> i64 {
        *self
            .day(date)
            .added
            .entry((resource, network))
            .and_modify(|added| *added += 1)
            .or_insert(1)
    }

    fn day(&self, date: u64) -> MutexGuard<'_, Day> {
        let mut day = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if day.date != date {
            *day = Day { date, ..Day::default() };
        }
        day
    }
}

#[cfg(test)]
mod tests {
    use super::{Resource::*, *};
    use crate::store::Capacity;

    #[test]
    fn filling_a_default_cap_takes_over_two_weeks() {
        let Capacity { sessions, matches, classes } = Capacity::DEFAULT;
        for (cap, resources) in [
            (sessions, &[Sessions][..]),
            (sessions, &[Codes]),
            (matches, &[Matches, Pairings]),
            (classes, &[Classes]),
        ] {
            let each_day: i64 = resources.iter().map(|resource| resource.daily_share(cap)).sum();
            assert!(cap / 2 / each_day > 14);
        }
    }

    #[test]
    fn a_share_starts_again_each_day() {
        let (shares, network) = (FairShare::default(), IpAddr::from([192, 0, 2, 1]));
        assert_eq!([7, 7, 8].map(|date| shares.add(Classes, network, date)), [1, 2, 1]);
    }
}
