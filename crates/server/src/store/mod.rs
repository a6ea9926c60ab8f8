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

/// Runs the same code on either kind of pool, with no time-out.
macro_rules! untimed {
    ($store:expr, |$pool:ident| $body:expr) => {
        match &$store.connections.without_time_out().writers {
            $crate::store::connections::Pool::Sqlite($pool) => $body,
            $crate::store::connections::Pool::Postgres($pool) => $body,
        }
    };
}

mod browsers;
mod change;
mod classes;
mod connections;
mod conversion;
mod copy;
mod error;
mod expiry;
mod games;
mod heartbeat;
mod link;
mod migrations;
mod notifications;
mod postgres;
mod progress;
mod row;
mod rows;
mod saved_values;
mod sqlite;
mod statements;
mod subscriptions;
mod tables;
mod writer;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use parking_lot::Mutex;
use sqlx::AssertSqlSafe;

use self::change::Change;
pub use self::change::Related;
use self::classes::NewAnswer;
pub use self::classes::{
    Answer, Answers, ClassRow, Cleanup, CleanupKind, Device, MatchRow, StoredCode,
};
use self::connections::Connections;
pub use self::error::Error;
use self::error::Result;
pub use self::expiry::Expiring;
pub use self::games::FinishedGame;
pub use self::link::{Link, Role};
pub use self::notifications::Notification;
pub use self::postgres::{Lease, Report};
pub use self::progress::AttemptRow;
pub use self::row::{Revision, Row, Stored};
pub use self::saved_values::Topic;
pub use self::sqlite::{back_up, check_log, private_file};
pub use self::subscriptions::{PushSubscription, StoredSubscription};
pub use self::tables::TableRow;
use self::writer::Writer;
pub use self::writer::Written;
use crate::ids::RowId;
use crate::setup::{Database, SetupError};

/// Who opens the database.
#[derive(Clone, Copy, PartialEq)]
pub enum Opener {
    /// A server locks an SQLite file against other servers.
    Server,
    Operator,
}

pub struct Store {
    connections: Arc<Connections>,
    writer: Writer<Change>,
    answer_writer: Writer<NewAnswer>,
    /// This process's random id among the servers that share the database.
    server: i64,
    /// The ids of the rows that the log has already named as damaged.
    damaged: Mutex<HashSet<RowId>>,
}

impl Store {
    /// Connects, and creates or migrates the database as needed.
    pub async fn open(database: &Database, opener: Opener) -> Result<Store, SetupError> {
        let connections = Arc::new(Connections::open(database, opener).await?);
        let server = rand::random();
        let writer = Writer::start(connections.clone(), server);
        let answer_writer = Writer::start(connections.clone(), server);
        let store = Store { connections, writer, answer_writer, server, damaged: Mutex::default() };
        store.convert_old_rows().await.map_err(|error| SetupError::of(database, error))?;
        // An upgrade leaves a long log, which no move should wait for. A failed try is repeated.
        let _ = store.connections.try_checkpoint().await;
        Ok(store)
    }

    /// Whether other servers may be using the database too.
    pub fn is_shared(&self) -> bool {
        self.connections.postgres_options().is_some()
    }

    /// Returns the locking clause of a `SELECT`. Waiting for a locked row could deadlock.
    fn skipping_locked_rows(&self) -> &'static str {
        if self.is_shared() { " FOR UPDATE SKIP LOCKED" } else { "" }
    }

    /// Runs a `DELETE` whose one parameter is a time.
    async fn delete_before(&self, query: &str, before: i64) -> Result<()> {
        on_either!(self, Write, |pool| {
            sqlx::query(AssertSqlSafe(query)).bind(before).execute(pool).await.map(drop)
        })
        .await
    }

    pub async fn check_health(&self) -> Result<()> {
        self.connections.check_file()?;
        let query = "SELECT 1 FROM tables LIMIT 1";
        on_either!(self, Read, |pool| sqlx::query(query).execute(pool).await.map(drop)).await
    }

    /// Brings an SQLite file up to date, and erases what deleted rows have left in it.
    pub async fn checkpoint(&self) -> Result<()> {
        for _ in 0..100 {
            if self.connections.try_checkpoint().await? {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Err(Error::TimedOut)
    }

    /// Tries a [`checkpoint`](Store::checkpoint) once, if the log is old or long enough.
    pub async fn checkpoint_if_due(&self) -> Result<()> {
        if self.connections.is_checkpoint_due().await {
            self.connections.try_checkpoint().await?;
        }
        Ok(())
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
    /// Opens a new SQLite file, which lasts as long as the folder.
    pub async fn temporary() -> (Store, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::Sqlite(folder.path().join("misere.db"));
        (Store::open(&database, Opener::Server).await.unwrap(), folder)
    }
}
