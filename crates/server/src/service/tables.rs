//! Looking at a table, and acting at it.

use std::slice;
use std::sync::Arc;

use misere_table::{Action, Guards, Opponent, Seat};

use super::write_path::{Author, Edit};
use super::{Error, Presence, Result, Room, Rooms, WritePath};
use crate::ids::{Key, TableId};
use crate::store::{FinishedGame, Store, StoredTable};

/// What a player asks to do.
pub struct Request {
    pub action: Action,
    pub guards: Guards,
    /// For which seat, where one person holds both and the action does not tell.
    pub local_seat: Option<Seat>,
}

pub struct Tables {
    store: Arc<Store>,
    presence: Arc<Presence>,
    rooms: Arc<Rooms>,
    write_path: Arc<WritePath>,
}

impl Tables {
    pub(super) fn new(
        store: &Arc<Store>,
        presence: &Arc<Presence>,
        rooms: &Arc<Rooms>,
        write_path: &Arc<WritePath>,
    ) -> Tables {
        Tables {
            store: store.clone(),
            presence: presence.clone(),
            rooms: rooms.clone(),
            write_path: write_path.clone(),
        }
    }

    /// A table to act at. It may lag behind the database, which a write then finds out.
    pub async fn open(&self, id: TableId) -> Result<Arc<Room>> {
        self.rooms.open(id).await
    }

    /// A table to show, as it is stored now. If `key` holds a seat, its holder is present.
    pub async fn look_at(&self, id: TableId, key: Option<Key>) -> Result<Arc<Room>> {
        let room = match self.rooms.cached(id) {
            Some(room) => self.rooms.reload(&room).await.map(|()| room)?,
            None => self.rooms.open(id).await?,
        };
        self.presence.mark_seen(&room, key);
        Ok(room)
    }

    /// Acts for the seat that `key` holds.
    pub async fn act(
        &self,
        room: &Arc<Room>,
        key: Option<Key>,
        request: &Request,
    ) -> Result<Arc<StoredTable>> {
        let &Request { ref action, guards, local_seat } = request;
        self.presence.mark_seen(room, key);
        if *action == Action::Claim {
            self.presence.hear_other_servers(slice::from_ref(room)).await?;
        }
        let apply = |stored: &StoredTable, moment| {
            let table = &stored.table;
            let held = stored.seat_of(key).ok_or(Error::NotSeated)?;
            let seat = match table.settings().opponent {
                Opponent::Local => local_seat.unwrap_or_else(|| table.local_seat(action, guards)),
                _ => held,
            };
            Ok(Edit::of_table(stored, table.apply(seat, action, guards, moment)?))
        };
        self.write_path.change(room, Author::Person(key), apply).await
    }

    /// Up to `limit` of a table's finished games, from number `last` downwards.
    pub async fn games(&self, room: &Room, last: u32, limit: u32) -> Result<Vec<FinishedGame>> {
        let stored = room.stored();
        let mut games = self.store.games(room.id, last, limit).await?;
        if let Some(older) = stored.older_finished_game()
            && older.number() <= last
            && !games.iter().any(|game| game.round == *older)
        {
            // It can be shown even while nothing can be stored.
            let _ = self.store.add_older_game(room.id, older).await;
            games.insert(0, FinishedGame { round: older.clone(), at: None });
            games.truncate(limit as usize);
        }
        Ok(games)
    }
}
