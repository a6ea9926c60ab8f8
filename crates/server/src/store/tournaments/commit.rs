//! A tournament's change with the tables of its new matches, as one transaction. So nobody is
//! paired without a table, and no table is opened for a pairing that another server has beaten.

use misere_table::Millis;
use misere_tournament::Match;
use sqlx::QueryBuilder;

use super::StoredTournament;
use crate::ids::{Key, TableId, TournamentId};
use crate::store::change::encode;
use crate::store::{Result, Revision, Store, StoredTable, Written, unix_millis};

pub struct TournamentChange<'a> {
    pub id: TournamentId,
    /// What the row must still be.
    pub before: Revision,
    pub after: &'a StoredTournament,
    /// In service time, as is `due_at`.
    pub now: Millis,
    pub due_at: Option<Millis>,
    pub new_members: &'a [Key],
    pub new_matches: &'a [NewMatch],
}

pub struct NewMatch {
    pub paired: Match,
    pub id: TableId,
    pub stored: StoredTable,
    /// Those of its players that get the table on their lists.
    pub browsers: Vec<Key>,
}

const ADD_MEMBER: &str = "INSERT INTO members (tournament_id, credential, seen_at)
                          VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";

impl Store {
    /// Says whether it was stored, which it is not if its id or its code is taken.
    pub async fn add_tournament(&self, id: TournamentId, new: &StoredTournament) -> Result<bool> {
        let insert = "INSERT INTO tournaments (id, version, stamp, state, code, touched_at)
                      VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        on_either!(self, Write, |pool| {
            let mut transaction = pool.begin().await?;
            let query = sqlx::query(insert).bind(id.as_str()).bind(new.revision.version as i64);
            let query = query.bind(new.revision.stamp).bind(encode(new)).bind(new.code.as_str());
            if query.bind(unix_millis()).execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(false);
            }
            for &key in &new.organisers {
                let query = sqlx::query(ADD_MEMBER).bind(id.as_str()).bind(String::from(key));
                query.bind(0_i64).execute(&mut *transaction).await?;
            }
            transaction.commit().await.map(|()| true)
        })
        .await
    }

    pub async fn write_tournament(&self, change: &TournamentChange<'_>) -> Result<Written> {
        let TournamentChange { id, before, after, new_matches, .. } = *change;
        let update = "UPDATE tournaments
                      SET version = $1, stamp = $2, state = $3, code = $4, due_at = $5, touched_at = $6
                      WHERE id = $7 AND version = $8 AND stamp = $9";
        let state = encode(after);
        let code = (!after.tournament.is_closing()).then(|| after.code.as_str());
        let touched_at = unix_millis();
        let sittings =
            new_matches.iter().flat_map(|new| new.browsers.iter().map(|&key| (new.id, key)));
        let sittings: Vec<_> = sittings.collect();

        on_either!(self, Write, |pool| {
            let mut transaction = pool.begin().await?;
            let query = sqlx::query(update).bind(after.revision.version as i64);
            let query = query.bind(after.revision.stamp).bind(&state).bind(code);
            let query = query.bind(change.due_at.map(|at| at as i64)).bind(touched_at);
            let query = query.bind(id.as_str()).bind(before.version as i64).bind(before.stamp);
            if query.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(Written::Overtaken);
            }
            for &key in change.new_members {
                let query = sqlx::query(ADD_MEMBER).bind(id.as_str()).bind(String::from(key));
                query.bind(change.now as i64).execute(&mut *transaction).await?;
            }
            if !new_matches.is_empty() {
                let mut tables = QueryBuilder::new(
                    "INSERT INTO tables (id, version, stamped_version, state, stamp, due_at, touched_at) ",
                );
                tables.push_values(new_matches, |mut row, NewMatch { id, stored, .. }| {
                    let version = stored.table.version() as i64;
                    row.push_bind(id.as_str()).push_bind(version);
                    // SQLite does not keep this column up, and a copy of it must pass PostgreSQL's check.
                    row.push_bind(self.is_shared().then_some(version));
                    row.push_bind(encode(stored)).push_bind(stored.stamp);
                    row.push_bind(stored.table.due_at().map(|at| at as i64)).push_bind(touched_at);
                });
                tables.build().persistent(false).execute(&mut *transaction).await?;

                let mut matches = QueryBuilder::new(
                    "INSERT INTO matches (tournament_id, number, round, table_id, host, guest) ",
                );
                matches.push_values(new_matches, |mut row, new| {
                    let Match { number, round, players, .. } = new.paired;
                    row.push_bind(id.as_str()).push_bind(i64::from(number));
                    row.push_bind(round.map(i64::from)).push_bind(new.id.as_str());
                    row.push_bind(players.host.to_string()).push_bind(players.guest.to_string());
                });
                matches.build().persistent(false).execute(&mut *transaction).await?;
            }
            if !sittings.is_empty() {
                let mut query = QueryBuilder::new("INSERT INTO sittings (table_id, browser, since) ");
                query.push_values(&sittings, |mut row, (table, browser)| {
                    row.push_bind(table.as_str()).push_bind(String::from(*browser));
                    row.push_bind(touched_at);
                });
                query.build().persistent(false).execute(&mut *transaction).await?;
            }
            transaction.commit().await.map(|()| Written::Stored)
        })
        .await
    }

    /// Puts off a tournament that was due but had nothing to do, unless it has changed since.
    pub async fn put_off(
        &self,
        id: TournamentId,
        seen: Revision,
        due_at: Option<Millis>,
    ) -> Result<()> {
        let query = "UPDATE tournaments SET due_at = $1 WHERE id = $2 AND stamp = $3";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(due_at.map(|at| at as i64)).bind(id.as_str());
            query.bind(seen.stamp).execute(pool).await.map(drop)
        })
        .await
    }
}
