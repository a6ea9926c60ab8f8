//! What the table's page does for a game that lasts for days.

use misere_table::{Opponent, Status, Table};

use super::view::TableView;
use crate::pages::Page;
use crate::service::StoredTable;

/// Whether a hidden page may leave the table, so that its reader is notified instead: `own` if this
/// browser has notifications on, and `shared` in any case, since the seat's other device may have.
pub fn sleep(page: &Page, stored: &StoredTable) -> Option<&'static str> {
    let (table, seat) = (&stored.table, stored.seat_of(page.key())?);
    // With a clock, being away could cost the game.
    let has_hurry = table.settings().clock.is_some() && table.status() == Status::Playing;
    if !page.offers_notifications() || !is_between_friends(table) || has_hurry {
        return None;
    }
    Some(if stored.keys[seat].len() > 1 { "shared" } else { "own" })
}

fn is_between_friends(table: &Table) -> bool {
    table.settings().opponent == Opponent::Invited && !table.is_match()
}

impl TableView<'_> {
    fn plays_a_friend(&self) -> bool {
        self.seat.is_some() && is_between_friends(self.table)
    }

    pub fn offers_notifications(&self) -> bool {
        self.page.offers_notifications() && self.plays_a_friend()
    }

    /// Whether the game waits for a friend who is away. A running clock leads to a claim instead.
    pub fn may_remind(&self) -> bool {
        let is_away = |turn| Some(turn) != self.seat && !self.present.seats[turn];
        self.plays_a_friend()
            && self.table.turn().is_some_and(is_away)
            && self.table.deadline().is_none()
            && self.their_offer().is_none()
    }
}
