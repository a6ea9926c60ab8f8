//! The only part that speaks SQL. What both SQLite and PostgreSQL need is written once for both.

/// Runs the same code on either kind of pool.
macro_rules! on_pool {
    ($pool:expr, |$name:ident| $body:expr) => {
        match $pool {
            $crate::store::pool::Pool::Sqlite($name) => $body,
            $crate::store::pool::Pool::Postgres($name) => $body,
        }
    };
}

mod peers;
mod pool;
mod record;
mod tables;
mod time;
mod upkeep;
mod writer;

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tokio::sync::mpsc;

pub use self::peers::{CONNECTED, Report};
use self::pool::Pool;
pub use self::record::{Pass, Record};
pub use self::upkeep::back_up;
pub use self::writer::Change;
use crate::error::Result;
use crate::{Database, SetupError};

pub struct Store {
    readers: Pool,
    /// On SQLite a single connection, so that our writes never wait for each other's lock.
    writers: Pool,
    /// Tells this process from the others that share the database.
    server: i64,
    queue: mpsc::Sender<writer::Job>,
}

impl Store {
    pub async fn open(database: &Database) -> Result<Store, SetupError> {
        let (readers, writers) = pool::open(database).await?;
        let server = rand::random();
        Ok(Store { readers, server, queue: writer::start(writers.clone(), server), writers })
    }

    /// Whether other servers may be using the database too.
    pub fn is_shared(&self) -> bool {
        matches!(self.writers, Pool::Postgres(_))
    }

    pub async fn ping(&self) -> Result<()> {
        let query = "SELECT 1 FROM tables LIMIT 1";
        Ok(on_pool!(&self.readers, |pool| sqlx::query(query).execute(pool).await.map(drop))?)
    }

    pub async fn close(&self) {
        on_pool!(&self.readers, |pool| pool.close().await);
        on_pool!(&self.writers, |pool| pool.close().await);
    }
}

pub fn unix_millis() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

/// A database that neither answers nor hangs up has failed too.
pub async fn unless_silent<T, E: From<sqlx::Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    let done = tokio::time::timeout(Duration::from_secs(10), work).await;
    done.unwrap_or_else(|_| Err(sqlx::Error::PoolTimedOut.into()))
}
