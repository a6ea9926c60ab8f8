//! The ways to come by a seat.

use std::sync::Arc;

use misere_table::{Name, Seat, Settings, Table};
use serde::Deserialize;

use super::{Room, Service};
use crate::error::{Error, Result};
use crate::ids::{Key, Secret, TableId};
use crate::store::{Change, Pass, Record, unix_millis};

pub const PASS_MINUTES: i64 = 10;
/// One more takes the seat from the oldest.
const MOST_DEVICES: usize = 8;

/// Who makes the first move of the first game.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Starter {
    #[default]
    Host,
    Guest,
    Random,
}

pub struct NewTable {
    pub settings: Settings,
    pub starter: Starter,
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

    fn browser(self) -> Option<Key> {
        matches!(self, Holder::Browser(_)).then(|| self.key())
    }
}

impl Service {
    pub async fn create(self: &Arc<Self>, new: NewTable, host: Holder) -> Result<Arc<Room>> {
        let starter = match new.starter {
            Starter::Host => Seat::Host,
            Starter::Guest => Seat::Guest,
            Starter::Random => Seat::BOTH[usize::from(rand::random::<bool>())],
        };
        let record = Record::new(Table::new(new.settings, starter, new.name)?, host.key());
        let (id, sitter) = (TableId::random(), host.browser());
        let change = Change {
            id,
            record: &record,
            due_at: self.due_at(&record.table),
            replaced: None,
            sitter,
        };
        if !self.store.write(change).await? {
            return Err(Error::Internal(format!("the id {id} is taken")));
        }
        let room = self.keep(id, record);
        self.notice(&room, Some(host.key()));
        self.summon_bot(&room);
        Ok(room)
    }

    /// Takes the guest's seat. Somebody who already sits at the table stays where they are.
    pub async fn join(
        self: &Arc<Self>,
        room: &Arc<Room>,
        guest: Holder,
        name: Option<Name>,
    ) -> Result<Arc<Record>> {
        let _place = room.queue_up(None).await;
        let joined = self.change(room, guest.browser(), |record, _| {
            if record.seat_of(Some(guest.key())).is_some() {
                return Ok(record.clone());
            }
            let mut next = record.with_table(record.table.join(name.clone())?);
            next.keys.guest.push(guest.key());
            Ok(next)
        });
        joined.await.inspect(|_| self.notice(room, Some(guest.key())))
    }

    /// A secret that adds one device to the seat that `key` holds. It cancels any earlier one.
    pub async fn issue_pass(
        self: &Arc<Self>,
        room: &Arc<Room>,
        key: Option<Key>,
    ) -> Result<Secret> {
        let (secret, expires_at) = (Secret::random(), unix_millis() + PASS_MINUTES * 60_000);
        let _place = room.queue_up(key).await;
        let issued = self.change(room, None, |record, _| {
            let seat = record.seat_of(key).ok_or(Error::NotSeated)?;
            let mut next = record.with_table(record.table.next_version());
            next.passes.retain(|pass| pass.seat != seat);
            next.passes.push(Pass { key: secret.key(), seat, expires_at });
            Ok(next)
        });
        issued.await?;
        Ok(secret)
    }

    pub async fn redeem_pass(
        self: &Arc<Self>,
        room: &Arc<Room>,
        secret: &Secret,
        holder: Holder,
    ) -> Result<()> {
        let _place = room.queue_up(None).await;
        let redeemed = self.change(room, holder.browser(), |record, _| {
            let valid = |pass: &&Pass| pass.key == secret.key() && unix_millis() < pass.expires_at;
            let seat = record.passes.iter().find(valid).map(|pass| pass.seat);
            match (record.seat_of(Some(holder.key())), seat) {
                (Some(held), Some(seat)) if held != seat => Err(Error::OtherSeat),
                (Some(_), _) => Ok(record.clone()),
                (None, None) => Err(Error::BadPass),
                (None, Some(seat)) => {
                    let mut next = record.with_table(record.table.next_version());
                    next.passes.retain(|pass| pass.seat != seat);
                    next.keys[seat].push(holder.key());
                    if next.keys[seat].len() > MOST_DEVICES {
                        next.keys[seat].remove(0);
                    }
                    Ok(next)
                }
            }
        });
        redeemed.await.map(drop)
    }
}
