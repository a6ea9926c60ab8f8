//! Who is at each live row. Presence is a lease: a request renews it, and an open socket holds it.
//! It is no part of the row, so it changes no version.

use std::collections::HashMap;

use misere_class::Tournament;
use misere_table::Millis;
use parking_lot::Mutex;

use crate::ids::{Key, RowId};
use crate::store::{Lease, Report};

/// How long somebody stays present at a table after they were last seen. A page that has no socket
/// polls more often than this.
pub const LEASE: Millis = 6000;
/// A socket answers a ping, and a waiting request is renewed, more often than this.
const SILENT_AFTER: Millis = 30_000;
/// How long a visitor is remembered after they were last seen. No rule looks further back.
pub const KEPT_FOR: Millis = Tournament::PRESENT_FOR;

#[derive(Default)]
pub struct Presence(Mutex<HashMap<RowId, Vec<Visitor>>>);

/// One credential at one row. All who have no credential count as one visitor.
#[derive(Default)]
pub struct Visitor {
    pub key: Option<Key>,
    /// When this server last heard from the visitor. An open but silent socket does not count.
    pub heard_at: Millis,
    here: Lease,
    /// What the other servers have been told of `here`.
    reported: Lease,
    elsewhere: Lease,
}

impl Visitor {
    /// When the visitor was last seen by any server.
    pub fn seen_at(&self, now: Millis) -> Millis {
        let here = if self.here.sockets > 0 { now } else { self.here.seen_at };
        here.max(self.elsewhere.seen_at)
    }

    /// Like [`seen_at`](Visitor::seen_at), but a socket that has gone silent does not count. A locked
    /// phone leaves its socket open.
    pub fn awake_at(&self, now: Millis) -> Millis {
        let is_silent = self.here.sockets > 0 && self.heard_at + SILENT_AFTER <= now;
        if is_silent { self.heard_at.max(self.elsewhere.seen_at) } else { self.seen_at(now) }
    }

    /// The open sockets on all servers.
    pub fn sockets(&self) -> u32 {
        self.here.sockets + self.elsewhere.sockets
    }

    fn is_reported(&self) -> bool {
        let is_held = self.here.sockets > 0;
        self.here == self.reported || (is_held && self.here.sockets == self.reported.sockets)
    }
}

fn find_or_add(visitors: &mut Vec<Visitor>, key: Option<Key>) -> &mut Visitor {
    let index = visitors.iter().position(|visitor| visitor.key == key).unwrap_or_else(|| {
        visitors.push(Visitor { key, ..Visitor::default() });
        visitors.len() - 1
    });
    &mut visitors[index]
}

impl Presence {
    /// Calls `read` with the row's visitors.
    pub fn read<T>(&self, row: RowId, read: impl FnOnce(&[Visitor]) -> T) -> T {
        read(self.0.lock().get(&row).map_or(&[], Vec::as_slice))
    }

    fn update<T>(&self, row: RowId, key: Option<Key>, update: impl FnOnce(&mut Visitor) -> T) -> T {
        update(find_or_add(self.0.lock().entry(row).or_default(), key))
    }

    /// Renews a lease. Returns true if it had run out.
    pub fn hear_from(&self, row: RowId, key: Key, now: Millis) -> bool {
        self.update(row, Some(key), |visitor| {
            let was_away = visitor.seen_at(now) + LEASE <= now;
            visitor.heard_at = now;
            visitor.here.seen_at = now;
            was_away
        })
    }

    pub fn add_socket(&self, row: RowId, key: Option<Key>) {
        self.update(row, key, |visitor| visitor.here.sockets += 1);
    }

    /// Records that a socket has closed. `seen_at` is when the socket last worked.
    pub fn remove_socket(&self, row: RowId, key: Option<Key>, seen_at: Millis) {
        self.update(row, key, |visitor| {
            visitor.here.sockets = visitor.here.sockets.saturating_sub(1);
            visitor.here.seen_at = visitor.here.seen_at.max(seen_at);
        });
    }

    /// Drops the visitors who have been gone for longer than [`KEPT_FOR`].
    pub fn drop_old(&self, now: Millis) {
        self.0.lock().retain(|_, visitors| {
            visitors.retain_mut(|visitor| {
                // Service time goes back after an outage, and when the database is restored.
                visitor.here.seen_at = visitor.here.seen_at.min(now);
                visitor.elsewhere.seen_at = visitor.elsewhere.seen_at.min(now);
                visitor.reported.sockets > 0 || now < visitor.seen_at(now) + KEPT_FOR
            });
            !visitors.is_empty()
        });
    }

    /// The leases that the other servers have yet to be told of.
    pub fn unreported(&self) -> Vec<Report> {
        let mut reports = Vec::new();
        for (&row, visitors) in &*self.0.lock() {
            let unreported = visitors.iter().filter(|visitor| !visitor.is_reported());
            reports.extend(unreported.map(|visitor| (row, visitor.key, visitor.here)));
        }
        reports
    }

    pub fn mark_reported(&self, reports: &[Report]) {
        for &(row, key, lease) in reports {
            self.update(row, key, |visitor| visitor.reported = lease);
        }
    }

    pub fn mark_all_unreported(&self) {
        for visitor in self.0.lock().values_mut().flatten() {
            visitor.reported = Lease::default();
        }
    }

    /// Replaces what is known of the other servers' visitors at these rows.
    pub fn set_elsewhere(&self, rows: &[RowId], reports: &[Report]) {
        let mut all = self.0.lock();
        for row in rows {
            for visitor in all.get_mut(row).into_iter().flatten() {
                visitor.elsewhere = Lease::default();
            }
        }
        for &(row, key, lease) in reports {
            find_or_add(all.entry(row).or_default(), key).elsewhere = lease;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::Secret;

    #[test]
    fn a_lease_is_held_until_the_last_socket_closes_and_is_then_dropped() {
        let (presence, row) = (Presence::default(), RowId::random());
        let key = Some(Secret::random().key());
        let seen_at = |now| presence.read(row, |visitors| Some(visitors.first()?.seen_at(now)));
        presence.add_socket(row, key);
        presence.add_socket(row, key);

        presence.remove_socket(row, key, 90_000);
        assert_eq!(seen_at(95_000), Some(95_000));
        presence.remove_socket(row, key, 100_000);
        presence.drop_old(99_999 + KEPT_FOR);
        assert_eq!(seen_at(101_000), Some(100_000));
        presence.drop_old(100_000 + KEPT_FOR);
        assert_eq!(seen_at(200_000), None);
    }
}
