use misere_rules::{Outcome, Record};
use misere_solver::Level;
use misere_table::{Ending, Opponent, Round, Seat, Table};
use misere_words::Language;

/// What to call the players of one of a table's games.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub language: Language,
    pub table: &'a Table,
    pub round: &'a Round,
}

impl Names<'_> {
    /// The level of the bot in this seat.
    pub fn bot(self, seat: Seat) -> Option<Level> {
        match (seat, self.table.settings().opponent) {
            (Seat::Guest, Opponent::Bot(level)) => Level::new(level),
            _ => None,
        }
    }

    pub fn given(self, seat: Seat) -> Option<String> {
        let name = self.table.name(seat).map(|name| name.as_str().to_owned());
        name.or_else(|| self.bot(seat).map(|_| self.language.say("computer")))
    }

    pub fn side(self, seat: Seat) -> String {
        self.language.player(self.round.game().rules(), self.round.player_at(seat))
    }

    pub fn of(self, seat: Seat) -> String {
        self.given(seat).unwrap_or_else(|| self.side(seat))
    }

    /// The game, as it is downloaded and reviewed.
    pub fn record(self) -> Record {
        let round = self.round;
        let mut record = Record::new(round.game().clone());
        for seat in Seat::BOTH {
            record = record.with_name(round.player_at(seat), &self.given(seat).unwrap_or_default());
        }
        let Some(Ending { winner, reason }) = round.ending() else { return record };
        let outcome = winner.map_or(Outcome::Draw, |seat| Outcome::Win(round.player_at(seat)));
        record.with_result(outcome, reason.name())
    }

    /// Whose turn it is, or why the game ended.
    pub fn situation(self) -> String {
        let (position, name) = (self.round.game().position(), |it| self.of(self.round.seat_of(it)));
        match self.round.ending() {
            Some(_) => self.language.result(&self.record()),
            None => self.language.situation_of(position, name),
        }
    }
}
