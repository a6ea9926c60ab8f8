//! One piece of work, which any number of askers can wait for.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use misere_solver::Solver;
use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::SetOnce;

use crate::metrics::Metrics;
use crate::service::{Error, Result};

type Work<T> = Box<dyn FnOnce(&mut Solver) -> T + Send>;

/// Only its askers keep it alive, so it is dropped unstarted when the last of them leaves.
pub struct Job<T> {
    work: Mutex<Option<Work<T>>>,
    answer: SetOnce<Result<T>>,
    counts: Arc<Counts>,
}

/// What has become of one queue's jobs.
pub struct Counts {
    pub waiting: Gauge,
    done: Counter,
    dropped: Counter,
    failed: Counter,
}

impl Counts {
    pub fn new(queue: &'static str, metrics: &Metrics) -> Counts {
        Counts {
            waiting: metrics.solver_waiting(queue),
            done: metrics.solver_jobs(queue, "done"),
            dropped: metrics.solver_jobs(queue, "dropped"),
            failed: metrics.solver_jobs(queue, "failed"),
        }
    }
}

impl<T: Clone> Job<T> {
    pub fn new(work: Work<T>, counts: Arc<Counts>) -> Job<T> {
        counts.waiting.inc();
        Job { work: Mutex::new(Some(work)), answer: SetOnce::new(), counts }
    }

    pub fn has_started(&self) -> bool {
        self.work.lock().is_none()
    }

    pub async fn answer(&self) -> Result<T> {
        self.answer.wait().await.clone()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        if self.work.get_mut().is_some() {
            self.counts.waiting.dec();
            self.counts.dropped.inc();
        }
    }
}

/// A job, whatever its answer's type.
pub trait Runnable: Send + Sync {
    /// Does the work, unless another thread has taken it.
    fn run(&self, solver: &mut Solver);
}

impl<T: Send + Sync> Runnable for Job<T> {
    fn run(&self, solver: &mut Solver) {
        let Some(work) = self.work.lock().take() else { return };
        self.counts.waiting.dec();
        // A solver holds only scratch memory, so a panic leaves it as good as new.
        let answer = catch_unwind(AssertUnwindSafe(|| work(solver)));
        match answer {
            Ok(_) => self.counts.done.inc(),
            Err(_) => self.counts.failed.inc(),
        };
        let _ = self.answer.set(answer.map_err(|_| Error::SolverFailed));
    }
}
