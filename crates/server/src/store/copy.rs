//! Moving from SQLite to PostgreSQL.

use sqlx::{AssertSqlSafe, PgConnection, SqliteConnection};

use super::connections::Pool;
use super::{Result, Store};

const ROWS_AT_ONCE: i64 = 2000;

/// The SQL tables to copy, each after those that it refers to. Leases are of no use elsewhere.
const COPIED: &[&str] = &[
    "tables",
    "rounds",
    "sittings",
    "memories",
    "achievements",
    "attempts",
    "devices",
    "progress_links",
    "forgotten",
    "uptime",
    "classes",
    "class_keys",
    "activities",
    "matches",
    "members",
    "answers",
    "push_key",
    "subscriptions",
    "notifications",
];

impl Store {
    /// Copies one snapshot of SQLite into PostgreSQL, whole or not at all. Returns the number of
    /// tables, or `None` if the target has tables or classes already.
    pub async fn copy_to(&self, target: &Store) -> Result<Option<u64>> {
        let source = self.connections.without_time_out();
        let target = target.connections.without_time_out();
        let (Pool::Sqlite(source), Pool::Postgres(target)) = (&source.readers, &target.writers)
        else {
            return Err(sqlx::Error::Configuration("not from SQLite to PostgreSQL".into()).into());
        };
        let mut source = source.begin().await?;
        let mut target = target.begin().await?;
        let prepare = "SET LOCAL idle_in_transaction_session_timeout = 0; LOCK TABLE tables";
        sqlx::raw_sql(prepare).execute(&mut *target).await?;
        let is_in_use = "SELECT EXISTS (SELECT 1 FROM tables) OR EXISTS (SELECT 1 FROM classes)";
        if sqlx::query_scalar(is_in_use).fetch_one(&mut *target).await? {
            return Ok(None);
        }
        sqlx::query("DELETE FROM uptime").execute(&mut *target).await?;
        sqlx::query("DELETE FROM push_key").execute(&mut *target).await?;
        for name in COPIED {
            copy_rows(name, &mut source, &mut target).await?;
        }
        let count = sqlx::query_scalar("SELECT count(*) FROM tables");
        let count: i64 = count.fetch_one(&mut *target).await?;
        target.commit().await?;
        Ok(Some(count as u64))
    }
}

/// Copies rows as JSON, which both databases can write and read without knowing the types.
async fn copy_rows(
    name: &str,
    source: &mut SqliteConnection,
    target: &mut PgConnection,
) -> sqlx::Result<()> {
    let columns = sqlx::query_scalar("SELECT name FROM pragma_table_info($1)").bind(name);
    let columns: Vec<String> = columns.fetch_all(&mut *source).await?;
    let pairs: Vec<_> = columns.iter().map(|column| format!("'{column}', {column}")).collect();
    let read = format!(
        "SELECT max(place), json_group_array(json_object({}))
         FROM (SELECT rowid AS place, * FROM {name} WHERE rowid > $1 ORDER BY rowid LIMIT $2)",
        pairs.join(", ")
    );
    let write =
        format!("INSERT INTO {name} SELECT * FROM json_populate_recordset(NULL::{name}, $1::json)");
    let mut last = 0;
    loop {
        let page = sqlx::query_as(AssertSqlSafe(&*read)).bind(last).bind(ROWS_AT_ONCE);
        let (place, rows): (Option<i64>, String) = page.fetch_one(&mut *source).await?;
        let Some(place) = place else { return Ok(()) };
        sqlx::query(AssertSqlSafe(&*write)).bind(rows).execute(&mut *target).await?;
        last = place;
    }
}
