//! Keeping this server's rooms in step with what others do to the database.

use std::collections::HashMap;
use std::sync::Arc;

use super::presence::LEASE;
use super::{Room, Service};
use crate::error::Result;
use crate::ids::TableId;

const ROOMS_PER_QUERY: usize = 256;

impl Service {
    /// Runs until the listening connection drops.
    pub(super) async fn follow_changes(self: Arc<Self>) -> Result<()> {
        let mut listener = self.store.listen().await?;
        // Nobody was listening until now.
        self.clone().check_rooms().await?;
        while let Some(changes) = listener.next().await? {
            let rooms = changes.into_iter().filter_map(|(id, version)| {
                self.cached(id).filter(|room| room.record().table.version() < version)
            });
            self.reload_all(&rooms.collect::<Vec<_>>()).await?;
        }
        tracing::warn!("the listening connection dropped");
        Ok(())
    }

    /// Finds the changes of which no notice came, deletions among them.
    pub(super) async fn check_rooms(self: Arc<Self>) -> Result<()> {
        for rooms in self.all_rooms().chunks(ROOMS_PER_QUERY) {
            let stored = self.store.versions(&ids(rooms)).await?;
            let behind = rooms.iter().filter(|room| {
                stored.get(&room.id).is_none_or(|&version| version > room.record().table.version())
            });
            self.reload_all(&behind.cloned().collect::<Vec<_>>()).await?;
        }
        Ok(())
    }

    async fn reload_all(&self, rooms: &[Arc<Room>]) -> Result<()> {
        for rooms in rooms.chunks(ROOMS_PER_QUERY) {
            let stored = self.store.load_all(&ids(rooms)).await?;
            for room in rooms {
                self.bring_up_to_date(room, stored.get(&room.id).cloned());
            }
        }
        Ok(())
    }

    /// Tells the other servers who has come or gone here, and hears who is with them.
    pub(super) async fn share_presence(self: Arc<Self>) -> Result<()> {
        let rooms = self.all_rooms();
        let news = rooms.iter().filter_map(|room| Some((room, room.attendance.lock().news()?)));
        let news: Vec<_> = news.collect();
        let reports: Vec<_> = news.iter().map(|&(room, report)| (room.id, report)).collect();
        self.store.report(self.now(), &reports).await?;
        for (room, report) in news {
            room.attendance.lock().reported = report;
        }
        self.hear_presence(&rooms).await
    }

    pub(super) async fn hear_presence(&self, rooms: &[Arc<Room>]) -> Result<()> {
        if !self.store.is_shared() {
            return Ok(());
        }
        for rooms in rooms.chunks(4 * ROOMS_PER_QUERY) {
            let reports = self.store.reports(&ids(rooms), self.now() - LEASE).await?;
            let reports = HashMap::<_, _>::from_iter(reports);
            for room in rooms {
                room.attendance.lock().elsewhere =
                    reports.get(&room.id).copied().unwrap_or_default();
                self.take_attendance(room);
            }
        }
        Ok(())
    }
}

fn ids(rooms: &[Arc<Room>]) -> Vec<TableId> {
    rooms.iter().map(|room| room.id).collect()
}
