//! Prometheus metrics, and the log line for each request.

use std::{sync::Arc, time::Instant};

use axum::{
    extract::{MatchedPath, Request, State},
    http::{StatusCode, header::CONTENT_TYPE},
    middleware::Next,
    response::{IntoResponse, Response},
};
use prometheus_client::{
    encoding::{EncodeLabelSet, text::encode},
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Registry, Unit},
};

use crate::app::App;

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
    long_polls: Gauge,
}

impl Metrics {
    pub fn new(app: &App) -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("nimsum"),
            requests: Family::default(),
            durations: Histogram::new(exponential_buckets(0.00025, 4.0, 8)),
            long_polls: Gauge::default(),
        };
        let Self { registry, requests, durations, long_polls } = &mut metrics;
        registry.register("requests", "Requests answered", requests.clone());
        registry.register_with_unit(
            "request_duration",
            "Time to answer",
            Unit::Seconds,
            durations.clone(),
        );
        app.metrics.register(registry);
        registry.register("long_polls", "Requests waiting for a move", long_polls.clone());
        // A counter that is missing until its first event breaks a rate or an alert.
        drop(metrics.requests.get_or_create(&RequestLabels { route: "/".into(), status: 200 }));
        metrics
    }

    pub fn export(&self, long_polls: usize) -> Response {
        self.long_polls.set(long_polls as i64);
        let mut text = String::new();
        match encode(&mut text, &self.registry) {
            Ok(()) => ([(CONTENT_TYPE, OPEN_METRICS)], text).into_response(),
            Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
        }
    }
}

/// Counts, times and logs a request. It is named by its route's pattern and never by its URL, which
/// may hold a match's id.
pub async fn record(State(metrics): State<Arc<Metrics>>, request: Request, next: Next) -> Response {
    let (started, method) = (Instant::now(), request.method().clone());
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let response = next.run(request).await;

    let route = matched.as_ref().map_or("unknown", MatchedPath::as_str);
    let (status, took) = (response.status().as_u16(), started.elapsed());
    metrics.requests.get_or_create(&RequestLabels { route: route.into(), status }).inc();
    metrics.durations.observe(took.as_secs_f64());
    tracing::debug!(%method, route, status, micros = took.as_micros() as u64, "request");
    response
}
