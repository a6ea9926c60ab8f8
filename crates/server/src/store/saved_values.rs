//! The values that are saved for a browser: one text for each topic.

use std::collections::HashMap;

use super::{Result, Store, unix_millis};
use crate::ids::{Key, TableId};

#[derive(Clone, Copy)]
pub enum Topic {
    Name,
    /// The front page's form.
    Settings,
    /// The rule set that was chosen for practice.
    PracticeRules,
}

impl Topic {
    /// The topic's name in the database.
    pub fn name(self) -> &'static str {
        match self {
            Topic::Name => "name",
            Topic::Settings => "settings",
            Topic::PracticeRules => "practice rules",
        }
    }
}

impl Store {
    /// Returns a browser's values by the names of their topics.
    pub async fn saved_values(&self, browser: Key) -> Result<HashMap<String, String>> {
        let query = "SELECT topic, value FROM memories WHERE browser = $1";
        let rows: Vec<(String, String)> = on_either!(self, Read, |pool| {
            sqlx::query_as(query).bind(String::from(browser)).fetch_all(pool).await
        })
        .await?;
        Ok(rows.into_iter().collect())
    }

    /// Saves a value, unless the browser has been forgotten.
    pub async fn remember(&self, browser: Key, topic: Topic, value: &str) -> Result<()> {
        let query = "INSERT INTO memories (browser, topic, value, since)
                     SELECT $1, $2, $3, $4
                     WHERE NOT EXISTS (SELECT 1 FROM forgotten WHERE browser = $1)
                     ON CONFLICT (browser, topic)
                         DO UPDATE SET value = excluded.value, since = excluded.since";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(String::from(browser)).bind(topic.name());
            query.bind(value).bind(unix_millis()).execute(pool).await.map(drop)
        })
        .await
    }

    pub async fn remove_saved_value(&self, browser: Key, topic: Topic) -> Result<()> {
        let query = "DELETE FROM memories WHERE browser = $1 AND topic = $2";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(String::from(browser)).bind(topic.name());
            query.execute(pool).await.map(drop)
        })
        .await
    }

    pub async fn remove_saved_values(&self, browser: Key) -> Result<()> {
        let query = "DELETE FROM memories WHERE browser = $1";
        on_either!(self, Write, |pool| {
            sqlx::query(query).bind(String::from(browser)).execute(pool).await.map(drop)
        })
        .await
    }

    /// Removes the saved names of the browsers that sit at a table.
    pub(super) async fn remove_names_at(&self, id: TableId) -> Result<()> {
        let query = "DELETE FROM memories WHERE topic = $1
                         AND browser IN (SELECT browser FROM sittings WHERE table_id = $2)";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(Topic::Name.name()).bind(id.as_str());
            query.execute(pool).await.map(drop)
        })
        .await
    }

    /// Drops all values of each browser that has saved nothing since this Unix time.
    pub async fn drop_saved_values(&self, before: i64) -> Result<()> {
        let query = "DELETE FROM memories WHERE since < $1
                         AND NOT EXISTS (SELECT 1 FROM memories AS later
                                         WHERE later.browser = memories.browser AND since >= $1)";
        self.delete_before(query, before).await
    }
}
