//! The browsers that have turned notifications on, and the key that signs for the site.

use serde::Deserialize;

use super::{Result, Store, unix_millis};
use crate::ids::Key;

/// A browser's address at a push service, and its keys in base64url.
#[derive(Clone, PartialEq, Deserialize)]
pub struct PushSubscription {
    pub endpoint: String,
    pub p256dh: String,
    pub auth: String,
}

pub struct StoredSubscription {
    pub push: PushSubscription,
    /// A language's code.
    pub language: String,
    /// In Unix time.
    pub renewed_at: i64,
}

impl Store {
    /// Returns the site's secret signing key. If there is none yet, it stores `new`.
    pub async fn push_key(&self, new: &str) -> Result<String> {
        let add = "INSERT INTO push_key (id, secret) VALUES (1, $1) ON CONFLICT DO NOTHING";
        on_either!(self, Write, |pool| {
            sqlx::query(add).bind(new).execute(pool).await?;
            sqlx::query_scalar("SELECT secret FROM push_key").fetch_one(pool).await
        })
        .await
    }

    pub async fn subscription(&self, browser: Key) -> Result<Option<StoredSubscription>> {
        let query =
            "SELECT endpoint, p256dh, auth, language, since FROM subscriptions WHERE browser = $1";
        let row = on_either!(self, Read, |pool| {
            sqlx::query_as(query).bind(String::from(browser)).fetch_optional(pool).await
        })
        .await?;
        Ok(row.map(|(endpoint, p256dh, auth, language, renewed_at)| StoredSubscription {
            push: PushSubscription { endpoint, p256dh, auth },
            language,
            renewed_at,
        }))
    }

    /// Stores a subscription, unless the browser has been forgotten.
    pub async fn subscribe(
        &self,
        browser: Key,
        push: &PushSubscription,
        language: &str,
    ) -> Result<()> {
        let query = "INSERT INTO subscriptions (browser, endpoint, p256dh, auth, language, since)
                     SELECT $1, $2, $3, $4, $5, $6
                     WHERE NOT EXISTS (SELECT 1 FROM forgotten WHERE browser = $1)
                     ON CONFLICT (browser) DO UPDATE SET
                         endpoint = excluded.endpoint, p256dh = excluded.p256dh, auth = excluded.auth,
                         language = excluded.language, since = excluded.since";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(String::from(browser)).bind(&push.endpoint);
            let query = query.bind(&push.p256dh).bind(&push.auth).bind(language);
            query.bind(unix_millis()).execute(pool).await.map(drop)
        })
        .await
    }

    /// Deletes a browser's subscription. If an `endpoint` is given, the subscription must have it.
    pub async fn unsubscribe(&self, browser: Key, endpoint: Option<&str>) -> Result<()> {
        let query =
            "DELETE FROM subscriptions WHERE browser = $1 AND endpoint = coalesce($2, endpoint)";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(String::from(browser)).bind(endpoint);
            query.execute(pool).await.map(drop)
        })
        .await
    }

    /// Drops the subscriptions that were last renewed before this Unix time.
    pub async fn drop_subscriptions(&self, before: i64) -> Result<()> {
        self.delete_before("DELETE FROM subscriptions WHERE since < $1", before).await
    }
}
