use sqlx::migrate::{MigrateError, Migrator};

use crate::setup::{Database, SetupError};

pub fn for_sqlite() -> Migrator {
    sqlx::migrate!()
}

/// Those of both databases, and its own. They share one series of numbers.
pub fn for_postgres() -> Migrator {
    let (shared, own) = (sqlx::migrate!(), sqlx::migrate!("./migrations/postgres"));
    Migrator::with_migrations(shared.iter().chain(own.iter()).cloned().collect())
}

pub fn explain(database: &Database, error: MigrateError) -> SetupError {
    match error {
        MigrateError::VersionMissing(_) => SetupError::NewerDatabase(database.clone()),
        MigrateError::Execute(cause) => SetupError::of(database, cause),
        other => SetupError::of(database, other),
    }
}
