//! Reading what people write. Each reader takes whatever can mean only one thing, and refuses the
//! rest with the cause.

mod board;
mod drawn;
mod items;
mod listed;
mod move_list;
mod numbering;
mod record;
mod record_error;
mod result;
mod words;

pub use self::record_error::RecordError;
pub(crate) use self::words::{MARK_PREPOSITIONS, RuleWord, rule_words};
