//! How servers tell each other who is at their tables.

use std::collections::HashMap;

use misere_table::{BySeat, Millis};

use crate::ids::TableId;
use crate::store::connections::Access;
use crate::store::{Result, Store};

/// The time at which a seat with an open socket is seen.
pub const CONNECTED: Millis = i64::MAX as Millis;

/// Who is at a table through one server, or through all the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// 0 for never.
    pub seen: BySeat<Millis>,
    pub watchers: u32,
}

impl Store {
    /// Says that this server is alive, and who has come or gone. Gives the time of its last report.
    pub async fn report(
        &self,
        now: Millis,
        reports: &[(TableId, Report)],
    ) -> Result<Option<Millis>> {
        let query = "WITH alive AS (
                INSERT INTO servers VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen_at = $2
            ), reported AS (
                INSERT INTO attendance (server, table_id, host_seen, guest_seen, watchers)
                SELECT $1, * FROM unnest($3, $4, $5, $6)
                ON CONFLICT (table_id, server) DO UPDATE SET host_seen = excluded.host_seen,
                    guest_seen = excluded.guest_seen, watchers = excluded.watchers
            )
            SELECT seen_at FROM servers WHERE id = $1";
        let column = |field: fn(&Report) -> u64| {
            Vec::from_iter(reports.iter().map(|(_, report)| field(report) as i64))
        };
        let query = sqlx::query_scalar(query)
            .bind(self.server)
            .bind(now as i64)
            .bind(Vec::from_iter(reports.iter().map(|(id, _)| id.as_str())))
            .bind(column(|report| report.seen.host))
            .bind(column(|report| report.seen.guest))
            .bind(column(|report| report.watchers.into()));
        let last: Vec<i64> = self
            .on_postgres(Access::Write, |pool| async move { query.fetch_all(&pool).await })
            .await?;
        Ok(last.first().map(|&at| at as Millis))
    }

    /// Takes back all that this server has reported.
    pub async fn withdraw_reports(&self) -> Result<()> {
        let query = sqlx::query("DELETE FROM attendance WHERE server = $1").bind(self.server);
        self.on_postgres(Access::Write, |pool| async move { query.execute(&pool).await }).await?;
        Ok(())
    }

    /// What the other servers say of these tables. Watchers count at those seen since `alive`.
    pub async fn reports(
        &self,
        ids: &[TableId],
        alive: Millis,
    ) -> Result<HashMap<TableId, Report>> {
        let query =
            "SELECT table_id, max(least(host_seen, seen_at)), max(least(guest_seen, seen_at)),
                sum(CASE WHEN seen_at > $3 THEN watchers ELSE 0 END)::BIGINT
            FROM attendance JOIN servers ON id = server
            WHERE table_id = ANY($1) AND server <> $2 GROUP BY table_id";
        let query = sqlx::query_as(query)
            .bind(Vec::from_iter(ids.iter().map(TableId::as_str)))
            .bind(self.server)
            .bind(alive as i64);
        let rows: Vec<(String, i64, i64, i64)> = self
            .on_postgres(Access::Read, |pool| async move { query.fetch_all(&pool).await })
            .await?;
        let reports = rows.into_iter().filter_map(|(id, host, guest, watchers)| {
            let seen = BySeat { host: host as Millis, guest: guest as Millis };
            Some((TableId::parse(&id)?, Report { seen, watchers: watchers as u32 }))
        });
        Ok(reports.collect())
    }

    /// Drops the reports of people, and of servers, not seen since `before`.
    pub async fn drop_reports(&self, before: Millis) -> Result<()> {
        let query = "WITH dead AS (DELETE FROM servers WHERE seen_at < $1 RETURNING id)
            DELETE FROM attendance WHERE server IN (SELECT id FROM dead)
                OR (watchers = 0 AND greatest(host_seen, guest_seen) < $1)";
        let query = sqlx::query(query).bind(before as i64);
        self.on_postgres(Access::Write, |pool| async move { query.execute(&pool).await }).await?;
        Ok(())
    }
}
