use std::hash::Hash;
use std::num::NonZeroUsize;
use std::sync::{Arc, Weak};

use lru::LruCache;
use misere_solver::Solver;
use parking_lot::Mutex;

use super::job::Job;
use super::{Asker, Cost, Queue};
use crate::ids::Client;
use crate::service::Result;

/// One kind of question. It remembers the latest answers, and equal questions share one job.
pub struct Memo<Q, A> {
    solve: fn(&mut Solver, &Q) -> A,
    entries: Arc<Mutex<LruCache<Q, Entry<A>>>>,
}

enum Entry<A> {
    Asked(Weak<Job<Arc<A>>>),
    Answered(Arc<A>),
}

enum Found<A> {
    Job(Arc<Job<Arc<A>>>),
    Answer(Arc<A>),
}

impl<Q: Clone + Eq + Hash + Send + 'static, A: Send + Sync + 'static> Memo<Q, A> {
    pub fn new(most_entries: usize, solve: fn(&mut Solver, &Q) -> A) -> Memo<Q, A> {
        // Made this way, it takes its memory only as it fills.
        let mut entries = LruCache::unbounded();
        entries.resize(NonZeroUsize::new(most_entries).unwrap_or(NonZeroUsize::MIN));
        Memo { solve, entries: Arc::new(Mutex::new(entries)) }
    }

    pub async fn ask(
        &self,
        queue: &Queue<Client>,
        asker: Asker<Client>,
        cost: Cost,
        question: Q,
    ) -> Result<Arc<A>> {
        match self.find_or_start(queue, question) {
            Found::Answer(answer) => Ok(answer),
            Found::Job(job) => queue.wait_for(asker, cost, job).await,
        }
    }

    fn find_or_start(&self, queue: &Queue<Client>, question: Q) -> Found<A> {
        let mut entries = self.entries.lock();
        match entries.get(&question) {
            Some(Entry::Answered(answer)) => return Found::Answer(answer.clone()),
            Some(Entry::Asked(job)) if let Some(job) = job.upgrade() => return Found::Job(job),
            _ => {}
        }
        let (solve, remembered, asked) = (self.solve, self.entries.clone(), question.clone());
        let job = queue.job(move |solver| {
            let answer = Arc::new(solve(solver, &asked));
            remembered.lock().put(asked, Entry::Answered(answer.clone()));
            answer
        });
        entries.put(question, Entry::Asked(Arc::downgrade(&job)));
        Found::Job(job)
    }
}
