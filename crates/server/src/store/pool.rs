//! Connecting and migrating.

use std::path::Path;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, PgPool, SqlitePool};

use crate::{Database, SetupError};

static MIGRATIONS: Migrator = sqlx::migrate!();

/// How long to wait for a lock or a connection before a player is told that saving failed.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// A pool to read from and one to write to.
pub async fn open(database: &Database) -> Result<(Pool, Pool), SetupError> {
    let opened = match database {
        Database::Sqlite(path) => open_sqlite(path).await,
        Database::Postgres(url) => open_postgres(url).await,
    };
    opened.map_err(|error| match error {
        MigrateError::VersionMissing(_) => SetupError::NewerDatabase(database.clone()),
        MigrateError::Execute(cause) => SetupError::Database(database.clone(), cause.to_string()),
        other => SetupError::Database(database.clone(), other.to_string()),
    })
}

async fn open_sqlite(path: &Path) -> Result<(Pool, Pool), MigrateError> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .create_if_missing(true)
        .synchronous(SqliteSynchronous::Full)
        .busy_timeout(PATIENCE)
        .disable_statement_logging();
    let pool = |connections| {
        SqlitePoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(2 * PATIENCE)
            .test_before_acquire(false)
            .connect_lazy_with(options.clone())
    };
    let writers = pool(1);
    MIGRATIONS.run(&writers).await?;
    // Only now, since the mode is written in the file, and a newer database must stay untouched.
    sqlx::query("PRAGMA journal_mode = WAL").execute(&writers).await?;
    Ok((Pool::Sqlite(pool(4)), Pool::Sqlite(writers)))
}

async fn open_postgres(url: &str) -> Result<(Pool, Pool), MigrateError> {
    let options = url.parse::<PgConnectOptions>()?.disable_statement_logging();
    // A pool would retry in silence, and hide the cause behind a timeout.
    let mut connection = options.connect().await?;
    MIGRATIONS.run(&mut connection).await?;
    connection.close().await?;

    let options = options.options([("lock_timeout", PATIENCE.as_millis().to_string())]);
    let pool = |connections| {
        let pool = PgPoolOptions::new().max_connections(connections).acquire_timeout(PATIENCE);
        Pool::Postgres(pool.connect_lazy_with(options.clone()))
    };
    Ok((pool(7), pool(3)))
}
