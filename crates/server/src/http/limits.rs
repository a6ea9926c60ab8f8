//! Rate and connection limits. One client's limits fit a classroom of forty behind one address. A
//! school may have five hundred, so a class's members are counted one by one, and their shared
//! address, called a school here, gets higher limits.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;

use super::slots::{Owner, Slot, Slots};
use super::{Error, Result};
use crate::ids::{Client, Key};
use crate::service;
use crate::setup::Config;

/// The largest request body, or message on a socket.
pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;
pub const MAX_HEADER_BYTES: usize = 32 * 1024;
/// How long a client may take to send its headers or its body, or to read what we send.
pub const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);

const SOCKETS_PER_CLIENT: usize = 256;
/// One browser opens up to six connections.
const CONNECTIONS_PER_CLIENT: usize = 512;

/// All the clients behind an untrusted proxy may together do as much as this many clients.
const CLIENTS_PER_PROXY: u32 = 10;
const MEMBERS_PER_CHANGE: usize = 16;

const SOCKETS_PER_MEMBER: usize = 8;
/// A school's limit on sockets, and its limit on other connections.
const OPEN_PER_SCHOOL: usize = 4096;
/// An address counts as a school's for this long after a member was there.
const SCHOOL_FOR: Duration = Duration::from_secs(60 * 60);
/// A client may try `WRONG_CODES_AT_ONCE` wrong codes, and then one in each such interval.
const WRONG_CODE_INTERVAL: Duration = Duration::from_secs(3);
const WRONG_CODES_AT_ONCE: u32 = 300;

#[derive(Clone, Copy)]
pub enum Limit {
    /// Every request except for assets, since nearly all requests read the database.
    Requests,
    HealthChecks,
    Tables,
    /// New classes and tournaments.
    Classes,
    /// A change rewrites a class's whole row, so it counts once for every 16 members.
    ClassChanges,
    Actions,
    Analyses,
    /// Browsers that store progress, and had nothing stored before.
    Learners,
}

impl Limit {
    const ALL: [Limit; 8] = [
        Limit::Requests,
        Limit::HealthChecks,
        Limit::Tables,
        Limit::Classes,
        Limit::ClassChanges,
        Limit::Actions,
        Limit::Analyses,
        Limit::Learners,
    ];

    /// A rate limiter that allows this percentage of what one client may do.
    fn rate(self, percent: u32) -> Rate {
        let (burst, per_minute) = match self {
            Limit::Requests => (1200, 12_000),
            Limit::HealthChecks => (200, 1200),
            Limit::Tables => (120, 60),
            Limit::Classes => (60, 1),
            // A school gets 30 times as much: 512 players can join, leave and return at once.
            Limit::ClassChanges => (1500, 60),
            Limit::Actions => (600, 6000),
            Limit::Analyses => (400, 2400),
            Limit::Learners => (600, 5),
        };
        let scaled = |count: u32| NonZeroU32::new(count * percent / 100).unwrap_or(NonZeroU32::MIN);
        RateLimiter::keyed(Quota::per_minute(scaled(per_minute)).allow_burst(scaled(burst)))
    }
}

type Rate = DefaultKeyedRateLimiter<Owner>;

struct Rates {
    client: Rate,
    proxy: Rate,
    member: Rate,
    school: Rate,
    /// For all the schools behind one untrusted proxy.
    proxied_schools: Rate,
}

impl Rates {
    fn spend_as_school(&self, client: Client, cost: u32) -> Result<()> {
        spend(&self.school, Owner::School(client), cost)?;
        match client.is_behind_proxy() {
            true => spend(&self.proxied_schools, Owner::Proxy(client.verified()), cost),
            false => Ok(()),
        }
    }
}

pub struct Limits {
    per_client: bool,
    most_sockets: usize,
    sockets: Slots,
    connections: Slots,
    rates: [Rates; Limit::ALL.len()],
    /// When a class's member was last seen at each address.
    schools: Mutex<HashMap<Client, Instant>>,
    /// When each client will have its whole allowance of wrong codes again.
    wrong_codes: Mutex<HashMap<Owner, Instant>>,
}

