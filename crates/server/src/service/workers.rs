//! Solving runs on threads of its own, so that no game waits for it.

use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};
use misere_solver::Solver;
use thread_priority::ThreadPriority;
use tokio::sync::oneshot;

use crate::error::{Error, Result};

const ANALYSIS_QUEUE: usize = 32;
const BOT_QUEUE: usize = 1024;
/// Each may hold 52 MB while it works.
const MOST_THREADS: usize = 4;
/// After this long without work, a thread gives its memory back.
const IDLE: Duration = Duration::from_secs(10);

type Job = Box<dyn FnOnce(&mut Solver) + Send>;

/// Threads behind a bounded queue. They end when it is dropped.
pub struct Workers(Sender<Job>);

impl Workers {
    pub fn for_bots() -> Workers {
        Workers::new("bot", 1, BOT_QUEUE, || {})
    }

    /// They take half the cores at most, and only the time that games leave over.
    pub fn for_analysis() -> Workers {
        Workers::new("analysis", 2, ANALYSIS_QUEUE, || drop(ThreadPriority::Min.set_for_current()))
    }

    /// `start` runs first on each thread.
    fn new(name: &str, cores_per_thread: usize, queue: usize, start: fn()) -> Workers {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = (cores / cores_per_thread).clamp(1, MOST_THREADS);
        let (sender, jobs) = crossbeam_channel::bounded(queue);
        for jobs in std::iter::repeat_n(jobs, threads) {
            let thread = std::thread::Builder::new().name(name.into()).spawn(move || {
                start();
                work(&jobs);
            });
            if let Err(cause) = thread {
                tracing::error!(%cause, name, "cannot start a thread");
            }
        }
        Workers(sender)
    }

    /// Refuses at once when the queue is full.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Solver) -> T + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let job = Box::new(move |solver: &mut Solver| drop(answer.send(job(solver))));
        self.0.try_send(job).map_err(|_| Error::Busy)?;
        answered.await.map_err(|_| Error::Internal("a solver thread has died".into()))
    }
}

fn work(jobs: &Receiver<Job>) {
    let mut solver = Solver::new();
    loop {
        match jobs.recv_timeout(IDLE) {
            Ok(job) => job(&mut solver),
            Err(RecvTimeoutError::Timeout) => solver = Solver::new(),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
