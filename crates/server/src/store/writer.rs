//! One task commits all waiting changes together, so that a crowd shares one sync to disk.

use std::collections::HashSet;
use std::hash::Hash;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use misere_table::Millis;
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::change::Change;
use super::connections::{Access, Connections, LOCK_TIMEOUT, Pool};
use super::{Error, Related, Result, Revision, Row, Store, Stored, postgres, sqlite};
use crate::ids::RowId;

const MOST_WAITING: usize = 8192;
const MOST_IN_BATCH: usize = 1024;
/// Under load, wait this long so that more writes share a commit.
const BUSY_INTERVAL: Duration = Duration::from_millis(5);
/// The wait before a locked row is tried again. It doubles after each try.
const FIRST_PAUSE: Duration = Duration::from_millis(4);

#[derive(Debug, PartialEq)]
pub enum Written {
    Stored,
    /// The row has changed or gone since it was read, or a new row's id or code is taken.
    Conflict,
}

impl Store {
    /// Stores a row durably with its related rows, if the database still has the revision `before`.
    pub async fn write<R: Row>(
        &self,
        id: R::Id,
        before: Option<Revision>,
        after: &Stored<R>,
        now: Millis,
        related: Vec<Related>,
    ) -> Result<Written> {
        let change = Change::new(id, before, after, now, related);
        self.write_change(Arc::new(change), R::SCHEMA.table(), before).await
    }

    async fn write_change(
        &self,
        change: Arc<Change>,
        table: &str,
        before: Option<Revision>,
    ) -> Result<Written> {
        let give_up_at = Instant::now() + LOCK_TIMEOUT;
        let mut pause = FIRST_PAUSE;
        while self.writer.commit(change.clone()).await? == InBatch::LeftOut {
            let stored = self.revisions(table, &[change.id]).await?.remove(&change.id);
            if change.is_new || stored != before {
                return Ok(Written::Conflict);
            }
            // The revision is unchanged, so the batch skipped the row because it was locked.
            if Instant::now() + pause > give_up_at {
                return Err(Error::RowLocked);
            }
            tokio::time::sleep(pause).await;
            pause *= 2;
        }
        Ok(Written::Stored)
    }
}

/// A kind of write that is committed in batches.
pub trait Batched: Send + Sync + 'static {
    /// Names the row that is written.
    type Id: Eq + Hash + Send;

    fn id(&self) -> Self::Id;

    /// Commits writes to different rows, and returns the ids of those that were stored.
    fn commit(
        pool: &Pool,
        server: i64,
        batch: &[&Self],
    ) -> impl Future<Output = sqlx::Result<HashSet<Self::Id>>> + Send;
}

impl Batched for Change {
    type Id = RowId;

    fn id(&self) -> RowId {
        self.id
    }

    async fn commit(pool: &Pool, server: i64, batch: &[&Change]) -> sqlx::Result<HashSet<RowId>> {
        match pool {
            Pool::Sqlite(pool) => sqlite::commit(pool, batch).await,
            Pool::Postgres(pool) => postgres::commit(pool, server, batch).await,
        }
    }
}

#[derive(PartialEq)]
pub enum InBatch {
    Stored,
    /// The row was locked, was not the one that the change was made from, or had an earlier change
    /// in the same batch.
    LeftOut,
}

struct Job<T> {
    change: Arc<T>,
    done: oneshot::Sender<Result<InBatch>>,
}

/// Sends changes to the task that commits them. The task ends when this is dropped.
pub struct Writer<T>(mpsc::Sender<Job<T>>);

