//! Counting what clients hold open.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use super::{Error, Result};
use crate::ids::Client;
use crate::service;

#[derive(Default)]
struct Taken {
    by_client: HashMap<Client, usize>,
    total: usize,
}

pub struct Slots {
    per_client: usize,
    total: usize,
    taken: Arc<Mutex<Taken>>,
}

/// Given back when it is dropped.
pub struct Slot {
    client: Client,
    taken: Arc<Mutex<Taken>>,
}

impl Slots {
    pub fn new(per_client: usize, total: usize) -> Slots {
        Slots { per_client, total, taken: Arc::default() }
    }

    pub fn take(&self, client: Client) -> Result<Slot> {
        let mut taken = self.taken.lock();
        if taken.by_client.get(&client).is_some_and(|&held| held >= self.per_client) {
            return Err(Error::TooManyOpen);
        }
        if taken.total >= self.total {
            return Err(service::Error::Busy.into());
        }
        taken.total += 1;
        *taken.by_client.entry(client).or_default() += 1;
        Ok(Slot { client, taken: self.taken.clone() })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = self.taken.lock();
        taken.total -= 1;
        match taken.by_client.get_mut(&self.client) {
            Some(held @ 2..) => *held -= 1,
            _ => drop(taken.by_client.remove(&self.client)),
        }
    }
}
