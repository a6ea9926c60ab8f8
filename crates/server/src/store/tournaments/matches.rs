//! A tournament's matches, and their games.

use misere_table::{BySeat, Round, Table};
use misere_tournament::PlayerId;
use sqlx::AssertSqlSafe;

use crate::ids::{TableId, TournamentId};
use crate::store::{Result, Store, StoredTable};

#[derive(Clone, Copy)]
pub struct MatchRow {
    pub number: u32,
    pub round: Option<u32>,
    pub table: TableId,
    pub players: BySeat<PlayerId>,
}

type Columns = (i64, Option<i64>, String, String, String);

impl MatchRow {
    fn read((number, round, table, host, guest): Columns) -> Option<MatchRow> {
        Some(MatchRow {
            number: number as u32,
            round: round.map(|round| round as u32),
            table: TableId::parse(&table)?,
            players: BySeat { host: host.parse().ok()?, guest: guest.parse().ok()? },
        })
    }
}

impl Store {
    /// Up to `limit` from number `after + 1`: everybody's, or one player's.
    pub async fn matches(
        &self,
        id: TournamentId,
        player: Option<PlayerId>,
        after: u32,
        limit: u32,
    ) -> Result<Vec<MatchRow>> {
        let query = "SELECT number, round, table_id, host, guest FROM matches
                     WHERE tournament_id = $1 AND $2 IN ('', host, guest) AND number > $3
                     ORDER BY number LIMIT $4";
        let player = player.map(|id| id.to_string()).unwrap_or_default();
        let rows: Vec<Columns> = on_either!(self, Read, |pool| {
            let query = sqlx::query_as(query).bind(id.as_str()).bind(player);
            query.bind(i64::from(after)).bind(i64::from(limit)).fetch_all(pool).await
        })
        .await?;
        Ok(rows.into_iter().filter_map(MatchRow::read).collect())
    }

    /// Up to `limit` of the finished games, latest first: everybody's, or one player's.
    pub async fn match_games(
        &self,
        id: TournamentId,
        player: Option<PlayerId>,
        limit: u32,
    ) -> Result<Vec<(MatchRow, Round)>> {
        let query = "SELECT matches.number, round, table_id, host, guest, state
                     FROM matches JOIN rounds USING (table_id)
                     WHERE tournament_id = $1 AND $2 IN ('', host, guest)
                     ORDER BY matches.number DESC, rounds.number DESC LIMIT $3";
        let player = player.map(|id| id.to_string()).unwrap_or_default();
        let rows: Vec<(i64, Option<i64>, String, String, String, String)> =
            on_either!(self, Read, |pool| {
                let query = sqlx::query_as(query).bind(id.as_str()).bind(player);
                query.bind(i64::from(limit)).fetch_all(pool).await
            })
            .await?;
        let games = rows.into_iter().filter_map(|(number, round, table, host, guest, state)| {
            let row = MatchRow::read((number, round, table, host, guest))?;
            Some((row, self.decode(row.table, state.as_bytes()).ok()?))
        });
        Ok(games.collect())
    }

    /// Those of these matches at which no game is running, by number. A table that is gone or
    /// damaged is `None`.
    pub async fn resting_tables(
        &self,
        id: TournamentId,
        numbers: impl Iterator<Item = u32>,
    ) -> Result<Vec<(u32, Option<Table>)>> {
        let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        let query = format!(
            "SELECT number, table_id, state FROM matches LEFT JOIN tables ON id = table_id
             WHERE tournament_id = $1 AND number IN ({})
                 AND (id IS NULL OR finished_since IS NOT NULL)",
            numbers.join(",")
        );
        let rows: Vec<(i64, String, Option<String>)> = on_either!(self, Read, |pool| {
            let query = sqlx::query_as(AssertSqlSafe(query)).persistent(false);
            query.bind(id.as_str()).fetch_all(pool).await
        })
        .await?;
        let read = |table: &str, state: Option<String>| {
            let stored: StoredTable =
                self.decode(TableId::parse(table)?, state?.as_bytes()).ok()?;
            Some(stored.table)
        };
        Ok(rows
            .into_iter()
            .map(|(number, table, state)| (number as u32, read(&table, state)))
            .collect())
    }
}
