//! A table as one reader sees it: the part of the page that is redrawn on every change.

use askama::Template;
use misere_rules::{Game, Rules};
use misere_table::{Millis, Name, Opponent, Proposal, Reaction, Seat, Status, Table};
use misere_words::say;

use super::names::Names;
use crate::ids::TableId;
use crate::pages::Page;
use crate::pages::board::Board;
use crate::pages::share::Share;
use crate::pages::steps::Steps;
use crate::service::{Present, Snapshot};

#[derive(Template)]
#[template(path = "table/view.html")]
pub struct TableView<'a> {
    pub page: &'a Page,
    pub id: TableId,
    pub table: &'a Table,
    pub present: Present,
    /// Tells two histories of the table apart.
    pub stamp: i64,
    pub now: Millis,
    pub names: Names<'a>,
    /// The seat that the reader holds.
    pub seat: Option<Seat>,
    /// The game up to the move that the reader has stepped to.
    pub shown: Game,
}

impl<'a> TableView<'a> {
    pub fn new(page: &'a Page, id: TableId, snapshot: &'a Snapshot, now: Millis) -> TableView<'a> {
        let table = &snapshot.stored.table;
        TableView {
            page,
            id,
            table,
            present: snapshot.present,
            stamp: snapshot.stored.stamp,
            now,
            names: Names { language: page.language(), table, round: table.round() },
            seat: snapshot.stored.seat_of(page.key()),
            shown: table.round().game().clone(),
        }
    }

    pub fn title(&self) -> String {
        match self.bell() {
            Some(_) => format!("● {}", self.page.say("status-your-turn")),
            None => self.page.language().rules_name(self.rules()),
        }
    }

    /// Names the turn while it is the reader's, so that each rings once.
    fn bell(&self) -> Option<String> {
        let round = self.table.round();
        let turn = format!("{}.{}", round.number(), round.game().moves().len());
        (self.is_my_turn() && !self.is_local()).then_some(turn)
    }

    pub fn link(&self, rest: &str) -> String {
        self.page.site().table(self.id, rest)
    }

    pub fn rules(&self) -> Rules {
        self.shown.rules()
    }

    /// How soon a page without JavaScript reloads: to see what others do, or to stay present.
    pub fn refresh_seconds(&self) -> Option<u8> {
        match self.table.status() {
            _ if self.is_past() => None,
            _ if self.my_offer().is_some() => Some(3),
            Status::Waiting => self.seat.map(|_| 5),
            Status::Playing if !self.is_my_turn() => Some(3),
            Status::Playing => self.table.settings().clock.map(|_| 20),
            Status::Finished => None,
        }
    }

    pub fn is_past(&self) -> bool {
        self.shown != *self.table.round().game()
    }

    pub fn is_local(&self) -> bool {
        self.table.settings().opponent == Opponent::Local
    }

    /// The reader's seat, unless they hold both or neither.
    pub fn own_seat(&self) -> Option<Seat> {
        self.seat.filter(|_| !self.is_local())
    }

    pub fn is_my_turn(&self) -> bool {
        self.table.turn().zip(self.seat).is_some_and(|(turn, seat)| turn == seat || self.is_local())
    }

    fn can_offer(&self, what: Proposal) -> bool {
        let mut seats =
            Seat::BOTH.into_iter().filter(|&it| self.is_local() || Some(it) == self.seat);
        seats.any(|seat| self.table.can_offer(seat, what))
            && self.my_offer().is_none_or(|offer| offer.what != what)
    }

    fn board(&self) -> Board {
        let board = Board::after(self.page.language(), &self.shown);
        match (self.seat, self.table.status()) {
            (Some(_), Status::Playing) => board
                .for_player(self.is_my_turn() && !self.is_past())
                .with_hints(self.table.settings().hints),
            _ => board,
        }
    }

    /// A step holds for one version, so any change brings the reader back to the present.
    fn steps(&self) -> Steps {
        let link = |ply| self.link(&format!("?ply={ply}&version={}", self.table.version()));
        Steps::new(self.page.language(), self.table.round().game(), self.shown.moves().len(), link)
    }

    fn invitation(&self) -> Share {
        Share::new(self.page, "invite-help", &self.link(""))
    }

    fn join_heading(&self) -> String {
        match self.names.given(Seat::Host) {
            Some(name) => say!(self.page.language(), "join-named", name = name),
            None => self.page.say("join-heading"),
        }
    }

    fn watchers(&self) -> Option<String> {
        let count = Some(self.present.watchers).filter(|&count| count > 0)?;
        Some(say!(self.page.language(), "watchers", count = count))
    }
}
