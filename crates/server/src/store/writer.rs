//! One task commits all waiting changes together, so that a crowd shares one sync to disk.

use std::collections::HashSet;
use std::time::Duration;

use misere_table::{Millis, Round, Status};
use serde::Serialize;
use sqlx::QueryBuilder;
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::pool::Pool;
use super::{Record, Store, peers, unix_millis, unless_silent};
use crate::error::{Error, Result};
use crate::ids::{Key, TableId};

const QUEUE: usize = 4096;
const BATCH: usize = 1024;
/// A commit costs as much as many rows, so while changes come in company, they wait to share one.
const BUSY_INTERVAL: Duration = Duration::from_millis(5);
/// Each number of rows is a statement of its own to prepare, and a connection keeps 100.
const ROWS_PER_STATEMENT: usize = 32;

/// The next version of a table, or its first.
pub struct Change<'a> {
    pub id: TableId,
    pub record: &'a Record,
    /// When the table needs attention even if nobody acts.
    pub due_at: Option<Millis>,
    /// The game that a rematch has just replaced.
    pub replaced: Option<&'a Round>,
    /// The browser that has just sat down.
    pub sitter: Option<Key>,
}

/// A [`Change`] as columns, and who waits for it.
pub struct Job {
    id: TableId,
    version: i64,
    state: String,
    due_at: Option<i64>,
    status: Status,
    replaced: Option<(i64, String)>,
    sitter: Option<String>,
    done: oneshot::Sender<Result<bool>>,
}

impl Store {
    /// Stores the change durably, and says `false` if the stored version is not the one before.
    pub async fn write(&self, change: Change<'_>) -> Result<bool> {
        let (done, outcome) = oneshot::channel();
        let table = &change.record.table;
        let job = Job {
            id: change.id,
            version: table.version() as i64,
            state: encode(change.record)?,
            due_at: change.due_at.map(|at| at as i64),
            // A table against a bot, or on one device, waits too until something happens at it.
            status: if table.version() == 1 { Status::Waiting } else { table.status() },
            replaced: match change.replaced {
                Some(round) => Some((round.number().into(), encode(round)?)),
                None => None,
            },
            sitter: change.sitter.map(String::from),
            done,
        };
        self.queue.try_send(job).map_err(|_| sqlx::Error::PoolTimedOut)?;
        outcome.await.map_err(|_| sqlx::Error::PoolClosed)?
    }
}

fn encode(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|cause| Error::Internal(cause.to_string()))
}

pub fn start(pool: Pool, server: i64) -> mpsc::Sender<Job> {
    let (queue, mut waiting) = mpsc::channel::<Job>(QUEUE);
    tokio::spawn(async move {
        let mut jobs = Vec::new();
        while waiting.recv_many(&mut jobs, BATCH).await > 0 {
            let (began, busy) = (Instant::now(), jobs.len() > 1);
            // Servers that lock rows in the same order do not deadlock.
            jobs.sort_by_key(|job| job.id);
            let mut last = None;
            for later in jobs.extract_if(.., |job| last.replace(job.id) == Some(job.id)) {
                let _ = later.done.send(Err(Error::Busy));
            }
            let outcome = unless_silent(commit(&pool, server, &jobs)).await.map_err(Error::from);
            for job in jobs.drain(..) {
                let stored = outcome.as_ref().map(|overtaken| !overtaken.contains(job.id.as_str()));
                let _ = job.done.send(stored.map_err(Error::clone));
            }
            if busy {
                tokio::time::sleep_until(began + BUSY_INTERVAL).await;
            }
        }
    });
    queue
}

