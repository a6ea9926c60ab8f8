//! All SQL. What both SQLite and PostgreSQL need is written once for both.

/// Runs the same code on either kind of pool, within the time-out.
macro_rules! on_either {
    ($store:expr, $access:ident, |$pool:ident| $body:expr) => {
        $store.connections.run($crate::store::connections::Access::$access, |pool| async move {
            match &pool {
                $crate::store::connections::Pool::Sqlite($pool) => $body,
                $crate::store::connections::Pool::Postgres($pool) => $body,
            }
        })
    };
}

mod browsers;
mod change;
mod connections;
mod copy;
mod error;
mod expiry;
mod games;
mod heartbeat;
mod memories;
mod migrations;
mod notifications;
mod postgres;
mod rewriting;
mod row;
mod sqlite;
mod subscriptions;
mod tables;
mod tournaments;
mod writer;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use parking_lot::Mutex;

pub use self::change::{Change, Written};
use self::connections::Connections;
pub use self::error::Error;
use self::error::Result;
pub use self::expiry::Expiring;
pub use self::games::FinishedGame;
pub use self::memories::Topic;
pub use self::notifications::{Bulletin, Notification};
pub use self::postgres::{CONNECTED, Report};
pub use self::row::{DeviceLink, Revision, StoredTable};
pub use self::sqlite::back_up;
pub use self::subscriptions::{Mailbox, Subscription};
pub use self::tournaments::{MatchRow, NewMatch, StoredTournament, TournamentChange};
use self::writer::Writer;
use crate::setup::{Database, SetupError};

/// Who opens the database.
#[derive(Clone, Copy, PartialEq)]
pub enum Opener {
    /// It has an SQLite file to itself, among servers.
    Server,
    Operator,
}

pub struct Store {
    connections: Arc<Connections>,
    writer: Writer,
    /// Tells this process from the others that share the database.
    server: i64,
    /// The ids of the rows that the log has already named as damaged.
    damaged: Mutex<HashSet<String>>,
}

impl Store {
    /// Connects, and creates or migrates the database as needed.
    pub async fn open(database: &Database, opener: Opener) -> Result<Store, SetupError> {
        let connections = Arc::new(Connections::open(database, opener).await?);
        let server = rand::random();
        let writer = Writer::start(connections.clone(), server);
        Ok(Store { connections, writer, server, damaged: Mutex::default() })
    }

    /// Whether other servers may be using the database too.
    pub fn is_shared(&self) -> bool {
        self.connections.postgres_options().is_some()
    }

    /// Ends a `SELECT` of rows to delete. One that a move is writing is left, or they could deadlock.
    fn skipping_locked_rows(&self) -> &'static str {
        if self.is_shared() { " FOR UPDATE SKIP LOCKED" } else { "" }
    }

    pub async fn check_health(&self) -> Result<()> {
        self.connections.check_file()?;
        let query = "SELECT 1 FROM tables LIMIT 1";
        on_either!(self, Read, |pool| sqlx::query(query).execute(pool).await.map(drop)).await
    }

    pub async fn close(&self) {
        self.connections.close().await;
    }
}

pub fn unix_millis() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

#[cfg(test)]
impl Store {
    /// On a new SQLite file, which lasts as long as the folder.
    pub async fn temporary() -> (Store, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::Sqlite(folder.path().join("misere.db"));
        (Store::open(&database, Opener::Server).await.unwrap(), folder)
    }
}
