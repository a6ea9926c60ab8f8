//! What is remembered about a browser: where it has sat down, and whether it was forgotten.

use super::statements::Insert;
use super::{Related, Result, Store, unix_millis};
use crate::ids::{Key, RowId, TableId};

/// For this long after a change in a lasting class, its teacher may well start something more.
const LESSON_MILLIS: i64 = 60 * 60 * 1000;

pub const INSERT_SITTING: Insert =
    Insert::new("sittings", &[("table_id", "TEXT"), ("browser", "TEXT"), ("since", "BIGINT")]);

impl Related {
    /// Puts a table on the list of a browser that has taken a seat there.
    pub fn sitting(table: TableId, browser: Key) -> Related {
        let values =
            vec![table.as_str().into(), String::from(browser).into(), unix_millis().into()];
        Related::new(&INSERT_SITTING, values)
    }
}

impl Store {
    /// Returns a browser's latest tables: up to `unfinished` that are running or waiting, and up to
    /// `finished` others.
    pub async fn recent_tables(
        &self,
        browser: Key,
        unfinished: u32,
        finished: u32,
    ) -> Result<Vec<RowId>> {
        let query = "
            WITH own AS (
                SELECT id, touched_at, finished_since IS NOT NULL AS finished,
                    waiting_since IS NOT NULL AS waiting
                FROM sittings JOIN tables ON id = table_id WHERE browser = $1
            )
            SELECT * FROM (
                SELECT id FROM own WHERE NOT finished ORDER BY waiting, touched_at DESC LIMIT $2
            ) AS unfinished
            UNION ALL
            SELECT * FROM (
                SELECT id FROM own WHERE finished ORDER BY touched_at DESC LIMIT $3
            ) AS finished";
        let ids: Vec<String> = on_either!(self, Read, |pool| {
            let query = sqlx::query_scalar(query).bind(String::from(browser));
            query.bind(i64::from(unfinished)).bind(i64::from(finished)).fetch_all(pool).await
        })
        .await?;
        Ok(ids.iter().filter_map(|id| RowId::parse(id)).collect())
    }

    /// Returns up to `limit` of a browser's tables that have a deadline, and as many of its
    /// classes in which a lesson may be on.
    pub async fn running_rows(&self, browser: Key, limit: u32) -> Result<[Vec<RowId>; 2]> {
        let query = "
            SELECT 'table', id FROM (
                SELECT id FROM sittings JOIN tables ON id = table_id
                WHERE browser = $1 AND due_at IS NOT NULL LIMIT $2
            ) AS timed
            UNION ALL
            SELECT 'class', id FROM (
                SELECT id FROM class_keys JOIN classes ON id = class_id
                WHERE credential = $1 AND (is_running = 1 OR (is_lasting = 1 AND touched_at > $3))
                ORDER BY touched_at DESC LIMIT $2
            ) AS unfinished";
        let rows: Vec<(String, String)> = on_either!(self, Read, |pool| {
            let query = sqlx::query_as(query).bind(String::from(browser));
            query.bind(i64::from(limit)).bind(unix_millis() - LESSON_MILLIS).fetch_all(pool).await
        })
        .await?;
        Ok(["table", "class"].map(|wanted| {
            let of_kind = rows.iter().filter(|(kind, _)| kind == wanted);
            of_kind.filter_map(|(_, id)| RowId::parse(id)).collect()
        }))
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

    /// Returns all the tables at which a browser has sat down.
    pub async fn tables_of(&self, browser: Key) -> Result<Vec<TableId>> {
        let query = "SELECT table_id FROM sittings WHERE browser = $1";
        let ids: Vec<String> = on_either!(self, Read, |pool| {
            sqlx::query_scalar(query).bind(String::from(browser)).fetch_all(pool).await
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

    /// Whether the browser has a seat, a class, a saved value or any progress.
    pub async fn knows(&self, browser: Key) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM sittings WHERE browser = $1)
                         OR EXISTS (SELECT 1 FROM class_keys WHERE credential = $1)
                         OR EXISTS (SELECT 1 FROM memories WHERE browser = $1)
                         OR EXISTS (SELECT 1 FROM achievements WHERE browser = $1)
                         OR EXISTS (SELECT 1 FROM attempts WHERE browser = $1)
                         OR EXISTS (SELECT 1 FROM devices WHERE browser = $1)";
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

    /// Returns the browsers forgotten since this Unix time that still have something stored.
    pub async fn partly_forgotten(&self, since: i64) -> Result<Vec<Key>> {
        let query = "SELECT browser FROM forgotten
                     WHERE since >= $1 AND (
                         EXISTS (SELECT 1 FROM sittings WHERE browser = forgotten.browser)
                         OR EXISTS (SELECT 1 FROM class_keys WHERE credential = forgotten.browser)
                         OR EXISTS (SELECT 1 FROM subscriptions WHERE browser = forgotten.browser)
                         OR EXISTS (SELECT 1 FROM achievements WHERE browser = forgotten.browser)
                         OR EXISTS (SELECT 1 FROM attempts WHERE browser = forgotten.browser)
                         OR EXISTS (SELECT 1 FROM devices WHERE browser = forgotten.browser)
                         OR EXISTS (SELECT 1 FROM memories WHERE browser = forgotten.browser))";
        let browsers: Vec<String> = on_either!(self, Read, |pool| sqlx::query_scalar(query)
            .bind(since)
            .fetch_all(pool)
            .await)
        .await?;
        Ok(browsers.into_iter().filter_map(|hex| Key::try_from(hex).ok()).collect())
    }

    /// Drops the records of the browsers that were forgotten before this Unix time.
    pub async fn drop_forgotten(&self, before: i64) -> Result<()> {
        self.delete_before("DELETE FROM forgotten WHERE since < $1", before).await
    }
}
