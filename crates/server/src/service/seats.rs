//! The ways to come by a seat.

use std::sync::Arc;

use misere_table::{Name, Seat, Settings, Table};

use super::write_path::{Author, Edit};
use super::{Error, Presence, Result, Room, WritePath};
use crate::ids::{Key, Secret};
use crate::store::{DeviceLink, StoredTable, unix_millis};

pub const DEVICE_LINK_MINUTES: i64 = 10;
/// One more takes the seat from the oldest.
const MOST_DEVICES: usize = 8;

pub struct NewTable {
    pub settings: Settings,
    /// Who makes the first move of the first game.
    pub starter: Seat,
    pub name: Option<Name>,
}

/// Who sits down. Only browsers have a list of recent tables.
#[derive(Clone, Copy)]
pub enum Holder {
    Browser(Key),
    Token(Key),
}

impl Holder {
    fn key(self) -> Key {
        let (Holder::Browser(key) | Holder::Token(key)) = self;
        key
    }

    fn author(self) -> Author {
        match self {
            Holder::Browser(key) => Author::JoiningBrowser(key),
            Holder::Token(key) => Author::Person(Some(key)),
        }
    }
}

pub struct Seats {
    presence: Arc<Presence>,
    write_path: Arc<WritePath>,
}

impl Seats {
    pub(super) fn new(presence: &Arc<Presence>, write_path: &Arc<WritePath>) -> Seats {
        Seats { presence: presence.clone(), write_path: write_path.clone() }
    }

    /// Creates a table, and takes the host's seat.
    pub async fn host(&self, new: NewTable, host: Holder) -> Result<Arc<Room>> {
        let table = Table::new(new.settings, new.starter, new.name)?;
        let stored = StoredTable::new(table, host.key());
        let room = self.write_path.create(stored, host.author()).await?;
        self.presence.mark_seen(&room, Some(host.key()));
        Ok(room)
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

    /// A secret that adds one device to the seat that `key` holds. It cancels any earlier one.
    pub async fn issue_device_link(&self, room: &Arc<Room>, key: Option<Key>) -> Result<Secret> {
        let secret = Secret::random();
        let expires_at = unix_millis() + DEVICE_LINK_MINUTES * 60_000;
        let issue = |stored: &StoredTable, _| {
            let seat = stored.seat_of(key).ok_or(Error::NotSeated)?;
            let mut next = stored.next_version();
            next.device_links.retain(|link| link.seat != seat);
            next.device_links.push(DeviceLink { key: secret.key(), seat, expires_at });
            Ok(Edit::Changed(next))
        };
        self.write_path.change(room, Author::Person(key), issue).await?;
        Ok(secret)
    }

    pub async fn redeem_device_link(
        &self,
        room: &Arc<Room>,
        secret: &Secret,
        holder: Holder,
    ) -> Result<()> {
        let is_valid =
            |link: &&DeviceLink| link.key == secret.key() && unix_millis() < link.expires_at;
        let redeem = |stored: &StoredTable, _| {
            let offered = stored.device_links.iter().find(is_valid).map(|link| link.seat);
            match (stored.seat_of(Some(holder.key())), offered) {
                (Some(held), Some(offered)) if held != offered => Err(Error::OtherSeat),
                (Some(_), _) => Ok(Edit::Unchanged),
                (None, None) => Err(Error::BadDeviceLink),
                (None, Some(seat)) => Ok(Edit::Changed(with_device(stored, seat, holder.key()))),
            }
        };
        self.write_path.change(room, holder.author(), redeem).await?;
        Ok(())
    }
}

fn with_device(stored: &StoredTable, seat: Seat, device: Key) -> StoredTable {
    let mut next = stored.next_version();
    next.device_links.retain(|link| link.seat != seat);
    next.keys[seat].push(device);
    if next.keys[seat].len() > MOST_DEVICES {
        next.keys[seat].remove(0);
    }
    next
}
