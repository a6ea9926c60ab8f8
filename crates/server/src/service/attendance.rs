//! Who has been at one table, and when. The caller says what time it is.

use std::collections::HashMap;

use misere_table::{BySeat, Millis, Seat, Table};

use crate::ids::Key;
use crate::store::{CONNECTED, Report, StoredTable};

/// How long somebody stays present unheard. It is longer than a page without a socket takes to
/// ask again.
pub const LEASE: Millis = 6000;

#[derive(Default)]
pub struct Attendance {
    /// Open sockets, by credential, since a visitor may take a seat while theirs is open.
    sockets: HashMap<Option<Key>, u32>,
    /// Who is here through this server, as last counted.
    here: Report,
    has_socket: BySeat<bool>,
    /// Unlike being seen, this takes a sign of life, and not only a socket that looks open.
    heard: BySeat<Millis>,
    /// What the other servers have been told.
    reported: Report,
    /// What the other servers have said.
    elsewhere: Report,
}

impl Attendance {
    pub fn add_socket(&mut self, key: Option<Key>) {
        *self.sockets.entry(key).or_default() += 1;
    }

    pub fn remove_socket(&mut self, key: Option<Key>) {
        match self.sockets.get_mut(&key) {
            Some(sockets @ 2..) => *sockets -= 1,
            _ => drop(self.sockets.remove(&key)),
        }
    }

    /// Renews a seat's lease, and says whether it had run out.
    pub fn mark_seen(&mut self, seat: Seat, now: Millis) -> bool {
        let was_away = self.here.seen[seat] + LEASE <= now;
        self.here.seen[seat] = now;
        self.heard[seat] = now;
        was_away
    }

    /// By this server.
    pub fn last_heard(&self, seat: Seat) -> Millis {
        self.heard[seat]
    }

    /// Renews the leases of the seats that have a socket open, and counts the watchers.
    pub fn count(&mut self, stored: &StoredTable, now: Millis) {
        self.here.watchers = 0;
        self.has_socket = BySeat::default();
        for (&key, &sockets) in &self.sockets {
            match (stored.seat_of(key), key) {
                (Some(seat), _) => self.has_socket[seat] = true,
                // One browser is one watcher, however many tabs it has.
                (None, Some(_)) => self.here.watchers += 1,
                (None, None) => self.here.watchers += sockets,
            }
        }
        for seat in Seat::BOTH {
            // Service time goes back when the database is restored.
            if self.has_socket[seat] || self.here.seen[seat] > now {
                self.here.seen[seat] = now;
            }
        }
    }

    /// When each seat was last seen, by any server.
    pub fn last_seen(&self) -> BySeat<Millis> {
        BySeat::from_fn(|seat| self.here.seen[seat].max(self.elsewhere.seen[seat]))
    }

    pub fn watchers(&self) -> u32 {
        self.here.watchers + self.elsewhere.watchers
    }

    /// What the other servers have yet to be told.
    pub fn unreported(&self) -> Option<Report> {
        let seen = BySeat::from_fn(|seat| match self.has_socket[seat] {
            true => CONNECTED,
            false => self.here.seen[seat],
        });
        let report = Report { seen, watchers: self.here.watchers };
        (report != self.reported).then_some(report)
    }

    pub fn mark_reported(&mut self, report: Report) {
        self.reported = report;
    }

    pub fn hear(&mut self, elsewhere: Report) {
        self.elsewhere = elsewhere;
    }

    /// Whether nothing here would be missed if it were forgotten.
    pub fn has_lapsed(&self, table: &Table, now: Millis) -> bool {
        let matters_for = if table.settings().clock.is_some() { Table::CLAIM_AFTER } else { LEASE };
        let is_over = |report: Report| {
            let last_seen = report.seen.host.max(report.seen.guest);
            report.watchers == 0 && last_seen < now.saturating_sub(matters_for)
        };
        is_over(self.here) && is_over(self.reported)
    }
}

#[cfg(test)]
mod tests {
    use misere_rules::{Position, Rules};
    use misere_table::Settings;

    use super::*;
    use crate::ids::Secret;

    #[test]
    fn a_lease_is_held_until_the_last_socket_closes_and_then_runs_out() {
        let host = Secret::random().key();
        let table = Table::new(Settings::new(Position::new(Rules::default())), Seat::Host, None);
        let stored = StoredTable::new(table.unwrap(), host);
        let mut attendance = Attendance::default();
        attendance.add_socket(Some(host));
        attendance.add_socket(Some(host));

        attendance.remove_socket(Some(host));
        attendance.count(&stored, 100_000);
        attendance.remove_socket(Some(host));
        attendance.count(&stored, 101_000);
        assert_eq!(attendance.last_seen().host, 100_000);
        assert!(!attendance.has_lapsed(&stored.table, 100_000 + LEASE));
        assert!(attendance.has_lapsed(&stored.table, 100_001 + LEASE));
    }
}
