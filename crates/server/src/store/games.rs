//! Finished games. Each is a row, written by the commit that ends it.

use misere_table::Round;

use super::writer::encode;
use super::{Result, Store};
use crate::ids::TableId;

impl Store {
    /// Up to `limit` of a table's finished games, from number `last` downwards.
    pub async fn games(&self, id: TableId, last: u32, limit: u32) -> Result<Vec<Round>> {
        let query = "SELECT state FROM rounds WHERE table_id = $1 AND number <= $2
                     ORDER BY number DESC LIMIT $3";
        let states: Vec<String> = on_either!(self, Read, |pool| {
            let query = sqlx::query_scalar(query).bind(id.as_str()).bind(i64::from(last));
            query.bind(i64::from(limit)).fetch_all(pool).await
        })
        .await?;
        states.iter().map(|state| self.decode(id, state.as_bytes())).collect()
    }

    /// Gives a game that ended under version 0.1.0 its row. Its time is unknown.
    pub async fn add_older_game(&self, id: TableId, round: &Round) -> Result<()> {
        let query = "INSERT INTO rounds (table_id, number, state) VALUES ($1, $2, $3)
                     ON CONFLICT DO NOTHING";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(id.as_str()).bind(i64::from(round.number()));
            query.bind(encode(round)).execute(pool).await.map(drop)
        })
        .await
    }
}
