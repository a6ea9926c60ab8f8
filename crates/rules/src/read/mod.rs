//! Reading what people write. Each reader takes whatever can mean only one thing, and refuses the
//! rest with the cause.

mod board;
mod drawn;
mod listed;
mod move_list;
mod record;
mod result;
mod words;

pub use self::record::RecordError;
pub(crate) use self::words::{MARK_PREPOSITIONS, RuleWord, rule_words};
