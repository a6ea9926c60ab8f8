use misere_table::{Opponent, Reason, Round, Seat, Table};

use crate::words::{Language, say};

/// What to call the players of one of a table's games.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub language: Language,
    pub table: &'a Table,
    pub round: &'a Round,
}

impl Names<'_> {
    /// The level of the bot in this seat.
    pub fn bot(self, seat: Seat) -> Option<u8> {
        match (seat, self.table.settings().opponent) {
            (Seat::Guest, Opponent::Bot(level)) => Some(level),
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

    /// Whose turn it is, or why the game ended.
    pub fn situation(self) -> String {
        let Names { language, round, .. } = self;
        let loser = |key, winner: Seat| say!(language, key, name = self.of(winner.other()));
        match round.ending().map(|ending| (ending.reason, ending.winner)) {
            Some((Reason::Agreement, _)) => language.say("end-agreement"),
            Some((Reason::Resign, Some(winner))) => loser("end-resign", winner),
            Some((Reason::Time, Some(winner))) => loser("end-time", winner),
            Some((Reason::Abandoned, Some(winner))) => loser("end-abandoned", winner),
            _ => language.situation_of(round.game().position(), |it| self.of(round.seat_of(it))),
        }
    }
}
