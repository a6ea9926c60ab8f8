//! The one path of every change: apply, store, and only then tell.

use std::sync::Arc;

use misere_table::{Action, Guards, Moment, Opponent};

use super::{Room, Service};
use crate::error::{Error, Result};
use crate::ids::Key;
use crate::store::{Change, Record};

impl Service {
    /// Acts for the seat that `key` holds.
    pub async fn act(
        self: &Arc<Self>,
        room: &Arc<Room>,
        key: Option<Key>,
        action: &Action,
        guards: Guards,
    ) -> Result<Arc<Record>> {
        self.change(room, None, |record, moment| {
            let (table, held) = (&record.table, record.seat_of(key).ok_or(Error::NotSeated)?);
            let local = table.settings().opponent == Opponent::Local;
            let seat = if local { table.local_seat(action, guards) } else { held };
            Ok(record.with_table(table.apply(seat, action, guards, moment)?))
        })
        .await
    }

    /// Stores what `edit` makes of the table. If the table turns out to have changed elsewhere,
    /// `edit` runs again on the new one. To change nothing, it keeps the version.
    pub(super) async fn change(
        self: &Arc<Self>,
        room: &Arc<Room>,
        sitter: Option<Key>,
        edit: impl Fn(&Record, Moment) -> Result<Record>,
    ) -> Result<Arc<Record>> {
        let _changing = room.changing.lock().await;
        loop {
            let before = room.record();
            let version = before.table.version();
            let edited = edit(&before, Moment::at(0)).map(Arc::new);
            let next = edited.as_ref().ok().filter(|next| next.table.version() > version);
            if let Some(next) = next
                && self.commit(room, &before, next, sitter).await?
            {
                return edited;
            }
            // A refusal too is only final once the database agrees on what was refused.
            self.reload(room).await?;
            if room.record().table.version() == version {
                return match next {
                    Some(_) => Err(Error::Internal(format!("table {} lost a version", room.id))),
                    None => edited,
                };
            }
        }
    }

    async fn commit(
        self: &Arc<Self>,
        room: &Arc<Room>,
        before: &Record,
        next: &Arc<Record>,
        sitter: Option<Key>,
    ) -> Result<bool> {
        let round = before.table.round();
        let replaced = (round.number() != next.table.round().number()).then_some(round);
        let change = Change { id: room.id, record: next, due_at: None, replaced, sitter };
        let stored = self.store.write(change).await?;
        if stored {
            room.publish(next.clone());
        }
        Ok(stored)
    }
}