impl<T: Batched> Writer<T> {
    pub fn start(connections: Arc<Connections>, server: i64) -> Writer<T> {
        let (sender, mut waiting) = mpsc::channel(MOST_WAITING);
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while waiting.recv_many(&mut jobs, MOST_IN_BATCH).await > 0 {
                let began = Instant::now();
                let under_load = jobs.len() > 1;
                let batch = commit_batch(&connections, server, std::mem::take(&mut jobs));
                // After a panic, this batch's requests fail, and the next batch still runs.
                if AssertUnwindSafe(batch).catch_unwind().await.is_err() {
                    tracing::error!("a commit panicked");
                }
                if under_load {
                    tokio::time::sleep_until(began + BUSY_INTERVAL).await;
                }
            }
        });
        Writer(sender)
    }

    pub async fn commit(&self, change: Arc<T>) -> Result<InBatch> {
        let (done, outcome) = oneshot::channel();
        self.0.try_send(Job { change, done }).map_err(|_| Error::Overloaded)?;
        outcome.await.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

async fn commit_batch<T: Batched>(connections: &Connections, server: i64, mut jobs: Vec<Job<T>>) {
    // A statement can change a row only once, so a second change to one row is left out.
    let mut seen = HashSet::with_capacity(jobs.len());
    let seconds: Vec<_> = jobs.extract_if(.., |job| !seen.insert(job.change.id())).collect();

    let changes: Vec<&T> = jobs.iter().map(|job| &*job.change).collect();
    let stored = connections
        .run(Access::Write, |pool| async move { T::commit(&pool, server, &changes).await });
    let stored = stored.await;

    for job in jobs {
        let _ = job.done.send(match &stored {
            Ok(ids) if ids.contains(&job.change.id()) => Ok(InBatch::Stored),
            Ok(_) => Ok(InBatch::LeftOut),
            Err(error) => Err(error.clone()),
        });
    }
    // These are told only now, because their senders go on to read what the first change stored.
    for second in seconds {
        let _ = second.done.send(stored.as_ref().map(|_| InBatch::LeftOut).map_err(Error::clone));
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use misere_rules::{Position, Rules};
    use misere_table::{BySeat, Seat, Settings, Table};

    use super::*;
    use crate::ids::TableId;
    use crate::store::TableRow;

    fn new_row() -> Stored<TableRow> {
        let table = Table::new(Settings::new(Position::new(Rules::default())), Seat::Host, None);
        Stored::after(None, TableRow::new(table.unwrap(), BySeat::default(), 0))
    }

    async fn new_table(store: &Store) -> (TableId, Stored<TableRow>) {
        let (id, first) = (TableId::random(), new_row());
        assert_eq!(store.write(id, None, &first, 0, Vec::new()).await.unwrap(), Written::Stored);
        (id, first)
    }

    #[tokio::test]
    async fn a_change_that_is_left_out_for_another_can_read_the_other() {
        let (store, _folder) = Store::temporary().await;
        let (id, rows) = (TableId::random(), [new_row(), new_row()]);
        let commit = |row| store.writer.commit(Arc::new(Change::new(id, None, row, 0, Vec::new())));
        let (mut first, mut second) = (pin!(commit(&rows[0])), pin!(commit(&rows[1])));

        // On this test's one thread, both are queued before the writer runs.
        tokio::select! { biased;
            outcome = &mut first => assert!(outcome.unwrap() == InBatch::Stored),
            _ = &mut second => panic!("the second change was answered before the first was stored"),
        }
        assert!(second.await.unwrap() == InBatch::LeftOut);
        assert_eq!(store.load::<TableRow>(id).await.unwrap().unwrap().revision, rows[0].revision);
    }

    #[tokio::test]
    async fn of_two_changes_to_one_table_in_a_batch_only_one_is_stored() {
        let (store, _folder) = Store::temporary().await;
        let (id, first) = new_table(&store).await;
        let before = Some(first.revision);
        let [one, other] = [(); 2].map(|()| Stored::after(before, first.next_version()));

        // On this test's one thread, both are queued before the writer runs.
        let write = |after| store.write(id, before, after, 0, Vec::new());
        let (written, second) = tokio::join!(biased; write(&one), write(&other));
        assert_eq!((written.unwrap(), second.unwrap()), (Written::Stored, Written::Conflict));
        assert_eq!(store.load::<TableRow>(id).await.unwrap().unwrap().revision, one.revision);
    }

    #[tokio::test]
    async fn a_change_made_from_another_history_is_not_stored_and_nor_are_its_related_rows() {
        let (store, _folder) = Store::temporary().await;
        let (id, first) = new_table(&store).await;
        let other_history = Some(Revision { stamp: !first.revision.stamp, ..first.revision });
        let next = Stored::after(other_history, first.next_version());
        let game = Related::finished_game(id, first.table.current_game());
        let written = store.write(id, other_history, &next, 0, vec![game]).await;
        assert_eq!(written.unwrap(), Written::Conflict);
        assert!(store.games(id, 1, 1).await.unwrap().is_empty());
    }
}
