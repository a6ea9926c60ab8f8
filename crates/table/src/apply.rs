//! How actions and time change a table.

use misere_rules::Game;

use crate::clock::Clock;
use crate::{
    Action, Ending, Guards, Millis, Moment, Offer, Opponent, Proposal, Reason, Refusal, Remark,
    Round, Seat, Status, Table,
};

impl Table {
    /// The table after `seat` has acted.
    ///
    /// Repeating what already stands, a guarded move or an open offer, gives the table back at
    /// the same version.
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
        if self.is_overdue(moment.now) {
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
            Action::Offer(what) => next.propose(Offer { by: seat, what }, now)?,
            Action::Accept(what) => next.carry_out(self.offer_to(seat, what)?, now),
            Action::Decline(what) => {
                next.declined = Some(self.offer_to(seat, what)?);
                next.offer = None;
            }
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
    /// belongs to the one who just moved, and so does a repeat of their move.
    pub fn local_seat(&self, action: &Action, guards: Guards) -> Seat {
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
        let Guards { ply, .. } = guards;
        !self.is_stale(guards)
            && match action {
                Action::Move(text) => ply
                    .and_then(|ply| self.round.game.turns().nth(ply))
                    .is_some_and(|(before, mv)| {
                        self.round.seat_of(before.turn()) == seat
                            && before.parse_move(text) == Ok(mv)
                    }),
                &Action::Offer(what) => {
                    self.offer == Some(Offer { by: seat, what })
                        && ply.is_none_or(|ply| ply == self.round.game.moves().len())
                }
                _ => false,
            }
    }

    fn check_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Waiting => Err(Refusal::NotStarted),
            Status::Playing => Ok(()),
            Status::Finished => Err(Refusal::GameOver),
        }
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

    fn finish(&mut self, ending: Ending, now: Millis) {
        self.round.ending = Some(ending);
        match ending.winner {
            Some(seat) => self.score.wins[seat] += 1,
            None => self.score.draws += 1,
        }
        self.turn_over(now);
    }

    /// Offers lapse, and the clock follows the turn once both players have moved.
    fn turn_over(&mut self, now: Millis) {
        (self.offer, self.declined, self.taken_back) = (None, None, false);
        let running = self.turn().filter(|_| self.round.game.moves().len() >= 2);
        if let Some((_, clock)) = &mut self.timing {
            clock.switch(running, now);
        }
    }

    pub(crate) fn check_offer(&self, offer: Offer) -> Result<(), Refusal> {
        match (offer.what, self.status()) {
            (Proposal::Rematch, Status::Finished) => return Ok(()),
            (Proposal::Rematch, Status::Playing) => return Err(Refusal::GameRunning),
            _ => self.check_playing()?,
        }
        if offer.what == Proposal::Takeback && self.round.ply_of_last_move(offer.by).is_none() {
            Err(Refusal::NothingToTakeBack)
        } else if self.declined == Some(offer) {
            Err(Refusal::AlreadyDeclined)
        } else {
            Ok(())
        }
    }

    fn offer_to(&self, seat: Seat, what: Proposal) -> Result<Offer, Refusal> {
        self.offer
            .filter(|&offer| offer == Offer { by: seat.other(), what })
            .ok_or(Refusal::NoOffer)
    }

    fn propose(&mut self, offer: Offer, now: Millis) -> Result<(), Refusal> {
        if let Ok(theirs) = self.offer_to(offer.by, offer.what) {
            self.carry_out(theirs, now);
            return Ok(());
        }
        self.check_offer(offer)?;
        match self.opponent {
            Opponent::Local => self.carry_out(offer, now),
            _ => self.offer = Some(offer),
        }
        Ok(())
    }

    fn carry_out(&mut self, offer: Offer, now: Millis) {
        match offer.what {
            Proposal::Draw => {
                return self.finish(Ending { winner: None, reason: Reason::Agreement }, now);
            }
            Proposal::Takeback => {
                let ply = self.round.ply_of_last_move(offer.by).unwrap_or_default();
                self.round.game = self.round.game.truncated(ply);
            }
            Proposal::Rematch => {
                let Round { number, starter, ref game, .. } = self.round;
                let game = Game::new(game.start());
                self.round =
                    Round { number: number + 1, starter: starter.other(), game, ending: None };
                self.timing = self.timing.map(|(control, _)| (control, Clock::new(control)));
                self.remark = None;
            }
        }
        self.rewound = self.version;
        self.turn_over(now);
        self.taken_back = offer.what == Proposal::Takeback;
    }
}
