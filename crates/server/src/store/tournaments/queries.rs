//! Finding and deleting tournaments.

use std::time::Duration;

use misere_table::Millis;

use super::StoredTournament;
use crate::ids::{JoinCode, TournamentId};
use crate::store::{Error, Result, Revision, Store, unix_millis};

impl Store {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<StoredTournament>> {
        let query = "SELECT version, stamp, state FROM tournaments WHERE id = $1";
        let row: Option<(i64, i64, String)> = on_either!(self, Read, |pool| {
            sqlx::query_as(query).bind(id.as_str()).fetch_optional(pool).await
        })
        .await?;
        let Some((version, stamp, state)) = row else { return Ok(None) };
        let stored = serde_json::from_str(&state).map_err(|_| {
            if self.damaged.lock().insert(id.into()) {
                tracing::error!(tournament = %id, "a row cannot be read: restore or delete the tournament");
            }
            Error::RowDamaged
        })?;
        Ok(Some(StoredTournament {
            revision: Revision { version: version as u64, stamp },
            ..stored
        }))
    }

    pub async fn tournament_revision(&self, id: TournamentId) -> Result<Option<Revision>> {
        let query = "SELECT version, stamp FROM tournaments WHERE id = $1";
        let row: Option<(i64, i64)> = on_either!(self, Read, |pool| {
            sqlx::query_as(query).bind(id.as_str()).fetch_optional(pool).await
        })
        .await?;
        Ok(row.map(|(version, stamp)| Revision { version: version as u64, stamp }))
    }

    pub async fn tournament_with_code(&self, code: &JoinCode) -> Result<Option<TournamentId>> {
        let query = "SELECT id FROM tournaments WHERE code = $1";
        let id: Option<String> = on_either!(self, Read, |pool| {
            sqlx::query_scalar(query).bind(code.as_str()).fetch_optional(pool).await
        })
        .await?;
        Ok(id.as_deref().and_then(TournamentId::parse))
    }

    pub async fn due_tournaments(&self, now: Millis) -> Result<Vec<TournamentId>> {
        self.tournaments_where("SELECT id FROM tournaments WHERE due_at <= $1", now as i64).await
    }

    /// Deletes those that have not changed for longer than `age`, and counts them.
    pub async fn expire_tournaments(&self, age: Duration) -> Result<usize> {
        let before = unix_millis().saturating_sub(age.as_millis().try_into().unwrap_or(i64::MAX));
        let old =
            self.tournaments_where("SELECT id FROM tournaments WHERE touched_at < $1", before);
        let old = old.await?;
        for &id in &old {
            self.delete_tournament(id).await?;
        }
        Ok(old.len())
    }

    async fn tournaments_where(&self, query: &'static str, time: i64) -> Result<Vec<TournamentId>> {
        let ids: Vec<String> = on_either!(self, Read, |pool| sqlx::query_scalar(query)
            .bind(time)
            .fetch_all(pool)
            .await)
        .await?;
        Ok(ids.iter().filter_map(|id| TournamentId::parse(id)).collect())
    }

    /// With its tables. Says whether there was such a tournament.
    pub async fn delete_tournament(&self, id: TournamentId) -> Result<bool> {
        // A few tables at a time, so that moves elsewhere do not wait long.
        let some_tables = "DELETE FROM tables WHERE id IN (
                               SELECT id FROM matches JOIN tables ON id = table_id
                               WHERE tournament_id = $1 LIMIT 200)";
        let lock = "UPDATE tournaments SET due_at = NULL WHERE id = $1";
        let row = "DELETE FROM tournaments WHERE id = $1";
        loop {
            let ended = on_either!(self, Write, |pool| {
                let mut transaction = pool.begin().await?;
                // First, so that no match is added after the last tables have gone.
                sqlx::query(lock).bind(id.as_str()).execute(&mut *transaction).await?;
                let tables = sqlx::query(some_tables).bind(id.as_str()).execute(&mut *transaction);
                let mut existed = None;
                if tables.await?.rows_affected() < 200 {
                    let deleted = sqlx::query(row).bind(id.as_str()).execute(&mut *transaction);
                    existed = Some(deleted.await?.rows_affected() > 0);
                }
                transaction.commit().await.map(|()| existed)
            });
            if let Some(existed) = ended.await? {
                return Ok(existed);
            }
        }
    }
}
