//! Reading tables and their earlier games.

use std::collections::HashMap;

use misere_table::Round;
use serde::de::DeserializeOwned;
use sqlx::QueryBuilder;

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

    /// Those of these tables that exist.
    pub async fn load_all(&self, ids: &[TableId]) -> Result<HashMap<TableId, Record>> {
        let states = self.column("state", ids).await?;
        states.into_iter().map(|(id, state)| Ok((id, decode(&state)?))).collect()
    }

    pub async fn versions(&self, ids: &[TableId]) -> Result<HashMap<TableId, u64>> {
        let versions = self.column("CAST(version AS TEXT)", ids).await?;
        versions.into_iter().map(|(id, version)| Ok((id, decode(&version)?))).collect()
    }

    async fn column(&self, column: &str, ids: &[TableId]) -> Result<Vec<(TableId, String)>> {
        // Padded with repeats, so that there are few statements to prepare.
        let padded = || ids.iter().cycle().take(ids.len().next_power_of_two());
        let rows: Vec<(String, String)> = on_pool!(&self.readers, |pool| {
            let mut query =
                QueryBuilder::new(format!("SELECT id, {column} FROM tables WHERE id IN ("));
            let mut list = query.separated(", ");
            for id in padded() {
                list.push_bind(id.as_str());
            }
            query.push(")").build_query_as().fetch_all(pool).await?
        });
        Ok(rows.into_iter().filter_map(|(id, value)| Some((TableId::parse(&id)?, value))).collect())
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
