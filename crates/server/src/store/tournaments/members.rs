//! Which tournaments a credential belongs to, and when it was last heard from.

use misere_table::Millis;
use sqlx::QueryBuilder;

use crate::ids::{Key, TournamentId};
use crate::store::{Result, Store};

impl Store {
    /// Up to `limit`, the latest first.
    pub async fn tournaments_of(&self, key: Key, limit: u32) -> Result<Vec<TournamentId>> {
        let query = "SELECT id FROM members JOIN tournaments ON id = tournament_id
                     WHERE credential = $1 ORDER BY touched_at DESC LIMIT $2";
        let ids: Vec<String> = on_either!(self, Read, |pool| {
            let query = sqlx::query_scalar(query).bind(String::from(key));
            query.bind(i64::from(limit)).fetch_all(pool).await
        })
        .await?;
        Ok(ids.iter().filter_map(|id| TournamentId::parse(id)).collect())
    }

    pub async fn remove_member(&self, id: TournamentId, key: Key) -> Result<()> {
        let query = "DELETE FROM members WHERE tournament_id = $1 AND credential = $2";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(id.as_str()).bind(String::from(key));
            query.execute(pool).await.map(drop)
        })
        .await
    }

    /// For PostgreSQL, where other servers read it. A row that one of them is writing is left.
    pub async fn mark_members_seen(
        &self,
        id: TournamentId,
        keys: &[Key],
        now: Millis,
    ) -> Result<()> {
        on_either!(self, Write, |pool| {
            let mut query = QueryBuilder::new("UPDATE members SET seen_at = ");
            query.push_bind(now as i64).push(" WHERE (tournament_id, credential) IN (");
            query.push("SELECT tournament_id, credential FROM members WHERE tournament_id = ");
            query.push_bind(id.as_str()).push(" AND credential IN (");
            let mut list = query.separated(", ");
            for &key in keys {
                list.push_bind(String::from(key));
            }
            query.push(") FOR UPDATE SKIP LOCKED)");
            query.build().persistent(false).execute(pool).await.map(drop)
        })
        .await
    }

    pub async fn members_seen_since(&self, id: TournamentId, since: Millis) -> Result<Vec<Key>> {
        let query = "SELECT credential FROM members WHERE tournament_id = $1 AND seen_at > $2";
        let keys: Vec<String> = on_either!(self, Read, |pool| {
            sqlx::query_scalar(query).bind(id.as_str()).bind(since as i64).fetch_all(pool).await
        })
        .await?;
        Ok(keys.into_iter().filter_map(|hex| Key::try_from(hex).ok()).collect())
    }
}
