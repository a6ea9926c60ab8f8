use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Error, Limits, Result};
use crate::ids::Key;
use crate::metrics::Metrics;
use crate::service::Service;
use crate::setup::Config;

/// What every request may use.
pub struct App {
    pub config: Arc<Config>,
    pub service: Arc<Service>,
    pub metrics: Metrics,
    pub limits: Limits,
    /// Cancelled when the server begins to stop.
    pub stopping: CancellationToken,
    /// The connections and sockets that a stop waits for.
    pub tasks: TaskTracker,
}

impl App {
    /// A tournament's player gets no help from the solver while they have a match on.
    pub async fn refuse_during_match(&self, key: Option<Key>) -> Result<()> {
        match key {
            Some(key) if self.service.tournaments.has_match_on(key).await => Err(Error::MatchOn),
            _ => Ok(()),
        }
    }

    /// Logs and counts what a client was refused.
    pub fn count(&self, error: &Error) {
        error.log();
        self.metrics.errors(error.code().name).inc();
    }
}

pub type Shared = axum::extract::State<Arc<App>>;
pub type Router = axum::Router<Arc<App>>;
