//! A table as one reader sees it. Its blocks are the parts that [`super::feed`] sends by themselves.

use askama::Template;
use misere_rules::{Game, Rules};
use misere_solver::Level;
use misere_table::{Millis, Name, Opponent, Proposal, Reaction, Seat, Status, Table};
use misere_words::{Language, say};

use super::absence::sleep;
use super::form::Question;
use super::names::Names;
use super::players::seat_name;
use crate::ids::TableId;
use crate::pages::board::Board;
use crate::pages::share::Share;
use crate::pages::steps::Steps;
use crate::pages::{Page, assets, clocks};
use crate::service::{Present, Snapshot, StoredTable};

#[derive(Template)]
#[template(
    path = "table/view.html",
    blocks = ["state", "score", "status", "remark", "news", "answers", "actions", "audience"]
)]
pub struct TableView<'a> {
    pub page: &'a Page,
    pub id: TableId,
    pub stored: &'a StoredTable,
    pub table: &'a Table,
    pub present: Present,
    pub now: Millis,
    pub names: Names<'a>,
    /// The seat that the reader holds.
    pub seat: Option<Seat>,
    /// The game up to the earlier move that the reader has stepped to.
    pub past: Option<Game>,
    /// What the reader has pressed once, without JavaScript.
    pub question: Option<Question>,
    /// For the form that joins.
    pub remembered_name: Option<Name>,
}

/// The button that offers a rematch with other settings.
#[derive(Template)]
#[template(path = "table/propose.html")]
pub struct Propose {
    language: Language,
    is_enabled: bool,
}

impl<'a> TableView<'a> {
    pub fn new(page: &'a Page, id: TableId, snapshot: &'a Snapshot, now: Millis) -> TableView<'a> {
        TableView {
            page,
            id,
            stored: &snapshot.stored,
            table: &snapshot.stored.table,
            present: snapshot.present,
            now,
            names: Names::new(page, &snapshot.stored),
            seat: snapshot.stored.seat_of(page.key()),
            past: None,
            question: None,
            remembered_name: None,
        }
    }

    /// Whether all that lies outside the parts was drawn the same for an earlier table.
    pub fn has_the_frame_of(&self, earlier: &StoredTable) -> bool {
        let (old, new) = (&earlier.table, self.table);
        let same_name = |seat| {
            old.name(seat) == new.name(seat) && old.renames_left(seat) == new.renames_left(seat)
        };
        earlier.seat_of(self.page.key()) == self.seat
            && (old.status() == Status::Waiting) == self.is_waiting()
            && old.round().number() == new.round().number()
            && old.settings() == new.settings()
            && sleep(self.page, earlier) == sleep(self.page, self.stored)
            && Seat::BOTH.into_iter().all(same_name)
    }

    pub fn title(&self) -> String {
        match self.rings() {
            true => format!("● {}", self.page.say("status-your-turn")),
            false => self.page.language().rules_name(self.rules()),
        }
    }

    fn rings(&self) -> bool {
        self.is_my_turn() && !self.is_local()
    }

    pub fn link(&self, rest: &str) -> String {
        self.page.site().table(self.id, rest)
    }

    /// This page, for its forms and reloads.
    pub fn address(&self) -> String {
        self.page.onward(&self.link(""))
    }

    pub fn shown(&self) -> &Game {
        self.past.as_ref().unwrap_or(self.table.round().game())
    }

    pub fn rules(&self) -> Rules {
        self.shown().rules()
    }

    pub fn is_waiting(&self) -> bool {
        self.table.status() == Status::Waiting
    }

    pub fn is_local(&self) -> bool {
        self.table.settings().opponent == Opponent::Local
    }

    pub fn is_my_turn(&self) -> bool {
        self.table.turn().zip(self.seat).is_some_and(|(turn, seat)| turn == seat || self.is_local())
    }

    /// The seats that the reader acts for.
    fn held_seats(&self) -> impl Iterator<Item = Seat> {
        let holds_both = self.seat.is_some() && self.is_local();
        Seat::BOTH.into_iter().filter(move |&seat| holds_both || Some(seat) == self.seat)
    }

    fn can_offer(&self, what: Proposal) -> bool {
        let may = |seat| {
            self.table.can_offer(seat, what) && !self.table.was_just_declined(seat, self.now)
        };
        // Asking for a takeback too would accept the opponent's, which undoes another move.
        let would_cross = what == Proposal::Takeback && self.their_offer() == Some(what);
        self.held_seats().any(may) && self.my_offer() != Some(what) && !would_cross
    }

    pub fn propose(&self) -> Propose {
        // Unlike a plain rematch, other settings can follow one's own offer.
        let is_enabled =
            self.can_offer(Proposal::Rematch) || self.my_offer() == Some(Proposal::Rematch);
        Propose { language: self.page.language(), is_enabled }
    }

    /// What takes a second press here.
    pub fn questions(&self) -> &'static [Question] {
        match self.seat.and(self.table.turn()) {
            None => &[],
            Some(_) if self.is_local() => &Question::ALL,
            Some(_) => &[Question::Resign],
        }
    }

    /// How it went for the reader, for the colour and motion of the end.
    fn outcome(&self) -> Option<&'static str> {
        let ending = self.table.round().ending().filter(|_| self.past.is_none())?;
        Some(match (ending.winner, self.names.reader) {
            (None, _) => "draw",
            (Some(_), None) => "decided",
            (Some(winner), Some(reader)) if winner == reader => "win",
            (Some(_), Some(_)) => "loss",
        })
    }

    pub fn board(&self) -> Board {
        let board = Board::after(self.page.language(), self.shown()).live();
        let to_move = self.is_my_turn() && self.past.is_none();
        let board = match self.seat {
            None => return board,
            Some(_) if to_move && self.is_local() => board.for_both_sides(),
            Some(_) => board.for_player(to_move),
        };
        board.with_hints(self.table.settings().hints)
    }

    pub fn steps(&self) -> Steps {
        let round = self.table.round();
        let address = format!("?game={}&", round.number());
        Steps::new(self.page.language(), round.game(), self.shown().moves().len(), address)
            .with_places(round.game().start().empty().len())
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

    fn renames_left(&self, seat: Seat) -> String {
        say!(self.page.language(), "name-left", count = self.table.renames_left(seat))
    }

    fn watchers(&self) -> Option<String> {
        let count = Some(self.present.watchers).filter(|&count| count > 0)?;
        Some(say!(self.page.language(), "watchers", count = count))
    }
}
