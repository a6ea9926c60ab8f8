//! A table that is in use on this server, with its watchers.

use std::sync::Arc;

use misere_table::BySeat;
use tokio::sync::{Mutex, MutexGuard, watch};

use super::Error;
use super::attendance::Attendance;
use crate::ids::{Key, TableId};
use crate::store::{Revision, StoredTable};

/// All that a watcher needs, so that a missed one does not matter.
#[derive(Clone)]
pub struct Snapshot {
    pub stored: Arc<StoredTable>,
    pub present: Present,
    /// Why the table can no longer be shown.
    pub closed: Option<Arc<Error>>,
}

impl Snapshot {
    pub fn unless_closed(self) -> Result<Snapshot, Error> {
        match &self.closed {
            Some(why) => Err(Error::clone(why)),
            None => Ok(self),
        }
    }
}

/// Who is at a table.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Present {
    pub seats: BySeat<bool>,
    /// Whether the seat's opponent has been gone long enough.
    pub can_claim: BySeat<bool>,
    /// Those without a seat who have a socket open.
    pub watchers: u32,
    /// A rematch was just declined. It is here so that pages are redrawn when the pause ends.
    pub rematch_paused: bool,
}

pub struct Room {
    pub id: TableId,
    snapshot: watch::Sender<Snapshot>,
    attendance: parking_lot::Mutex<Attendance>,
    seat_queues: BySeat<Mutex<()>>,
    strangers_queue: Mutex<()>,
    /// Held from reading the table until its change is stored.
    changing: Mutex<()>,
}

/// The right to change a room's table, until this is dropped.
pub struct Turn<'a> {
    _changing: MutexGuard<'a, ()>,
    _place: Option<MutexGuard<'a, ()>>,
}

impl Room {
    pub(super) fn new(id: TableId, stored: Arc<StoredTable>) -> Room {
        let snapshot = Snapshot { stored, present: Present::default(), closed: None };
        Room {
            id,
            snapshot: watch::Sender::new(snapshot),
            attendance: Default::default(),
            seat_queues: BySeat::default(),
            strangers_queue: Mutex::default(),
            changing: Mutex::default(),
        }
    }

    pub fn stored(&self) -> Arc<StoredTable> {
        self.snapshot.borrow().stored.clone()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.snapshot.borrow().clone()
    }

    pub fn watch(&self) -> watch::Receiver<Snapshot> {
        self.snapshot.subscribe()
    }

    pub(super) fn attendance(&self) -> parking_lot::MutexGuard<'_, Attendance> {
        self.attendance.lock()
    }

    /// Each seat waits in a queue of its own, so nobody can run down a player's clock by crowding
    /// the table with requests.
    pub(super) async fn turn_for(&self, key: Option<Key>) -> Turn<'_> {
        let queue = match self.stored().seat_of(key) {
            Some(seat) => &self.seat_queues[seat],
            None => &self.strangers_queue,
        };
        let place = queue.lock().await;
        Turn { _changing: self.changing.lock().await, _place: Some(place) }
    }

    /// For a bot's move or a fallen flag, which wait in no queue.
    pub(super) async fn turn_for_server(&self) -> Turn<'_> {
        Turn { _changing: self.changing.lock().await, _place: None }
    }

    /// Shows what was found in the database, or put there, while the room showed `expected`.
    /// If the room has moved on since, only a later version is news. Says whether it was shown.
    pub(super) fn show(&self, stored: Arc<StoredTable>, expected: Revision) -> bool {
        self.snapshot.send_if_modified(|snapshot| {
            let shown = snapshot.stored.revision();
            let found = stored.revision();
            let is_news = found != shown && (shown == expected || found.version > shown.version);
            if is_news {
                snapshot.stored = stored;
            }
            is_news
        })
    }

    pub(super) fn show_present(&self, present: Present) {
        self.snapshot.send_if_modified(|snapshot| {
            let changed = snapshot.present != present;
            snapshot.present = present;
            changed
        });
    }

    /// For when the clocks have changed but the table has not.
    pub(super) fn redraw(&self) {
        self.snapshot.send_modify(|_| {});
    }

    pub(super) fn close(&self, why: Error) {
        self.snapshot.send_modify(|snapshot| snapshot.closed = Some(Arc::new(why)));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use misere_rules::{Position, Rules};
    use misere_table::{Seat, Settings, Table};

    use super::*;
    use crate::ids::Secret;

    fn table_of(host: Key) -> StoredTable {
        let table = Table::new(Settings::new(Position::new(Rules::default())), Seat::Host, None);
        StoredTable::new(table.unwrap(), host)
    }

    #[tokio::test]
    async fn a_player_does_not_wait_behind_a_crowd_of_the_opponents_and_strangers_requests() {
        let [host, guest] = [(); 2].map(|()| Secret::random().key());
        let mut stored = table_of(host);
        stored.keys.guest.push(guest);
        let room = Room::new(TableId::random(), Arc::new(stored));

        let served = parking_lot::Mutex::new(Vec::new());
        let askers = [[Some(host); 10], [None; 10]].concat().into_iter().chain([Some(guest)]);
        join_all(askers.map(async |key| {
            let _turn = room.turn_for(key).await;
            served.lock().push(key);
            tokio::task::yield_now().await;
        }))
        .await;
        assert_eq!(served.lock().iter().position(|&key| key == Some(guest)), Some(2));
    }

    #[test]
    fn a_lower_version_is_shown_unless_it_is_only_a_late_answer() {
        let first = Arc::new(table_of(Secret::random().key()));
        let second = Arc::new(first.next_version());
        let room = Room::new(TableId::random(), second.clone());
        assert!(!room.show(first.clone(), first.revision()));
        assert!(room.show(first.clone(), second.revision()));
        assert_eq!(room.stored().revision(), first.revision());
    }
}
