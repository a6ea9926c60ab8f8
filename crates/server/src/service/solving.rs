//! Solving runs on threads of its own, so that no game waits for it.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};
use lru::LruCache;
use misere_rules::Position;
use misere_solver::{Analysis, Solver};
use parking_lot::Mutex;
use thread_priority::ThreadPriority;
use tokio::sync::oneshot;

use crate::error::{Error, Result};

const QUEUE: usize = 32;
const BOT_QUEUE: usize = 1024;
const CACHE: NonZeroUsize = NonZeroUsize::new(20_000).unwrap();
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

/// Answers readers' questions, with whatever time the games leave over.
pub struct Analyst {
    workers: Workers,
    cache: Mutex<LruCache<Position, Arc<Analysis>>>,
}

impl Analyst {
    pub fn new() -> Analyst {
        let yield_to_games = || drop(ThreadPriority::Min.set_for_current());
        let mut cache = LruCache::unbounded();
        cache.resize(CACHE);
        Analyst { workers: Workers::new("analysis", 2, QUEUE, yield_to_games), cache: cache.into() }
    }

    /// Any other costly work that a reader asks for.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Solver) -> T + Send + 'static,
    ) -> Result<T> {
        self.workers.run(job).await
    }

    pub async fn analyse(&self, position: Position) -> Result<Arc<Analysis>> {
        if let Some(known) = self.cache.lock().get(&position) {
            return Ok(known.clone());
        }
        let analysis = Arc::new(self.workers.run(move |solver| solver.analyse(position)).await?);
        self.cache.lock().put(position, analysis.clone());
        Ok(analysis)
    }
}
