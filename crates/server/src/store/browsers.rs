//! What is remembered about a browser: where it has sat down, and whether it was forgotten.

use super::{Result, Store, StoredTable, unix_millis};
use crate::ids::{Key, TableId};

impl Store {
    /// The tables at which a browser last sat down, newest first, without any that are damaged.
    pub async fn recent(&self, browser: Key) -> Result<Vec<(TableId, StoredTable)>> {
        let ids = self.tables_of(browser, 12).await?;
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut tables = self.load_all(&ids).await?;
        Ok(ids.into_iter().filter_map(|id| Some((id, tables.remove(&id)?.ok()?))).collect())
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

    /// The forgotten browsers that still sit at some table, among those marked since a Unix time.
    pub async fn forgotten_but_seated(&self, since: i64) -> Result<Vec<Key>> {
        let query = "SELECT browser FROM forgotten
                     WHERE since >= $1
                         AND EXISTS (SELECT 1 FROM sittings WHERE browser = forgotten.browser)";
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
