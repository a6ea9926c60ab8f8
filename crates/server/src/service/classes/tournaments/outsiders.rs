//! What somebody outside a class may see at its tables.

use std::sync::Arc;

use crate::ids::{Key, TableId};
use crate::service::classes::Classes;
use crate::service::{Result, Snapshot};
use crate::store::{Stored, TableRow};

impl Classes {
    /// Returns a table as the holder of `key` may see it. For somebody outside its class, a number
    /// takes the place of each name, unless the tournament is public. If the class is lasting, they
    /// are not told the tournament either, since its link admits newcomers.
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
        // If the class cannot be read, the names and the tournament stay hidden.
        let class = self.cache.open(class).await.ok().map(|live| live.stored());
        let shows_names = class.as_ref().is_some_and(|it| it.shows_names_to(key, tournament));
        let shows_way_in = class.as_ref().is_some_and(|it| it.shows_way_in_to(key));
        if shows_names && shows_way_in {
            return Ok(snapshot);
        }
        let mut row = stored.row.clone();
        if !shows_way_in {
            row.tournament = None;
        }
        if !shows_names {
            // A running match is redrawn at every move, so it must need no query.
            let players = match class.and_then(|class| class.running_match_at(id)) {
                Some(running) => Some(running.players),
                None => self.store().match_at(tournament, id).await?.map(|played| played.players),
            };
            row.table = row.table.showing_names(|seat| Some(players?[seat].as_name()));
        }
        let Stored { revision, touched_at, .. } = **stored;
        Ok(Snapshot { stored: Arc::new(Stored { revision, touched_at, row }), ..snapshot })
    }
}
