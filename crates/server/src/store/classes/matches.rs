//! A tournament's matches, and their games.

use misere_class::{Match, MemberId};
use misere_table::{BySeat, NumberedGame, Seat, Table};
use sqlx::{AssertSqlSafe, Row as _};

use crate::ids::{ClassId, RowId, TableId, TournamentId};
use crate::store::statements::Insert;
use crate::store::{Related, Result, Store, TableRow};

pub const INSERT_MATCH: Insert = Insert::new(
    "matches",
    &[
        ("tournament_id", "TEXT"),
        ("number", "BIGINT"),
        ("round", "BIGINT"),
        ("table_id", "TEXT"),
        ("host", "TEXT"),
        ("guest", "TEXT"),
    ],
);

impl Related {
    pub fn new_match(tournament: TournamentId, paired: Match, table: TableId) -> Related {
        let values = vec![
            tournament.as_str().into(),
            paired.number.into(),
            paired.round.into(),
            table.as_str().into(),
            paired.players.host.to_string().into(),
            paired.players.guest.to_string().into(),
        ];
        Related::new(&INSERT_MATCH, values)
    }
}

#[derive(Clone, Copy)]
pub struct MatchRow {
    pub number: u32,
    pub round: Option<u32>,
    pub table: TableId,
    pub players: BySeat<MemberId>,
}

type Columns = (i64, Option<i64>, String, String, String);

impl MatchRow {
    /// The seat of one of the match's two players.
    pub fn seat_of(&self, player: MemberId) -> Seat {
        if self.players.host == player { Seat::Host } else { Seat::Guest }
    }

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
    /// Returns up to `limit` matches from number `after + 1`.
    pub async fn matches(&self, id: TournamentId, after: u32, limit: u32) -> Result<Vec<MatchRow>> {
        let query = "SELECT number, round, table_id, host, guest FROM matches
                     WHERE tournament_id = $1 AND number > $2 ORDER BY number LIMIT $3";
        let rows: Vec<Columns> = on_either!(self, Read, |pool| {
            let query = sqlx::query_as(query).bind(id.as_str());
            query.bind(i64::from(after)).bind(i64::from(limit)).fetch_all(pool).await
        })
        .await?;
        Ok(rows.into_iter().filter_map(MatchRow::read).collect())
    }

    /// Returns a member's matches in all of the class's tournaments.
    pub async fn matches_of(&self, id: ClassId, member: MemberId) -> Result<Vec<MatchRow>> {
        let query = "SELECT matches.number, round, table_id, host, guest
                     FROM activities JOIN matches USING (tournament_id)
                     WHERE class_id = $1 AND $2 IN (host, guest)";
        let rows: Vec<Columns> = on_either!(self, Read, |pool| {
            sqlx::query_as(query).bind(id.as_str()).bind(member.to_string()).fetch_all(pool).await
        })
        .await?;
        Ok(rows.into_iter().filter_map(MatchRow::read).collect())
    }

    /// Returns the match that was played at this table.
    pub async fn match_at(&self, id: TournamentId, table: TableId) -> Result<Option<MatchRow>> {
        let query = "SELECT number, round, table_id, host, guest FROM matches
                     WHERE tournament_id = $1 AND table_id = $2";
        let row: Option<Columns> = on_either!(self, Read, |pool| {
            sqlx::query_as(query).bind(id.as_str()).bind(table.as_str()).fetch_optional(pool).await
        })
        .await?;
        Ok(row.and_then(MatchRow::read))
    }

    /// Returns up to `limit` finished games, latest first: everybody's, or one player's.
    pub async fn match_games(
        &self,
        id: TournamentId,
        player: Option<MemberId>,
        limit: u32,
    ) -> Result<Vec<(MatchRow, NumberedGame)>> {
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
            Some((row, self.decode("table", row.table.into(), state.as_bytes()).ok()?))
        });
        Ok(games.collect())
    }

    /// Returns the table of each match in `numbers` that has no running game. A deleted or damaged
    /// table is `None`.
    pub async fn tables_without_running_game(
        &self,
        id: TournamentId,
        numbers: impl Iterator<Item = u32>,
    ) -> Result<Vec<(u32, Option<Table>)>> {
        let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        // A running game always has a `due_at`, unless its table was set aside as damaged.
        let query = format!(
            "SELECT number, table_id, state FROM matches LEFT JOIN tables ON id = table_id
             WHERE tournament_id = $1 AND number IN ({})
                 AND (due_at IS NULL OR finished_since IS NOT NULL)",
            numbers.join(",")
        );
        let rows: Vec<(i64, String, Option<Vec<u8>>)> = on_either!(self, Read, |pool| {
            let query = sqlx::query(AssertSqlSafe(query)).persistent(false);
            let rows = query.bind(id.as_str()).fetch_all(pool).await?;
            let columns = rows
                .iter()
                .map(|row| Ok((row.try_get(0)?, row.try_get(1)?, row.try_get_unchecked(2)?)));
            columns.collect()
        })
        .await?;
        let read = |table: &str, state: Option<Vec<u8>>| {
            let row: TableRow = self.decode("table", RowId::parse(table)?, &state?).ok()?;
            Some(row.table)
        };
        let tables = rows.into_iter().map(|(number, id, state)| (number as u32, read(&id, state)));
        Ok(tables.collect())
    }
}
