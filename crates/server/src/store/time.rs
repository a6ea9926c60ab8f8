//! The heartbeat, and what falls due by it.

use misere_table::Millis;
use sqlx::AssertSqlSafe;

use super::pool::Pool;
use super::{Store, unless_silent};
use crate::error::Result;
use crate::ids::TableId;

impl Store {
    /// Records a heartbeat and gives the service time. If the last one, of any server, is more
    /// than `outage` ago, the time between does not count, and `grace` is given back besides.
    pub async fn beat(&self, outage: Millis, grace: Millis) -> Result<Millis> {
        // The database's clock, so that servers need not agree on theirs.
        let (now, probe) = match self.writers {
            Pool::Sqlite(_) => ("CAST(unixepoch('subsec') * 1000 AS BIGINT)", ""),
            // Here a lock on the games would not stop the heartbeat unless it asked for them too.
            Pool::Postgres(_) => (
                "CAST(extract(epoch FROM statement_timestamp()) * 1000 AS BIGINT)",
                "WITH probe AS (UPDATE tables SET version = version WHERE false)",
            ),
        };
        let query = AssertSqlSafe(format!(
            "{probe} UPDATE uptime SET beat_at = {now}, served = served +
                 CASE WHEN abs({now} - beat_at) <= $1 THEN {now} - beat_at ELSE -$2 END
             RETURNING served"
        ));
        // All rows, since SQLite commits only once the last has been read.
        let served: Vec<i64> = on_pool!(&self.writers, |pool| {
            let query = sqlx::query_scalar(query).bind(outage as i64).bind(grace as i64);
            unless_silent(query.fetch_all(pool)).await?
        });
        Ok(*served.first().ok_or(sqlx::Error::RowNotFound)? as Millis)
    }

    /// Tables at which a flag has fallen or a bot is late, the longest waiting first.
    pub async fn due(&self, now: Millis) -> Result<Vec<TableId>> {
        let query = "SELECT id FROM tables WHERE due_at <= $1 ORDER BY due_at LIMIT 500";
        let ids: Vec<String> = on_pool!(&self.readers, |pool| {
            sqlx::query_scalar(query).bind(now as i64).fetch_all(pool).await?
        });
        Ok(ids.iter().filter_map(|id| TableId::parse(id)).collect())
    }
}
