//! Operations on tables, classes and the solver, which the pages and the API share.

mod browsers;
mod classes;
mod context;
mod day;
mod error;
mod jobs;
mod links;
mod lists;
mod live;
mod notifications;
mod other_servers;
mod presence;
mod progress;
mod saved_values;
mod signals;
mod solver;
mod tables;
mod tasks;
mod uptime;

use std::sync::Arc;

use tokio::task::JoinSet;

use self::browsers::Browsers;
pub use self::browsers::LONGEST_COOKIE;
use self::classes::Classes;
pub use self::classes::{Found, NewActivity, Pitfalls, TournamentSnapshot};
use self::context::Context;
pub use self::day::{Calendar, Day};
use self::error::Result;
pub use self::error::{Error, Fault};
pub use self::jobs::KEEP_WAITING;
pub use self::links::{HasLinks, LINK_MINUTES, LinkFault, OpenLink, lasting_link};
pub use self::lists::{Lists, RecentTable, Running};
pub use self::live::{Holder, Live, LiveRow, PresenceGuard, Snapshot};
pub use self::notifications::Notifications;
use self::presence::Presence;
pub use self::progress::{Attempt, Earned, Plan, PlannedExercise, Progress, Source, Tries};
pub use self::saved_values::SavedValues;
use self::solver::Analyst;
pub use self::solver::Requester;
use self::tables::Tables;
pub use self::tables::{NewTable, Request, TableSummary};
use self::uptime::Uptime;
use crate::metrics::Metrics;
use crate::setup::Config;
use crate::store::Store;
pub use crate::store::{
    Answer, Answers, ClassRow, FinishedGame, MatchRow, PushSubscription, Revision, Row, Stored,
    TableRow, Topic,
};

pub struct Service {
    pub tables: Arc<Tables>,
    pub classes: Arc<Classes>,
    pub browsers: Browsers,
    pub uptime: Arc<Uptime>,
    pub analyst: Analyst,
    /// `None` unless the operator has turned notifications on.
    pub notifications: Option<Arc<Notifications>>,
    context: Arc<Context>,
}

impl Service {
    pub async fn new(store: Store, config: &Config, metrics: &Metrics) -> Result<Arc<Service>> {
        let context = Arc::new(Context::start(store, config, metrics).await?);
        let tables = Arc::new(Tables::new(&context));
        let classes = Arc::new(Classes::new(&context, &tables, config));
        Ok(Arc::new(Service {
            browsers: Browsers::new(&context, &tables, &classes),
            uptime: context.uptime.clone(),
            analyst: Analyst::new(metrics),
            notifications: Notifications::start(&context.store, config).await?.map(Arc::new),
            tables,
            classes,
            context,
        }))
    }

    /// Starts the background jobs. They run until the set is shut down.
    pub fn start_jobs(self: &Arc<Self>, config: &Config) -> JoinSet<()> {
        jobs::start(self, config)
    }

    /// Tells the other servers that this one stops on purpose. Call it once the jobs have stopped.
    pub async fn announce_stop(&self) {
        if self.context.store.is_shared() {
            let _ = self.context.store.report_stop().await;
        }
    }

    pub async fn check_health(&self) -> Result<()> {
        Ok(self.context.store.check_health().await?)
    }

    pub async fn close(&self) {
        self.context.store.close().await;
    }
}
