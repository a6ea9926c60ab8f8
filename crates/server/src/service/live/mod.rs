//! The code that tables and classes share: a cache of the rows in use, the write path, and
//! scheduled work. The database is authoritative, and the cache follows it.

mod cache;
mod due;
mod presence_guard;
mod row;
mod write;

use misere_table::Millis;

pub use self::cache::{Cache, Cause};
pub use self::due::{Worker, start_due_work, start_overdue_work, start_work};
pub use self::presence_guard::PresenceGuard;
pub use self::row::{Live, Snapshot};
pub use self::write::{Author, Holder};
use super::{Context, Error, Result, Service};
use crate::ids::{Key, RowId};
use crate::store::{Related, Row};

/// What differs from one kind of live row to another.
pub trait LiveRow: Row {
    /// What readers need besides the row, worked out once for all of them. It may depend on the
    /// time and on who is present.
    type Summary: PartialEq + Send + Sync;

    const NOT_FOUND: Error;

    fn cache(service: &Service) -> &Cache<Self>;

    fn summarise(&self, id: Self::Id, context: &Context) -> Self::Summary;

    /// The queue in which a participant's changes wait: 0 or 1. A stranger has `None`.
    fn queue_of(&self, key: Option<Key>) -> Option<usize>;

    /// Returns the key if it belongs to a class's teacher or member. Rate limits count those
    /// one by one, since a whole school may share an address.
    fn member(&self, key: Option<Key>) -> Option<Key>;

    /// Another row at which this row's participants count as present too.
    fn parent(&self) -> Option<RowId> {
        None
    }

    /// The row after a change that time alone makes, if one is due. It is stored before any edit.
    fn advanced(&self, _: Self::Id, _now: Millis, _: &Context) -> Option<Self> {
        None
    }

    /// Whether a change to this row puts off its deletion.
    fn is_kept_longer_by(&self, _: Author) -> bool {
        true
    }

    /// Called when a change by this server has been stored.
    fn after_commit(&self, _: &Context) {}

    /// Completes a row that is about to be stored, and returns the rows to store along with it.
    fn prepare_commit(
        &mut self,
        id: Self::Id,
        before: Option<&Self>,
        author: Author,
        context: &Context,
    ) -> Result<Vec<Related>>;
}
