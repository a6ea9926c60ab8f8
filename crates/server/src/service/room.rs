use std::sync::Arc;

use tokio::sync::{Mutex, MutexGuard, watch};

use super::presence::{Attendance, Presence};
use crate::ids::{Key, TableId};
use crate::store::Record;

/// All that a watcher needs, so that a missed one does not matter.
#[derive(Clone)]
pub struct Snapshot {
    pub record: Arc<Record>,
    pub presence: Presence,
    /// The table has been deleted.
    pub closed: bool,
}

/// A table that is in use on this server.
pub struct Room {
    pub id: TableId,
    /// Held from reading the table until its change is stored.
    pub(super) changing: Mutex<()>,
    /// For strangers, the host and the guest.
    queues: [Mutex<()>; 3],
    /// Held while the table's bot works.
    pub(super) thinking: Mutex<()>,
    pub(super) attendance: parking_lot::Mutex<Attendance>,
    snapshot: watch::Sender<Snapshot>,
}

impl Room {
    pub(super) fn new(id: TableId, record: Record) -> Room {
        let snapshot =
            Snapshot { record: Arc::new(record), presence: Presence::default(), closed: false };
        Room {
            id,
            changing: Mutex::default(),
            queues: Default::default(),
            thinking: Mutex::default(),
            attendance: Default::default(),
            snapshot: watch::Sender::new(snapshot),
        }
    }

    /// Each seat waits in a queue of its own, so nobody can run down a player's clock by crowding
    /// the table with requests.
    pub(super) async fn queue_up(&self, key: Option<Key>) -> MutexGuard<'_, ()> {
        let queue = self.record().seat_of(key).map_or(0, |seat| 1 + seat as usize);
        self.queues[queue].lock().await
    }

    pub fn record(&self) -> Arc<Record> {
        self.snapshot.borrow().record.clone()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.snapshot.borrow().clone()
    }

    pub fn watch(&self) -> watch::Receiver<Snapshot> {
        self.snapshot.subscribe()
    }

    /// Tells the watchers of a stored table, unless they know a later one.
    pub(super) fn publish(&self, record: Arc<Record>) {
        self.snapshot.send_if_modified(|snapshot| {
            let newer = record.table.version() > snapshot.record.table.version();
            if newer {
                snapshot.record = record;
            }
            newer
        });
    }

    pub(super) fn publish_presence(&self, presence: Presence) {
        self.snapshot
            .send_if_modified(|it| std::mem::replace(&mut it.presence, presence) != presence);
    }

    /// For when the clocks have changed but the table has not.
    pub(super) fn redraw(&self) {
        self.snapshot.send_modify(|_| {});
    }

    pub(super) fn close(&self) {
        self.snapshot.send_modify(|snapshot| snapshot.closed = true);
    }
}
