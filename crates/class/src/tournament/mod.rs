//! A tournament's players, pairing and standings. It knows the class's members only by id.

mod command;
mod in_class;
mod pairing;
mod plan;
mod player;
mod schedule;
mod standings;

use std::collections::BTreeMap;

use misere_table::Millis;
use serde::{Deserialize, Serialize};

pub use self::command::Command;
pub use self::plan::{Pace, Plan};
pub use self::player::{Attendance, Player};
use self::schedule::RunningMatch;
pub use self::schedule::{Match, MatchReport};
pub use self::standings::Standing;
use crate::{MemberId, Refusal};

/// The stage that a tournament is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Players gather.
    Waiting,
    /// Players are paired, or the last matches are being played.
    Playing,
    /// Nobody is paired, and every clock stands still.
    Paused,
    /// The standings are final.
    Finished,
}

/// A tournament's players and running matches. Finished matches are not kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    plan: Plan,
    status: Status,
    /// Nobody is paired any more, and the tournament finishes with its last match.
    is_closing: bool,
    /// The players, without any who were removed.
    players: BTreeMap<MemberId, Player>,
    /// The players whom the organiser has removed, and may let back in until the finish.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    removed: BTreeMap<MemberId, Player>,
    running: Vec<RunningMatch>,
    last_match: u32,
    round: u32,
    /// The latest round that the organiser has started by hand.
    #[serde(default)]
    released_round: u32,
    /// Who has the bye in this round.
    bye: Option<MemberId>,
    /// The players of a round robin, in the order of its schedule. Empty if there is none.
    roster: Vec<MemberId>,
    /// The time played before the last pause.
    played: Millis,
    /// When the tournament was last started or resumed.
    resumed_at: Millis,
}

impl Tournament {
    /// How long a player counts as present after they were last heard from.
    pub const PRESENT_FOR: Millis = 60_000;

    /// A tournament that waits for players.
    ///
    /// # Errors
    /// If the plan is outside its limits.
    pub fn new(plan: Plan) -> Result<Tournament, Refusal> {
        Ok(Tournament {
            plan: plan.checked()?,
            status: Status::Waiting,
            is_closing: false,
            players: BTreeMap::new(),
            removed: BTreeMap::new(),
            running: Vec::new(),
            last_match: 0,
            round: 0,
            released_round: 0,
            bye: None,
            roster: Vec::new(),
            played: 0,
            resumed_at: 0,
        })
    }

    /// Adds a player, unless pairing has ended.
    pub fn enter(&mut self, id: MemberId, now: Millis) {
        if !self.is_closing {
            self.players.entry(id).or_insert(Player::new(now));
        }
    }

    /// What the organiser has chosen.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Whether the tournament waits, plays, is paused or has finished.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether pairing has ended for good. Matches may still be running.
    pub fn is_closing(&self) -> bool {
        self.is_closing
    }

    /// The latest round, from 1. It is 0 before the first round, and under open pairing.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Who has the bye in the latest round.
    pub fn bye(&self) -> Option<MemberId> {
        self.bye
    }

    /// A player, unless they have been removed.
    pub fn player(&self, id: MemberId) -> Option<&Player> {
        self.players.get(&id)
    }

    /// The players, in the order in which they joined.
    pub fn players(&self) -> impl Iterator<Item = (MemberId, &Player)> {
        self.players.iter().map(|(&id, player)| (id, player))
    }

    /// The removed players, who can still be let back in.
    pub fn removed_players(&self) -> impl Iterator<Item = (MemberId, &Player)> {
        self.removed.iter().map(|(&id, player)| (id, player))
    }

    /// A player, even one who has been removed.
    fn entry_mut(&mut self, id: MemberId) -> Option<&mut Player> {
        self.players.get_mut(&id).or(self.removed.get_mut(&id))
    }

    /// The matches that are being played, oldest first.
    pub fn matches(&self) -> impl ExactSizeIterator<Item = Match> {
        self.running.iter().map(|running| running.paired)
    }

    /// How much longer players are paired, under open pairing.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        let Pace::Open(minutes) = self.plan.pace else { return None };
        let left = (Millis::from(minutes) * 60_000).saturating_sub(self.time_played(now));
        Some(if self.is_closing { 0 } else { left })
    }

    fn time_played(&self, now: Millis) -> Millis {
        match self.status {
            Status::Playing => self.played + now.saturating_sub(self.resumed_at),
            _ => self.played,
        }
    }
}
