//! One task commits all waiting changes together, so that a crowd shares one sync to disk.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use misere_table::{Millis, Round, Status};
use serde::Serialize;
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::connections::{Access, Connections, LOCK_PATIENCE, Pool};
use super::{Bulletin, Error, Result, Revision, Store, StoredTable, postgres, sqlite, unix_millis};
use crate::ids::{Key, TableId};

const MOST_WAITING: usize = 8192;
const MOST_IN_BATCH: usize = 1024;
/// Under load, wait this long so that more writes share a commit.
const BUSY_INTERVAL: Duration = Duration::from_millis(5);
/// Before the first new try at a locked row. It doubles after each.
const FIRST_PAUSE: Duration = Duration::from_millis(4);

/// The next version of a table, or its first.
pub struct Change<'a> {
    pub id: TableId,
    /// What the row must still be. `None` for a new table.
    pub before: Option<Revision>,
    pub after: &'a StoredTable,
    /// When the table needs attention even if nobody acts.
    pub due_at: Option<Millis>,
    /// The game that this change ends.
    pub finished_game: Option<&'a Round>,
    /// A game that ended earlier, at an unknown time, and may have no row yet.
    pub older_game: Option<&'a Round>,
    /// The browser that takes a seat by this change.
    pub joined_browser: Option<Key>,
    pub bulletin: Option<Bulletin>,
}

#[derive(Debug, PartialEq)]
pub enum Written {
    Stored,
    /// The row is not the one that the change was made from, or is gone.
    Overtaken,
}

/// A [`Change`] as columns.
pub struct Columns {
    pub id: TableId,
    pub version: i64,
    pub state: String,
    pub stamp: i64,
    /// `None` for a new table.
    pub old_stamp: Option<i64>,
    pub due_at: Option<i64>,
    pub touched_at: i64,
    pub waiting_since: Option<i64>,
    pub finished_since: Option<i64>,
    pub game_number: i64,
    pub finished_game: Option<String>,
    pub finished_at: Option<i64>,
    pub joined_browser: Option<String>,
    pub news: Option<&'static str>,
    pub browsers_to_tell: Vec<String>,
    /// In service time.
    pub changed_at: i64,
}

impl Columns {
    fn of(change: &Change) -> Columns {
        let table = &change.after.table;
        let now = unix_millis();
        let waiting = change.after.unplayed || table.status() == Status::Waiting;
        let game = change.finished_game.or(change.older_game);
        let browsers_to_tell = change.bulletin.iter().flat_map(|bulletin| &bulletin.browsers);
        Columns {
            id: change.id,
            version: table.version() as i64,
            state: encode(change.after),
            stamp: change.after.stamp,
            old_stamp: change.before.map(|before| before.stamp),
            due_at: change.due_at.map(|at| at as i64),
            touched_at: now,
            waiting_since: waiting.then_some(now),
            finished_since: (table.status() == Status::Finished).then_some(now),
            game_number: game.map_or(0, Round::number).into(),
            finished_game: game.map(encode),
            finished_at: change.finished_game.map(|_| now),
            joined_browser: change.joined_browser.map(String::from),
            news: change.bulletin.as_ref().map(|bulletin| bulletin.news),
            browsers_to_tell: browsers_to_tell.map(|&key| key.into()).collect(),
            changed_at: change.after.changed_at as i64,
        }
    }
}

pub fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has only strings for keys")
}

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
    use crate::ids::Secret;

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
