//! Who is at a table. Presence is a lease, renewed by an open socket or by any request, and it is
//! no part of the table's version.

use std::collections::HashMap;
use std::sync::Arc;

use misere_table::{BySeat, Millis, Moment, Opponent, Seat, Table};
use serde::Serialize;

use super::{Room, Service};
use crate::ids::Key;
use crate::store::Record;

/// Longer than a page without a socket takes to ask again.
const LEASE: Millis = 6000;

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
    /// When each seat's holder was last here, or 0.
    seen: BySeat<Millis>,
}

impl Attendance {
    /// Renews the leases of the seats that have a socket open, and counts the watchers.
    fn count(&mut self, record: &Record, now: Millis) -> u32 {
        let mut watchers = 0;
        for (&key, &sockets) in &self.sockets {
            match record.seat_of(key) {
                Some(seat) => self.seen[seat] = now,
                None => watchers += if key.is_some() { 1 } else { sockets },
            }
        }
        watchers
    }

    /// Whether nothing here would be missed if it were forgotten.
    pub fn has_lapsed(&self, table: &Table, now: Millis) -> bool {
        let matters = if table.settings().clock.is_some() { Table::CLAIM_AFTER } else { LEASE };
        self.seen.host.max(self.seen.guest) + matters < now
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
    pub fn notice(&self, room: &Room, key: Option<Key>) {
        if let Some(seat) = room.record().seat_of(key) {
            let now = self.now();
            let before = std::mem::replace(&mut room.attendance.lock().seen[seat], now);
            if before + LEASE <= now {
                self.take_attendance(room);
            }
        }
    }

    /// Tells the room who is there, if that has changed.
    pub(super) fn take_attendance(&self, room: &Room) {
        let (record, now) = (room.record(), self.now());
        let mut attendance = room.attendance.lock();
        let watchers = attendance.count(&record, now);
        let seen = attendance.seen;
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

    /// Nobody has been gone for longer than the service has been up.
    pub(super) fn moment(&self, room: &Room) -> Moment {
        let (seen, up_since) = (room.attendance.lock().seen, self.uptime.up_since());
        let mut moment = Moment::at(self.now());
        moment.last_seen = BySeat::from_fn(|seat| seen[seat].max(up_since));
        moment
    }
}
