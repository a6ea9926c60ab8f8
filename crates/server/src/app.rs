use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::Config;
use crate::http::Limits;
use crate::service::{Analyst, Service};

/// What every request may use.
pub struct App {
    pub config: Config,
    pub service: Arc<Service>,
    pub analyst: Analyst,
    pub limits: Limits,
    /// Cancelled when the server begins to stop.
    pub stopping: CancellationToken,
    /// The connections and sockets that a stop waits for.
    pub tasks: TaskTracker,
}

pub type Shared = axum::extract::State<Arc<App>>;
pub type Router = axum::Router<Arc<App>>;
