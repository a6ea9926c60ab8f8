//! Finished games. Each is a row, written by the commit that ends it.

use misere_table::Round;

use super::change::encode;
use super::{Result, Store};
use crate::ids::TableId;

pub struct FinishedGame {
    pub round: Round,
    /// In Unix milliseconds. Version 0.1.0 did not keep it.
    pub at: Option<i64>,
}

impl Store {
    /// Up to `limit` of a table's finished games, from number `last` downwards.
    pub async fn games(&self, id: TableId, last: u32, limit: u32) -> Result<Vec<FinishedGame>> {
        let query = "SELECT state, finished_at FROM rounds WHERE table_id = $1 AND number <= $2
                     ORDER BY number DESC LIMIT $3";
        let rows: Vec<(String, Option<i64>)> = on_either!(self, Read, |pool| {
            let query = sqlx::query_as(query).bind(id.as_str()).bind(i64::from(last));
            query.bind(i64::from(limit)).fetch_all(pool).await
        })
        .await?;
        let decode = |(state, at): (String, _)| {
            Ok(FinishedGame { round: self.decode(id, state.as_bytes())?, at })
        };
        rows.into_iter().map(decode).collect()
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
