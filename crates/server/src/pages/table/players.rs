//! The two players' cards.

use misere_rules::{Mark, Player};
use misere_table::{Millis, Seat, Status};
use misere_words::say;

use super::view::TableView;

pub struct Card {
    pub name: String,
    /// Under Wild there is none, and the player's number stands for it.
    pub mark: Option<Mark>,
    pub number: u8,
    pub side: String,
    pub note: Option<String>,
    pub wins: u32,
    pub to_move: bool,
    pub time_left: Option<Millis>,
    pub safe_cells: Option<String>,
}

impl Card {
    /// As `clock.js` goes on to show it.
    pub fn clock(&self) -> String {
        let seconds = self.time_left.unwrap_or_default().div_ceil(1000);
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

impl TableView<'_> {
    /// The reader first.
    pub fn cards(&self) -> [Card; 2] {
        let first = self.own_seat().unwrap_or(Seat::Host);
        [first, first.other()].map(|seat| self.card(seat))
    }

    fn card(&self, seat: Seat) -> Card {
        let (page, table) = (self.page, self.table);
        let (player, given) = (table.round().player_at(seat), self.names.given(seat));
        let mine = self.own_seat().map(|own| own == seat);
        let vacant = seat == Seat::Guest && table.status() == Status::Waiting;
        let note = match self.names.bot(seat) {
            Some(level) => Some(page.language().level(level)),
            None if mine == Some(true) => given.is_some().then(|| page.say("you")),
            None if vacant || self.is_local() => None,
            None => Some(page.say(if self.present.seats[seat] { "here" } else { "away" })),
        };
        let position = self.shown.position();
        let counts = table.settings().hints && self.rules().is_misere() && table.turn().is_some();
        Card {
            name: given.unwrap_or_else(|| match mine {
                _ if vacant => page.say("seat-free"),
                Some(true) => page.say("you"),
                Some(false) => page.say("opponent"),
                None => self.names.side(seat),
            }),
            mark: <[Mark; 1]>::try_from(self.rules().marks_of(player)).ok().map(|[mark]| mark),
            number: if player == Player::First { 1 } else { 2 },
            side: self.names.side(seat),
            note,
            wins: table.score().wins[seat],
            to_move: table.turn() == Some(seat),
            time_left: table.time_left(self.now).map(|left| left[seat]),
            safe_cells: counts.then(|| {
                say!(page.language(), "safe-cells", count = position.safe_cells(player).len())
            }),
        }
    }
}
