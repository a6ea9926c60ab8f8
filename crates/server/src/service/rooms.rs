//! The cache of the tables in use. The database is the truth, and each room follows it.

use std::collections::HashMap;
use std::slice;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::broadcast;

use super::{Error, Presence, Result, Room};
use crate::ids::TableId;
use crate::metrics::Metrics;
use crate::store::{self, Revision, Store, StoredTable};

const ROOMS_PER_QUERY: usize = 256;
/// A listener that falls further behind misses some. Chores find what it had to do.
const ANNOUNCEMENTS_KEPT: usize = 4096;

/// Why a room is read from the database again, as the metrics name it.
#[derive(Clone, Copy)]
enum Cause {
    Request,
    Notice,
    Check,
}

impl Cause {
    const ALL: [Cause; 3] = [Cause::Request, Cause::Notice, Cause::Check];

    fn label(self) -> &'static str {
        match self {
            Cause::Request => "request",
            Cause::Notice => "notice",
            Cause::Check => "check",
        }
    }
}

pub struct Rooms {
    store: Arc<Store>,
    presence: Arc<Presence>,
    metrics: Metrics,
    cached: Mutex<HashMap<TableId, Arc<Room>>>,
    announcements: broadcast::Sender<Arc<Room>>,
}

impl Rooms {
    pub fn new(store: &Arc<Store>, presence: &Arc<Presence>, metrics: &Metrics) -> Rooms {
        for cause in Cause::ALL {
            metrics.reloads(cause.label());
        }
        Rooms {
            store: store.clone(),
            presence: presence.clone(),
            metrics: metrics.clone(),
            cached: Mutex::default(),
            announcements: broadcast::Sender::new(ANNOUNCEMENTS_KEPT),
        }
    }

    pub fn cached(&self, id: TableId) -> Option<Arc<Room>> {
        self.cached.lock().get(&id).cloned()
    }

    pub fn all(&self) -> Vec<Arc<Room>> {
        self.cached.lock().values().cloned().collect()
    }

    /// A table's room. If it was cached, it may lag behind the database.
    pub async fn open(&self, id: TableId) -> Result<Arc<Room>> {
        if let Some(room) = self.cached(id) {
            return Ok(room);
        }
        let stored = self.store.load(id).await?.ok_or(Error::NoTable)?;
        let room = self.add(id, Arc::new(stored));
        if self.store.is_shared() {
            // Until the room was added, a notice of another server's change would have been ignored.
            self.reload(&room).await?;
            self.presence.hear_other_servers(slice::from_ref(&room)).await?;
        }
        Ok(room)
    }

    /// Caches a table, unless it has a room already.
    pub fn add(&self, id: TableId, stored: Arc<StoredTable>) -> Arc<Room> {
        let new_room = || Arc::new(Room::new(id, stored));
        let room = self.cached.lock().entry(id).or_insert_with(new_room).clone();
        self.presence.count(&room);
        room
    }

    /// Tells the room's watchers, and every listener, of a change that has been committed.
    pub fn announce(&self, room: &Arc<Room>, before: Revision, after: Arc<StoredTable>) {
        room.show(after, before);
        let _ = self.announcements.send(room.clone());
    }

    /// Hears of each room that this server has changed. It is only a hint to look.
    pub fn listen(&self) -> broadcast::Receiver<Arc<Room>> {
        self.announcements.subscribe()
    }

    /// Makes a room show what is stored now. It fails if the table is gone.
    pub async fn reload(&self, room: &Arc<Room>) -> Result<()> {
        self.reload_all(slice::from_ref(room), Cause::Request).await?;
        room.snapshot().closed.map_or(Ok(()), |why| Err(Error::clone(&why)))
    }

    /// Follows other servers' changes, until the listening connection drops.
    pub async fn follow_notices(&self) -> Result<()> {
        let mut listener = self.store.listen().await?;
        // Nobody was listening until now.
        self.check_all().await?;
        while let Some(changes) = listener.next().await? {
            let behind = changes.into_iter().filter_map(|(id, version)| {
                self.cached(id).filter(|room| room.stored().table.version() != version)
            });
            self.reload_all(&behind.collect::<Vec<_>>(), Cause::Notice).await?;
        }
        tracing::warn!("the listening connection dropped");
        Ok(())
    }

    /// Finds the changes of which no notice came, such as a deletion or a restore.
    pub async fn check_all(&self) -> Result<()> {
        for rooms in self.all().chunks(ROOMS_PER_QUERY) {
            let stored = self.store.revisions(&ids(rooms)).await?;
            let differs =
                |room: &&Arc<Room>| stored.get(&room.id) != Some(&room.stored().revision());
            let differing: Vec<_> = rooms.iter().filter(differs).cloned().collect();
            self.reload_all(&differing, Cause::Check).await?;
        }
        Ok(())
    }

    async fn reload_all(&self, rooms: &[Arc<Room>], cause: Cause) -> Result<()> {
        for rooms in rooms.chunks(ROOMS_PER_QUERY) {
            let shown: Vec<_> = rooms.iter().map(|room| room.stored().revision()).collect();
            let found = self.store.load_all(&ids(rooms)).await?;
            for (room, shown) in rooms.iter().zip(shown) {
                match found.get(&room.id) {
                    Some(Ok(stored)) => {
                        if room.show(Arc::new(stored.clone()), shown) {
                            self.metrics.reloads(cause.label()).inc();
                        }
                    }
                    Some(Err(error)) => self.close(room, store::Error::clone(error).into()),
                    None => self.close(room, Error::NoTable),
                }
            }
        }
        Ok(())
    }

    /// The one way for a room that somebody holds to leave the cache. It tells the watchers.
    fn close(&self, room: &Arc<Room>, why: Error) {
        let mut cached = self.cached.lock();
        if cached.get(&room.id).is_some_and(|current| Arc::ptr_eq(current, room)) {
            cached.remove(&room.id);
        }
        room.close(why);
    }

    /// Lets leases run out, and forgets the rooms that nobody holds.
    pub async fn tidy(&self) {
        for rooms in self.all().chunks(ROOMS_PER_QUERY) {
            rooms.iter().for_each(|room| self.presence.count(room));
            tokio::task::yield_now().await;
        }
        let mut cached = self.cached.lock();
        cached.retain(|_, room| Arc::strong_count(room) > 1 || !self.presence.has_lapsed(room));
        self.metrics.rooms.set(cached.len() as i64);
    }
}

fn ids(rooms: &[Arc<Room>]) -> Vec<TableId> {
    rooms.iter().map(|room| room.id).collect()
}
