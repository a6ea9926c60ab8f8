//! The ways to come by a seat.

use std::sync::Arc;

use misere_table::{Name, Seat, Settings, Table};
use serde::Deserialize;

use super::{Room, Service};
use crate::error::{Error, Result};
use crate::ids::{Key, TableId};
use crate::store::{Change, Record};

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
        let change = Change { id, record: &record, due_at: None, replaced: None, sitter };
        if !self.store.write(change).await? {
            return Err(Error::Internal(format!("the id {id} is taken")));
        }
        Ok(self.keep(id, record))
    }

    /// Takes the guest's seat. Somebody who already sits at the table stays where they are.
    pub async fn join(
        self: &Arc<Self>,
        room: &Arc<Room>,
        guest: Holder,
        name: Option<Name>,
    ) -> Result<Arc<Record>> {
        self.change(room, guest.browser(), |record, _| {
            if record.seat_of(Some(guest.key())).is_some() {
                return Ok(record.clone());
            }
            let mut next = record.with_table(record.table.join(name.clone())?);
            next.keys.guest.push(guest.key());
            Ok(next)
        })
        .await
    }
}
