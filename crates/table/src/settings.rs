use misere_rules::Position;
use serde::{Deserialize, Serialize};

use crate::TimeControl;

/// Who holds the guest's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Opponent {
    /// Whoever accepts the invitation.
    Invited,
    /// The host: two people share one device, and nothing needs accepting.
    Local,
    /// A computer player of this level. The caller acts for it.
    Bot(u8),
}

/// What is fixed when a table is created.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Where every game at the table begins, and under which rules.
    pub start: Position,
    /// Who the host plays.
    pub opponent: Opponent,
    /// The clock, if games are timed.
    pub clock: Option<TimeControl>,
    /// Whether the board points out moves that lose at once.
    pub hints: bool,
}

impl Settings {
    /// An untimed table for an invited friend, without hints.
    pub const fn new(start: Position) -> Settings {
        Settings { start, opponent: Opponent::Invited, clock: None, hints: false }
    }
}
