//! Who is at each table. Presence is a lease, renewed by an open socket or by any request. It is
//! no part of the table's version.

use std::sync::Arc;

use misere_table::{BySeat, Millis, Moment, Opponent, Seat};
use parking_lot::Mutex;

use super::attendance::LEASE;
use super::roll::Roll;
use super::{Present, Result, Room, Uptime};
use crate::ids::Key;
use crate::store::{Report, Store};

const ROOMS_PER_QUERY: usize = 1024;

pub struct Presence {
    store: Arc<Store>,
    uptime: Arc<Uptime>,
    /// When this server last reported, as the database should also say.
    reported_at: Mutex<Option<Millis>>,
    pub(super) roll: Roll,
}

/// An open socket's place at a table, given up when this is dropped.
pub struct Attendee {
    pub room: Arc<Room>,
    pub key: Option<Key>,
}

impl Drop for Attendee {
    fn drop(&mut self) {
        self.room.attendance().remove_socket(self.key);
    }
}

impl Presence {
    pub(super) fn new(store: &Arc<Store>, uptime: &Arc<Uptime>) -> Presence {
        Presence {
            store: store.clone(),
            uptime: uptime.clone(),
            reported_at: Mutex::new(None),
            roll: Roll::default(),
        }
    }

    pub fn attend(&self, room: Arc<Room>, key: Option<Key>) -> Attendee {
        room.attendance().add_socket(key);
        self.mark_seen(&room, key);
        Attendee { room, key }
    }

    /// Renews the lease of the seat that `key` holds, if any.
    pub fn mark_seen(&self, room: &Room, key: Option<Key>) {
        let (stored, now) = (room.stored(), self.uptime.now());
        let Some(seat) = stored.seat_of(key) else { return };
        if let Some((tournament, key)) = stored.tournament.zip(key) {
            self.roll.mark(tournament, key, now);
        }
        let was_away = room.attendance().mark_seen(seat, now);
        if was_away {
            self.count(room);
        }
    }

    /// Tells the room who is there, if that has changed.
    pub(super) fn count(&self, room: &Room) {
        let stored = room.stored();
        let now = self.uptime.now();
        let mut attendance = room.attendance();
        attendance.count(&stored, now);
        let watchers = attendance.watchers();
        let last_seen = attendance.last_seen();
        drop(attendance);

        let table = &stored.table;
        let seats = BySeat::from_fn(|seat| match (seat, table.settings().opponent) {
            (Seat::Guest, Opponent::Bot(_)) => true,
            (Seat::Guest, Opponent::Local) => now < last_seen.host + LEASE,
            _ => now < last_seen[seat] + LEASE,
        });
        let moment = self.moment(room);
        let can_claim = BySeat::from_fn(|seat| table.can_claim(seat, moment));
        let rematch_paused = Seat::BOTH.iter().any(|&seat| table.was_just_declined(seat, now));
        room.show_present(Present { seats, can_claim, watchers, rematch_paused });
    }

    /// The time and who is around, as a table's rules need them.
    pub(super) fn moment(&self, room: &Room) -> Moment {
        // Absence counts only from the end of the last outage, and from the table's last change.
        let counts_from = self.uptime.up_since().max(room.stored().changed_at);
        let last_seen = room.attendance().last_seen();
        let mut moment = Moment::at(self.uptime.now());
        moment.last_seen = BySeat::from_fn(|seat| last_seen[seat].max(counts_from));
        moment
    }

    /// Whether nobody has been in the room for so long that it may be forgotten.
    pub(super) fn has_lapsed(&self, room: &Room) -> bool {
        let stored = room.stored();
        room.attendance().has_lapsed(&stored.table, self.uptime.now())
    }

    /// Tells the other servers who has come or gone here.
    pub(super) async fn tell_other_servers(&self, rooms: &[Arc<Room>]) -> Result<()> {
        let news = rooms.iter().filter_map(|room| Some((room, room.attendance().unreported()?)));
        let news: Vec<_> = news.collect();
        let reports: Vec<_> = news.iter().map(|&(room, report)| (room.id, report)).collect();
        let now = self.uptime.now();
        let stored_report_time = self.store.report(now, &reports).await?;
        if stored_report_time == *self.reported_at.lock() {
            news.iter().for_each(|&(room, report)| room.attendance().mark_reported(report));
        } else {
            // The database has been restored to other reports, so all are made anew.
            self.store.withdraw_reports().await?;
            rooms.iter().for_each(|room| room.attendance().mark_reported(Report::default()));
        }
        *self.reported_at.lock() = Some(now);
        Ok(())
    }

    /// Learns who is in these rooms through other servers, if there can be any.
    pub(super) async fn hear_other_servers(&self, rooms: &[Arc<Room>]) -> Result<()> {
        if !self.store.is_shared() {
            return Ok(());
        }
        for rooms in rooms.chunks(ROOMS_PER_QUERY) {
            let ids: Vec<_> = rooms.iter().map(|room| room.id).collect();
            let reports = self.store.reports(&ids, self.uptime.now() - LEASE).await?;
            for room in rooms {
                room.attendance().hear(reports.get(&room.id).copied().unwrap_or_default());
                self.count(room);
            }
        }
        Ok(())
    }
}
