//! Who is at a table. Presence is a lease, renewed by an open socket or by any request, and it is
//! no part of the table's version.

use std::collections::HashMap;
use std::sync::Arc;

use misere_table::{BySeat, Millis, Moment, Opponent, Seat, Table};
use serde::Serialize;

use super::{Room, Service};
use crate::ids::Key;
use crate::store::{CONNECTED, Record, Report};

/// Longer than a page without a socket takes to ask again.
pub const LEASE: Millis = 6000;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, utoipa::ToSchema)]
pub struct Presence {
    pub present: BySeat<bool>,
    /// Whether the seat's opponent has been gone long enough.
    pub can_claim: BySeat<bool>,
    /// Those without a seat who have a socket open.
    pub watchers: u32,
}

#[derive(Default)]
pub struct Attendance {
    /// Open sockets, by credential, since a visitor may take a seat while theirs is open.
    sockets: HashMap<Option<Key>, u32>,
    /// Who is here through this server, as last counted.
    here: Report,
    connected: BySeat<bool>,
    /// What the other servers have been told of that, and what they have said.
    pub reported: Report,
    pub elsewhere: Report,
}

impl Attendance {
    /// Renews the leases of the seats that have a socket open, and counts the watchers.
    fn count(&mut self, record: &Record, now: Millis) {
        (self.here.watchers, self.connected) = Default::default();
        for (&key, &sockets) in &self.sockets {
            match record.seat_of(key) {
                Some(seat) => (self.here.seen[seat], self.connected[seat]) = (now, true),
                None => self.here.watchers += if key.is_some() { 1 } else { sockets },
            }
        }
    }

    fn seen(&self) -> BySeat<Millis> {
        BySeat::from_fn(|seat| self.here.seen[seat].max(self.elsewhere.seen[seat]))
    }

    /// What the other servers have yet to be told.
    pub fn news(&self) -> Option<Report> {
        let seen =
            BySeat::from_fn(|it| if self.connected[it] { CONNECTED } else { self.here.seen[it] });
        Some(Report { seen, ..self.here }).filter(|&report| report != self.reported)
    }

    /// Whether nothing here would be missed if it were forgotten.
    pub fn has_lapsed(&self, table: &Table, now: Millis) -> bool {
        let matters = if table.settings().clock.is_some() { Table::CLAIM_AFTER } else { LEASE };
        let over = |it: Report| it.watchers == 0 && it.seen.host.max(it.seen.guest) < now - matters;
        over(self.here) && over(self.reported)
    }
}

/// An open socket's place at a table, given up when this is dropped.
pub struct Attendee {
    pub room: Arc<Room>,
    pub key: Option<Key>,
}

impl Drop for Attendee {
    fn drop(&mut self) {
        self.room.attendance.lock().sockets.retain(|key, sockets| {
            *sockets -= u32::from(*key == self.key);
            *sockets > 0
        });
    }
}

impl Service {
    pub fn attend(&self, room: Arc<Room>, key: Option<Key>) -> Attendee {
        *room.attendance.lock().sockets.entry(key).or_default() += 1;
        self.notice(&room, key);
        Attendee { room, key }
    }

    /// Renews the lease of the seat that `key` holds, if any.
    pub(super) fn notice(&self, room: &Room, key: Option<Key>) {
        if let Some(seat) = room.record().seat_of(key) {
            let now = self.now();
            let before = std::mem::replace(&mut room.attendance.lock().here.seen[seat], now);
            if before + LEASE <= now {
                self.take_attendance(room);
            }
        }
    }

    /// Tells the room who is there, if that has changed.
    pub(super) fn take_attendance(&self, room: &Room) {
        let (record, now) = (room.record(), self.now());
        let mut attendance = room.attendance.lock();
        attendance.count(&record, now);
        let watchers = attendance.here.watchers + attendance.elsewhere.watchers;
        let seen = attendance.seen();
        drop(attendance);

        let (table, moment) = (&record.table, self.moment(room));
        let present = BySeat::from_fn(|seat| match (seat, table.settings().opponent) {
            (Seat::Guest, Opponent::Bot(_)) => true,
            (Seat::Guest, Opponent::Local) => now < seen.host + LEASE,
            _ => now < seen[seat] + LEASE,
        });
        let can_claim = BySeat::from_fn(|seat| table.can_claim(seat, moment));
        room.publish_presence(Presence { present, can_claim, watchers });
    }

    /// Nobody has been gone for longer than the service has been up, or the table has stood still:
    /// a host who was away sending the invitation has not left the game that it starts.
    pub(super) fn moment(&self, room: &Room) -> Moment {
        let since = self.uptime.up_since().max(room.record().changed_at);
        let seen = room.attendance.lock().seen();
        let mut moment = Moment::at(self.now());
        moment.last_seen = BySeat::from_fn(|seat| seen[seat].max(since));
        moment
    }
}
