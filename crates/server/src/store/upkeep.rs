//! Deleting, backing up and copying.

use std::path::Path;
use std::time::Duration;

use misere_table::Status;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

use super::pool::Pool;
use super::{Store, unix_millis};
use crate::error::{Error, Result};
use crate::ids::TableId;

/// Few enough rows that moves do not wait long for the lock.
const DELETED_AT_ONCE: u64 = 200;
const COPIED_AT_ONCE: i64 = 2000;

/// What a copy takes along, parents first. Presence is of no use elsewhere.
const COPIED: [(&str, &[&str]); 4] = [
    ("tables", &["id", "version", "state", "due_at", "waiting_since", "finished_since"]),
    ("rounds", &["table_id", "number", "state"]),
    ("sittings", &["table_id", "browser", "since"]),
    ("uptime", &["beat_at", "served"]),
];

impl Store {
    /// Says whether there was such a table.
    pub async fn delete(&self, id: TableId) -> Result<bool> {
        let query = "DELETE FROM tables WHERE id = $1";
        Ok(on_pool!(&self.writers, |pool| {
            sqlx::query(query).bind(id.as_str()).execute(pool).await?.rows_affected() > 0
        }))
    }

    /// Deletes the tables that have been waiting, or finished, for longer than `age`.
    pub async fn expire(&self, status: Status, age: Duration) -> Result<u64> {
        let since = if status == Status::Waiting { "waiting_since" } else { "finished_since" };
        let before = unix_millis().saturating_sub(age.as_millis().try_into().unwrap_or(i64::MAX));
        let mut total = 0;
        loop {
            // The outer condition spares a table that is joined or replayed meanwhile.
            let query = AssertSqlSafe(format!(
                "DELETE FROM tables WHERE {since} < $1
                 AND id IN (SELECT id FROM tables WHERE {since} < $1 LIMIT {DELETED_AT_ONCE})"
            ));
            let deleted = on_pool!(&self.writers, |pool| {
                sqlx::query(query).bind(before).execute(pool).await?.rows_affected()
            });
            total += deleted;
            if deleted < DELETED_AT_ONCE {
                return Ok(total);
            }
        }
    }

    /// Copies one snapshot of SQLite into PostgreSQL, whole or not at all. Gives the number of
    /// tables, or `None` if the target has some already.
    pub async fn copy_to(&self, target: &Store) -> Result<Option<u64>> {
        let (Pool::Sqlite(source), Pool::Postgres(target)) = (&self.readers, &target.writers)
        else {
            return Err(Error::Internal("a copy goes from SQLite to PostgreSQL".into()));
        };
        let (mut source, mut target) = (source.begin().await?, target.begin().await?);
        sqlx::query("LOCK TABLE tables").execute(&mut *target).await?;
        if sqlx::query("SELECT 1 FROM tables LIMIT 1").fetch_optional(&mut *target).await?.is_some()
        {
            return Ok(None);
        }
        sqlx::query("DELETE FROM uptime").execute(&mut *target).await?;

        // Rows travel as JSON, which both databases can write and read without knowing the types.
        for (table, columns) in COPIED {
            let pairs: Vec<_> =
                columns.iter().map(|column| format!("'{column}', {column}")).collect();
            let read = format!(
                "SELECT max(place), json_group_array(json_object({}))
                 FROM (SELECT rowid AS place, * FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT $2)",
                pairs.join(", ")
            );
            let write = format!(
                "INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::json)"
            );
            let mut last = 0;
            loop {
                let page = sqlx::query_as(AssertSqlSafe(&*read)).bind(last).bind(COPIED_AT_ONCE);
                let (place, rows): (Option<i64>, String) = page.fetch_one(&mut *source).await?;
                let Some(place) = place else { break };
                sqlx::query(AssertSqlSafe(&*write)).bind(rows).execute(&mut *target).await?;
                last = place;
            }
        }
        let count: i64 =
            sqlx::query_scalar("SELECT count(*) FROM tables").fetch_one(&mut *target).await?;
        target.commit().await?;
        Ok(Some(count as u64))
    }
}

/// Writes one snapshot to an empty file. It migrates nothing, so it is safe before an upgrade.
pub async fn back_up(database: &Path, file: &Path) -> Result<()> {
    let mut connection = SqliteConnectOptions::new().filename(database).connect().await?;
    sqlx::query("VACUUM INTO $1").bind(file.to_string_lossy()).execute(&mut connection).await?;
    Ok(connection.close().await?)
}
