use std::ops::RangeInclusive;

use misere_rules::{Position, Rules};
use misere_table::{Settings, TimeControl};
use serde::{Deserialize, Serialize};

use crate::{Refusal, title};

/// When players are paired, and for how long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// Players are paired whenever they are free, for this many minutes.
    Open(u32),
    /// All players are paired together, for this many rounds.
    Rounds(u32),
}

impl Pace {
    /// The lengths that an open tournament may have.
    pub const MINUTES: RangeInclusive<u32> = 1..=240;
    /// The numbers of rounds allowed.
    pub const ROUNDS: RangeInclusive<u32> = 1..=50;
    /// The default length of an open tournament.
    pub const USUAL_MINUTES: u32 = 15;
    /// The default number of rounds.
    pub const USUAL_ROUNDS: u32 = 5;
}

/// What the organiser chooses. Start from the default and change what you need.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Plan {
    /// The title as somebody typed it. It may hold markup characters.
    pub title: Option<String>,
    /// Where every game begins, and under which rules.
    #[serde(with = "misere_table::stored::position")]
    pub start: Position,
    /// The clock of every game.
    pub clock: TimeControl,
    /// Whether the boards point out moves that lose at once.
    pub hints: bool,
    /// When players are paired.
    pub pace: Pace,
    /// Whether each round after the first waits for [`Command::StartRound`](crate::Command).
    #[serde(default)]
    pub has_manual_rounds: bool,
}

impl Plan {
    /// The settings of each match's table.
    pub fn settings(&self) -> Settings {
        Settings { clock: Some(self.clock), hints: self.hints, ..Settings::new(self.start) }
    }

    pub(crate) fn checked(mut self) -> Result<Plan, Refusal> {
        self.title = title::read(self.title.as_deref().unwrap_or_default())?;
        let is_in_range = match self.pace {
            Pace::Open(minutes) => Pace::MINUTES.contains(&minutes),
            Pace::Rounds(rounds) => Pace::ROUNDS.contains(&rounds),
        };
        if !is_in_range {
            Err(Refusal::LengthOutOfRange)
        } else if self.start.outcome().is_some() {
            Err(Refusal::StartFinished)
        } else {
            Ok(self)
        }
    }
}

/// 15 minutes of open pairing under 3×3 misère, at one minute plus two seconds a move.
impl Default for Plan {
    fn default() -> Plan {
        Plan {
            title: None,
            start: Position::new(Rules::default()),
            clock: TimeControl::new(60, 2).expect("these times are in range"),
            hints: false,
            pace: Pace::Open(Pace::USUAL_MINUTES),
            has_manual_rounds: false,
        }
    }
}
