//! What the service does unasked.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use misere_table::{Millis, Status};
use tokio::task::JoinSet;

use super::uptime::HEARTBEAT;
use super::{Room, Service};
use crate::error::Result;
use crate::store::unless_silent;

const SECOND: Duration = Duration::from_secs(1);
/// How long a table waits for a guest.
const KEEP_WAITING: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const KEEP_REPORTS: Millis = 60 * 60 * 1000;

impl Service {
    pub fn start_chores(
        self: &Arc<Self>,
        keep_finished: Option<Duration>,
        chores: &mut JoinSet<()>,
    ) {
        chores.spawn(self.clone().every(HEARTBEAT, async |it| it.beat().await));
        chores.spawn(self.clone().every(SECOND / 5, |it| unless_silent(it.attend_to_due())));
        chores.spawn(self.clone().every(SECOND, Service::walk_rooms));
        chores.spawn(self.clone().every(5 * SECOND, |it| unless_silent(it.check_rooms())));
        chores.spawn(self.clone().every(60 * SECOND, move |it| it.expire(keep_finished)));
        if self.store.is_shared() {
            chores.spawn(self.clone().every(SECOND / 4, Service::follow_changes));
            chores.spawn(self.clone().every(SECOND, |it| unless_silent(it.share_presence())));
        }
    }

    /// A failure is logged once, not again until the chore has succeeded in between.
    async fn every<F>(self: Arc<Self>, period: Duration, chore: impl Fn(Arc<Self>) -> F)
    where
        F: Future<Output = Result<()>>,
    {
        let mut ticks = tokio::time::interval(period);
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut healthy = true;
        loop {
            ticks.tick().await;
            let done = chore(self.clone()).await;
            if let (Err(error), true) = (&done, healthy) {
                error.log();
            }
            healthy = done.is_ok();
        }
    }

    pub(super) async fn beat(&self) -> Result<()> {
        if self.uptime.beat(&self.store).await? {
            tracing::warn!("an outage has ended, and its time was given back to the clocks");
            let timed = |room: &&Arc<Room>| room.record().table.deadline().is_some();
            self.all_rooms().iter().filter(timed).for_each(|room| room.redraw());
        }
        Ok(())
    }

    /// Flags fall and bots move whether or not anybody is connected, or ever was to this server.
    async fn attend_to_due(self: Arc<Self>) -> Result<()> {
        let due = self.store.due(self.now()).await?;
        let attended = due.into_iter().map(async |id| {
            let room = self.room(id).await?;
            // Any change, even none, first ends a game whose time is up.
            self.change(&room, None, |record, _| Ok(record.clone())).await?;
            self.summon_bot(&room);
            Ok(())
        });
        join_all(attended).await.into_iter().collect()
    }

    /// Lets leases run out, and forgets the rooms that nobody uses.
    async fn walk_rooms(self: Arc<Self>) -> Result<()> {
        for rooms in self.all_rooms().chunks(256) {
            rooms.iter().for_each(|room| self.take_attendance(room));
            tokio::task::yield_now().await;
        }
        let now = self.now();
        let mut rooms = self.rooms.lock();
        rooms.retain(|_, room| {
            Arc::strong_count(room) > 1 || {
                let record = room.record();
                !room.attendance.lock().has_lapsed(&record.table, now)
            }
        });
        self.metrics.rooms.set(rooms.len() as i64);
        Ok(())
    }

    async fn expire(self: Arc<Self>, keep_finished: Option<Duration>) -> Result<()> {
        let finished = keep_finished.map(|age| (Status::Finished, age));
        for (status, age) in [(Status::Waiting, KEEP_WAITING)].into_iter().chain(finished) {
            let tables = self.store.expire(status, age).await?;
            if tables > 0 {
                tracing::info!(tables, ?status, "expired");
            }
        }
        if self.store.is_shared() {
            self.store.drop_reports(self.now() - KEEP_REPORTS).await?;
        }
        Ok(())
    }

    pub(super) fn all_rooms(&self) -> Vec<Arc<Room>> {
        self.rooms.lock().values().cloned().collect()
    }
}
