//! Joining browsers by a private link, and taking one away again.

use sqlx::AssertSqlSafe;

use crate::ids::{Key, Secret};
use crate::store::{Link, Result, Role, Store, unix_millis};

/// An expired link is kept for this long, to explain why it fails.
const KEEP_EXPIRED_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// Another browser that has the progress of the browser `$1`.
const HEIR: &str = "
    SELECT min(other.browser) AS heir FROM devices AS own JOIN devices AS other USING (learner)
    WHERE own.browser = $1 AND other.browser <> $1";

impl Store {
    pub async fn add_progress_link(&self, link: Key, maker: Key, expires_at: i64) -> Result<()> {
        let query = "INSERT INTO progress_links (link, browser, expires_at, used)
                     VALUES ($1, $2, $3, 0) ON CONFLICT DO NOTHING";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(String::from(link)).bind(String::from(maker));
            query.bind(expires_at).execute(pool).await.map(drop)
        })
        .await
    }

    /// Returns the link that has this key, or the links that the browser with this key has made.
    pub async fn progress_links(&self, key: Key) -> Result<Vec<Link>> {
        let query = "SELECT link, browser, expires_at, used FROM progress_links
                     WHERE link = $1 OR browser = $1";
        let rows: Vec<(String, String, i64, i64)> = on_either!(self, Read, |pool| {
            sqlx::query_as(query).bind(String::from(key)).fetch_all(pool).await
        })
        .await?;
        let links = rows.into_iter().filter_map(|(link, maker, expires_at, used)| {
            let (key, maker) = (Key::try_from(link).ok()?, Key::try_from(maker).ok());
            Some(Link {
                key,
                role: Role::Learner,
                maker,
                expires_at,
                used: used == 1,
                is_lasting: false,
            })
        });
        Ok(links.collect())
    }

    /// Uses a link up, and gives both browsers and their other devices one learner. Returns false
    /// if the link has been used.
    pub async fn join_devices(&self, link: Key, browsers: [Key; 2]) -> Result<bool> {
        let use_link = "UPDATE progress_links SET used = 1 WHERE link = $1 AND used = 0";
        let move_others = "UPDATE devices SET learner = $2
                           WHERE learner = (SELECT learner FROM devices WHERE browser = $1)";
        let add = "INSERT INTO devices (browser, learner, since) VALUES ($1, $2, $3)
                   ON CONFLICT (browser) DO UPDATE SET since = excluded.since";
        let learner = &String::from(Secret::random().key());
        on_either!(self, Write, |pool| {
            let mut transaction = pool.begin().await?;
            let used = sqlx::query(use_link).bind(String::from(link)).execute(&mut *transaction);
            if used.await?.rows_affected() == 0 {
                return Ok(false);
            }
            for browser in &browsers.map(String::from) {
                let query = sqlx::query(move_others).bind(browser).bind(learner);
                query.execute(&mut *transaction).await?;
                let query = sqlx::query(add).bind(browser).bind(learner).bind(unix_millis());
                query.execute(&mut *transaction).await?;
            }
            transaction.commit().await.map(|()| true)
        })
        .await
    }

    /// Erases a browser's progress. If another browser shares it, that one gets the rows.
    pub async fn remove_progress(&self, browser: Key) -> Result<()> {
        let hand_over = |table: &str, columns: &str| {
            format!(
                "INSERT INTO {table} (browser, {columns})
                 SELECT heir, {columns} FROM {table}, ({HEIR}) AS other
                 WHERE browser = $1 AND heir IS NOT NULL ON CONFLICT DO NOTHING"
            )
        };
        let attempt = "id, source, rules, position, difficulty, tried, helped, solved, \
                       right_at_once, day, since";
        let mut statements =
            vec![hand_over("achievements", "name, since"), hand_over("attempts", attempt)];
        let tables = ["achievements", "attempts", "devices", "progress_links"];
        statements.extend(tables.map(|table| format!("DELETE FROM {table} WHERE browser = $1")));
        on_either!(self, Write, |pool| {
            let mut transaction = pool.begin().await?;
            for statement in statements {
                let query = sqlx::query(AssertSqlSafe(statement)).bind(String::from(browser));
                query.execute(&mut *transaction).await?;
            }
            transaction.commit().await
        })
        .await
    }

    pub(super) async fn drop_expired_links(&self) -> Result<()> {
        let query = "DELETE FROM progress_links WHERE expires_at < $1";
        self.delete_before(query, unix_millis() - KEEP_EXPIRED_MILLIS).await
    }
}
