//! Service time: it passes only while some server can store moves, so an outage stops every game
//! clock without a write to any table.

use std::time::{Duration, Instant};

use misere_table::Millis;
use parking_lot::Mutex;

use crate::error::Result;
use crate::store::Store;

pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// A longer stretch without a heartbeat is an outage.
const OUTAGE: Millis = 2500;
/// Given back on top of an outage, for pages to reconnect in.
const GRACE: Millis = 2000;

#[derive(Clone, Copy)]
struct Reading {
    served: Millis,
    at: Instant,
    /// When the last outage ended, or this server started.
    up_since: Millis,
}

pub struct Uptime(Mutex<Reading>);

impl Uptime {
    pub async fn start(store: &Store) -> Result<Uptime> {
        // Even the quickest restart is an outage, unless another server has just been heard from.
        let outage = if store.is_shared() { HEARTBEAT.as_millis() as Millis * 6 / 5 } else { 0 };
        let served = store.beat(outage, GRACE).await?;
        Ok(Uptime(Mutex::new(Reading { served, at: Instant::now(), up_since: served })))
    }

    /// Says whether an outage has just ended.
    pub async fn beat(&self, store: &Store) -> Result<bool> {
        let served = store.beat(OUTAGE, GRACE).await?;
        let mut reading = self.0.lock();
        let outage = served + GRACE / 2 < reading.served + age(*reading);
        let up_since = if outage { served } else { reading.up_since };
        *reading = Reading { served, at: Instant::now(), up_since };
        Ok(outage)
    }

    /// The time to show. It stands still once the heartbeat has.
    pub fn now(&self) -> Millis {
        let reading = *self.0.lock();
        reading.served + age(reading).min(OUTAGE)
    }

    /// Whether [`now`](Uptime::now) is good enough to charge a player by.
    pub fn is_current(&self) -> bool {
        age(*self.0.lock()) < OUTAGE * 3 / 5
    }

    pub fn up_since(&self) -> Millis {
        self.0.lock().up_since
    }
}

fn age(reading: Reading) -> Millis {
    reading.at.elapsed().as_millis() as Millis
}
