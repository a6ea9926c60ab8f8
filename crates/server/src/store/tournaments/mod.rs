//! Tournaments. Each is one row, and has a row for each match and each credential.

mod commit;
mod matches;
mod members;
mod queries;
mod row;

pub use self::commit::{NewMatch, TournamentChange};
pub use self::matches::MatchRow;
pub use self::row::StoredTournament;
