//! The one path of every change: apply, store, and only then announce.

use std::sync::Arc;
use std::time::Instant;

use misere_table::{Millis, Moment, Opponent, Refusal, Seat, Table};

use super::notifications::bulletin;
use super::{Presence, Result, Room, Rooms, Uptime};
use crate::ids::{Key, TableId};
use crate::metrics::Metrics;
use crate::setup::Config;
use crate::store::{self, Change, Store, StoredTable, Written};

/// After this long, any server may take over a bot's move from the one that began it.
const BOT_PATIENCE: Millis = 1000;

/// What an edit makes of a table.
#[expect(clippy::large_enum_variant, reason = "it is only returned, and nearly always a change")]
pub enum Edit {
    Unchanged,
    Changed(StoredTable),
}

impl Edit {
    /// For what [`Table::apply`] gave, which is the same version if the action already stood.
    pub fn of_table(before: &StoredTable, after: Table) -> Edit {
        match after.version() == before.table.version() {
            true => Edit::Unchanged,
            false => Edit::Changed(before.with_table(after)),
        }
    }
}

/// Who asks for a change.
#[derive(Clone, Copy)]
pub enum Author {
    /// Somebody with this credential, or with none.
    Person(Option<Key>),
    /// A browser that takes a seat by the change, and so gets the table on its list.
    JoiningBrowser(Key),
    /// A bot or a chore.
    Server,
}

impl Author {
    fn key(self) -> Option<Key> {
        match self {
            Author::Person(key) => key,
            Author::JoiningBrowser(key) => Some(key),
            Author::Server => None,
        }
    }
}

pub struct WritePath {
    store: Arc<Store>,
    uptime: Arc<Uptime>,
    presence: Arc<Presence>,
    rooms: Arc<Rooms>,
    metrics: Metrics,
    /// Whether a change is stored with the notifications that it calls for.
    notifies: bool,
}

impl WritePath {
    pub fn new(
        store: &Arc<Store>,
        uptime: &Arc<Uptime>,
        presence: &Arc<Presence>,
        rooms: &Arc<Rooms>,
        config: &Config,
        metrics: &Metrics,
    ) -> WritePath {
        WritePath {
            store: store.clone(),
            uptime: uptime.clone(),
            presence: presence.clone(),
            rooms: rooms.clone(),
            metrics: metrics.clone(),
            notifies: config.push,
        }
    }

    pub async fn create(&self, new: StoredTable, author: Author) -> Result<Arc<Room>> {
        loop {
            if let Some(room) = self.create_at(TableId::random(), new.clone(), author).await? {
                return Ok(room);
            }
        }
    }

    /// Gives `None` if the id is taken.
    pub async fn create_at(
        &self,
        id: TableId,
        new: StoredTable,
        author: Author,
    ) -> Result<Option<Arc<Room>>> {
        let Some(stored) = self.commit(id, None, new, author).await? else { return Ok(None) };
        let room = self.rooms.add(id, stored.clone());
        self.rooms.announce(&room, stored.revision(), stored);
        Ok(Some(room))
    }

    /// Stores what `edit` makes of the table, and gives the table as it then is. If the table turns
    /// out to have changed elsewhere, `edit` runs again on the new one.
    pub async fn change(
        &self,
        room: &Arc<Room>,
        author: Author,
        edit: impl Fn(&StoredTable, Moment) -> Result<Edit>,
    ) -> Result<Arc<StoredTable>> {
        let _turn = match author {
            Author::Person(_) | Author::JoiningBrowser(_) => room.turn_for(author.key()).await,
            Author::Server => room.turn_for_server().await,
        };
        loop {
            let (before, moment) = self.settle_clock(room).await?;
            let answer = match edit(&before, moment) {
                Ok(Edit::Changed(after)) => match self.replace(room, &before, after, author).await?
                {
                    Some(stored) => return Ok(stored),
                    None => continue,
                },
                Ok(Edit::Unchanged) => Ok(before.clone()),
                Err(refusal) => Err(refusal),
            };
            // An answer without a write is final only if the database agrees on the table.
            self.rooms.reload(room).await?;
            if room.stored().revision() == before.revision() {
                return answer;
            }
        }
    }

