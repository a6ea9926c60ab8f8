//! Reading tables and their earlier games.

use misere_table::Round;
use serde::de::DeserializeOwned;

use super::{Record, Store};
use crate::error::{Error, Result};
use crate::ids::{Key, TableId};

impl Store {
    pub async fn load(&self, id: TableId) -> Result<Option<Record>> {
        let query = "SELECT state FROM tables WHERE id = $1";
        let state: Option<String> = on_pool!(&self.readers, |pool| {
            sqlx::query_scalar(query).bind(id.as_str()).fetch_optional(pool).await?
        });
        state.as_deref().map(decode).transpose()
    }

    /// Up to `limit` of the games that rematches have replaced, from number `last` downwards.
    pub async fn rounds(&self, id: TableId, last: u32, limit: u32) -> Result<Vec<Round>> {
        let query = "SELECT state FROM rounds WHERE table_id = $1 AND number <= $2
                     ORDER BY number DESC LIMIT $3";
        let states: Vec<String> = on_pool!(&self.readers, |pool| {
            let query = sqlx::query_scalar(query).bind(id.as_str()).bind(i64::from(last));
            query.bind(i64::from(limit)).fetch_all(pool).await?
        });
        states.iter().map(|state| decode(state)).collect()
    }

    /// The tables at which a browser last sat down, newest first.
    pub async fn recent(&self, browser: Key) -> Result<Vec<(TableId, Record)>> {
        let query = "SELECT id, state FROM sittings JOIN tables ON id = table_id
                     WHERE browser = $1 ORDER BY since DESC LIMIT 12";
        let rows: Vec<(String, String)> = on_pool!(&self.readers, |pool| {
            sqlx::query_as(query).bind(String::from(browser)).fetch_all(pool).await?
        });
        let rows = rows.iter().filter_map(|(id, state)| Some((TableId::parse(id)?, state)));
        rows.map(|(id, state)| Ok((id, decode(state)?))).collect()
    }

    pub async fn forget(&self, browser: Key) -> Result<()> {
        let query = "DELETE FROM sittings WHERE browser = $1";
        Ok(on_pool!(&self.writers, |pool| {
            sqlx::query(query).bind(String::from(browser)).execute(pool).await.map(drop)
        })?)
    }
}

fn decode<T: DeserializeOwned>(state: &str) -> Result<T> {
    serde_json::from_str(state).map_err(|cause| Error::Internal(format!("damaged row: {cause}")))
}
