//! A class: its members, and the tournaments, questions and homework that its teacher starts.
//!
//! There is no I/O here, and no system clock. The caller says what time it is and who is present,
//! opens a table for each match, and reports how each stands.
//!
//! ```
//! use misere_class::{Class, Command, MatchReport, Plan};
//! use misere_table::{BySeat, Score};
//!
//! let mut class = Class::new("7B")?;
//! class.join("Aino".parse()?, 0)?;
//! class.join("Eero".parse()?, 0)?;
//! let number = class.begin_tournament(Plan::default(), 0, 0)?;
//! class.command(number, &Command::Start, 0)?;
//!
//! class.run_tournament(|tournament| {
//!     let matches = tournament.advance(0, |_| Some(0));
//!     let score = Score { wins: BySeat { host: 1, guest: 0 }, draws: 1 };
//!     let report = MatchReport { score, is_over: true, has_forfeited: BySeat::default() };
//!     tournament.record(matches[0].number, report, 60_000);
//! });
//!
//! let leader = class.tournament().expect("it is still on").standings()[0];
//! assert_eq!(class.name(leader.id).as_str(), "Aino");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Class`] and a [`Set`] can be stored with serde.

mod activity;
mod class;
mod members;
mod questions;
mod refusal;
mod results;
mod set;
mod title;
mod tournament;

pub use activity::{Activity, Kind};
pub use class::Class;
pub use members::MemberId;
pub use questions::{QuestionId, Questions, Stage};
pub use refusal::Refusal;
pub use results::{Grade, Total};
pub use set::{Question, Set, Topic};
pub use title::MAX_TITLE_CHARS;
pub use tournament::{
    Attendance, Command, Match, MatchReport, Pace, Plan, Player, Standing, Status, Tournament,
};
