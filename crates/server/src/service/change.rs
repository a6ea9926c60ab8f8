//! The one path of every change: apply, store, and only then tell.

use std::sync::Arc;
use std::time::Instant;

use misere_table::{Action, Guards, Millis, Moment, Opponent, Table};

use super::{Room, Service, bots};
use crate::error::{Error, Result};
use crate::ids::Key;
use crate::store::{Change, Record};

/// After this long, any server may take over a bot's move from the one that began it.
const BOT_PATIENCE: Millis = 1000;

impl Service {
    /// Acts for the seat that `key` holds.
    pub async fn act(
        self: &Arc<Self>,
        room: &Arc<Room>,
        key: Option<Key>,
        action: &Action,
        guards: Guards,
    ) -> Result<Arc<Record>> {
        self.notice(room, key);
        if *action == Action::Claim {
            self.hear_presence(std::slice::from_ref(room)).await?;
        }
        let _place = room.queue_up(key).await;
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
            if before.table.settings().clock.is_some() && !self.uptime.is_current() {
                self.beat().await?;
            }
            let moment = self.moment(room);
            // A fallen flag is stored first, and `edit` then meets a finished game.
            let flagged = before.table.flagged(moment.now).map(|table| before.with_table(table));
            let for_caller = flagged.is_none();
            let edited = flagged.map_or_else(|| edit(&before, moment), Ok);
            let edited = edited.map(|next| Arc::new(Record { changed_at: moment.now, ..next }));

            let next = edited.as_ref().ok().filter(|next| next.table.version() > version);
            if let Some(next) = next
                && self.commit(room, &before, next, sitter.filter(|_| for_caller)).await?
            {
                if for_caller {
                    return edited;
                }
                continue;
            }
            // A refusal too is only final once the database agrees on what was refused.
            self.reload(room).await?;
            if room.record().table.version() == version {
                if next.is_none() {
                    return edited;
                }
                // The database has gone back in time, as after a restore, and it is the truth.
                self.rooms.lock().remove(&room.id);
                return Err(Error::Internal(format!("table {} lost a version", room.id)));
            }
        }
    }

    /// When a table needs attention even if nobody acts.
    pub(super) fn due_at(&self, table: &Table) -> Option<Millis> {
        let bot_is_late = bots::awaited(table).map(|_| self.now() + BOT_PATIENCE);
        table.deadline().into_iter().chain(bot_is_late).min()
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
        let change = Change {
            id: room.id,
            record: next,
            due_at: self.due_at(&next.table),
            replaced,
            sitter,
        };
        let began = Instant::now();
        let stored = self.store.write(change).await;
        self.uptime.note_write(stored.is_err());
        let stored = stored?;
        if stored {
            self.metrics.store_seconds.observe(began.elapsed().as_secs_f64());
            room.publish(next.clone());
            self.summon_bot(room);
        }
        Ok(stored)
    }
}
