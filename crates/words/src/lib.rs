//! Every text that a player reads, made from typed values.
//!
//! ```
//! use misere_rules::{Position, Rules};
//! use misere_words::Language;
//!
//! let rules = Rules::default();
//! assert_eq!(Language::English.rules_summary(rules), "Three in a row loses.");
//! assert_eq!(Language::English.situation(Position::new(rules)), "X to move");
//! ```
//!
//! The texts are Fluent messages in `locales/`. Their wording may change in any release.

mod class;
mod errors;
mod exercises;
mod game;
mod language;
mod messages;
mod proofs;
mod study;
mod table;

pub use game::letter;
pub use language::Language;
pub use messages::Argument;
pub use table::Person;
