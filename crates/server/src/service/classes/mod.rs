//! Operations on classes, and on their tournaments, questions and homework.

mod access;
mod answers;
mod cleanup;
mod commit;
mod finding;
mod members;
mod row;
mod teacher;
mod tournaments;

use std::sync::Arc;

use misere_table::Millis;

pub use self::finding::Found;
pub use self::teacher::NewActivity;
use self::tournaments::{Allowance, PitfallsCache};
pub use self::tournaments::{Pitfalls, TournamentSnapshot};
use super::live::{Author, Cache, Live, Worker};
use super::{Context, Error, Result, Tables};
use crate::ids::{ClassId, Client, TableId};
use crate::setup::Config;
use crate::store::{self, ClassRow, Store, Stored, TableRow};

type LiveClass = Arc<Live<ClassRow>>;

pub struct Classes {
    pub cache: Cache<ClassRow>,
    tables: Arc<Tables>,
    pitfalls: PitfallsCache,
    /// `None` if the operator has turned the limits off.
    allowance: Option<Allowance>,
}

impl Classes {
    pub(super) fn new(context: &Arc<Context>, tables: &Arc<Tables>, config: &Config) -> Classes {
        let pitfalls = PitfallsCache::default();
        let allowance = config.rate_limit.then(Allowance::default);
        Classes { cache: Cache::new(context), tables: tables.clone(), pitfalls, allowance }
    }

    /// Records the address of one of the class's people. Its matches count against that.
    pub fn note_address(&self, id: ClassId, client: Client) {
        self.allowance.iter().for_each(|allowance| allowance.note_address(id, client));
    }

    pub(super) fn drop_unused_allowances(&self) {
        let is_cached = |id: ClassId| self.cache.cached(id.into()).is_some();
        let now = self.cache.context.uptime.now();
        self.allowance.iter().for_each(|allowance| allowance.drop_unused(is_cached, now));
    }

    fn store(&self) -> &Store {
        &self.cache.context.store
    }

    /// Lets `edit` change a copy of the class, and stores the copy if it then differs.
    async fn change(
        &self,
        live: &LiveClass,
        author: Author,
        edit: impl Fn(&mut ClassRow, Millis) -> Result<()> + Sync,
    ) -> Result<Arc<Stored<ClassRow>>> {
        self.cache.change(live, author, &|row, now| edited(row, |copy| edit(copy, now))).await
    }

    /// Changes a match's table. A table that is gone or damaged needs no change, since its match
    /// counts as over.
    async fn change_table(
        &self,
        id: TableId,
        author: Author,
        edit: impl Fn(&TableRow, Millis) -> Option<TableRow> + Sync,
    ) -> Result<()> {
        let cache = &self.tables.cache;
        let changed = async {
            let table = cache.open_or_set_aside(id).await?;
            cache.change(&table, author, &|row, now| Ok(edit(row, now))).await
        };
        match changed.await {
            Ok(_) | Err(Error::NoTable | Error::Store(store::Error::RowDamaged)) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

impl Worker for Classes {
    type Row = ClassRow;

    fn cache(&self) -> &Cache<ClassRow> {
        &self.cache
    }

    async fn work(&self, live: &LiveClass) -> Result<()> {
        let now = self.cache.context.uptime.now();
        if live.stored().idle_end().is_some_and(|at| at <= now) {
            // An empty edit is enough: every change first stores what time alone has changed.
            self.change(live, Author::Server, |_, _| Ok(())).await?;
        }
        // A failure at an old table is returned last, so that it does not hold up the games.
        let cleaned = self.clean_up(live).await;
        self.run_tournament(live).await.and(cleaned)
    }
}

/// Returns an edited copy of the row, or `None` if the edit changed nothing.
fn edited(
    row: &ClassRow,
    edit: impl FnOnce(&mut ClassRow) -> Result<()>,
) -> Result<Option<ClassRow>> {
    let mut copy = row.clone();
    edit(&mut copy)?;
    Ok((copy != *row).then_some(copy))
}
