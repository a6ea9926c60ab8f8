//! Live rows: the database rows that pages follow, such as tables and classes.

use std::fmt::Display;
use std::ops::Deref;

use misere_table::Millis;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::statements::Schema;
use super::unix_millis;
use crate::ids::RowId;

/// What a live row holds. It is stored as JSON in the column `state`.
pub trait Row: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Id: Copy + Display + Into<RowId> + From<RowId> + Send + Sync;

    const SCHEMA: &'static Schema;

    /// The version, if the row counts its versions itself.
    fn version(&self) -> Option<u64> {
        None
    }

    /// When the row next needs work even if nobody acts, in service time.
    fn due_at(&self, now: Millis) -> Option<Millis>;

    /// The values of the columns that only this kind of row has, in the order of its schema.
    fn own_columns(&self, touched_at: i64) -> Vec<Value>;
}

/// Identifies one state of a row. The version alone would not: after a restore from a backup,
/// other changes reach the same version again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision {
    pub version: u64,
    /// Random at each write.
    pub stamp: i64,
}

/// A row as the database has it.
pub struct Stored<R> {
    pub revision: Revision,
    /// The time of the last write, in Unix milliseconds.
    pub touched_at: i64,
    pub row: R,
}

impl<R: Row> Stored<R> {
    /// Gives the row the revision that follows `before`, or its first one.
    pub fn after(before: Option<Revision>, row: R) -> Stored<R> {
        let version = row.version().unwrap_or(before.map_or(1, |before| before.version + 1));
        let revision = Revision { version, stamp: rand::random() };
        Stored { revision, touched_at: unix_millis(), row }
    }
}

impl<R> Deref for Stored<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.row
    }
}

pub fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has only strings for keys")
}
