//! A table as one reader sees it: the part of the page that is redrawn on every change.

use askama::Template;
use fast_qr::QRBuilder;
use fast_qr::convert::svg::SvgBuilder;
use misere_rules::{Mark, Player, Rules};
use misere_table::{Name, Offer, Opponent, Proposal, Seat, Status, Table};

use super::names::Names;
use crate::ids::TableId;
use crate::pages::Page;
use crate::pages::board::Board;
use crate::service::Snapshot;
use crate::words::say;

#[derive(Template)]
#[template(path = "table/view.html")]
pub struct TableView<'a> {
    page: &'a Page,
    id: TableId,
    table: &'a Table,
    names: Names<'a>,
    /// The seat that the reader holds.
    seat: Option<Seat>,
}

struct Card {
    name: String,
    mark: Option<Mark>,
    /// Which of the two to move the player is, which stands for the mark under Wild.
    number: u8,
    side: String,
    note: Option<String>,
    wins: u32,
    to_move: bool,
}

impl<'a> TableView<'a> {
    pub fn new(page: &'a Page, id: TableId, snapshot: &'a Snapshot) -> TableView<'a> {
        let table = &snapshot.record.table;
        let names = Names { language: page.language(), table, round: table.round() };
        TableView { page, id, table, names, seat: snapshot.record.seat_of(page.key()) }
    }

    pub fn title(&self) -> String {
        self.page.language().rules_name(self.rules())
    }

    pub fn link(&self, rest: &str) -> String {
        self.page.site().table(self.id, rest)
    }

    pub fn invitation(&self) -> String {
        self.page.site().absolute(&self.link(""))
    }

    pub fn rules(&self) -> Rules {
        self.table.round().game().rules()
    }

    /// Whether, without JavaScript, the page should reload until somebody else has acted.
    pub fn awaits_others(&self) -> bool {
        match self.table.status() {
            Status::Waiting => self.seat.is_some(),
            Status::Playing => !self.is_my_turn() || self.my_offer().is_some(),
            Status::Finished => self.my_offer().is_some(),
        }
    }

    fn is_local(&self) -> bool {
        self.table.settings().opponent == Opponent::Local
    }

    /// The reader's seat, unless they hold both or neither.
    fn own_seat(&self) -> Option<Seat> {
        self.seat.filter(|_| !self.is_local())
    }

    fn is_my_turn(&self) -> bool {
        self.table.turn().zip(self.seat).is_some_and(|(turn, seat)| turn == seat || self.is_local())
    }

    fn board(&self) -> Board {
        let game = self.table.round().game();
        let board = Board::new(self.page.language(), game.position(), game.moves().last().copied());
        match (self.seat, self.table.status()) {
            (Some(_), Status::Playing) => board.for_player(self.is_my_turn()),
            _ => board,
        }
    }

    /// The reader first.
    fn cards(&self) -> [Card; 2] {
        let first = self.own_seat().unwrap_or(Seat::Host);
        [first, first.other()].map(|seat| {
            let (player, given) = (self.table.round().player_at(seat), self.names.given(seat));
            let mine = self.own_seat().map(|own| own == seat);
            let vacant = seat == Seat::Guest && self.table.status() == Status::Waiting;
            Card {
                note: (given.is_some() && mine == Some(true)).then(|| self.page.say("you")),
                name: given.unwrap_or_else(|| match mine {
                    _ if vacant => self.page.say("seat-free"),
                    Some(true) => self.page.say("you"),
                    Some(false) => self.page.say("opponent"),
                    None => self.names.side(seat),
                }),
                mark: <[Mark; 1]>::try_from(self.rules().marks_of(player)).ok().map(|[mark]| mark),
                number: if player == Player::First { 1 } else { 2 },
                side: self.names.side(seat),
                wins: self.table.score().wins[seat],
                to_move: self.table.turn() == Some(seat),
            }
        })
    }

    /// For screen readers, which cannot see the move appear.
    fn last_move(&self) -> Option<String> {
        let round = self.table.round();
        let news = round.ending().is_none() || round.game().position().outcome().is_some();
        round.game().moves().last().filter(|_| news).map(|&mv| self.page.language().spoken_move(mv))
    }

    /// The gist for the reader, and the reason for a result.
    fn status(&self) -> (String, Option<String>) {
        let (page, names) = (self.page, self.names);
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
            (None, _) => page.say("status-draw"),
            (Some(winner), Some(seat)) if winner == seat => page.say("status-you-win"),
            (Some(_), Some(_)) => page.say("status-you-lose"),
            (Some(winner), None) => say!(page.language(), "status-winner", name = names.of(winner)),
        };
        (gist, Some(names.situation()))
    }

    fn my_offer(&self) -> Option<Offer> {
        self.table.offer().filter(|offer| Some(offer.by) == self.seat)
    }

    /// The word for the offer that the reader has to answer.
    fn their_offer(&self) -> Option<&'static str> {
        let offer = self.table.offer().filter(|offer| Some(offer.by.other()) == self.seat);
        offer.map(|offer| word(offer.what))
    }

    /// What has become of the last offer.
    fn offer_news(&self) -> Option<String> {
        let seat = self.own_seat()?;
        let (offer, stage) = match (self.table.offer(), self.table.declined()) {
            (Some(offer), _) => (offer, if offer.by == seat { "sent" } else { "received" }),
            (None, declined) => (declined.filter(|offer| offer.by == seat)?, "declined"),
        };
        Some(self.page.say(&format!("{}-{stage}", word(offer.what))))
    }

    fn join_heading(&self) -> String {
        match self.names.given(Seat::Host) {
            Some(name) => say!(self.page.language(), "join-named", name = name),
            None => self.page.say("join-heading"),
        }
    }

    fn qr_code(&self) -> String {
        let code = QRBuilder::new(self.invitation()).build();
        code.map(|code| SvgBuilder::default().to_str(&code)).unwrap_or_default()
    }
}

fn word(proposal: Proposal) -> &'static str {
    match proposal {
        Proposal::Draw => "draw",
        Proposal::Takeback => "takeback",
        Proposal::Rematch => "rematch",
    }
}
