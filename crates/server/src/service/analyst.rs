//! Answers readers' questions about positions and games, and remembers the latest answers.

use std::hash::Hash;
use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use misere_rules::{Game, Position};
use misere_solver::{Analysis, Review, Solver};
use parking_lot::Mutex;

use super::workers::Workers;
use crate::error::Result;

type Cache<Q, A> = Mutex<LruCache<Q, Arc<A>>>;

pub struct Analyst {
    workers: Workers,
    analyses: Cache<Position, Analysis>,
    reviews: Cache<Game, Review>,
}

/// It takes its memory as it fills.
fn cache<Q: Hash + Eq, A>(entries: usize) -> Cache<Q, A> {
    let mut cache = LruCache::unbounded();
    cache.resize(NonZeroUsize::new(entries).unwrap_or(NonZeroUsize::MIN));
    Mutex::new(cache)
}

impl Analyst {
    pub fn new() -> Analyst {
        Analyst { workers: Workers::for_analysis(), analyses: cache(20_000), reviews: cache(1000) }
    }

    pub async fn analyse(&self, position: Position) -> Result<Arc<Analysis>> {
        self.remembered(&self.analyses, position, |solver, &it| solver.analyse(it)).await
    }

    pub async fn review(&self, game: Game) -> Result<Arc<Review>> {
        self.remembered(&self.reviews, game, Solver::review).await
    }

    pub async fn play_out(&self, game: Game) -> Result<Game> {
        self.run(|solver| solver.play_out(game)).await
    }

    /// Any other costly work that a reader asks for.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Solver) -> T + Send + 'static,
    ) -> Result<T> {
        self.workers.run(job).await
    }

    async fn remembered<Q, A>(
        &self,
        cache: &Cache<Q, A>,
        question: Q,
        solve: fn(&mut Solver, &Q) -> A,
    ) -> Result<Arc<A>>
    where
        Q: Hash + Eq + Send + 'static,
        A: Send + Sync + 'static,
    {
        if let Some(known) = cache.lock().get(&question) {
            return Ok(known.clone());
        }
        let (answer, question) =
            self.run(move |it| (Arc::new(solve(it, &question)), question)).await?;
        cache.lock().put(question, answer.clone());
        Ok(answer)
    }
}
