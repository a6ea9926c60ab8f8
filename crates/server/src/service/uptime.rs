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

/// How long after a failed change time stands still, if no other is stored.
const DOUBT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
struct Reading {
    served: Millis,
    at: Instant,
    /// When the last outage ended, or this server started.
    up_since: Millis,
}

pub struct Uptime {
    reading: Mutex<Reading>,
    /// When a change last failed to be stored, unless one has been since.
    failed_at: Mutex<Option<Instant>>,
}

impl Uptime {
    pub async fn start(store: &Store) -> Result<Uptime> {
        // Even the quickest restart is an outage, unless another server has just been heard from.
        let outage = if store.is_shared() { HEARTBEAT.as_millis() as Millis * 6 / 5 } else { 0 };
        let served = store.beat(outage, GRACE).await?;
        let reading = Reading { served, at: Instant::now(), up_since: served };
        Ok(Uptime { reading: reading.into(), failed_at: None.into() })
    }

    /// Says whether an outage has just ended.
    pub async fn beat(&self, store: &Store) -> Result<bool> {
        // A nearly full disk may still take a heartbeat, while it refuses moves.
        let failing = self.failed_at.lock().is_some_and(|at| at.elapsed() < DOUBT);
        let (outage, grace) = if failing { (0, 0) } else { (OUTAGE, GRACE) };
        let served = store.beat(outage, grace).await?;
        let mut reading = self.reading.lock();
        let outage = served + GRACE / 2 < reading.served + age(*reading);
        let up_since = if outage { served } else { reading.up_since };
        *reading = Reading { served, at: Instant::now(), up_since };
        Ok(outage)
    }

    pub fn note_write(&self, failed: bool) {
        *self.failed_at.lock() = failed.then(Instant::now);
    }

    /// The time to show. It stands still once the heartbeat has.
    pub fn now(&self) -> Millis {
        let reading = *self.reading.lock();
        reading.served + age(reading).min(OUTAGE)
    }

    /// Whether [`now`](Uptime::now) is good enough to charge a player by.
    pub fn is_current(&self) -> bool {
        age(*self.reading.lock()) < OUTAGE * 3 / 5
    }

    pub fn up_since(&self) -> Millis {
        self.reading.lock().up_since
    }
}

fn age(reading: Reading) -> Millis {
    reading.at.elapsed().as_millis() as Millis
}
