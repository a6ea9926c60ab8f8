//! A change to a table, and the columns that it is stored as.

use misere_table::{Millis, Round, Status};
use serde::Serialize;

use super::{Bulletin, Revision, StoredTable, unix_millis};
use crate::ids::{Key, TableId};

/// The next version of a table, or its first.
pub struct Change<'a> {
    pub id: TableId,
    /// What the row must still be. `None` for a new table.
    pub before: Option<Revision>,
    pub after: &'a StoredTable,
    /// When the table needs attention even if nobody acts.
    pub due_at: Option<Millis>,
    /// The game that this change ends.
    pub finished_game: Option<&'a Round>,
    /// A game that ended earlier, at an unknown time, and may have no row yet.
    pub older_game: Option<&'a Round>,
    /// The browser that takes a seat by this change.
    pub joined_browser: Option<Key>,
    pub bulletin: Option<Bulletin>,
}

#[derive(Debug, PartialEq)]
pub enum Written {
    Stored,
    /// The row is not the one that the change was made from, or is gone.
    Overtaken,
}

/// A [`Change`] as columns.
pub struct Columns {
    pub id: TableId,
    pub version: i64,
    pub state: String,
    pub stamp: i64,
    /// `None` for a new table.
    pub old_stamp: Option<i64>,
    pub due_at: Option<i64>,
    pub touched_at: i64,
    pub waiting_since: Option<i64>,
    pub finished_since: Option<i64>,
    pub game_number: i64,
    pub finished_game: Option<String>,
    pub finished_at: Option<i64>,
    pub joined_browser: Option<String>,
    pub news: Option<&'static str>,
    pub browsers_to_tell: Vec<String>,
    /// In service time.
    pub changed_at: i64,
}

impl Columns {
    pub fn of(change: &Change) -> Columns {
        let table = &change.after.table;
        let now = unix_millis();
        let waiting = change.after.unplayed || table.status() == Status::Waiting;
        let game = change.finished_game.or(change.older_game);
        let browsers_to_tell = change.bulletin.iter().flat_map(|bulletin| &bulletin.browsers);
        Columns {
            id: change.id,
            version: table.version() as i64,
            state: encode(change.after),
            stamp: change.after.stamp,
            old_stamp: change.before.map(|before| before.stamp),
            due_at: change.due_at.map(|at| at as i64),
            touched_at: now,
            waiting_since: waiting.then_some(now),
            finished_since: (table.status() == Status::Finished).then_some(now),
            game_number: game.map_or(0, Round::number).into(),
            finished_game: game.map(encode),
            finished_at: change.finished_game.map(|_| now),
            joined_browser: change.joined_browser.map(String::from),
            news: change.bulletin.as_ref().map(|bulletin| bulletin.news),
            browsers_to_tell: browsers_to_tell.map(|&key| key.into()).collect(),
            changed_at: change.after.changed_at as i64,
        }
    }
}

pub fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored has only strings for keys")
}
