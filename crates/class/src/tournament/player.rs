use misere_table::Millis;
use serde::{Deserialize, Serialize};

use crate::MemberId;

/// Whether a player wants to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    /// The player wants to be paired.
    Playing,
    /// The player is taking a break.
    Left,
    /// The player forfeited a match, or the organiser marked them as away. They have not come back.
    #[serde(rename = "forfeited")]
    Away,
}

/// A member in a tournament, with their results in games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
    /// Rounds in which there was no opponent for them.
    pub byes: u32,
    /// Whether they want to be paired.
    pub attendance: Attendance,
    /// The first and the last of the rounds that the player has missed since their last match,
    /// by not being present.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missed_rounds: Option<(u32, u32)>,
    /// When the player got a bye, if they have not been seen since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unseen_bye_at: Option<Millis>,
    /// The opponent of each match, in order.
    pub(crate) opponents: Vec<MemberId>,
    /// When the player can next be paired.
    pub(crate) free_at: Millis,
}

impl Player {
    pub(crate) fn new(now: Millis) -> Player {
        Player {
            wins: 0,
            draws: 0,
            losses: 0,
            byes: 0,
            attendance: Attendance::Playing,
            missed_rounds: None,
            unseen_bye_at: None,
            opponents: Vec::new(),
            free_at: now,
        }
    }

    /// The points: two for a win or a bye, and one for a draw.
    pub fn points(&self) -> u32 {
        2 * (self.wins + self.byes) + self.draws
    }

    pub(crate) fn mark_away(&mut self) {
        self.attendance = Attendance::Away;
        self.lose_unseen_bye();
    }

    /// Takes back a bye that was given to a player who had already left.
    pub(crate) fn lose_unseen_bye(&mut self) {
        if self.unseen_bye_at.take().is_some() {
            self.byes -= 1;
        }
    }
}