// What comes before and after the rows of a statement.
const INSERT: [&str; 2] = [
    "INSERT INTO tables (id, version, state, due_at, waiting_since, finished_since) ",
    " ON CONFLICT DO NOTHING",
];
const UPDATE: [&str; 2] = [
    "UPDATE tables SET version = column2, state = column3, due_at = column4,
        waiting_since = column5, finished_since = column6 FROM (",
    ") AS changes WHERE id = column1 AND version = column2 - 1",
];
/// `RETURNING` would say the same, but sqlx wakes a thread for each row that SQLite returns.
const NOT_STORED: [&str; 2] = [
    "SELECT column1 FROM (",
    ") AS changes LEFT JOIN tables ON id = column1 AND state = column3 WHERE id IS NULL",
];

/// Gives the ids of the tables that were not stored, since another change came first.
async fn commit(pool: &Pool, server: i64, jobs: &[Job]) -> sqlx::Result<HashSet<String>> {
    let now = unix_millis();
    let (new, changed): (Vec<&Job>, Vec<&Job>) = jobs.iter().partition(|job| job.version == 1);
    let mut overtaken = HashSet::new();

    // A macro, since a function would need a page of bounds to be generic over the database.
    macro_rules! write_all {
        ($pool:expr) => {{
            // Its first statement writes, so SQLite waits for the lock instead of failing midway.
            let mut transaction = $pool.begin().await?;
            for (jobs, statement) in [(&new, INSERT), (&changed, UPDATE)] {
                for jobs in jobs.chunks(ROWS_PER_STATEMENT) {
                    let query = |[head, tail]: [&str; 2]| {
                        let mut query = QueryBuilder::new(head);
                        query.push_values(jobs, |mut row, job| {
                            let since = |status| (job.status == status).then_some(now);
                            row.push_bind(job.id.as_str()).push_bind(job.version);
                            row.push_bind(&job.state).push_bind(job.due_at);
                            row.push_bind(since(Status::Waiting));
                            row.push_bind(since(Status::Finished));
                        });
                        query.push(tail);
                        query
                    };
                    let done = query(statement).build().execute(&mut *transaction).await?;
                    if done.rows_affected() < jobs.len() as u64 {
                        let mut query = query(NOT_STORED);
                        let ids = query.build_query_scalar::<String>();
                        overtaken.extend(ids.fetch_all(&mut *transaction).await?);
                    }
                }
            }
            for (head, rows) in attachments(jobs, &overtaken, now) {
                for rows in rows.chunks(ROWS_PER_STATEMENT) {
                    let mut query = QueryBuilder::new(head);
                    query.push_values(rows, |mut row, &(id, number, text)| {
                        row.push_bind(id).push_bind(number).push_bind(text);
                    });
                    let query = query.push(" ON CONFLICT DO NOTHING").build();
                    query.execute(&mut *transaction).await?;
                }
            }
            transaction
        }};
    }

    match pool {
        Pool::Sqlite(pool) => write_all!(pool).commit().await?,
        Pool::Postgres(pool) => {
            let mut transaction = write_all!(pool);
            let done = changed.iter().filter(|job| !overtaken.contains(job.id.as_str()));
            let versions: Vec<_> = done.map(|job| (job.id, job.version)).collect();
            peers::announce(&mut transaction, server, &versions).await?;
            transaction.commit().await?;
        }
    }
    Ok(overtaken)
}

type Rows<'a> = Vec<(&'a str, i64, &'a str)>;

/// The rows that go with the changes that were stored, and how to insert them.
fn attachments<'a>(
    jobs: &'a [Job],
    overtaken: &HashSet<String>,
    now: i64,
) -> [(&'static str, Rows<'a>); 2] {
    let (mut rounds, mut sittings) = (Rows::new(), Rows::new());
    for job in jobs.iter().filter(|job| !overtaken.contains(job.id.as_str())) {
        let id = job.id.as_str();
        rounds.extend(job.replaced.iter().map(|(number, state)| (id, *number, state.as_str())));
        sittings.extend(job.sitter.iter().map(|browser| (id, now, browser.as_str())));
    }
    [
        ("INSERT INTO rounds (table_id, number, state) ", rounds),
        ("INSERT INTO sittings (table_id, since, browser) ", sittings),
    ]
}
