//! The background jobs, and how often each runs.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use misere_table::Millis;
use tokio::task::JoinSet;
use tokio::time::MissedTickBehavior;

use super::live::{Cause, start_due_work, start_overdue_work};
use super::notifications::Outbox;
use super::other_servers::Reporter;
use super::uptime::HEARTBEAT;
use super::{Result, Service};
use crate::setup::Config;
use crate::store::Expiring;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);
/// How long a table waits for a guest, or for a person's first move.
pub const KEEP_WAITING: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// How long the database keeps a lease, or a server, that has not been seen.
const KEEP_REPORTS: Millis = 5 * 60 * 1000;

/// Starts all jobs. They run until the set is shut down.
pub fn start(service: &Arc<Service>, config: &Config) -> JoinSet<()> {
    let mut jobs = Jobs { service, tasks: JoinSet::new() };
    jobs.every(HEARTBEAT, "heartbeat", async |service| service.uptime.beat().await);
    jobs.every(SECOND / 5, "due tables", async |service| start_due_work(&service.tables).await);
    jobs.every(SECOND / 5, "results", async |service| {
        service.classes.start_counting_new_results();
        Ok(())
    });
    jobs.every(SECOND, "due classes", async |service| {
        service.classes.start_pairing_present_players();
        start_due_work(&service.classes).await
    });
    jobs.every(SECOND, "refresh", refresh_caches);
    jobs.every(SECOND / 2, "checkpoint", async |service| {
        Ok(service.context.store.checkpoint_if_due().await?)
    });
    jobs.every(3 * SECOND, "check", async |service| {
        start_overdue_work(&service.tables);
        start_overdue_work(&service.classes);
        check_caches(&service).await
    });
    if let Some(notifications) = service.notifications.clone() {
        let outbox = Arc::new(Outbox::new(service.clone(), notifications));
        jobs.every(SECOND, "notifications", move |_| outbox.clone().send_due());
    }

    jobs.every(10 * SECOND, "forgetting", async |service| {
        service.browsers.finish_forgetting(HOUR).await
    });
    jobs.every(HOUR, "old browsers", async |service| service.browsers.drop_old().await);
    for are_lasting in [false, true] {
        let age = config.keep_class(are_lasting);
        jobs.every(MINUTE, "old classes", move |service| expire_classes(service, are_lasting, age));
    }
    for (kind, period, age) in [
        (Expiring::Waiting, MINUTE, Some(KEEP_WAITING)),
        (Expiring::Finished, MINUTE, config.keep_finished),
        (Expiring::Idle, HOUR, config.keep_idle),
    ] {
        if let Some(age) = age {
            jobs.every(period, "old tables", move |service| expire_tables(service, kind, age));
        }
    }

    if service.context.store.is_shared() {
        jobs.every(SECOND / 4, "notices", follow_notices);
        let reporter = Arc::new(Reporter::default());
        jobs.every(SECOND, "reports", move |service| report(service, reporter.clone()));
        jobs.every(SECOND, "presence", read_presence);
        jobs.every(MINUTE, "old reports", async |service| {
            Ok(service.context.store.drop_reports(service.uptime.now() - KEEP_REPORTS).await?)
        });
    }
    jobs.tasks
}

async fn refresh_caches(service: Arc<Service>) -> Result<()> {
    let context = &service.context;
    context.presence.drop_old(service.uptime.now());
    context.list_changes.drop_unused();
    context.metrics.cached_tables.set(service.tables.cache.refresh_all().await as i64);
    service.classes.cache.refresh_all().await;
    service.classes.drop_unused_allowances();
    Ok(())
}

/// Finds the changes that came with no notice, such as a deletion or a restore.
async fn check_caches(service: &Service) -> Result<()> {
    let (tables, classes) = (&service.tables.cache, &service.classes.cache);
    tables.check(&tables.all(), Cause::Check).await?;
    classes.check(&classes.all(), Cause::Check).await
}

/// Follows other servers' changes, until the listening connection drops.
async fn follow_notices(service: Arc<Service>) -> Result<()> {
    let mut listener = service.context.store.listen().await?;
    // Any notice that came before the listening began was missed.
    check_caches(&service).await?;
    while let Some(notices) = listener.next().await? {
        service.tables.cache.follow_notices(&notices).await?;
        service.classes.cache.follow_notices(&notices).await?;
    }
    tracing::warn!("the listening connection dropped");
    Ok(())
}

async fn report(service: Arc<Service>, reporter: Arc<Reporter>) -> Result<()> {
    reporter.report(&service.context).await?;
    service.context.make_up_for_silent_servers().await
}

async fn read_presence(service: Arc<Service>) -> Result<()> {
    let (tables, classes) = (&service.tables.cache, &service.classes.cache);
    tables.read_presence(&tables.all()).await?;
    classes.read_presence(&classes.all()).await
}

async fn expire_tables(service: Arc<Service>, kind: Expiring, age: Duration) -> Result<()> {
    let tables = service.context.store.expire(kind, age).await?;
    if tables > 0 {
        tracing::info!(tables, ?kind, "expired");
    }
    Ok(())
}

async fn expire_classes(service: Arc<Service>, are_lasting: bool, age: Duration) -> Result<()> {
    let classes = service.context.store.expire_classes(are_lasting, age).await?;
    if classes > 0 {
        tracing::info!(classes, are_lasting, "expired");
    }
    Ok(())
}

struct Jobs<'a> {
    service: &'a Arc<Service>,
    tasks: JoinSet<()>,
}

impl Jobs<'_> {
    /// Runs a job now, and then once in each period, even after an error or a panic.
    fn every<F>(
        &mut self,
        period: Duration,
        name: &'static str,
        job: impl Fn(Arc<Service>) -> F + Send + 'static,
    ) where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let service = self.service.clone();
        let mut ticks = tokio::time::interval(period);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        self.tasks.spawn(async move {
            loop {
                ticks.tick().await;
                service.context.tasks.run(name, job(service.clone()).boxed()).await;
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;
    use crate::metrics::{INTERNAL, Metrics};
    use crate::store::Store;

    #[tokio::test]
    async fn a_job_that_panics_is_counted_and_runs_again() {
        let ((store, _folder), metrics) = (Store::temporary().await, Metrics::new());
        let service = Service::new(store, &Config::default(), &metrics).await.unwrap();
        let mut jobs = Jobs { service: &service, tasks: JoinSet::new() };
        let (started, mut starts) = mpsc::unbounded_channel();
        jobs.every(Duration::from_millis(1), "test", move |_| {
            started.send(()).unwrap();
            async { panic!("on purpose") }
        });
        assert_eq!([starts.recv().await, starts.recv().await], [Some(()); 2]);
        assert!(metrics.errors(INTERNAL).get() >= 1);
    }
}
