//! The one row that service time is kept in.

use misere_table::Millis;
use sqlx::AssertSqlSafe;

use super::{Result, Store};

impl Store {
    /// Records a heartbeat and gives the service time. If the last one, of any server, is more
    /// than `outage` ago, the time between does not count, and `grace` is given back besides.
    pub async fn beat(&self, outage: Millis, grace: Millis) -> Result<Millis> {
        // The database's clock, so that servers need not agree on theirs.
        let now = match self.is_shared() {
            true => "CAST(extract(epoch FROM statement_timestamp()) * 1000 AS BIGINT)",
            false => "CAST(unixepoch('subsec') * 1000 AS BIGINT)",
        };
        // On PostgreSQL, a lock on all games would not stop the heartbeat unless it met them too.
        let probe = match self.is_shared() {
            true => "WITH probe AS (UPDATE tables SET version = version WHERE false)",
            false => "",
        };
        let query = AssertSqlSafe(format!(
            "{probe} UPDATE uptime SET beat_at = {now}, served = served +
                 CASE WHEN abs({now} - beat_at) <= $1 THEN {now} - beat_at ELSE -$2 END
             RETURNING served"
        ));
        // All rows, since SQLite commits only once the last has been read.
        let served: Vec<i64> = on_either!(self, Write, |pool| {
            sqlx::query_scalar(query).bind(outage as i64).bind(grace as i64).fetch_all(pool).await
        })
        .await?;
        Ok(*served.first().ok_or(sqlx::Error::RowNotFound)? as Millis)
    }
}
