//! A table for a tournament's match: two games, one with each starter, which keep their own time.

use serde::{Deserialize, Serialize};

use crate::{BySeat, Ending, Millis, Name, Reason, Refusal, Seat, Settings, Status, Table};

const GAMES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fixture {
    /// When the turn, or the pause between the games, began.
    pub since: Millis,
    forfeited_by: Option<Seat>,
    is_called_off: bool,
}

impl Table {
    /// In a match, how long each player has for their first move of a game.
    pub const FIRST_MOVE_WITHIN: Millis = 30_000;
    /// How long a match shows the result of a game before it goes on.
    pub const RESULT_SHOWN_FOR: Millis = 4000;

    /// A table with both players seated, for two games. It has no takebacks, rematches or renames.
    ///
    /// # Errors
    /// If the start position is finished.
    pub fn for_match(
        settings: Settings,
        names: BySeat<Name>,
        now: Millis,
    ) -> Result<Table, Refusal> {
        let mut table = Table::new(settings, Seat::Host, Some(names.host))?;
        table.joined = true;
        table.names.guest = Some(names.guest);
        table.fixture = Some(Fixture { since: now, forfeited_by: None, is_called_off: false });
        Ok(table)
    }

    /// Whether it was made by [`for_match`](Table::for_match).
    pub fn is_match(&self) -> bool {
        self.fixture.is_some()
    }

    /// Whether it is a match with nothing left to play.
    pub fn is_match_over(&self) -> bool {
        let is_last_game = self.round.number >= GAMES || self.was_called_off();
        self.is_match() && self.status() == Status::Finished && is_last_game
    }

    /// Who has forfeited the rest of the match.
    pub fn forfeited_by(&self) -> Option<Seat> {
        self.fixture?.forfeited_by
    }

    /// Whether the match was ended by [`called_off`](Table::called_off).
    pub fn was_called_off(&self) -> bool {
        self.fixture.is_some_and(|fixture| fixture.is_called_off)
    }

    /// When the player to move forfeits the match, while they have yet to move in this game.
    pub fn first_move_deadline(&self) -> Option<Millis> {
        let is_first_move = self.turn().is_some() && self.round.game.moves().len() < 2;
        Some(self.fixture.filter(|_| is_first_move)?.since + Table::FIRST_MOVE_WITHIN)
    }

    /// When the table next changes by itself, unless somebody acts.
    pub fn due_at(&self) -> Option<Millis> {
        self.deadline().or(self.first_move_deadline()).or(self.next_game_at())
    }

    /// The table after what is [due](Table::due_at) at `now`: a fallen flag, a forfeit or a match's
    /// second game. It is one step, and more may be due after it.
    pub fn advanced(&self, now: Millis) -> Option<Table> {
        self.due_at().filter(|&due| due <= now)?;
        if self.deadline().is_some() {
            return self.flagged(now);
        }
        if let Some(absentee) = self.turn().or(self.forfeited_by()) {
            return self.forfeited(absentee, now);
        }
        let mut next = self.next_version();
        next.start_next_game(self.settings(), now);
        Some(next)
    }

    /// The match with the running or next game lost by `seat`, unless it is over. If a game is
    /// left after that, it is due to be lost too.
    pub fn forfeited(&self, seat: Seat, now: Millis) -> Option<Table> {
        let fixture = self.fixture.filter(|_| !self.is_match_over())?;
        let mut next = self.next_version();
        next.fixture = Some(Fixture { forfeited_by: Some(seat), ..fixture });
        if next.status() == Status::Finished {
            next.start_next_game(self.settings(), now);
        }
        next.finish(Ending { winner: Some(seat.other()), reason: Reason::Abandoned }, now);
        Some(next)
    }

    /// The match ended here, unless it is over. A running game is drawn, and no other follows.
    pub fn called_off(&self, now: Millis) -> Option<Table> {
        let fixture = self.fixture.filter(|_| !self.is_match_over())?;
        let mut next = self.next_version();
        next.fixture = Some(Fixture { is_called_off: true, ..fixture });
        if next.status() == Status::Playing {
            next.finish(Ending { winner: None, reason: Reason::Agreement }, now);
        }
        Some(next)
    }

    /// The table with a name replaced or removed by somebody in charge. It counts as no rename.
    #[must_use]
    pub fn with_name(&self, seat: Seat, name: Option<Name>) -> Table {
        let mut next = self.next_version();
        next.names[seat] = name;
        next
    }

    fn next_game_at(&self) -> Option<Millis> {
        let is_between_games = self.status() == Status::Finished && !self.is_match_over();
        let fixture = self.fixture.filter(|_| is_between_games)?;
        let pause = if fixture.forfeited_by.is_some() { 0 } else { Table::RESULT_SHOWN_FOR };
        Some(fixture.since + pause)
    }
}
