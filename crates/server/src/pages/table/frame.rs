//! The root of a table's page: all that stays the same during a game.

use askama::Template;
use misere_rules::{Game, Mark, Rules};
use misere_solver::Level;
use misere_table::{BySeat, Name, Opponent, Reaction, Seat, Settings};
use misere_words::say;

use super::absence::sleep_condition;
use super::form::Confirmation;
use super::players::seat_name;
use super::view::TableView;
use crate::ids::TableId;
use crate::pages::board::Board;
use crate::pages::share::Share;
use crate::pages::steps::Steps;
use crate::pages::{Page, clocks};

#[derive(Template, Hash)]
#[template(path = "table/frame.html")]
pub struct Frame<'a> {
    page: &'a Page,
    id: TableId,
    is_match: bool,
    /// The link to the match's tournament, if the reader may have it.
    tournament_link: Option<String>,
    settings: Settings,
    game_number: u32,
    is_waiting: bool,
    /// The seat that the reader holds.
    seat: Option<Seat>,
    /// Both seats, in the order in which they are shown.
    seats: [Seat; 2],
    players: BySeat<Player<'a>>,
    sleep: Option<&'static str>,
    /// The name that prefills the join form.
    remembered_name: Option<&'a Name>,
}

#[derive(Hash)]
struct Player<'a> {
    name: Option<&'a Name>,
    label: String,
    mark: Option<Mark>,
    /// The computer's level, if it has this seat.
    level: Option<Level>,
    renames_left: u8,
}

impl<'a> TableView<'a> {
    pub fn frame(&'a self) -> Frame<'a> {
        let table = self.table;
        Frame {
            page: self.page,
            id: self.id,
            is_match: table.is_match(),
            tournament_link: self.tournament_link(),
            settings: table.settings(),
            game_number: table.current_game().number(),
            is_waiting: self.is_waiting(),
            seat: self.seat,
            seats: self.seats(),
            players: BySeat::from_fn(|seat| Player {
                name: table.name(seat),
                label: self.label(seat),
                mark: self.mark_of(seat),
                level: self.names.bot(seat),
                renames_left: table.renames_left(seat),
            }),
            sleep: sleep_condition(self.page, self.row),
            remembered_name: self.remembered_name.as_ref(),
        }
    }
}

impl Frame<'_> {
    fn link(&self, rest: &str) -> String {
        self.page.site().table(self.id, rest)
    }

    /// This page's address, for its forms.
    fn address(&self) -> String {
        self.page.onward(&self.link(""))
    }

    fn rules(&self) -> Rules {
        self.settings.start.rules()
    }

    fn is_local(&self) -> bool {
        self.settings.opponent == Opponent::Local
    }

    fn bot(&self) -> Option<Level> {
        self.players.guest.level
    }

    fn offers_notifications(&self) -> bool {
        self.page.offers_notifications() && self.plays_a_friend()
    }

    fn plays_a_friend(&self) -> bool {
        self.seat.is_some() && self.settings.opponent == Opponent::Invited && !self.is_match
    }

    /// The seats that the reader can name.
    fn own_seats(&self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(|&seat| self.is_local() || Some(seat) == self.seat)
    }

    /// The board, with a slot for each cell.
    fn board(&self) -> Board {
        let board = Board::after(self.page.language(), &Game::new(self.settings.start)).live();
        if self.seat.is_some() { board.for_player(false) } else { board }
    }

    fn picture(&self) -> Board {
        Board::picture(self.page.language(), self.settings.start)
    }

    /// The list of moves, with a slot for each move that the game can have.
    fn steps(&self) -> Steps {
        Steps::new(self.page.language(), &Game::new(self.settings.start), 0, String::new()).live()
    }

    fn invitation(&self) -> Share {
        Share::new(self.page, "invite-link", &self.link(""))
    }

    fn join_heading(&self) -> String {
        match self.players.host.name {
            Some(_) => say!(self.page.language(), "join-named", name = &self.players.host.label),
            None => self.page.say("join-heading"),
        }
    }

    fn renames_left(&self, seat: Seat) -> String {
        say!(self.page.language(), "name-left", count = self.players[seat].renames_left)
    }
}
