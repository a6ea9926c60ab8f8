//! One change to a live row, with the other rows that are stored along with it.

use misere_table::Millis;
use serde_json::Value;

use super::row::encode;
use super::statements::{Insert, Schema};
use super::{ClassRow, Revision, Row, Stored, TableRow};
use super::{browsers, classes, games, notifications, progress};
use crate::ids::RowId;

/// Every kind of live row.
pub const SCHEMAS: [&Schema; 2] = [TableRow::SCHEMA, ClassRow::SCHEMA];

/// Every kind of related row, each after the rows that it refers to.
pub const RELATED: [&Insert; 9] = [
    &TableRow::SCHEMA.insert,
    &games::INSERT,
    &browsers::INSERT_SITTING,
    &progress::INSERT_ACHIEVEMENT,
    &notifications::INSERT,
    &classes::INSERT_ACTIVITY,
    &classes::INSERT_MATCH,
    &classes::INSERT_KEY,
    &classes::INSERT_MEMBER,
];

/// A row that is added in the same commit as a change, and only if that change is stored.
pub struct Related {
    table: &'static str,
    values: Vec<Value>,
}

impl Related {
    pub(super) fn new(insert: &Insert, values: Vec<Value>) -> Related {
        Related { table: insert.table, values }
    }

    /// A new live row, such as the table of a new match.
    pub fn live_row<R: Row>(id: R::Id, row: R, now: Millis) -> Related {
        Related::new(&R::SCHEMA.insert, columns(id, &Stored::after(None, row), now))
    }
}

fn columns<R: Row>(id: R::Id, stored: &Stored<R>, now: Millis) -> Vec<Value> {
    let mut values = vec![
        id.to_string().into(),
        stored.revision.version.into(),
        stored.revision.stamp.into(),
        encode(&stored.row).into(),
        stored.due_at(now).into(),
        stored.touched_at.into(),
    ];
    values.extend(stored.own_columns(stored.touched_at));
    values
}

/// A change, encoded for the statements of a commit.
pub struct Change {
    pub id: RowId,
    pub is_new: bool,
    table: &'static str,
    json: String,
    /// Each related row's SQL table and JSON. The guard of a related row is the change's id.
    related: Vec<(&'static str, String)>,
}

impl Change {
    pub fn new<R: Row>(
        id: R::Id,
        before: Option<Revision>,
        after: &Stored<R>,
        now: Millis,
        related: Vec<Related>,
    ) -> Change {
        let with_guard = |guard: Value, mut values: Vec<Value>| {
            values.insert(0, guard);
            encode(&values)
        };
        let encode_related =
            |row: Related| (row.table, with_guard(id.to_string().into(), row.values));
        Change {
            id: id.into(),
            is_new: before.is_none(),
            table: R::SCHEMA.table(),
            json: with_guard(before.map(|before| before.stamp).into(), columns(id, after, now)),
            related: related.into_iter().map(encode_related).collect(),
        }
    }

    /// The live row as JSON, if it is of this kind.
    pub fn row_in(&self, schema: &Schema) -> Option<&str> {
        (self.table == schema.table()).then_some(&self.json)
    }

    /// The related rows of this kind, as JSON.
    pub fn related_in<'a>(&'a self, insert: &'a Insert) -> impl Iterator<Item = &'a str> {
        let rows = self.related.iter().filter(|(table, _)| *table == insert.table);
        rows.map(|(_, json)| json.as_str())
    }
}

pub fn json_array(rows: &[&str]) -> String {
    format!("[{}]", rows.join(","))
}
