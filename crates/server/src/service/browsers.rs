//! Forgetting a browser. What is kept for a browser is in `lists`, `saved_values` and `progress`.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::sync::Mutex;

use super::{Classes, Context, Error, Result, Tables};
use crate::ids::{Key, TableId};
use crate::store::{self, unix_millis};

/// No browser keeps a cookie longer, so no forgotten secret can come back after this.
pub const LONGEST_COOKIE: Duration = Duration::from_secs(400 * 24 * 60 * 60);
const TABLES_AT_ONCE: usize = 32;

pub struct Browsers {
    pub(super) context: Arc<Context>,
    pub(super) tables: Arc<Tables>,
    pub(super) classes: Arc<Classes>,
    /// Locks that allow one read of a browser's lists at a time. The browser's key picks the lock.
    pub(super) list_locks: [Mutex<()>; 256],
}

impl Browsers {
    pub(super) fn new(
        context: &Arc<Context>,
        tables: &Arc<Tables>,
        classes: &Arc<Classes>,
    ) -> Browsers {
        Browsers {
            context: context.clone(),
            tables: tables.clone(),
            classes: classes.clone(),
            list_locks: std::array::from_fn(|_| Mutex::default()),
        }
    }

    /// Erases a browser's seats, names, saved values and progress, and revokes its secret.
    pub async fn forget(&self, browser: Key) -> Result<()> {
        self.context.store.mark_forgotten(browser).await?;
        self.erase(browser).await
    }

    pub async fn is_forgotten(&self, browser: Key) -> Result<bool> {
        Ok(self.context.store.is_forgotten(browser).await?)
    }

    /// Whether anything is stored that the browser could come back to.
    pub async fn is_known(&self, browser: Key) -> Result<bool> {
        Ok(self.context.store.knows(browser).await?)
    }

    /// Erases what is still stored for the browsers that were forgotten within this time. A crash,
    /// a locked row or a simultaneous request can leave something behind.
    pub(super) async fn finish_forgetting(&self, within: Duration) -> Result<()> {
        let mut outcome = Ok(());
        let since = unix_millis() - within.as_millis() as i64;
        for browser in self.context.store.partly_forgotten(since).await? {
            outcome = outcome.and(self.erase(browser).await);
        }
        outcome
    }

    /// Drops what is kept for the browsers whose cookies have expired.
    pub(super) async fn drop_old(&self) -> Result<()> {
        self.finish_forgetting(LONGEST_COOKIE).await?;
        let before = unix_millis() - LONGEST_COOKIE.as_millis() as i64;
        self.context.store.drop_saved_values(before).await?;
        self.context.store.drop_progress(before).await?;
        self.context.store.drop_subscriptions(before).await?;
        Ok(self.context.store.drop_forgotten(before).await?)
    }

    async fn erase(&self, browser: Key) -> Result<()> {
        // Classes first, since they could give the browser new seats.
        let withdrawn = self.classes.forget(browser).await;
        let unseated = self.unseat_everywhere(browser).await;
        self.context.store.unsubscribe(browser, None).await?;
        self.context.store.remove_notifications_of(browser).await?;
        self.context.store.remove_saved_values(browser).await?;
        self.context.store.remove_progress(browser).await?;
        withdrawn.and(unseated)
    }

    /// Gives up all of a browser's seats. A failure at one table does not stop the others.
    async fn unseat_everywhere(&self, browser: Key) -> Result<()> {
        let tables = self.context.store.tables_of(browser).await?;
        let unseatings = stream::iter(tables).map(|id| self.unseat(browser, id));
        let outcomes: Vec<_> = unseatings.buffer_unordered(TABLES_AT_ONCE).collect().await;
        outcomes.into_iter().collect()
    }

    async fn unseat(&self, browser: Key, id: TableId) -> Result<()> {
        match self.tables.unseat(id, browser).await {
            Ok(()) | Err(Error::NoTable) => {
                Ok(self.context.store.remove_sitting(browser, id).await?)
            }
            // Nobody can act at a damaged table. Keep it listed, to try again if it is repaired.
            Err(Error::Store(store::Error::RowDamaged)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}
