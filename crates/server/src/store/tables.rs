//! Reading and deleting tables.

use std::collections::HashMap;

use misere_table::Millis;
use serde::de::DeserializeOwned;
use sqlx::{QueryBuilder, Row};

use super::{Error, Result, Revision, Store, StoredTable, sqlite};
use crate::ids::TableId;

/// A query for these columns of the tables with these ids.
macro_rules! select_among {
    ($columns:literal, $ids:expr) => {{
        let mut query =
            QueryBuilder::new(concat!("SELECT ", $columns, " FROM tables WHERE id IN ("));
        let mut list = query.separated(", ");
        // Padded with repeats, so that there are few statements to prepare.
        for id in $ids.iter().cycle().take($ids.len().next_power_of_two()) {
            list.push_bind(id.as_str());
        }
        query.push(")");
        query
    }};
}

impl Store {
    pub async fn load(&self, id: TableId) -> Result<Option<StoredTable>> {
        self.load_all(&[id]).await?.remove(&id).transpose()
    }

    /// Those of these tables that exist. Each may be damaged by itself.
    pub async fn load_all(&self, ids: &[TableId]) -> Result<HashMap<TableId, Result<StoredTable>>> {
        let rows: Vec<(String, Vec<u8>, i64)> = on_either!(self, Read, |pool| {
            let rows = select_among!("id, state, stamp", ids).build().fetch_all(pool).await?;
            // As bytes, so that a state that is not even text fails by itself.
            let columns = rows
                .iter()
                .map(|row| Ok((row.try_get(0)?, row.try_get_unchecked(1)?, row.try_get(2)?)));
            columns.collect()
        })
        .await?;
        let tables = rows.into_iter().filter_map(|(id, state, stamp)| {
            let id = TableId::parse(&id)?;
            Some((id, self.decode(id, &state).map(|table| StoredTable { stamp, ..table })))
        });
        Ok(tables.collect())
    }

    /// The revisions of those of these tables that exist.
    pub async fn revisions(&self, ids: &[TableId]) -> Result<HashMap<TableId, Revision>> {
        let rows: Vec<(String, i64, i64)> = on_either!(self, Read, |pool| {
            select_among!("id, version, stamp", ids).build_query_as().fetch_all(pool).await
        })
        .await?;
        let revisions = rows.into_iter().filter_map(|(id, version, stamp)| {
            Some((TableId::parse(&id)?, Revision { version: version as u64, stamp }))
        });
        Ok(revisions.collect())
    }

    /// Tables at which a flag has fallen or a bot is late, the longest waiting first.
    pub async fn due(&self, now: Millis) -> Result<Vec<TableId>> {
        let query = "SELECT id FROM tables WHERE due_at <= $1 ORDER BY due_at";
        let ids: Vec<String> = on_either!(self, Read, |pool| {
            sqlx::query_scalar(query).bind(now as i64).fetch_all(pool).await
        })
        .await?;
        Ok(ids.iter().filter_map(|id| TableId::parse(id)).collect())
    }

    /// Says whether there was such a table. Its players' names must not live on as memories.
    pub async fn delete(&self, id: TableId) -> Result<bool> {
        self.remove_names_at(id).await?;
        let query = "DELETE FROM tables WHERE id = $1";
        let deleted = on_either!(self, Write, |pool| {
            Ok(sqlx::query(query).bind(id.as_str()).execute(pool).await?.rows_affected())
        });
        Ok(deleted.await? > 0)
    }

    /// Removes what deleted rows have left in an SQLite file.
    pub async fn erase_deleted(&self) -> Result<()> {
        sqlite::erase_deleted(&self.connections.without_time_out().writers).await
    }

    /// Reads JSON that belongs to a table. The log names a damaged table once.
    pub(super) fn decode<T: DeserializeOwned>(&self, id: TableId, json: &[u8]) -> Result<T> {
        serde_json::from_slice(json).map_err(|cause| {
            if self.damaged.lock().insert(id.into()) {
                // Not the whole cause, which may quote a name.
                let column = cause.column();
                tracing::error!(table = %id, column, "a row cannot be read: restore or delete the table");
            }
            Error::RowDamaged
        })
    }
}
