//! How much one client may ask for. A classroom is forty players behind one address.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::slots::{Slot, Slots};
use super::{Error, Result};
use crate::ids::Client;
use crate::setup::Config;

/// Of a request's body, or of a message on a socket.
pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;
pub const MAX_HEADER_BYTES: usize = 32 * 1024;
/// How long a client may take to send its headers or its body, or to read what we send.
pub const CLIENT_PATIENCE: Duration = Duration::from_secs(10);

const SOCKETS_PER_CLIENT: usize = 256;
/// A browser opens up to six.
const CONNECTIONS_PER_CLIENT: usize = 512;

#[derive(Clone, Copy)]
pub enum Limit {
    Tables,
    Actions,
    Analyses,
}

impl Limit {
    const ALL: [Limit; 3] = [Limit::Tables, Limit::Actions, Limit::Analyses];

    fn quota(self) -> Quota {
        let (burst, per_second) = match self {
            Limit::Tables => (120, 1),
            Limit::Actions => (600, 100),
            Limit::Analyses => (400, 40),
        };
        let nonzero = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        Quota::per_second(nonzero(per_second)).allow_burst(nonzero(burst))
    }
}

pub struct Limits {
    per_client: bool,
    sockets: Slots,
    connections: Slots,
    rates: [DefaultKeyedRateLimiter<Client>; Limit::ALL.len()],
}

impl Limits {
    pub fn new(config: &Config) -> Limits {
        let rates = Limit::ALL.map(|limit| RateLimiter::keyed(limit.quota()));
        // A quarter of the files are left for pages, which then fall back to polling.
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX) as usize;
        let sockets = config.max_sockets.min(files / 4 * 3);
        tracing::debug!(sockets, files, "limits");
        let each = |most| if config.rate_limit { most } else { usize::MAX };
        Limits {
            per_client: config.rate_limit,
            sockets: Slots::new(each(SOCKETS_PER_CLIENT), sockets),
            connections: Slots::new(each(CONNECTIONS_PER_CLIENT), usize::MAX),
            rates,
        }
    }

    pub fn open_socket(&self, client: Client) -> Result<Slot> {
        self.sockets.take(client)
    }

    pub fn open_connection(&self, client: Client) -> Result<Slot> {
        self.connections.take(client)
    }

    pub fn check(&self, limit: Limit, client: Client) -> Result<()> {
        if !self.per_client {
            return Ok(());
        }
        let rate = &self.rates[limit as usize];
        rate.check_key(&client).map_err(|wait| {
            Error::RateLimited(wait.wait_time_from(rate.clock().now()).as_secs() + 1)
        })
    }

    /// Forgets the clients whose allowance is full again.
    pub async fn keep_tidy(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            for rate in &self.rates {
                rate.retain_recent();
                rate.shrink_to_fit();
            }
        }
    }
}
