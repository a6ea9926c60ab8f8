//! Forgetting a browser. What is kept for one is in `recent` and `memories`.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::write_path::{Author, Edit};
use super::{Error, Result, Rooms, Tournaments, WritePath};
use crate::ids::{Key, TableId};
use crate::store::{self, Store, StoredTable, unix_millis};

/// No browser keeps a cookie longer, so no forgotten secret can come back after this.
pub const LONGEST_COOKIE: Duration = Duration::from_secs(400 * 24 * 60 * 60);
const TABLES_AT_ONCE: usize = 32;

pub struct Browsers {
    pub(super) store: Arc<Store>,
    rooms: Arc<Rooms>,
    write_path: Arc<WritePath>,
    tournaments: Arc<Tournaments>,
}

impl Browsers {
    pub(super) fn new(
        store: &Arc<Store>,
        rooms: &Arc<Rooms>,
        write_path: &Arc<WritePath>,
        tournaments: &Arc<Tournaments>,
    ) -> Browsers {
        Browsers {
            store: store.clone(),
            rooms: rooms.clone(),
            write_path: write_path.clone(),
            tournaments: tournaments.clone(),
        }
    }

    /// Takes away a browser's seats, names and memories, and marks its secret as never to be used again.
    pub async fn forget(&self, browser: Key) -> Result<()> {
        self.store.mark_forgotten(browser).await?;
        self.erase(browser).await
    }

    pub async fn is_forgotten(&self, browser: Key) -> Result<bool> {
        Ok(self.store.is_forgotten(browser).await?)
    }

    /// Whether anything is stored that the browser could come back to.
    pub async fn is_known(&self, browser: Key) -> Result<bool> {
        Ok(self.store.knows(browser).await?)
    }

    /// Completes what a crash, a locked row or a crossing request has left undone, for the browsers
    /// that were forgotten within this time.
    pub(super) async fn finish_forgetting(&self, within: Duration) -> Result<()> {
        let mut outcome = Ok(());
        let since = unix_millis() - within.as_millis() as i64;
        for browser in self.store.forgotten_in_part(since).await? {
            outcome = outcome.and(self.erase(browser).await);
        }
        outcome
    }

    /// Looks through all marks, and drops the marks and memories that have done their job.
    pub(super) async fn tidy(&self) -> Result<()> {
        self.finish_forgetting(LONGEST_COOKIE).await?;
        let before = unix_millis() - LONGEST_COOKIE.as_millis() as i64;
        self.store.drop_memories(before).await?;
        self.store.drop_subscriptions(before).await?;
        Ok(self.store.drop_forgotten(before).await?)
    }

    async fn erase(&self, browser: Key) -> Result<()> {
        // Tournaments first, since they could give the browser new seats.
        let withdrawn = self.tournaments.forget(browser).await;
        let unseated = self.unseat_everywhere(browser).await;
        self.store.unsubscribe(browser, None).await?;
        self.store.remove_notifications_of(browser).await?;
        self.store.remove_memories(browser).await?;
        withdrawn.and(unseated)
    }

    /// A failure at one table does not spare the others.
    async fn unseat_everywhere(&self, browser: Key) -> Result<()> {
        let tables = self.store.tables_of(browser, u32::MAX).await?;
        let unseatings = stream::iter(tables).map(|id| self.unseat(browser, id));
        let outcomes: Vec<_> = unseatings.buffer_unordered(TABLES_AT_ONCE).collect().await;
        outcomes.into_iter().collect()
    }

    async fn unseat(&self, browser: Key, id: TableId) -> Result<()> {
        let leave = |stored: &StoredTable, _| {
            let Some(seat) = stored.seat_of(Some(browser)) else { return Ok(Edit::Unchanged) };
            let mut next = stored.with_table(stored.table.without_names_given_by(seat));
            next.keys[seat].retain(|&key| key != browser);
            next.device_links.retain(|link| link.seat != seat);
            Ok(Edit::Changed(next))
        };
        let left = match self.rooms.open(id).await {
            Ok(room) => self.write_path.change(&room, Author::Server, leave).await.map(drop),
            Err(error) => Err(error),
        };
        match left {
            Ok(()) | Err(Error::NoTable) => Ok(self.store.remove_sitting(browser, id).await?),
            // Nobody can act there. The sitting stays, in case the row is mended.
            Err(Error::Store(store::Error::RowDamaged)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}
