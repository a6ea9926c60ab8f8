use misere_table::{BySeat, Seat, Table};
use serde::{Deserialize, Serialize};

use crate::ids::Key;

/// A table with who may act at it. They are stored as one, so one version check guards both.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub table: Table,
    /// One for each device that holds the seat, oldest first.
    pub keys: BySeat<Vec<Key>>,
}

impl Record {
    pub fn new(table: Table, host: Key) -> Record {
        Record { table, keys: BySeat { host: vec![host], guest: Vec::new() } }
    }

    pub fn with_table(&self, table: Table) -> Record {
        Record { table, keys: self.keys.clone() }
    }

    pub fn seat_of(&self, key: Option<Key>) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| key.is_some_and(|key| self.keys[seat].contains(&key)))
    }
}
