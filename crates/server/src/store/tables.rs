//! A table's row, and deleting one.

use std::time::Duration;

use misere_table::{BySeat, Millis, Opponent, Seat, Status, Table};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::statements::{Insert, Schema};
use super::{Link, Result, Row, Store, unix_millis};
use crate::ids::{ClassId, Key, TableId, TournamentId};

/// A bot that has not acted in this time is late, and any server may take over its work.
const BOT_LATE_AFTER: Millis = 1000;

/// A table and its players' keys. They are stored together, so one revision check guards both.
#[derive(Clone, Serialize, Deserialize)]
pub struct TableRow {
    pub table: Table,
    /// A key for each device that holds the seat, oldest first.
    pub keys: BySeat<Vec<Key>>,
    /// The time of the last change, in service time.
    pub changed_at: Millis,
    /// When the running game's last move was made, in Unix time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moved_at: Option<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
    /// The table needs no guest, and no person has moved yet. It expires as a waiting table does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unplayed: bool,
    /// The code of the language of the page on which the host made the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_language: Option<String>,
    /// The tournament whose match this is. The copy that a stranger sees may lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// That tournament's class.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<ClassId>,
}

impl TableRow {
    pub fn new(table: Table, keys: BySeat<Vec<Key>>, now: Millis) -> TableRow {
        TableRow {
            unplayed: table.settings().opponent != Opponent::Invited,
            table,
            keys,
            changed_at: now,
            moved_at: None,
            links: Vec::new(),
            host_language: None,
            tournament: None,
            class: None,
        }
    }

    pub fn with_table(&self, table: Table) -> TableRow {
        TableRow {
            table,
            keys: self.keys.clone(),
            links: self.links.clone(),
            host_language: self.host_language.clone(),
            ..*self
        }
    }

    pub fn last_moves_age(&self) -> Option<Duration> {
        Some(Duration::from_millis((unix_millis() - self.moved_at?).try_into().unwrap_or(0)))
    }

    /// A copy at the next version, for a change to the keys or the links alone.
    pub fn next_version(&self) -> TableRow {
        self.with_table(self.table.next_version())
    }

    pub fn seat_of(&self, key: Option<Key>) -> Option<Seat> {
        let key = key?;
        Seat::BOTH.into_iter().find(|&seat| self.keys[seat].contains(&key))
    }

    pub fn has_bot(&self) -> bool {
        matches!(self.table.settings().opponent, Opponent::Bot(_))
    }

    pub fn is_bots_turn(&self) -> bool {
        self.has_bot() && self.table.turn() == Some(Seat::Guest)
    }
}

impl Row for TableRow {
    type Id = TableId;

    const SCHEMA: &'static Schema = &Schema {
        noun: "table",
        insert: Insert::new(
            "tables",
            &[
                ("id", "TEXT"),
                ("version", "BIGINT"),
                ("stamp", "BIGINT"),
                ("state", "TEXT"),
                ("due_at", "BIGINT"),
                ("touched_at", "BIGINT"),
                ("waiting_since", "BIGINT"),
                ("finished_since", "BIGINT"),
            ],
        ),
        set_own_columns: "waiting_since = change.waiting_since,
            finished_since = CASE WHEN change.finished_since IS NOT NULL
                THEN coalesce(tables.finished_since, change.finished_since) END",
    };

    fn version(&self) -> Option<u64> {
        Some(self.table.version())
    }

    fn due_at(&self, _: Millis) -> Option<Millis> {
        let awaits_bot = self.is_bots_turn() || (self.has_bot() && self.table.offer().is_some());
        let bot_is_late_at = awaits_bot.then_some(self.changed_at + BOT_LATE_AFTER);
        self.table.due_at().into_iter().chain(bot_is_late_at).min()
    }

    fn own_columns(&self, touched_at: i64) -> Vec<Value> {
        let is_waiting = self.unplayed || self.table.status() == Status::Waiting;
        let is_finished = self.table.status() == Status::Finished;
        vec![is_waiting.then_some(touched_at).into(), is_finished.then_some(touched_at).into()]
    }
}

impl Store {
    /// Deletes the table and its players' saved names. Returns false if there is no such table.
    pub async fn delete_table(&self, id: TableId) -> Result<bool> {
        self.remove_names_at(id).await?;
        let query = "DELETE FROM tables WHERE id = $1";
        let deleted = on_either!(self, Write, |pool| {
            Ok(sqlx::query(query).bind(id.as_str()).execute(pool).await?.rows_affected())
        });
        Ok(deleted.await? > 0)
    }
}
