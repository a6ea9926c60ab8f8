//! What can be done with tables. Pages and the API both come here, and nowhere else.

mod analyst;
mod bots;
mod change;
mod chores;
mod peers;
mod presence;
mod room;
mod seats;
mod uptime;
mod workers;

use std::collections::HashMap;
use std::sync::Arc;

use misere_table::{Millis, Round};
use parking_lot::Mutex;

pub use self::analyst::Analyst;
pub use self::presence::{Attendee, Presence};
pub use self::room::{Room, Snapshot};
pub use self::seats::{Holder, NewTable, PASS_MINUTES, Starter};
use self::uptime::Uptime;
use self::workers::Workers;
use crate::error::{Error, Result};
use crate::ids::{Key, TableId};
use crate::metrics::Metrics;
use crate::store::{Record, Store};

pub struct Service {
    pub metrics: Metrics,
    store: Store,
    uptime: Uptime,
    /// Apart from analysis, so that a bot never waits behind it.
    bots: Workers,
    /// The tables in use. The database is the truth: any of these may be dropped and read again.
    rooms: Mutex<HashMap<TableId, Arc<Room>>>,
}

impl Service {
    pub async fn start(store: Store) -> Result<Arc<Service>> {
        let uptime = Uptime::start(&store).await?;
        Ok(Arc::new(Service {
            metrics: Metrics::new(),
            store,
            uptime,
            bots: Workers::for_bots(),
            rooms: Mutex::default(),
        }))
    }

    /// The time that game clocks are kept in.
    pub fn now(&self) -> Millis {
        self.uptime.now()
    }

    /// A table to act at. It may lag behind the database, which a write then finds out.
    pub async fn room(&self, id: TableId) -> Result<Arc<Room>> {
        if let Some(room) = self.cached(id) {
            return Ok(room);
        }
        let record = self.store.load(id).await?.ok_or(Error::NoTable)?;
        let room = self.keep(id, record);
        if self.store.is_shared() {
            // Until the room was kept, a notice of another server's change would have been ignored.
            self.reload(&room).await?;
            self.hear_presence(std::slice::from_ref(&room)).await?;
        }
        Ok(room)
    }

    /// A table to show, as it is stored now. If `key` holds a seat, its holder is present.
    pub async fn visit(&self, id: TableId, key: Option<Key>) -> Result<Arc<Room>> {
        let room = match self.cached(id) {
            Some(room) => self.reload(&room).await.map(|()| room)?,
            None => self.room(id).await?,
        };
        self.notice(&room, key);
        Ok(room)
    }

    /// Up to `limit` of a table's finished games, from number `last` downwards.
    pub async fn games(&self, room: &Room, last: u32, limit: u32) -> Result<Vec<Round>> {
        let current = room.record().table.round().clone();
        let earlier = self.store.rounds(room.id, last.min(current.number() - 1), limit).await?;
        let current = Some(current).filter(|it| it.ending().is_some() && it.number() <= last);
        Ok(current.into_iter().chain(earlier).take(limit as usize).collect())
    }

    pub async fn recent(&self, browser: Key) -> Result<Vec<(TableId, Record)>> {
        self.store.recent(browser).await
    }

    pub async fn forget(&self, browser: Key) -> Result<()> {
        self.store.forget(browser).await
    }

    pub async fn check_health(&self) -> Result<()> {
        self.store.ping().await
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    fn cached(&self, id: TableId) -> Option<Arc<Room>> {
        self.rooms.lock().get(&id).cloned()
    }

    fn keep(&self, id: TableId, record: Record) -> Arc<Room> {
        let room =
            self.rooms.lock().entry(id).or_insert_with(|| Arc::new(Room::new(id, record))).clone();
        self.take_attendance(&room);
        room
    }

    async fn reload(&self, room: &Room) -> Result<()> {
        let stored = self.store.load(room.id).await?;
        self.bring_up_to_date(room, stored).then_some(()).ok_or(Error::NoTable)
    }

    /// Says whether the table still exists.
    fn bring_up_to_date(&self, room: &Room, stored: Option<Record>) -> bool {
        let Some(record) = stored else {
            self.rooms.lock().remove(&room.id);
            room.close();
            return false;
        };
        room.publish(Arc::new(record));
        true
    }
}
