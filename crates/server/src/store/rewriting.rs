//! An operator's edits. They leave all times as they are, and servers find them by their checks.

use super::change::encode;
use super::{Result, Revision, Store, StoredTable, StoredTournament, Written};
use crate::ids::{TableId, TournamentId};

impl Store {
    /// `after` must be the next version, and differ only in its names.
    pub async fn rewrite_table(
        &self,
        id: TableId,
        before: &StoredTable,
        after: &StoredTable,
    ) -> Result<Written> {
        if let Some(round) = before.older_finished_game() {
            self.add_older_game(id, round).await?;
        }
        // SQLite does not keep `stamped_version` up.
        let query = match self.is_shared() {
            true => {
                "UPDATE tables SET state = $1, stamp = $2, version = version + 1,
                     stamped_version = version + 1
                 WHERE id = $3 AND version = $4 AND stamp = $5"
            }
            false => {
                "UPDATE tables SET state = $1, stamp = $2, version = version + 1
                 WHERE id = $3 AND version = $4 AND stamp = $5"
            }
        };
        self.rewrite(query, id.as_str(), before.revision(), encode(after)).await
    }

    /// `edited` still has the revision that it was read at.
    pub async fn rewrite_tournament(
        &self,
        id: TournamentId,
        edited: &StoredTournament,
    ) -> Result<Written> {
        let query = "UPDATE tournaments SET state = $1, stamp = $2, version = version + 1
                     WHERE id = $3 AND version = $4 AND stamp = $5";
        self.rewrite(query, id.as_str(), edited.revision, encode(edited)).await
    }

    async fn rewrite(
        &self,
        query: &'static str,
        id: &str,
        before: Revision,
        state: String,
    ) -> Result<Written> {
        let changed = on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(state).bind(rand::random::<i64>()).bind(id);
            let query = query.bind(before.version as i64).bind(before.stamp);
            Ok(query.execute(pool).await?.rows_affected())
        });
        Ok(if changed.await? > 0 { Written::Stored } else { Written::Overtaken })
    }
}
