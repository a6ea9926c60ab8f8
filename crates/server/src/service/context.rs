use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;

use super::signals::Signals;
use super::tasks::Tasks;
use super::{Presence, Result, Uptime};
use crate::ids::RowId;
use crate::metrics::Metrics;
use crate::setup::Config;
use crate::store::Store;

/// The state that all parts of the service share.
pub struct Context {
    pub(super) store: Arc<Store>,
    pub(super) uptime: Arc<Uptime>,
    pub(super) presence: Presence,
    pub(super) tasks: Arc<Tasks>,
    /// Signalled when a browser gets a new table or class on its lists.
    pub(super) list_changes: Signals,
    /// The classes in whose tournaments this server has stored a result that is not counted yet.
    pub(super) new_results: Mutex<HashSet<RowId>>,
    pub(super) metrics: Metrics,
    /// Whether commits also store the push notifications for their changes.
    pub(super) sends_notifications: bool,
}

impl Context {
    pub(super) async fn start(store: Store, config: &Config, metrics: &Metrics) -> Result<Context> {
        let store = Arc::new(store);
        Ok(Context {
            uptime: Arc::new(Uptime::start(store.clone()).await?),
            store,
            presence: Presence::default(),
            tasks: Arc::new(Tasks::new(metrics)),
            list_changes: Signals::default(),
            new_results: Mutex::default(),
            metrics: metrics.clone(),
            sends_notifications: config.push,
        })
    }
}
