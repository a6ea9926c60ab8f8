//! A learner's progress. Each row belongs to the browser that wrote it, and is read by all the
//! browsers that a private link has joined.

mod attempts;
mod conversion;
mod devices;

use misere_table::NumberedGame;
use sqlx::AssertSqlSafe;

pub use self::attempts::AttemptRow;
use super::statements::Insert;
use super::{Related, Result, Store, TableRow, unix_millis};
use crate::ids::{Key, RowId};

/// The query for the browser `$1` and those that share its progress.
const DEVICES: &str = "SELECT CAST($1 AS TEXT) UNION
    SELECT other.browser FROM devices AS own JOIN devices AS other USING (learner)
    WHERE own.browser = $1";

/// A program's token has no sitting, and keeps no progress.
pub const INSERT_ACHIEVEMENT: Insert = Insert {
    condition: "EXISTS (SELECT 1 FROM sittings WHERE sittings.browser = change.browser)
                AND NOT EXISTS (SELECT 1 FROM forgotten WHERE forgotten.browser = change.browser)",
    ..Insert::new("achievements", &[("browser", "TEXT"), ("name", "TEXT"), ("since", "BIGINT")])
};

impl Related {
    /// An achievement that a game has earned.
    pub fn achievement(browser: Key, name: String) -> Related {
        let values = vec![String::from(browser).into(), name.into(), unix_millis().into()];
        Related::new(&INSERT_ACHIEVEMENT, values)
    }
}

/// A finished game at a table where one of a learner's browsers sat.
pub struct OwnGame {
    pub browser: Key,
    pub table: TableRow,
    pub game: NumberedGame,
    /// In Unix milliseconds.
    pub finished_at: i64,
}

impl Store {
    pub async fn achievements(&self, browser: Key) -> Result<Vec<String>> {
        let query = format!("SELECT name FROM achievements WHERE browser IN ({DEVICES})");
        on_either!(self, Read, |pool| {
            let query = sqlx::query_scalar(AssertSqlSafe(query));
            query.bind(String::from(browser)).fetch_all(pool).await
        })
        .await
    }

    /// Returns a learner's latest games, the latest first. Damaged ones are left out.
    pub async fn own_games(&self, browser: Key, limit: u32) -> Result<Vec<OwnGame>> {
        let query = format!(
            "SELECT browser, id, tables.state, latest.state, finished_at FROM (
                 SELECT browser, table_id, state, finished_at
                 FROM sittings JOIN rounds USING (table_id)
                 WHERE browser IN ({DEVICES}) AND finished_at IS NOT NULL
                 ORDER BY finished_at DESC LIMIT $2
             ) AS latest JOIN tables ON id = table_id ORDER BY finished_at DESC"
        );
        let rows: Vec<(String, String, String, String, i64)> = on_either!(self, Read, |pool| {
            let query = sqlx::query_as(AssertSqlSafe(query)).bind(String::from(browser));
            query.bind(i64::from(limit)).fetch_all(pool).await
        })
        .await?;
        let games = rows.into_iter().filter_map(|(browser, id, table, game, finished_at)| {
            let id = RowId::parse(&id)?;
            Some(OwnGame {
                browser: Key::try_from(browser).ok()?,
                table: self.decode("table", id, table.as_bytes()).ok()?,
                game: self.decode("table", id, game.as_bytes()).ok()?,
                finished_at,
            })
        });
        Ok(games.collect())
    }

    /// Drops the progress of each learner who has added none since this Unix time.
    pub async fn drop_progress(&self, before: i64) -> Result<()> {
        const TABLES: [&str; 3] = ["achievements", "attempts", "devices"];
        let active = TABLES.map(|table| format!("SELECT browser FROM {table} WHERE since >= $1"));
        let active = active.join(" UNION ");
        let deletions = TABLES.map(|table| {
            format!(
                "WITH active AS ({active})
                 DELETE FROM {table} WHERE since < $1 AND browser NOT IN (
                     SELECT browser FROM active UNION
                     SELECT other.browser FROM active JOIN devices AS own USING (browser)
                         JOIN devices AS other USING (learner))"
            )
        });
        for deletion in deletions {
            self.delete_before(&deletion, before).await?;
        }
        self.drop_expired_links().await
    }
}
