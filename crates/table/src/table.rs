use misere_rules::Game;
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::{
    BySeat, Millis, Moment, Name, Offer, Opponent, Proposal, Refusal, Remark, Round, Seat,
    Settings, TimeControl,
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
    pub(crate) score: Score,
    pub(crate) round: Round,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) timing: Option<(TimeControl, Clock)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) offer: Option<Offer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) declined: Option<Offer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) remark: Option<Remark>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) taken_back: bool,
}

impl Table {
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
            score: Score::default(),
            round: Round { number: 1, starter, game: Game::new(settings.start), ending: None },
            timing: settings.clock.map(|control| (control, Clock::new(control))),
            offer: None,
            declined: None,
            remark: None,
            taken_back: false,
        })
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

    /// What the table was created with.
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

    /// The results so far, the current game included once it ends.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The offer that awaits an answer. It lapses at the next move.
    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// The offer last declined, until the next move.
    pub fn declined(&self) -> Option<Offer> {
        self.declined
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

    /// Whether `seat` may make this offer now.
    pub fn can_offer(&self, seat: Seat, what: Proposal) -> bool {
        self.check_offer(Offer { by: seat, what }).is_ok()
    }

    /// Whether `seat` may claim the game. An untimed game waits for ever.
    pub fn can_claim(&self, seat: Seat, moment: Moment) -> bool {
        self.status() == Status::Playing
            && self.timing.is_some()
            && self.opponent == Opponent::Invited
            && moment.now.saturating_sub(moment.last_seen[seat.other()]) >= Table::CLAIM_AFTER
    }
}
