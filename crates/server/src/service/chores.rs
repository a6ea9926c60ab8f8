//! What the service does unasked, and how often.

use std::sync::Arc;
use std::time::Duration;

use misere_table::Millis;
use tokio::task::JoinSet;
use tokio::time::{Instant, Interval, MissedTickBehavior};

use super::deadlines::Deadlines;
use super::notifications::Outbox;
use super::progress::record_wins;
use super::tournaments::direct;
use super::uptime::HEARTBEAT;
use super::{Result, Service};
use crate::metrics::Metrics;
use crate::setup::Config;
use crate::store::Expiring;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);
/// How long a table waits for a guest, or for a person's first move.
pub const KEEP_WAITING: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const KEEP_REPORTS: Millis = 60 * 60 * 1000;

pub fn start(service: &Arc<Service>, config: &Config) -> JoinSet<()> {
    let mut chores = Chores { service, tasks: JoinSet::new() };
    chores.tasks.spawn(service.bots.clone().follow(service.rooms.listen()));
    chores.tasks.spawn(record_wins(service.clone(), service.rooms.listen()));
    chores.tasks.spawn(keep_time(service.clone()));
    chores.tasks.spawn(keep_deadlines(service.clone()));
    if let Some(notifications) = service.notifications.clone() {
        let outbox = Outbox::new(service.clone(), notifications);
        chores.tasks.spawn(send_notifications(outbox, service.metrics.clone()));
    }
    let announcements = service.rooms.listen();
    chores.tasks.spawn(direct(service.tournaments.clone(), announcements, service.metrics.clone()));
    // Only another server, or an operator, can change a tournament behind this one's back.
    let period = if service.store.is_shared() { SECOND / 5 } else { 3 * SECOND };
    chores.every(period, async |service| service.tournaments.follow_the_database().await);
    let age = config.keep_tournaments;
    chores.every(MINUTE, move |service| expire_tournaments(service, age));
    chores.every(SECOND, async |service| {
        service.rooms.tidy().await;
        Ok(())
    });
    chores.every(3 * SECOND, async |service| service.rooms.check_all().await);
    chores.every(10 * SECOND, async |service| service.browsers.finish_forgetting(HOUR).await);
    chores.every(HOUR, async |service| service.browsers.tidy().await);
    for (kind, period, age) in [
        (Expiring::Waiting, MINUTE, Some(KEEP_WAITING)),
        (Expiring::Finished, MINUTE, config.keep_finished),
        (Expiring::Idle, HOUR, config.keep_idle),
    ] {
        if let Some(age) = age {
            chores.every(period, move |service| expire(service, kind, age));
        }
    }
    if service.store.is_shared() {
        chores.every(SECOND / 4, async |service| service.rooms.follow_notices().await);
        chores.every(SECOND, share_presence);
        chores.every(MINUTE, async |service| {
            Ok(service.store.drop_reports(service.uptime.now() - KEEP_REPORTS).await?)
        });
    }
    chores.tasks
}

async fn keep_time(service: Arc<Service>) {
    let mut schedule = Schedule::new(HEARTBEAT, &service.metrics);
    let mut up_since = service.uptime.up_since();
    loop {
        schedule.run(service.uptime.beat()).await;
        if up_since != service.uptime.up_since() {
            up_since = service.uptime.up_since();
            tracing::warn!("an outage has ended, and its time was given back to the clocks");
            let rooms = service.rooms.all();
            let timed = rooms.iter().filter(|room| room.stored().table.deadline().is_some());
            timed.for_each(|room| room.redraw());
        }
    }
}

async fn keep_deadlines(service: Arc<Service>) {
    let mut schedule = Schedule::new(SECOND / 5, &service.metrics);
    let mut deadlines = Deadlines::default();
    loop {
        schedule.run(deadlines.attend(&service)).await;
    }
}

async fn send_notifications(mut outbox: Outbox, metrics: Metrics) {
    let mut schedule = Schedule::new(SECOND, &metrics);
    loop {
        schedule.run(outbox.attend()).await;
    }
}

async fn expire(service: Arc<Service>, kind: Expiring, age: Duration) -> Result<()> {
    let tables = service.store.expire(kind, age).await?;
    if tables > 0 {
        tracing::info!(tables, ?kind, "expired");
    }
    Ok(())
}

async fn expire_tournaments(service: Arc<Service>, age: Duration) -> Result<()> {
    let tournaments = service.store.expire_tournaments(age).await?;
    if tournaments > 0 {
        tracing::info!(tournaments, "expired");
    }
    Ok(())
}

async fn share_presence(service: Arc<Service>) -> Result<()> {
    let rooms = service.rooms.all();
    service.presence.tell_other_servers(&rooms).await?;
    service.presence.hear_other_servers(&rooms).await
}

struct Chores<'a> {
    service: &'a Arc<Service>,
    tasks: JoinSet<()>,
}

impl Chores<'_> {
    /// Runs a chore now, and then once in each period.
    fn every<F>(&mut self, period: Duration, chore: impl Fn(Arc<Service>) -> F + Send + 'static)
    where
        F: Future<Output = Result<()>> + Send,
    {
        let service = self.service.clone();
        let mut schedule = Schedule::new(period, &service.metrics);
        self.tasks.spawn(async move {
            loop {
                schedule.run(chore(service.clone())).await;
            }
        });
    }
}

/// Paces one chore. Each failure is counted, but only one a minute is logged.
struct Schedule {
    ticks: Interval,
    metrics: Metrics,
    logged_at: Option<Instant>,
}

impl Schedule {
    fn new(period: Duration, metrics: &Metrics) -> Schedule {
        let mut ticks = tokio::time::interval(period);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Schedule { ticks, metrics: metrics.clone(), logged_at: None }
    }

    async fn run(&mut self, chore: impl Future<Output = Result<()>>) {
        self.ticks.tick().await;
        let Err(error) = chore.await else { return };
        error.count(&self.metrics);
        if self.logged_at.is_none_or(|at| at.elapsed() > MINUTE) {
            self.logged_at = Some(Instant::now());
            error.log();
        }
    }
}
