//! How actions and time change a table.

use crate::{
    Action, Ending, Guards, Millis, Moment, Name, Offer, Proposal, Reason, Refusal, Remark, Seat,
    Status, Table,
};

impl Table {
    /// The table after `seat` has acted.
    ///
    /// Repeating what already stands, a guarded move, an open offer or a name, gives the table
    /// back at the same version.
    ///
    /// # Errors
    /// If the action is not allowed now. Past the [`deadline`](Table::deadline) none is, until
    /// [`flagged`](Table::flagged) has ended the game.
    pub fn apply(
        &self,
        seat: Seat,
        action: &Action,
        guards: Guards,
        moment: Moment,
    ) -> Result<Table, Refusal> {
        if self.already_stands(seat, action, guards) {
            return Ok(self.clone());
        }
        if self.is_stale(guards)
            || guards.ply.is_some_and(|ply| ply != self.round.game.moves().len())
        {
            return Err(Refusal::Stale);
        }
        let missed_first_move = self.first_move_deadline().is_some_and(|due| due <= moment.now);
        if self.is_overdue(moment.now) || missed_first_move {
            return Err(Refusal::GameOver);
        }
        let (mut next, now) = (self.next_version(), moment.now);
        match *action {
            Action::Move(ref text) => next.play(seat, text, now)?,
            Action::Resign => {
                self.check_playing()?;
                next.finish(Ending { winner: Some(seat.other()), reason: Reason::Resign }, now);
            }
            Action::Claim if self.can_claim(seat, moment) => {
                next.finish(Ending { winner: Some(seat), reason: Reason::Abandoned }, now);
            }
            Action::Claim => return self.check_playing().and(Err(Refusal::CannotClaim)),
            Action::Offer(what) => next.propose(self.terms(seat, what), now)?,
            Action::Accept(what) => next.accept(self.terms(seat.other(), what), now)?,
            Action::OfferRematch(ref changes) => {
                next.propose(self.rematch_terms(seat, changes)?, now)?;
            }
            Action::AcceptRematch(ref changes) => {
                next.accept(self.rematch_terms(seat.other(), changes)?, now)?;
            }
            Action::Decline(what) => next.decline(Offer { by: seat.other(), what }, now)?,
            Action::Rename(ref name) => next.rename(seat, name)?,
            Action::React(_) if !self.joined => return Err(Refusal::NotStarted),
            Action::React(what) => next.remark = Some(Remark { by: seat, what }),
        }
        Ok(next)
    }

    /// The table with the game lost on time, if its deadline has passed.
    pub fn flagged(&self, now: Millis) -> Option<Table> {
        self.is_overdue(now).then(|| {
            let mut next = self.next_version();
            next.finish(
                Ending { winner: Some(self.round.to_move().other()), reason: Reason::Time },
                now,
            );
            next
        })
    }

    /// The table as if the turn had begun at `now`, for a player whose wait is not their own, such
    /// as a computer that had to queue for a processor. The version stays.
    #[must_use]
    pub fn with_turn_restarted(&self, now: Millis) -> Table {
        let mut table = self.clone();
        if let Some((_, clock)) = &mut table.timing {
            clock.restart(now);
        }
        table
    }

    /// Who acts when one person holds both seats: the player to move, except that a takeback
    /// belongs to the one who just moved, and so does a repeat of their move. A name is the host's.
    pub fn local_seat(&self, action: &Action, guards: Guards) -> Seat {
        if matches!(action, Action::Rename(_)) {
            return Seat::Host;
        }
        let mover = self.round.to_move();
        let looks_back = *action == Action::Offer(Proposal::Takeback);
        if looks_back || self.already_stands(mover.other(), action, guards) {
            mover.other()
        } else {
            mover
        }
    }

    fn is_overdue(&self, now: Millis) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    fn is_stale(&self, guards: Guards) -> bool {
        let current_versions = self.rewound..=self.version;
        guards.game.is_some_and(|game| game != self.round.number)
            || guards.version.is_some_and(|version| !current_versions.contains(&version))
    }

    fn already_stands(&self, seat: Seat, action: &Action, guards: Guards) -> bool {
        if self.is_stale(guards) {
            return false;
        }
        let same_ply = guards.ply.is_none_or(|ply| ply == self.round.game.moves().len());
        match action {
            Action::Move(text) => {
                let made = guards.ply.and_then(|ply| self.round.game.turns().nth(ply));
                made.is_some_and(|(before, mv)| {
                    self.round.seat_of(before.turn()) == seat && before.parse_move(text) == Ok(mv)
                })
            }
            &Action::Offer(what) => same_ply && self.is_open(self.terms(seat, what)),
            Action::OfferRematch(changes) => {
                same_ply && self.rematch_terms(seat, changes).is_ok_and(|terms| self.is_open(terms))
            }
            Action::Rename(name) => same_ply && self.name(seat) == Some(name),
            _ => false,
        }
    }

    pub(crate) fn check_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Playing => Ok(()),
            Status::Finished => Err(Refusal::GameOver),
        }
    }

    fn rename(&mut self, seat: Seat, name: &Name) -> Result<(), Refusal> {
        if self.is_match() {
            return Err(Refusal::NotInMatch);
        }
        if self.renames_left(seat) == 0 {
            return Err(Refusal::TooManyRenames);
        }
        self.renames[seat] += 1;
        self.names[seat] = Some(name.clone());
        Ok(())
    }

    fn play(&mut self, seat: Seat, text: &str, now: Millis) -> Result<(), Refusal> {
        self.check_playing()?;
        if self.round.to_move() != seat {
            return Err(Refusal::NotYourTurn);
        }
        self.round.game.play_text(text)?;
        self.remark.take_if(|remark| remark.by == seat);
        if let Some((control, clock)) = &mut self.timing {
            clock.add_increment(*control);
        }
        match self.round.ending_on_board() {
            Some(ending) => self.finish(ending, now),
            None => self.turn_over(now),
        }
        Ok(())
    }

    pub(crate) fn finish(&mut self, ending: Ending, now: Millis) {
        self.round.ending = Some(ending);
        match ending.winner {
            Some(seat) => self.score.wins[seat] += 1,
            None => self.score.draws += 1,
        }
        self.turn_over(now);
    }

    /// Offers lapse, and the clock follows the turn from when both players have moved.
    pub(crate) fn turn_over(&mut self, now: Millis) {
        self.let_offers_lapse();
        self.taken_back = false;
        if let Some(fixture) = &mut self.fixture {
            fixture.since = now;
        }
        let has_started = self.deadline().is_some() || self.round.game.moves().len() >= 2;
        let running = self.turn().filter(|_| has_started);
        if let Some((_, clock)) = &mut self.timing {
            clock.switch(running, now);
        }
    }
}
