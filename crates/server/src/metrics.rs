//! Prometheus metrics, for a listener of their own.

use std::sync::Arc;

use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

pub struct Metrics {
    pub responses: Family<[(&'static str, u16); 1], Counter>,
    pub errors: Family<[(&'static str, &'static str); 1], Counter>,
    pub store_seconds: Histogram,
    pub sockets: Gauge,
    pub rooms: Gauge,
}

impl Metrics {
    pub fn new() -> Metrics {
        Metrics {
            responses: Family::default(),
            errors: Family::default(),
            store_seconds: Histogram::new(exponential_buckets(0.001, 2.0, 13)),
            sockets: Gauge::default(),
            rooms: Gauge::default(),
        }
    }

    pub fn serve(&self, listener: TcpListener) -> impl Future<Output = ()> + use<> {
        let mut registry = Registry::with_prefix("misere");
        registry.register("responses", "HTTP responses", self.responses.clone());
        registry.register("errors", "Refused requests and socket messages", self.errors.clone());
        registry.register("store_seconds", "Time to store a change", self.store_seconds.clone());
        registry.register("sockets", "Open sockets", self.sockets.clone());
        registry.register("rooms", "Tables in memory", self.rooms.clone());

        let registry = Arc::new(registry);
        let scrape = async move || {
            let mut text = String::new();
            let _ = encode(&mut text, &registry);
            ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
        };
        async {
            drop(axum::serve(listener, axum::Router::new().route("/metrics", get(scrape))).await)
        }
    }
}
