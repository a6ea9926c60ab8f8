//! The tables that a browser is offered to return to.

use std::time::Duration;

use misere_table::{Opponent, Seat, Status};

use super::{Browsers, Result};
use crate::ids::{Key, TableId};
use crate::store::{StoredTable, unix_millis};

const MOST_RUNNING: u32 = 1000;
const MOST_OTHERS: u32 = 12;

pub struct RecentTable {
    pub id: TableId,
    pub stored: StoredTable,
    /// The browser's.
    pub seat: Seat,
    /// Since anything happened there.
    pub age: Duration,
}

impl RecentTable {
    pub fn is_my_turn(&self) -> bool {
        let table = &self.stored.table;
        let plays_both = table.settings().opponent == Opponent::Local;
        table.turn().is_some_and(|turn| turn == self.seat || plays_both)
    }
}

impl Browsers {
    /// Running games, with the browser's own turns first, and then the latest other tables.
    pub async fn recent_tables(&self, browser: Key) -> Result<Vec<RecentTable>> {
        let found = self.store.recent(browser, MOST_RUNNING, MOST_OTHERS).await?;
        let now = unix_millis();
        let tables = found.into_iter().filter_map(|recent| {
            let seat = recent.stored.seat_of(Some(browser))?;
            let age = Duration::from_millis((now - recent.active_at).max(0) as u64);
            Some(RecentTable { id: recent.id, stored: recent.stored, seat, age })
        });
        let (mut running, mut others): (Vec<_>, Vec<_>) =
            tables.partition(|recent| recent.stored.table.status() == Status::Playing);
        running.sort_by_key(|recent| (!recent.is_my_turn(), recent.stored.unplayed, recent.age));
        others.sort_by_key(|recent| recent.age);
        others.truncate(MOST_OTHERS as usize);
        running.append(&mut others);
        Ok(running)
    }
}
