use misere_table::{BySeat, Millis, Seat, Table};
use serde::{Deserialize, Serialize};

use crate::ids::Key;

/// A table with who may act at it. They are stored as one, so one version check guards both.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub table: Table,
    /// One for each device that holds the seat, oldest first.
    pub keys: BySeat<Vec<Key>>,
    /// In service time.
    #[serde(default)]
    pub changed_at: Millis,
    /// At most one for each seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passes: Vec<Pass>,
}

/// What a private link may be redeemed for, once.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pass {
    pub key: Key,
    pub seat: Seat,
    /// In Unix time.
    pub expires_at: i64,
}

impl Record {
    pub fn new(table: Table, host: Key) -> Record {
        Record {
            table,
            keys: BySeat { host: vec![host], guest: Vec::new() },
            changed_at: 0,
            passes: Vec::new(),
        }
    }

    pub fn with_table(&self, table: Table) -> Record {
        Record { table, keys: self.keys.clone(), passes: self.passes.clone(), ..*self }
    }

    pub fn seat_of(&self, key: Option<Key>) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| key.is_some_and(|key| self.keys[seat].contains(&key)))
    }
}
