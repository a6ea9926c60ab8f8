//! The write path: applies an edit, stores it if the revision is unchanged, and tells subscribers.

use std::future::ready;
use std::sync::Arc;
use std::time::Instant;

use misere_table::{Millis, Refusal};

use super::{Cache, Live, LiveRow};
use crate::ids::Key;
use crate::service::{Context, Result};
use crate::store::{self, Stored, Written};

/// Who asks for a change.
#[derive(Clone, Copy)]
pub enum Author {
    /// Somebody with this credential, or with none.
    Person(Option<Key>),
    /// A browser that becomes a participant by the change, and so gets the row on its lists.
    JoiningBrowser(Key),
    /// A bot or a background job.
    Server,
}

impl Author {
    pub fn key(self) -> Option<Key> {
        match self {
            Author::Person(key) => key,
            Author::JoiningBrowser(key) => Some(key),
            Author::Server => None,
        }
    }
}

/// A new participant's credential. Only browsers have lists of their tables and classes.
#[derive(Clone, Copy)]
pub enum Holder {
    Browser(Key),
    Token(Key),
}

impl Holder {
    pub fn key(self) -> Key {
        let (Holder::Browser(key) | Holder::Token(key)) = self;
        key
    }

    pub fn author(self) -> Author {
        match self {
            Holder::Browser(key) => Author::JoiningBrowser(key),
            Holder::Token(key) => Author::Person(Some(key)),
        }
    }
}

/// Takes a row and the time, and returns the changed row, or `None` to leave it as it is.
pub type Edit<'a, R> = &'a (dyn Fn(&R, Millis) -> Result<Option<R>> + Sync);

impl<R: LiveRow> Cache<R> {
    /// Stores a new row. Returns `None` if its id, or anything else that must be unique, is taken.
    pub(in crate::service) async fn create(
        &self,
        id: R::Id,
        row: R,
        author: Author,
    ) -> Result<Option<Arc<Live<R>>>> {
        let stored = self.commit(id, None, row, author).await?;
        Ok(stored.map(|stored| self.add(id, stored)))
    }

    /// Stores an edit, and returns the row as it then is. If the row turns out to have changed
    /// elsewhere, `edit` runs again on the new one.
    pub(in crate::service) async fn change(
        &self,
        live: &Arc<Live<R>>,
        author: Author,
        edit: Edit<'_, R>,
    ) -> Result<Arc<Stored<R>>> {
        self.change_async(live, author, |before, now| ready(edit(&before.row, now))).await
    }

    /// As [`Cache::change`], but the edit is async.
    pub(in crate::service) async fn change_async<F: Future<Output = Result<Option<R>>>>(
        &self,
        live: &Arc<Live<R>>,
        author: Author,
        edit: impl Fn(Arc<Stored<R>>, Millis) -> F,
    ) -> Result<Arc<Stored<R>>> {
        let _turn = match author {
            Author::Person(_) | Author::JoiningBrowser(_) => live.turn_for(author.key()).await,
            Author::Server => live.turn_for_server().await,
        };
        loop {
            let (before, now) = self.catch_up_with_time(live).await?;
            let answer = match edit(before.clone(), now).await {
                Ok(Some(after)) => match self.replace(live, &before, after, author).await? {
                    Some(stored) => return Ok(stored),
                    None => continue,
                },
                Ok(None) => Ok(before.clone()),
                Err(refusal) => Err(refusal),
            };
            // A refusal or a no-op may rest on an outdated cache, so check the revision.
            self.reload(live).await?;
            if live.stored().revision == before.revision {
                return answer;
            }
        }
    }

    /// Stores what time alone has changed, such as a loss on time. Returns the row and the time.
    async fn catch_up_with_time(&self, live: &Arc<Live<R>>) -> Result<(Arc<Stored<R>>, Millis)> {
        let uptime = &self.context.uptime;
        loop {
            let stored = live.stored();
            if stored.due_at(uptime.now()).is_some() {
                uptime.beat_if_overdue().await?;
            }
            let now = uptime.now();
            let Some(advanced) = stored.advanced(live.id, now, &self.context) else {
                return Ok((stored, now));
            };
            self.replace(live, &stored, advanced, Author::Server).await?;
        }
    }

    /// Stores and announces `after`. If another change came first, reloads the row instead.
    async fn replace(
        &self,
        live: &Arc<Live<R>>,
        before: &Stored<R>,
        after: R,
        author: Author,
    ) -> Result<Option<Arc<Stored<R>>>> {
        if let Some(stored) = self.commit(live.id, Some(before), after, author).await? {
            let stored = Arc::new(stored);
            live.replace(stored.clone(), before.revision, &self.context);
            return Ok(Some(stored));
        }
        self.reload(live).await?;
        if live.stored().revision.version <= before.revision.version {
            // The database has gone back, as after a restore, to a state the author has not seen.
            return Err(Refusal::Stale.into());
        }
        Ok(None)
    }

    /// Returns what was stored, or `None` if the database no longer has `before`.
    async fn commit(
        &self,
        id: R::Id,
        before: Option<&Stored<R>>,
        mut after: R,
        author: Author,
    ) -> Result<Option<Stored<R>>> {
        let Context { store, uptime, metrics, list_changes, .. } = &*self.context;
        let related =
            after.prepare_commit(id, before.map(|before| &before.row), author, &self.context)?;
        let revision = before.map(|before| before.revision);
        let (mut after, began) = (Stored::after(revision, after), Instant::now());
        if let Some(before) = before.filter(|before| !before.is_kept_longer_by(author)) {
            after.touched_at = before.touched_at;
        }
        match store.write(id, revision, &after, uptime.now(), related).await {
            Ok(Written::Stored) => {
                metrics.store_seconds.observe(began.elapsed().as_secs_f64());
                uptime.note_stored();
                after.after_commit(&self.context);
                if let Author::JoiningBrowser(key) = author {
                    list_changes.send(key);
                }
                Ok(Some(after))
            }
            Ok(Written::Conflict) => Ok(None),
            // Trouble with one row must not stop all clocks.
            Err(error @ store::Error::RowLocked) => Err(error.into()),
            Err(error) => {
                uptime.note_failure();
                Err(error.into())
            }
        }
    }
}
