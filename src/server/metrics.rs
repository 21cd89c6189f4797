//! Prometheus metrics. Labels come from the route table, never from what a client sent.

use std::time::Duration;

use axum::{
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use prometheus_client::{
    encoding::{EncodeLabelSet, text::encode},
    metrics::{
        counter::Counter,
        family::Family,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Registry, Unit},
};

use crate::store::{Failure, Outcome};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    route: String,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    durations: Histogram,
    store: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("nimsum"),
            requests: Family::default(),
            durations: Histogram::new(exponential_buckets(0.00025, 4.0, 8)),
            store: Family::default(),
        };
        let Self { registry, requests, durations, store } = &mut metrics;
        registry.register("requests", "Requests answered", requests.clone());
        registry.register_with_unit(
            "request_duration",
            "Time to answer",
            Unit::Seconds,
            durations.clone(),
        );
        registry.register(
            "store_outcomes",
            "Sessions written, and failures to read or write one",
            store.clone(),
        );
        // A counter that is missing until its first event breaks a rate or an alert.
        for outcome in ["written", "lost_race", "full", "unavailable"] {
            drop(metrics.store.get_or_create(&[("outcome", outcome)]));
        }
        drop(metrics.requests.get_or_create(&RequestLabels { route: "/".into(), status: 200 }));
        metrics
    }

    pub fn count_request(&self, route: &str, status: StatusCode, took: Duration) {
        self.requests
            .get_or_create(&RequestLabels { route: route.into(), status: status.as_u16() })
            .inc();
        self.durations.observe(took.as_secs_f64());
    }

    pub fn count_store(&self, outcome: &Outcome) {
        let label = match outcome {
            Outcome::Unchanged => return,
            Outcome::Created | Outcome::Written => "written",
            Outcome::Failed(Failure::LostRace) => "lost_race",
            Outcome::Failed(Failure::Full) => "full",
            Outcome::Failed(Failure::Unavailable(_)) => "unavailable",
        };
        self.store.get_or_create(&[("outcome", label)]).inc();
    }

    pub fn answer(&self, path: &str) -> Response {
        let mut text = String::new();
        match encode(&mut text, &self.registry) {
            _ if path != "/metrics" => StatusCode::NOT_FOUND.into_response(),
            Ok(()) => ([(CONTENT_TYPE, OPEN_METRICS)], text).into_response(),
            Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
        }
    }
}
