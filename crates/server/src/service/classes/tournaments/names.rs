//! Who may read the names at a tournament's tables.

use std::sync::Arc;

use crate::ids::{Key, TableId};
use crate::service::classes::Classes;
use crate::service::{Result, Snapshot};
use crate::store::{Stored, TableRow};

impl Classes {
    /// Returns a table as the holder of `key` may see it. Unless they are in its class, or its
    /// tournament is public, each player's number takes the place of their name.
    pub async fn table_seen_by(
        &self,
        key: Option<Key>,
        id: TableId,
        snapshot: Snapshot<TableRow>,
    ) -> Result<Snapshot<TableRow>> {
        let stored = &snapshot.stored;
        let Some((tournament, class)) =
            stored.tournament.zip(stored.class).filter(|_| stored.seat_of(key).is_none())
        else {
            return Ok(snapshot);
        };
        // If the class cannot be read, the names stay hidden.
        let row = self.cache.open(class).await.ok().map(|live| live.stored());
        if row.as_ref().is_some_and(|row| row.shows_names_to(key, tournament)) {
            return Ok(snapshot);
        }
        // A running match is redrawn at every move, so it must need no query.
        let players = match row.and_then(|row| row.running_match_at(id)) {
            Some(running) => Some(running.players),
            None => self.store().match_at(tournament, id).await?.map(|played| played.players),
        };
        let table = stored.table.showing_names(|seat| Some(players?[seat].as_name()));
        let Stored { revision, touched_at, .. } = **stored;
        let stored = Arc::new(Stored { revision, touched_at, row: stored.with_table(table) });
        Ok(Snapshot { stored, ..snapshot })
    }
}
