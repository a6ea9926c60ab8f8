//! Classes. Each is a live row, with related rows for its keys, members, activities and matches.
//! Answers are rows of their own, and do not change the class's.

mod activities;
mod answers;
mod conversion;
mod deleting;
mod keys;
mod matches;
mod row;

pub use self::activities::INSERT_ACTIVITY;
pub use self::answers::{Answer, Answers, NewAnswer};
pub use self::conversion::convert_tournament;
pub use self::keys::{INSERT_KEY, INSERT_MEMBER};
pub use self::matches::{INSERT_MATCH, MatchRow};
pub use self::row::{ClassRow, Cleanup, CleanupKind, Device, StoredCode};
