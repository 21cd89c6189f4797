//! Stops one client from quickly filling the store.
//!
//! A school is one address, so a plain limit would refuse it. While a table is under half full
//! there is therefore no limit. After that, each network may add only so many records a day. The
//! counts are kept in memory, on each replica.

use std::{collections::HashMap, net::IpAddr};

use parking_lot::{Mutex, MutexGuard};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    store::{Capacity, Kind, Store, Unavailable},
    timestamp::Timestamp,
};

/// A table with a smaller cap than this has no daily shares, since they would be tiny.
const SMALLEST_SHARED_CAP: i64 = 30;

#[derive(Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Resource {
    /// The metric's label and the flag for their cap both say "sessions".
    #[strum(serialize = "sessions")]
    Players,
    Matches,
    /// Matches that a class makes. They have a share of their own, so that invitations cannot use
    /// it up.
    Pairings,
    Classes,
    Codes,
}

impl Resource {
    fn kind(self) -> Kind {
        match self {
            Self::Players => Kind::Player,
            Self::Matches | Self::Pairings => Kind::Match,
            Self::Classes => Kind::Class,
            Self::Codes => Kind::Code,
        }
    }

    /// The flag that sets its cap.
    fn setting(self) -> &'static str {
        match self {
            Self::Players | Self::Codes => "--max-sessions",
            Self::Matches | Self::Pairings => "--max-matches",
            Self::Classes => "--max-classes",
        }
    }

    /// How many one network may add in a day. Each is enough for a school of 1,000, and so few that
    /// filling the second half of a default cap takes weeks.
    fn daily_share(self, capacity: i64) -> i64 {
        match self {
            Self::Players | Self::Codes => (capacity / 10).min(20_000),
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
    /// The date in UTC, such as 20261225.
    date: u64,
    added: HashMap<(Resource, IpAddr), i64>,
}

/// Whether the resource's table is full enough for the daily shares to apply.
pub async fn is_rationed(store: &Store, resource: Resource) -> Result<bool, Unavailable> {
    let capacity = store.capacity().of(resource.kind());
    Ok(capacity >= SMALLEST_SHARED_CAP && store.count(resource.kind()).await? >= capacity / 2)
}

/// Shares start again at midnight in UTC.
pub fn seconds_until_renewed(now: Timestamp) -> u64 {
    86_400 - now.unix_time() % 86_400
}

impl FairShare {
    /// Whether the network may add another record today.
    pub fn has_room(
        &self,
        resource: Resource,
        network: IpAddr,
        capacity: Capacity,
        now: Timestamp,
    ) -> bool {
        let (today, share) =
            (now.date_number(), resource.daily_share(capacity.of(resource.kind())));
        if self.day(today).added.get(&(resource, network)).is_none_or(|&added| added < share) {
            return true;
        }
        // Refusals are counted too, so that only the first is logged.
        if self.add(resource, network, today) == share + 1 {
            let of: &str = resource.into();
            tracing::warn!(
                of,
                "one address has used up its share for today; if it is a school, raise {}",
                resource.setting()
            );
        }
        false
    }

    /// Counts a record that the network has added.
    pub fn count(&self, resource: Resource, network: IpAddr, now: Timestamp) {
        self.add(resource, network, now.date_number());
    }

    /// Forgets yesterday's addresses.
    pub fn prune(&self, now: Timestamp) {
        drop(self.day(now.date_number()));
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
        let mut day = self.0.lock();
        if day.date != date {
            *day = Day { date, ..Day::default() };
        }
        day
    }
}

#[cfg(test)]
mod tests {
    use super::{Resource::*, *};

    #[test]
    fn filling_a_default_cap_takes_over_two_weeks() {
        let Capacity { players, matches, classes } = Capacity::DEFAULT;
        for (cap, resources) in [
            (players, &[Players][..]),
            (players, &[Codes]),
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
