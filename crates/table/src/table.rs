use misere_rules::Game;
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::fixture::Fixture;
use crate::offers::Proposed;
use crate::{
    BySeat, Millis, Moment, Name, Offer, Opponent, Refusal, Remark, Round, Seat, Settings,
    TimeControl,
};

/// Where a table stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
pub enum Status {
    /// The guest's seat is free.
    Waiting,
    /// A game is running.
    Playing,
    /// The last game has ended.
    Finished,
}

/// The results of a table's finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "utoipa", derive(utoipa::ToSchema))]
pub struct Score {
    /// Games won by each seat.
    pub wins: BySeat<u32>,
    /// Games drawn.
    pub draws: u32,
}

/// Two seats and their current game. Every change makes a new table with a higher version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub(crate) version: u64,
    /// The version made by the last takeback or rematch.
    pub(crate) rewound: u64,
    pub(crate) opponent: Opponent,
    pub(crate) joined: bool,
    pub(crate) hints: bool,
    pub(crate) names: BySeat<Option<Name>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) renames: BySeat<u8>,
    pub(crate) score: Score,
    pub(crate) round: Round,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) timing: Option<(TimeControl, Clock)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) offer: Option<Offer>,
    /// The other seat's, which was open when `offer` was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) earlier_offer: Option<Offer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) proposed: Option<Proposed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) declined: Option<Offer>,
    /// The draws and takebacks declined before that, since the last move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) declined_earlier: Vec<Offer>,
    /// When a rematch was last declined.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) declined_at: Option<Millis>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) remark: Option<Remark>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) taken_back: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fixture: Option<Fixture>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Table {
    /// How often a seat's name can be set after sitting down. More would make a chat of it.
    pub const MAX_RENAMES: u8 = 3;
    /// How long an opponent must have been gone before a timed game can be claimed.
    pub const CLAIM_AFTER: Millis = 30_000;

    /// A table with its host seated.
    ///
    /// # Errors
    /// If the start position is finished.
    pub fn new(settings: Settings, starter: Seat, host: Option<Name>) -> Result<Table, Refusal> {
        if settings.start.outcome().is_some() {
            return Err(Refusal::StartFinished);
        }
        Ok(Table {
            version: 1,
            rewound: 0,
            opponent: settings.opponent,
            joined: settings.opponent != Opponent::Invited,
            hints: settings.hints,
            names: BySeat { host, guest: None },
            renames: BySeat::default(),
            score: Score::default(),
            round: Round { number: 1, starter, game: Game::new(settings.start), ending: None },
            timing: settings.clock.map(|control| (control, Clock::new(control))),
            offer: None,
            earlier_offer: None,
            proposed: None,
            declined: None,
            declined_earlier: Vec::new(),
            declined_at: None,
            remark: None,
            taken_back: false,
            fixture: None,
        })
    }

    /// A new table for one device, with the second player's name. Any other stays as it is.
    #[must_use]
    pub fn with_local_guest(mut self, name: Option<Name>) -> Table {
        if self.opponent == Opponent::Local && self.version == 1 {
            self.names.guest = name;
        }
        self
    }

    /// The table with its guest seated.
    ///
    /// # Errors
    /// If it has one already.
    pub fn join(&self, guest: Option<Name>) -> Result<Table, Refusal> {
        if self.joined {
            return Err(Refusal::TableFull);
        }
        let mut table = self.next_version();
        table.joined = true;
        table.names.guest = guest;
        Ok(table)
    }

    /// The same table one version later, for a change to data that is stored along with it.
    #[must_use]
    pub fn next_version(&self) -> Table {
        Table { version: self.version + 1, ..self.clone() }
    }

    /// Starts at 1, and grows by one with every change.
    pub fn version(&self) -> u64 {
        self.version
    }

    /// What the current game is played with.
    pub fn settings(&self) -> Settings {
        let clock = self.timing.map(|(control, _)| control);
        Settings {
            start: self.round.game.start(),
            opponent: self.opponent,
            clock,
            hints: self.hints,
        }
    }

    /// Whether it waits, plays or has finished.
    pub fn status(&self) -> Status {
        match (self.joined, self.round.ending) {
            (false, _) => Status::Waiting,
            (true, None) => Status::Playing,
            (true, Some(_)) => Status::Finished,
        }
    }

    /// The current game. A rematch replaces it, so keep it first if you want it.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Who is to move, while a game is running.
    pub fn turn(&self) -> Option<Seat> {
        (self.status() == Status::Playing).then(|| self.round.to_move())
    }

    /// The name that a player gave.
    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.names[seat].as_ref()
    }

    /// The table one version later, without the seat's name. On one device, both names go.
    #[must_use]
    pub fn without_names_given_by(&self, seat: Seat) -> Table {
        let mut next = self.with_name(seat, None);
        if self.opponent == Opponent::Local {
            next.names = BySeat::default();
        }
        next
    }

    /// How many more times `seat` can set its name.
    pub fn renames_left(&self, seat: Seat) -> u8 {
        if self.is_match() { 0 } else { Table::MAX_RENAMES.saturating_sub(self.renames[seat]) }
    }

    /// The results so far, the current game included once it ends.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The last reaction, until its speaker's next move.
    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    /// Whether the board last changed by a takeback, in a game that still runs.
    pub fn was_taken_back(&self) -> bool {
        self.taken_back
    }

    /// Each player's time at `now`, if the table has a clock.
    pub fn time_left(&self, now: Millis) -> Option<BySeat<Millis>> {
        self.timing.map(|(_, clock)| BySeat::from_fn(|seat| clock.left(seat, now)))
    }

    /// When the player to move loses on time, if the clock is running.
    pub fn deadline(&self) -> Option<Millis> {
        self.timing.and_then(|(_, clock)| clock.deadline())
    }

    /// Whether `seat` may claim the game. One whose clock is not running waits for ever.
    pub fn can_claim(&self, seat: Seat, moment: Moment) -> bool {
        self.deadline().is_some()
            && self.opponent == Opponent::Invited
            && moment.now.saturating_sub(moment.last_seen[seat.other()]) >= Table::CLAIM_AFTER
    }
}
