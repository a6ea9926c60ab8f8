//! What is remembered about a browser: where it has sat down, and whether it was forgotten.

use super::{Result, Store, StoredTable, unix_millis};
use crate::ids::{Key, TableId};

pub struct Recent {
    pub id: TableId,
    pub stored: StoredTable,
    /// In Unix time.
    pub active_at: i64,
}

impl Store {
    /// Up to so many of a browser's latest unfinished and finished tables, less any damaged ones.
    pub async fn recent(
        &self,
        browser: Key,
        unfinished: u32,
        finished: u32,
    ) -> Result<Vec<Recent>> {
        // A row of version 0.1.0 may have no `touched_at`.
        let query = "
            WITH own AS (
                SELECT id, finished_since IS NOT NULL AS finished,
                    waiting_since IS NOT NULL AS waiting,
                    coalesce(finished_since, touched_at, since) AS active_at
                FROM sittings JOIN tables ON id = table_id WHERE browser = $1
            )
            SELECT * FROM (
                SELECT id, active_at FROM own WHERE NOT finished
                ORDER BY waiting, active_at DESC LIMIT $2
            ) AS unfinished
            UNION ALL
            SELECT * FROM (
                SELECT id, active_at FROM own WHERE finished ORDER BY active_at DESC LIMIT $3
            ) AS finished";
        let rows: Vec<(String, i64)> = on_either!(self, Read, |pool| {
            let query = sqlx::query_as(query).bind(String::from(browser));
            query.bind(i64::from(unfinished)).bind(i64::from(finished)).fetch_all(pool).await
        })
        .await?;
        let ids: Vec<_> = rows.iter().filter_map(|(id, _)| TableId::parse(id)).collect();
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut tables = self.load_all(&ids).await?;
        let recent = rows.into_iter().filter_map(|(id, active_at)| {
            let id = TableId::parse(&id)?;
            Some(Recent { id, stored: tables.remove(&id)?.ok()?, active_at })
        });
        Ok(recent.collect())
    }

    /// When a browser sat down at a table, in Unix time.
    pub async fn seated_since(&self, browser: Key, id: TableId) -> Result<Option<i64>> {
        let query = "SELECT since FROM sittings WHERE browser = $1 AND table_id = $2";
        on_either!(self, Read, |pool| {
            let query = sqlx::query_scalar(query).bind(String::from(browser)).bind(id.as_str());
            query.fetch_optional(pool).await
        })
        .await
    }

    /// Up to `limit` of the tables at which a browser has sat down, newest first.
    pub async fn tables_of(&self, browser: Key, limit: u32) -> Result<Vec<TableId>> {
        let query = "SELECT table_id FROM sittings WHERE browser = $1 ORDER BY since DESC LIMIT $2";
        let ids: Vec<String> = on_either!(self, Read, |pool| {
            let query = sqlx::query_scalar(query).bind(String::from(browser));
            query.bind(i64::from(limit)).fetch_all(pool).await
        })
        .await?;
        Ok(ids.iter().filter_map(|id| TableId::parse(id)).collect())
    }

    pub async fn remove_sitting(&self, browser: Key, id: TableId) -> Result<()> {
        let query = "DELETE FROM sittings WHERE browser = $1 AND table_id = $2";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(String::from(browser)).bind(id.as_str());
            query.execute(pool).await.map(drop)
        })
        .await
    }

    /// Whether the browser has a seat, a tournament or a memory.
    pub async fn knows(&self, browser: Key) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM sittings WHERE browser = $1)
                         OR EXISTS (SELECT 1 FROM members WHERE credential = $1)
                         OR EXISTS (SELECT 1 FROM memories WHERE browser = $1)";
        on_either!(self, Read, |pool| {
            sqlx::query_scalar(query).bind(String::from(browser)).fetch_one(pool).await
        })
        .await
    }

    pub async fn mark_forgotten(&self, browser: Key) -> Result<()> {
        let query = "INSERT INTO forgotten (browser, since) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(String::from(browser)).bind(unix_millis());
            query.execute(pool).await.map(drop)
        })
        .await
    }

    pub async fn is_forgotten(&self, browser: Key) -> Result<bool> {
        let query = "SELECT 1 FROM forgotten WHERE browser = $1";
        on_either!(self, Read, |pool| {
            Ok(sqlx::query(query).bind(String::from(browser)).fetch_optional(pool).await?.is_some())
        })
        .await
    }

    /// The forgotten browsers that still have a seat or a memory, among those marked since a Unix time.
    pub async fn forgotten_in_part(&self, since: i64) -> Result<Vec<Key>> {
        let query = "SELECT browser FROM forgotten
                     WHERE since >= $1 AND (
                         EXISTS (SELECT 1 FROM sittings WHERE browser = forgotten.browser)
                         OR EXISTS (SELECT 1 FROM members WHERE credential = forgotten.browser)
                         OR EXISTS (SELECT 1 FROM subscriptions WHERE browser = forgotten.browser)
                         OR EXISTS (SELECT 1 FROM memories WHERE browser = forgotten.browser))";
        let browsers: Vec<String> = on_either!(self, Read, |pool| sqlx::query_scalar(query)
            .bind(since)
            .fetch_all(pool)
            .await)
        .await?;
        Ok(browsers.into_iter().filter_map(|hex| Key::try_from(hex).ok()).collect())
    }

    /// Drops the marks made before this Unix time.
    pub async fn drop_forgotten(&self, before: i64) -> Result<()> {
        let query = "DELETE FROM forgotten WHERE since < $1";
        on_either!(self, Write, |pool| sqlx::query(query)
            .bind(before)
            .execute(pool)
            .await
            .map(drop))
        .await
    }
}