impl Limits {
    pub fn new(config: &Config) -> Limits {
        // A quarter of the files are left for pages, which then fall back to polling.
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX) as usize;
        let most_sockets = config.max_sockets.min(files / 4 * 3);
        tracing::debug!(sockets = most_sockets, files, "limits");
        Limits {
            per_client: config.rate_limit,
            most_sockets,
            sockets: Slots::default(),
            connections: Slots::default(),
            rates: Limit::ALL.map(|limit| Rates {
                client: limit.rate(100),
                proxy: limit.rate(100 * CLIENTS_PER_PROXY),
                member: limit.rate(20),
                school: limit.rate(3000),
                proxied_schools: limit.rate(3000 * Client::SCHOOLS_PER_PROXY),
            }),
            schools: Mutex::default(),
            wrong_codes: Mutex::default(),
        }
    }

    /// Counts a socket against the limit of `member`, or of the client if there is no member.
    pub fn open_socket(&self, client: Client, member: Option<Key>) -> Result<Slot> {
        let mut limits = match member {
            _ if !self.per_client => Vec::new(),
            Some(key) => vec![
                (Owner::Member(key), SOCKETS_PER_MEMBER),
                (Owner::School(client.verified()), OPEN_PER_SCHOOL),
            ],
            None if client.is_behind_proxy() => vec![
                (Owner::Client(client), SOCKETS_PER_CLIENT),
                (Owner::Proxy(client.verified()), OPEN_PER_SCHOOL),
            ],
            None => vec![(Owner::Client(client), SOCKETS_PER_CLIENT)],
        };
        limits.push((Owner::Everybody, self.most_sockets));
        self.sockets.take(&limits).map_err(|full| match full {
            Owner::Everybody => service::Error::Busy.into(),
            _ => Error::TooManyOpen,
        })
    }

    pub fn open_connection(&self, client: Client) -> Result<Slot> {
        let most = match self.schools.lock().contains_key(&client) {
            _ if !self.per_client => usize::MAX,
            true => OPEN_PER_SCHOOL,
            false => CONNECTIONS_PER_CLIENT,
        };
        self.connections.take(&[(Owner::Client(client), most)]).map_err(|_| Error::TooManyOpen)
    }

    /// Records that a member of a class is at this address.
    pub fn note_school(&self, client: Client) {
        self.schools.lock().extend([client, client.verified()].map(|at| (at, Instant::now())));
    }

    pub fn check(&self, limit: Limit, client: Client) -> Result<()> {
        self.check_as(limit, client, None)
    }

    /// Counts a request. Its credential is not known yet, so a school is known by its address.
    pub fn check_request(&self, client: Client) -> Result<()> {
        if client.is_behind_proxy() {
            // A proxy carries a whole school's connections.
            self.note_school(client.verified());
        }
        if self.per_client && self.schools.lock().contains_key(&client) {
            return self.rates[Limit::Requests as usize].spend_as_school(client, 1);
        }
        self.check(Limit::Requests, client)
    }

    /// Counts one use against the rate limit of `member`, or of the client if there is no member.
    pub fn check_as(&self, limit: Limit, client: Client, member: Option<Key>) -> Result<()> {
        if !self.per_client {
            return Ok(());
        }
        let rates = &self.rates[limit as usize];
        if let Some(key) = member {
            self.note_school(client);
            spend(&rates.member, Owner::Member(key), 1)?;
            return rates.spend_as_school(client, 1);
        }
        spend(&rates.client, Owner::Client(client), 1)?;
        match client.is_behind_proxy() {
            true => spend(&rates.proxy, Owner::Proxy(client.verified()), 1),
            false => Ok(()),
        }
    }

    /// Counts a change to a class that has this many members. `member` is the key of the
    /// member who makes it, so that one pupil cannot use up the school's allowance.
    pub fn check_class_change(
        &self,
        client: Client,
        member: Option<Key>,
        members: usize,
    ) -> Result<()> {
        if !self.per_client {
            return Ok(());
        }
        let rates = &self.rates[Limit::ClassChanges as usize];
        let cost = (1 + members / MEMBERS_PER_CHANGE) as u32;
        member.map_or(Ok(()), |key| spend(&rates.member, Owner::Member(key), cost))?;
        rates.spend_as_school(client, cost)
    }

    /// Looks a code up, unless the client has given too many wrong ones.
    pub async fn find_by_code<T>(
        &self,
        client: Client,
        find: impl Future<Output = Result<T, service::Error>>,
    ) -> Result<T> {
        if !self.per_client {
            return Ok(find.await?);
        }
        // Count the code as wrong until it is found, or parallel guesses would all get through.
        self.charge_for_code(client)?;
        let found = find.await;
        if !matches!(found, Err(service::Error::NoCode)) {
            for (owner, cost) in code_costs(client) {
                if let Some(refilled_at) = self.wrong_codes.lock().get_mut(&owner) {
                    *refilled_at = refilled_at.checked_sub(cost).unwrap_or(*refilled_at);
                }
            }
        }
        Ok(found?)
    }

    fn charge_for_code(&self, client: Client) -> Result<()> {
        let (now, mut wrong_codes) = (Instant::now(), self.wrong_codes.lock());
        let is_used_up = |refilled_at: &Instant| {
            refilled_at.saturating_duration_since(now) > WRONG_CODE_INTERVAL * WRONG_CODES_AT_ONCE
        };
        if code_costs(client).any(|(owner, _)| wrong_codes.get(&owner).is_some_and(is_used_up)) {
            return Err(Error::RateLimited(WRONG_CODE_INTERVAL.as_secs()));
        }
        for (owner, cost) in code_costs(client) {
            let refilled_at = wrong_codes.entry(owner).or_insert(now);
            *refilled_at = now.max(*refilled_at) + cost;
        }
        Ok(())
    }

    /// Forgets the clients whose allowance is full again.
    pub async fn keep_dropping_idle_clients(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(60)).await;
            let all = self.rates.iter().flat_map(|of| {
                [&of.client, &of.proxy, &of.member, &of.school, &of.proxied_schools]
            });
            for rate in all {
                rate.retain_recent();
                rate.shrink_to_fit();
            }
            self.schools.lock().retain(|_, seen_at| seen_at.elapsed() < SCHOOL_FOR);
            self.wrong_codes.lock().retain(|_, refilled_at| Instant::now() < *refilled_at);
        }
    }
}

/// Whose allowances a wrong code counts against, and how long each takes to recover from it.
fn code_costs(client: Client) -> impl Iterator<Item = (Owner, Duration)> {
    let proxy = (Owner::Proxy(client.verified()), WRONG_CODE_INTERVAL / CLIENTS_PER_PROXY);
    let own = (Owner::Client(client), WRONG_CODE_INTERVAL);
    [own].into_iter().chain(client.is_behind_proxy().then_some(proxy))
}

fn spend(rate: &Rate, owner: Owner, cost: u32) -> Result<()> {
    match rate.check_key_n(&owner, NonZeroU32::new(cost).unwrap_or(NonZeroU32::MIN)) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(wait)) => {
            Err(Error::RateLimited(wait.wait_time_from(rate.clock().now()).as_secs() + 1))
        }
        Err(too_costly) => Err(Error::Internal(too_costly.to_string())),
    }
}
