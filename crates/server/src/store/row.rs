//! What a table's row holds.

use misere_table::{BySeat, Millis, Round, Seat, Table};
use serde::{Deserialize, Serialize};

use crate::ids::{Key, TournamentId};

/// A table with who may act at it. They are stored as one, so one check guards both.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredTable {
    pub table: Table,
    /// One for each device that holds the seat, oldest first.
    pub keys: BySeat<Vec<Key>>,
    /// In service time.
    #[serde(default)]
    pub changed_at: Millis,
    /// The latest few of each seat, spent or not.
    #[serde(rename = "passes", default, skip_serializing_if = "Vec::is_empty")]
    pub device_links: Vec<DeviceLink>,
    /// It needed no guest, and no person has moved at it yet. It expires as a waiting table does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unplayed: bool,
    /// The code of the language in which the host made the table on a page.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_language: Option<String>,
    /// The tournament whose match it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// From a column of its own. See [`Revision`].
    #[serde(skip)]
    pub stamp: i64,
}

/// What a private link may be redeemed for, once.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DeviceLink {
    pub key: Key,
    pub seat: Seat,
    /// In Unix time.
    pub expires_at: i64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub used: bool,
}

/// Names one state of a row. The version alone would not: after a restore, the same version is
/// reached again by other moves. The stamp is random at each write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision {
    pub version: u64,
    pub stamp: i64,
}

impl StoredTable {
    pub fn new(table: Table, host: Key) -> StoredTable {
        StoredTable {
            table,
            keys: BySeat { host: vec![host], guest: Vec::new() },
            changed_at: 0,
            device_links: Vec::new(),
            unplayed: false,
            host_language: None,
            tournament: None,
            stamp: 0,
        }
    }

    pub fn with_table(&self, table: Table) -> StoredTable {
        StoredTable {
            table,
            keys: self.keys.clone(),
            device_links: self.device_links.clone(),
            host_language: self.host_language.clone(),
            ..*self
        }
    }

    /// For a change to the keys or the links alone.
    pub fn next_version(&self) -> StoredTable {
        self.with_table(self.table.next_version())
    }

    pub fn revision(&self) -> Revision {
        Revision { version: self.table.version(), stamp: self.stamp }
    }

    /// The current game, if it ended under version 0.1.0, which gave a game no row until the rematch.
    pub fn older_finished_game(&self) -> Option<&Round> {
        let round = self.table.round();
        (self.stamp == 0 && round.ending().is_some()).then_some(round)
    }

    /// The key, if it is that of a tournament's player who sits here.
    pub fn member(&self, key: Option<Key>) -> Option<Key> {
        self.tournament.and(self.seat_of(key)).and(key)
    }

    pub fn seat_of(&self, key: Option<Key>) -> Option<Seat> {
        let key = key?;
        Seat::BOTH.into_iter().find(|&seat| self.keys[seat].contains(&key))
    }
}
