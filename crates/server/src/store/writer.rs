//! One task commits all waiting changes together, so that a crowd shares one sync to disk.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::change::{Change, Columns, Written};
use super::connections::{Access, Connections, LOCK_PATIENCE, Pool};
use super::{Error, Result, Store, postgres, sqlite};

const MOST_WAITING: usize = 8192;
const MOST_IN_BATCH: usize = 1024;
/// Under load, wait this long so that more writes share a commit.
const BUSY_INTERVAL: Duration = Duration::from_millis(5);
/// Before the first new try at a locked row. It doubles after each.
const FIRST_PAUSE: Duration = Duration::from_millis(4);

impl Store {
    /// Stores a change durably, if its row is still the one that it was made from.
    pub async fn write(&self, change: Change<'_>) -> Result<Written> {
        let give_up_at = Instant::now() + LOCK_PATIENCE;
        let mut pause = FIRST_PAUSE;
        while self.writer.commit(Columns::of(&change)).await? == InBatch::LeftOut {
            let stored = self.revisions(&[change.id]).await?.remove(&change.id);
            if stored != change.before {
                return Ok(Written::Overtaken);
            }
            // The row is as it was, so it was left out of the batch for being locked.
            if Instant::now() + pause > give_up_at {
                return Err(Error::RowLocked);
            }
            tokio::time::sleep(pause).await;
            pause *= 2;
        }
        Ok(Written::Stored)
    }
}

#[derive(PartialEq)]
enum InBatch {
    Stored,
    /// Its row was locked, or was not the one that the change was made from.
    LeftOut,
}

struct Job {
    columns: Columns,
    done: oneshot::Sender<Result<InBatch>>,
}

/// The way to the task, which ends when this is dropped.
pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn start(connections: Arc<Connections>, server: i64) -> Writer {
        let (sender, mut waiting) = mpsc::channel(MOST_WAITING);
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while waiting.recv_many(&mut jobs, MOST_IN_BATCH).await > 0 {
                let began = Instant::now();
                let under_load = jobs.len() > 1;
                commit_batch(&connections, server, std::mem::take(&mut jobs)).await;
                if under_load {
                    tokio::time::sleep_until(began + BUSY_INTERVAL).await;
                }
            }
        });
        Writer(sender)
    }

    async fn commit(&self, columns: Columns) -> Result<InBatch> {
        let (done, outcome) = oneshot::channel();
        self.0.try_send(Job { columns, done }).map_err(|_| Error::Overloaded)?;
        outcome.await.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

async fn commit_batch(connections: &Connections, server: i64, mut jobs: Vec<Job>) {
    // A statement can change a row only once, so a second change to one table is left out.
    let mut seen = HashSet::with_capacity(jobs.len());
    for second in jobs.extract_if(.., |job| !seen.insert(job.columns.id)) {
        let _ = second.done.send(Ok(InBatch::LeftOut));
    }

    let rows: Vec<&Columns> = jobs.iter().map(|job| &job.columns).collect();
    let stored = connections.run(Access::Write, |pool| async move {
        match &pool {
            Pool::Sqlite(pool) => sqlite::commit(pool, &rows).await,
            Pool::Postgres(pool) => postgres::commit(pool, server, &rows).await,
        }
    });
    let stored = stored.await;

    for job in jobs {
        let _ = job.done.send(match &stored {
            Ok(ids) if ids.contains(&job.columns.id) => Ok(InBatch::Stored),
            Ok(_) => Ok(InBatch::LeftOut),
            Err(error) => Err(error.clone()),
        });
    }
}

#[cfg(test)]
mod tests {
    use misere_rules::{Position, Rules};
    use misere_table::{Seat, Settings, Table};

    use super::*;
    use crate::ids::{Secret, TableId};
    use crate::store::{Revision, StoredTable};

    fn change(id: TableId, before: Option<Revision>, after: &StoredTable) -> Change<'_> {
        Change {
            id,
            before,
            after,
            due_at: None,
            finished_game: None,
            older_game: None,
            joined_browser: None,
            bulletin: None,
        }
    }

    async fn new_table(store: &Store) -> (TableId, StoredTable) {
        let table = Table::new(Settings::new(Position::new(Rules::default())), Seat::Host, None);
        let first = StoredTable::new(table.unwrap(), Secret::random().key());
        let id = TableId::random();
        assert_eq!(store.write(change(id, None, &first)).await.unwrap(), Written::Stored);
        (id, first)
    }

    #[tokio::test]
    async fn of_two_changes_to_one_table_in_a_batch_only_one_is_stored() {
        let (store, _folder) = Store::temporary().await;
        let (id, first) = new_table(&store).await;
        let [one, other] = [1, 2].map(|stamp| StoredTable { stamp, ..first.next_version() });

        // On this test's one thread, both are queued before the writer runs.
        let write = |after| store.write(change(id, Some(first.revision()), after));
        let (written, second) = tokio::join!(biased; write(&one), write(&other));
        assert_eq!((written.unwrap(), second.unwrap()), (Written::Stored, Written::Overtaken));
        assert_eq!(store.load(id).await.unwrap().unwrap().stamp, 1);
    }

    #[tokio::test]
    async fn a_change_made_from_another_history_is_not_stored() {
        let (store, _folder) = Store::temporary().await;
        let (id, first) = new_table(&store).await;
        let other_history = Revision { stamp: 7, ..first.revision() };
        let next = StoredTable { stamp: 8, ..first.next_version() };
        let written = store.write(change(id, Some(other_history), &next)).await;
        assert_eq!(written.unwrap(), Written::Overtaken);
    }
}
