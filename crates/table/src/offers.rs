//! Draws, takebacks and rematches: who has asked for what, and what agreeing does.

use misere_rules::Game;
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::{
    Changes, Ending, Millis, Offer, Opponent, Proposal, Reason, Refusal, Round, Seat, Settings,
    Status, Table, TimeControl,
};

/// The settings of an offered rematch, in a form that can be stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Proposed {
    /// It has no moves.
    #[serde(with = "crate::stored")]
    game: Game,
    opponent: Opponent,
    clock: Option<TimeControl>,
    hints: bool,
}

impl Proposed {
    fn new(Settings { start, opponent, clock, hints }: Settings) -> Proposed {
        Proposed { game: Game::new(start), opponent, clock, hints }
    }

    fn settings(&self) -> Settings {
        let Proposed { ref game, opponent, clock, hints } = *self;
        Settings { start: game.start(), opponent, clock, hints }
    }
}

/// An offer with all its terms.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    offer: Offer,
    /// The table's own, except in a rematch that changes them.
    settings: Settings,
}

impl Table {
    /// How long it is polite to wait before asking again for a rematch that was declined.
    const REMATCH_PAUSE: Millis = 10_000;

    /// The latest offer that awaits an answer. It lapses at the next move.
    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// What `seat` has offered and awaits an answer to. Each seat can have one offer open.
    pub fn offer_by(&self, seat: Seat) -> Option<Proposal> {
        let mut open = self.offer.into_iter().chain(self.earlier_offer);
        open.find(|offer| offer.by == seat).map(|offer| offer.what)
    }

    /// The settings of the rematch that is on offer, if they are not the table's.
    pub fn proposed_settings(&self) -> Option<Settings> {
        self.proposed.as_ref().map(Proposed::settings)
    }

    /// The offer last declined, until the next move.
    pub fn declined(&self) -> Option<Offer> {
        self.declined
    }

    /// Whether `seat` may make this offer now.
    pub fn can_offer(&self, seat: Seat, what: Proposal) -> bool {
        self.check_offer(Offer { by: seat, what }).is_ok()
    }

    /// Whether a rematch was declined to `seat` within the last ten seconds.
    pub fn was_just_declined(&self, seat: Seat, now: Millis) -> bool {
        self.declined == Some(Offer { by: seat, what: Proposal::Rematch })
            && self.declined_at.is_some_and(|at| now.abs_diff(at) < Table::REMATCH_PAUSE)
    }

    pub(crate) fn terms(&self, by: Seat, what: Proposal) -> Terms {
        Terms { offer: Offer { by, what }, settings: self.settings() }
    }

    pub(crate) fn rematch_terms(&self, by: Seat, changes: &Changes) -> Result<Terms, Refusal> {
        let offer = Offer { by, what: Proposal::Rematch };
        Ok(Terms { offer, settings: changes.apply_to(self.settings())? })
    }

    pub(crate) fn is_open(&self, Terms { offer, settings }: Terms) -> bool {
        self.offer_by(offer.by) == Some(offer.what)
            && settings == self.proposed_settings().unwrap_or(self.settings())
    }

    pub(crate) fn propose(&mut self, terms: Terms, now: Millis) -> Result<(), Refusal> {
        let Terms { offer, settings } = terms;
        let theirs = Terms { offer: Offer { by: offer.by.other(), ..offer }, settings };
        if self.is_open(theirs) {
            return self.accept(theirs, now);
        }
        self.check_offer(offer)?;
        if self.opponent == Opponent::Local {
            self.carry_out(terms, now);
            return Ok(());
        }
        // The opponent's draw or takeback stays open. Their rematch gives way to this one.
        let stays = self.offer_by(offer.by.other()).filter(|&what| what != Proposal::Rematch);
        self.earlier_offer = stays.map(|what| Offer { by: offer.by.other(), what });
        self.offer = Some(offer);
        self.proposed = (settings != self.settings()).then(|| Proposed::new(settings));
        Ok(())
    }

    pub(crate) fn accept(&mut self, terms: Terms, now: Millis) -> Result<(), Refusal> {
        if self.offer_by(terms.offer.by) != Some(terms.offer.what) {
            return Err(Refusal::NoOffer);
        }
        if !self.is_open(terms) {
            return Err(Refusal::OtherSettings);
        }
        self.carry_out(terms, now);
        Ok(())
    }

    pub(crate) fn decline(&mut self, offer: Offer, now: Millis) -> Result<(), Refusal> {
        if self.offer_by(offer.by) != Some(offer.what) {
            return Err(Refusal::NoOffer);
        }
        self.offer = self.offer.into_iter().chain(self.earlier_offer).find(|&open| open != offer);
        self.earlier_offer = None;
        self.proposed = None;
        if offer.what == Proposal::Rematch {
            self.declined_at = Some(now);
        } else if let Some(earlier) = self.declined {
            self.declined_earlier.push(earlier);
        }
        self.declined = Some(offer);
        Ok(())
    }

    pub(crate) fn let_offers_lapse(&mut self) {
        self.offer = None;
        self.earlier_offer = None;
        self.proposed = None;
        self.declined = None;
        self.declined_earlier.clear();
        self.declined_at = None;
    }

    fn check_offer(&self, offer: Offer) -> Result<(), Refusal> {
        match (offer.what, self.status()) {
            (Proposal::Takeback | Proposal::Rematch, _) if self.is_match() => {
                return Err(Refusal::NotInMatch);
            }
            (Proposal::Rematch, Status::Finished) => return Ok(()),
            (Proposal::Rematch, Status::Playing) => return Err(Refusal::GameRunning),
            _ => self.check_playing()?,
        }
        if offer.what == Proposal::Takeback && self.round.ply_of_last_move(offer.by).is_none() {
            Err(Refusal::NothingToTakeBack)
        } else if self.declined == Some(offer) || self.declined_earlier.contains(&offer) {
            Err(Refusal::AlreadyDeclined)
        } else {
            Ok(())
        }
    }

    fn carry_out(&mut self, Terms { offer, settings }: Terms, now: Millis) {
        match offer.what {
            Proposal::Draw => self.finish(Ending { winner: None, reason: Reason::Agreement }, now),
            Proposal::Takeback => self.take_back(offer.by, now),
            Proposal::Rematch => self.start_next_game(settings, now),
        }
    }

    fn take_back(&mut self, asker: Seat, now: Millis) {
        let ply = self.round.ply_of_last_move(asker).unwrap_or_default();
        self.round.game = self.round.game.truncated(ply);
        self.rewound = self.version;
        self.turn_over(now);
        self.taken_back = true;
    }

    pub(crate) fn start_next_game(&mut self, settings: Settings, now: Millis) {
        self.round = Round {
            number: self.round.number + 1,
            starter: self.round.starter.other(),
            game: Game::new(settings.start),
            ending: None,
        };
        self.opponent = settings.opponent;
        self.hints = settings.hints;
        self.timing = settings.clock.map(|control| (control, Clock::new(control)));
        self.remark = None;
        self.rewound = self.version;
        self.turn_over(now);
    }
}
