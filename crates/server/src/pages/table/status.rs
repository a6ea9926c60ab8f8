//! What the table's page says of the turn, the result, offers and reactions.

use misere_table::{Offer, Proposal, Seat, Status};
use misere_words::say;

use super::view::TableView;

impl TableView<'_> {
    /// For screen readers, which cannot see the move appear.
    pub fn last_move(&self) -> Option<String> {
        if self.table.was_taken_back() && !self.is_past() {
            return Some(self.page.say("taken-back"));
        }
        let ended_by_it = self.shown.position().outcome().is_some();
        let news = self.is_past() || self.table.round().ending().is_none() || ended_by_it;
        self.shown.moves().last().filter(|_| news).map(|&mv| self.page.language().spoken_move(mv))
    }

    /// The gist for the reader, and the reason for a result.
    pub fn status(&self) -> (String, Option<String>) {
        let (page, names, language) = (self.page, self.names, self.page.language());
        if self.is_past() {
            let (ply, all) = (self.shown.moves().len(), self.table.round().game().moves().len());
            return (say!(language, "status-past", ply = ply, all = all), None);
        }
        let Some(ending) = self.table.round().ending() else {
            let text = match (self.table.status(), self.own_seat()) {
                (Status::Waiting, Some(_)) => page.say("status-waiting"),
                (Status::Waiting, None) => page.say("status-invited"),
                (_, Some(_)) if self.is_my_turn() => page.say("status-your-turn"),
                (_, Some(seat)) if names.given(seat.other()).is_none() => {
                    page.say("status-their-turn")
                }
                _ => names.situation(),
            };
            return (text, None);
        };
        let gist = match (ending.winner, self.own_seat()) {
            (Some(winner), None) => say!(language, "status-winner", name = names.of(winner)),
            (winner, seat) => language.verdict(winner.map(|winner| Some(winner) == seat)),
        };
        (gist, Some(names.situation()))
    }

    pub fn my_offer(&self) -> Option<Offer> {
        self.table.offer().filter(|offer| Some(offer.by) == self.seat)
    }

    /// The word for the offer that the reader has to answer.
    pub fn their_offer(&self) -> Option<&'static str> {
        let offer = self.table.offer().filter(|offer| Some(offer.by.other()) == self.seat);
        offer.map(|offer| offer.what.name())
    }

    pub fn can_claim(&self) -> bool {
        self.table.turn().and(self.seat).is_some_and(|seat| self.present.can_claim[seat])
    }

    /// That the opponent has gone, or what has become of the last offer.
    pub fn news(&self) -> Option<String> {
        let seat = self.own_seat()?;
        if self.can_claim() {
            return Some(self.page.say("claim-news"));
        }
        let key = match self.table.offer() {
            Some(_) if self.names.bot(Seat::Guest).is_some() => return None,
            Some(offer) => match (offer.what, offer.by == seat) {
                (Proposal::Draw, true) => "draw-sent",
                (Proposal::Draw, false) => "draw-received",
                (Proposal::Takeback, true) => "takeback-sent",
                (Proposal::Takeback, false) => "takeback-received",
                (Proposal::Rematch, true) => "rematch-sent",
                (Proposal::Rematch, false) => "rematch-received",
            },
            None => match self.table.declined().filter(|offer| offer.by == seat)?.what {
                Proposal::Draw => "draw-declined",
                Proposal::Takeback => "takeback-declined",
                Proposal::Rematch => "rematch-declined",
            },
        };
        Some(self.page.say(key))
    }

    pub fn remark(&self) -> Option<String> {
        let remark = self.table.remark()?;
        let name = match self.own_seat() {
            Some(seat) if seat == remark.by => self.page.say("you"),
            Some(_) => self.names.given(remark.by).unwrap_or_else(|| self.page.say("opponent")),
            None => self.names.of(remark.by),
        };
        Some(format!("{name}: {}", self.page.language().reaction(remark.what)))
    }
}
