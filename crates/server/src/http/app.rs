use std::sync::Arc;

use misere_table::Action;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Error, Limit, Limits, Result};
use crate::ids::{Client, Key};
use crate::metrics::Metrics;
use crate::service::{ClassRow, Live, LiveRow, Request, Service, Stored, TableRow};
use crate::setup::Config;

/// The state that all request handlers share.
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
    /// Returns an up-to-date row. If `key` belongs to a participant, marks them as present.
    pub async fn load_fresh<R: LiveRow>(
        &self,
        id: R::Id,
        key: Option<Key>,
    ) -> Result<Arc<Live<R>>> {
        Ok(R::cache(&self.service).load_fresh(id, key).await?)
    }

    /// Counts an action at a row against the client's limit, or against a member's own.
    pub fn limit_action<R: LiveRow>(
        &self,
        client: Client,
        live: &Live<R>,
        key: Option<Key>,
    ) -> Result<()> {
        self.limits.check_as(Limit::Actions, client, live.stored().member(key))
    }

    /// Counts a join against the client's limits. One that will be refused writes nothing, and so
    /// does not use up the allowance of the client's school.
    pub fn limit_join(&self, client: Client, live: &Live<ClassRow>) -> Result<()> {
        self.limit_action(client, live, None)?;
        let stored = live.stored();
        match stored.check_can_join() {
            Ok(()) => self.limits.check_class_change(client, None, stored.class.members().len()),
            Err(_) => Ok(()),
        }
    }

    /// Counts a command to a class in the same way. Only its own people's can write anything.
    pub fn limit_command(
        &self,
        client: Client,
        live: &Live<ClassRow>,
        key: Option<Key>,
    ) -> Result<()> {
        self.limit_action(client, live, key)?;
        let stored = live.stored();
        if !stored.has_role(key) {
            return Ok(());
        }
        let member = key.filter(|_| !stored.is_teacher(key));
        self.limits.check_class_change(client, member, stored.class.members().len())
    }

    /// If the key is that of one of the class's people, records that they are at this address.
    pub fn note_member(&self, client: Client, live: &Live<ClassRow>, key: Option<Key>) {
        if live.stored().has_role(key) {
            self.limits.note_school(client);
            self.service.classes.note_address(live.id, client);
        }
    }

    /// Acts for the seat that `key` holds.
    pub async fn act_at_table(
        &self,
        live: &Arc<Live<TableRow>>,
        key: Option<Key>,
        request: &Request,
    ) -> Result<Arc<Stored<TableRow>>> {
        if live.stored().has_bot() && request.action != Action::Resign {
            self.refuse_during_match(key).await?;
        }
        Ok(self.service.tables.act(live, key, request).await?)
    }

    /// Fails if `key` belongs to a player in a running match, who may not use the solver.
    pub async fn refuse_during_match(&self, key: Option<Key>) -> Result<()> {
        match key {
            Some(key) if self.service.classes.is_in_match(key).await => Err(Error::MatchOn),
            _ => Ok(()),
        }
    }

    /// Logs an error, and counts it in the metrics.
    pub fn record_error(&self, error: &Error) {
        error.log();
        self.metrics.errors(error.code().name).inc();
    }
}

pub type Shared = axum::extract::State<Arc<App>>;
pub type Router = axum::Router<Arc<App>>;