    /// Stores what time has done, such as a fallen flag. Gives the table and the moment to edit.
    async fn settle_clock(&self, room: &Arc<Room>) -> Result<(Arc<StoredTable>, Moment)> {
        loop {
            let stored = room.stored();
            if stored.table.settings().clock.is_some() {
                self.uptime.beat_if_overdue().await?;
            }
            let moment = self.presence.moment(room);
            if is_bots_turn(&stored.table) {
                // Its wait is for the solver, and must not cost it the game.
                let table = stored.table.with_turn_restarted(moment.now);
                return Ok((Arc::new(stored.with_table(table)), moment));
            }
            let Some(advanced) = stored.table.advanced(moment.now) else {
                return Ok((stored, moment));
            };
            self.replace(room, &stored, stored.with_table(advanced), Author::Server).await?;
        }
    }

    /// Stores and announces `after`. If a later change came first, it reloads the room instead.
    async fn replace(
        &self,
        room: &Arc<Room>,
        before: &StoredTable,
        after: StoredTable,
        author: Author,
    ) -> Result<Option<Arc<StoredTable>>> {
        if let Some(stored) = self.commit(room.id, Some(before), after, author).await? {
            self.rooms.announce(room, before.revision(), stored.clone());
            return Ok(Some(stored));
        }
        self.rooms.reload(room).await?;
        if room.stored().table.version() <= before.table.version() {
            // The database has another history, as after a restore. The author has not seen it.
            return Err(Refusal::Stale.into());
        }
        Ok(None)
    }

    /// Gives what was stored, or `None` if the row is no longer `before`.
    async fn commit(
        &self,
        id: TableId,
        before: Option<&StoredTable>,
        mut after: StoredTable,
        author: Author,
    ) -> Result<Option<Arc<StoredTable>>> {
        after.stamp = rand::random();
        after.changed_at = self.uptime.now();
        after.unplayed = is_unplayed(before, &after.table);
        let round = after.table.round();
        // A forfeited game begins and ends in one change.
        let had_ended = before.map(|before| before.table.round()).is_some_and(|earlier| {
            earlier.number() == round.number() && earlier.ending().is_some()
        });
        let change = Change {
            id,
            before: before.map(StoredTable::revision),
            after: &after,
            due_at: due_at(&after.table, after.changed_at),
            finished_game: (!had_ended && round.ending().is_some()).then_some(round),
            older_game: before.and_then(StoredTable::older_finished_game),
            joined_browser: match author {
                Author::JoiningBrowser(key) => Some(key),
                Author::Person(_) | Author::Server => None,
            },
            bulletin: (before.filter(|_| self.notifies))
                .and_then(|before| bulletin(&before.table, &after, after.seat_of(author.key()))),
        };

        let began = Instant::now();
        match self.store.write(change).await {
            Ok(Written::Stored) => {
                self.metrics.store_seconds.observe(began.elapsed().as_secs_f64());
                self.uptime.note_stored();
                Ok(Some(Arc::new(after)))
            }
            Ok(Written::Overtaken) => Ok(None),
            // One table's trouble must not stop the clocks of all.
            Err(error @ store::Error::RowLocked) => Err(error.into()),
            Err(error) => {
                self.uptime.note_failure();
                Err(error.into())
            }
        }
    }
}

fn has_bot(table: &Table) -> bool {
    matches!(table.settings().opponent, Opponent::Bot(_))
}

fn is_bots_turn(table: &Table) -> bool {
    has_bot(table) && table.turn() == Some(Seat::Guest)
}

/// When a table needs attention even if nobody acts.
fn due_at(table: &Table, now: Millis) -> Option<Millis> {
    let awaits_bot = is_bots_turn(table) || (has_bot(table) && table.offer().is_some());
    let bot_is_late = awaits_bot.then_some(now + BOT_PATIENCE);
    table.due_at().into_iter().chain(bot_is_late).min()
}

/// Whether a table that needed no guest has yet to see a person's move.
fn is_unplayed(before: Option<&StoredTable>, table: &Table) -> bool {
    // A row of version 0.1.0 lacks the field.
    let was_unplayed = before.is_none_or(|before| before.unplayed || before.table.version() == 1);
    if !was_unplayed || table.settings().opponent == Opponent::Invited {
        return false;
    }
    let round = table.round();
    let bot_has_opened = has_bot(table) && round.starter() == Seat::Guest;
    round.game().moves().len() <= usize::from(bot_has_opened)
}
