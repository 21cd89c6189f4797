//! Counts how commits end.

use prometheus_client::{
    metrics::{counter::Counter, family::Family},
    registry::Registry,
};

use crate::store::Committed;

type Counters = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    outcomes: Counters,
    share_refusals: Counters,
}

impl Metrics {
    pub(super) fn new(resources: impl Iterator<Item = &'static str>) -> Self {
        let metrics = Self { outcomes: Counters::default(), share_refusals: Counters::default() };
        // A counter that is missing until its first event breaks a rate or an alert.
        for outcome in ["written", "lost_race", "full", "unavailable"] {
            drop(metrics.outcomes.get_or_create(&[("outcome", outcome)]));
        }
        for resource in resources {
            drop(metrics.share_refusals.get_or_create(&[("of", resource)]));
        }
        metrics
    }

    pub fn register(&self, registry: &mut Registry) {
        registry.register(
            "store_outcomes",
            "Changes written, and failures to read or write",
            self.outcomes.clone(),
        );
        registry.register(
            "share_refusals",
            "Records refused to an address that had used up its daily share",
            self.share_refusals.clone(),
        );
    }

    pub(super) fn count_commit(&self, committed: Committed) {
        self.count_outcome(match committed {
            Committed::Written => "written",
            Committed::Conflict => "lost_race",
            Committed::Full(_) => "full",
        });
    }

    pub fn count_unavailable(&self) {
        self.count_outcome("unavailable");
    }

    pub(super) fn count_share_refusal(&self, resource: &'static str) {
        self.share_refusals.get_or_create(&[("of", resource)]).inc();
    }

    fn count_outcome(&self, outcome: &'static str) {
        self.outcomes.get_or_create(&[("outcome", outcome)]).inc();
    }
}
