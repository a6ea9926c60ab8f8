//! What servers that share a PostgreSQL database tell each other.

use misere_table::{BySeat, Millis};
use sqlx::postgres::PgListener;
use sqlx::{PgConnection, PgPool};

use super::Store;
use super::pool::Pool;
use crate::error::Result;
use crate::ids::TableId;

const CHANNEL: &str = "misere";
/// A payload must stay under 8,000 bytes.
const CHANGES_PER_NOTICE: usize = 200;
/// The time at which a seat with an open socket is seen.
pub const CONNECTED: Millis = i64::MAX as Millis;

/// Who is at a table through one server, or through all the others.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Report {
    /// 0 for never.
    pub seen: BySeat<Millis>,
    pub watchers: u32,
}

/// Hears of the tables that other servers change.
pub struct Listener {
    listener: PgListener,
    own: String,
}

impl Listener {
    /// Tables with their new versions, or `None` once the connection has dropped.
    pub async fn next(&mut self) -> Result<Option<Vec<(TableId, u64)>>> {
        let Some(first) = self.listener.try_recv().await? else { return Ok(None) };
        let notices =
            std::iter::once(first).chain(std::iter::from_fn(|| self.listener.next_buffered()));
        let mut changes = Vec::new();
        for notice in notices {
            let mut words = notice.payload().split(' ');
            if words.next() != Some(&self.own) {
                let pairs = words.filter_map(|word| word.split_once(':'));
                changes
                    .extend(pairs.filter_map(|(id, it)| TableId::parse(id).zip(it.parse().ok())));
            }
        }
        Ok(Some(changes))
    }
}

/// The other servers hear of these versions if, and when, the transaction commits.
pub async fn announce(
    connection: &mut PgConnection,
    server: i64,
    changes: &[(TableId, i64)],
) -> sqlx::Result<()> {
    for changes in changes.chunks(CHANGES_PER_NOTICE) {
        let pairs: String =
            changes.iter().map(|(id, version)| format!(" {id}:{version}")).collect();
        let notify = sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL);
        notify.bind(format!("{server}{pairs}")).execute(&mut *connection).await?;
    }
    Ok(())
}

impl Store {
    fn postgres(&self) -> sqlx::Result<&PgPool> {
        match &self.readers {
            Pool::Postgres(pool) => Ok(pool),
            Pool::Sqlite(_) => Err(sqlx::Error::Configuration("SQLite has one server".into())),
        }
    }

    pub async fn listen(&self) -> Result<Listener> {
        let mut listener = PgListener::connect_with(self.postgres()?).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(Listener { listener, own: self.server.to_string() })
    }

    /// Says that this server is alive, and who has come or gone.
    pub async fn report(&self, now: Millis, reports: &[(TableId, Report)]) -> Result<()> {
        let query = "WITH alive AS (
                INSERT INTO servers VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET seen_at = $2
            )
            INSERT INTO attendance (server, table_id, host_seen, guest_seen, watchers)
            SELECT $1, * FROM unnest($3, $4, $5, $6)
            ON CONFLICT (table_id, server) DO UPDATE SET host_seen = excluded.host_seen,
                guest_seen = excluded.guest_seen, watchers = excluded.watchers";
        let column = |field: fn(&Report) -> u64| {
            Vec::from_iter(reports.iter().map(|it| field(&it.1) as i64))
        };
        (sqlx::query(query).bind(self.server).bind(now as i64))
            .bind(Vec::from_iter(reports.iter().map(|it| it.0.as_str())))
            .bind(column(|it| it.seen.host))
            .bind(column(|it| it.seen.guest))
            .bind(column(|it| it.watchers.into()))
            .execute(self.postgres()?)
            .await?;
        Ok(())
    }

    /// What the other servers say of these tables. Watchers count at those seen since `alive`.
    pub async fn reports(&self, ids: &[TableId], alive: Millis) -> Result<Vec<(TableId, Report)>> {
        let query =
            "SELECT table_id, max(least(host_seen, seen_at)), max(least(guest_seen, seen_at)),
                sum(CASE WHEN seen_at > $3 THEN watchers ELSE 0 END)::BIGINT
            FROM attendance JOIN servers ON id = server
            WHERE table_id = ANY($1) AND server <> $2 GROUP BY table_id";
        let query = sqlx::query_as(query).bind(Vec::from_iter(ids.iter().map(TableId::as_str)));
        let rows: Vec<(String, i64, i64, i64)> =
            query.bind(self.server).bind(alive as i64).fetch_all(self.postgres()?).await?;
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
        sqlx::query(query).bind(before as i64).execute(self.postgres()?).await?;
        Ok(())
    }
}
