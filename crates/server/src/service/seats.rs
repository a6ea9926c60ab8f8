//! The ways to come by a seat.

use std::sync::Arc;

use misere_table::{Action, Guards, Moment, Name, Seat, Settings, Table};

use super::write_path::{Author, Edit};
use super::{Presence, Result, Room, Rooms, Uptime, WritePath};
use crate::ids::{Key, TableId};
use crate::store::{Store, StoredTable, unix_millis};

/// The same form, sent again within this many milliseconds, was a double press.
const DOUBLE_PRESS: i64 = 10_000;
/// How many tables one drawing of a form can start with that protection.
const MOST_PRESSES: u32 = 16;

pub struct NewTable {
    pub settings: Settings,
    /// Who makes the first move of the first game.
    pub starter: Seat,
    pub name: Option<Name>,
    /// The second player's, on one device.
    pub guest_name: Option<Name>,
    /// The host's, stored along with the table.
    pub first_move: Option<Action>,
    /// The code of the host's language.
    pub language: Option<String>,
}

impl NewTable {
    pub fn new(settings: Settings, starter: Seat, name: Option<Name>) -> NewTable {
        NewTable { settings, starter, name, guest_name: None, first_move: None, language: None }
    }

    fn into_stored(self, host: Key, moment: Moment) -> Result<StoredTable> {
        let table = Table::new(self.settings, self.starter, self.name)?;
        let mut table = table.with_local_guest(self.guest_name);
        if let Some(first_move) = &self.first_move {
            table = table.apply(Seat::Host, first_move, Guards::default(), moment)?;
        }
        Ok(StoredTable { host_language: self.language, ..StoredTable::new(table, host) })
    }
}

/// Who sits down. Only browsers have a list of recent tables.
#[derive(Clone, Copy)]
pub enum Holder {
    Browser(Key),
    Token(Key),
}

impl Holder {
    pub fn key(self) -> Key {
        let (Holder::Browser(key) | Holder::Token(key)) = self;
        key
    }

    pub(super) fn author(self) -> Author {
        match self {
            Holder::Browser(key) => Author::JoiningBrowser(key),
            Holder::Token(key) => Author::Person(Some(key)),
        }
    }
}

pub struct Seats {
    store: Arc<Store>,
    uptime: Arc<Uptime>,
    presence: Arc<Presence>,
    rooms: Arc<Rooms>,
    pub(super) write_path: Arc<WritePath>,
}

impl Seats {
    pub(super) fn new(
        store: &Arc<Store>,
        uptime: &Arc<Uptime>,
        presence: &Arc<Presence>,
        rooms: &Arc<Rooms>,
        write_path: &Arc<WritePath>,
    ) -> Seats {
        Seats {
            store: store.clone(),
            uptime: uptime.clone(),
            presence: presence.clone(),
            rooms: rooms.clone(),
            write_path: write_path.clone(),
        }
    }

    /// Creates a table, and takes the host's seat.
    pub async fn host(&self, new: NewTable, host: Holder) -> Result<Arc<Room>> {
        let stored = new.into_stored(host.key(), Moment::at(self.uptime.now()))?;
        let room = self.write_path.create(stored, host.author()).await?;
        self.presence.mark_seen(&room, Some(host.key()));
        Ok(room)
    }

    /// As [`Seats::host`], but a double press on a form gives one table. Its id follows from the
    /// form, so this holds even if the presses reach different servers.
    pub async fn host_once(&self, new: NewTable, browser: Key, form: &str) -> Result<Arc<Room>> {
        let id = self.id_for_form(browser, form).await?;
        let stored = new.into_stored(browser, Moment::at(self.uptime.now()))?;
        let author = Author::JoiningBrowser(browser);
        let room = match self.write_path.create_at(id, stored, author).await? {
            Some(room) => room,
            None => self.rooms.open(id).await?,
        };
        self.presence.mark_seen(&room, Some(browser));
        Ok(room)
    }

    /// The first in the form's series of ids that is free, or was taken only a moment ago.
    async fn id_for_form(&self, browser: Key, form: &str) -> Result<TableId> {
        for press in 0..MOST_PRESSES {
            let id = TableId::derive(&["table", &String::from(browser), &press.to_string(), form]);
            let since = self.store.seated_since(browser, id).await?;
            if since.is_none_or(|since| unix_millis() - since < DOUBLE_PRESS) {
                return Ok(id);
            }
        }
        Ok(TableId::random())
    }

    /// Takes the guest's seat. Somebody who already sits at the table stays where they are.
    pub async fn join(
        &self,
        room: &Arc<Room>,
        guest: Holder,
        name: Option<Name>,
    ) -> Result<Arc<StoredTable>> {
        let sit_down = |stored: &StoredTable, _| {
            if stored.seat_of(Some(guest.key())).is_some() {
                return Ok(Edit::Unchanged);
            }
            let mut next = stored.with_table(stored.table.join(name.clone())?);
            next.keys.guest.push(guest.key());
            Ok(Edit::Changed(next))
        };
        let joined = self.write_path.change(room, guest.author(), sit_down).await?;
        self.presence.mark_seen(room, Some(guest.key()));
        Ok(joined)
    }
}
