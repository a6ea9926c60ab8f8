//! A tournament as one reader sees it. Its blocks are the parts that [`super::feed`] sends.

use askama::Template;
use misere_table::Millis;
use misere_tournament::{Attendance, Pace, Plan, PlayerId, Status, Tournament};
use misere_words::say;
use serde::Deserialize;

use super::boards::{LiveBoard, live_boards};
use crate::http::{App, Result};
use crate::ids::TournamentId;
use crate::pages::Page;
use crate::pages::share::qr_code;
use crate::service::Overview;

/// Once players are free.
const PAIRED_WITHIN: Millis = 2000;

#[derive(Clone, Default, Deserialize)]
pub struct Wish {
    /// The projector's page, for somebody who is not the organiser.
    pub all: Option<String>,
    /// A player's page, for an organiser who has joined.
    pub play: Option<String>,
    /// Without JavaScript, do not reload.
    pub pause: Option<String>,
    pub poll: Option<String>,
    /// For a socket: send only the way to the reader's next match.
    pub lead: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Projector,
    Player,
    /// For somebody who has yet to join.
    Door,
}

#[derive(Template)]
#[template(path = "tournament/parts.html", blocks = ["lead", "heading", "progress", "door", "own", "controls", "podium", "standings", "boards"])]
pub struct TournamentView<'a> {
    pub page: &'a Page,
    pub id: TournamentId,
    pub overview: &'a Overview,
    pub screen: Screen,
    pub player: Option<PlayerId>,
    pub is_organiser: bool,
    now: Millis,
    boards: Vec<LiveBoard>,
}

#[derive(Template)]
#[template(path = "tournament/countdown.html")]
pub struct Countdown {
    /// `None` hides it.
    left: Option<Millis>,
    is_running: bool,
}

impl<'a> TournamentView<'a> {
    pub async fn new(
        app: &App,
        page: &'a Page,
        id: TournamentId,
        overview: &'a Overview,
        wish: &Wish,
    ) -> Result<TournamentView<'a>> {
        let stored = &overview.stored;
        let (player, is_organiser) =
            (stored.player_of(page.key()), stored.is_organiser(page.key()));
        let screen = match player {
            _ if wish.lead.is_some() => Screen::Player,
            _ if wish.all.is_some() => Screen::Projector,
            Some(_) if wish.play.is_some() || !is_organiser => Screen::Player,
            _ if is_organiser || stored.tournament.is_closing() => Screen::Projector,
            _ => Screen::Door,
        };
        let boards = match screen {
            // Boxed, so that a player's socket does not hold the memory for this work.
            Screen::Projector => Box::pin(live_boards(app, page, overview)).await?,
            Screen::Player | Screen::Door => Vec::new(),
        };
        let now = app.service.uptime.now();
        Ok(TournamentView { page, id, overview, screen, player, is_organiser, now, boards })
    }

    pub fn tournament(&self) -> &Tournament {
        &self.overview.stored.tournament
    }

    pub fn plan(&self) -> &Plan {
        self.tournament().plan()
    }

    pub fn status(&self) -> Status {
        self.tournament().status()
    }

    pub fn title(&self) -> String {
        self.plan().title.clone().unwrap_or_else(|| self.page.say("tournament"))
    }

    /// The rules, the clock and the length.
    pub fn summary(&self) -> String {
        let (language, plan) = (self.page.language(), self.plan());
        [
            language.rules_name(plan.start.rules()),
            language.time_control(plan.clock),
            language.pace(plan.pace),
        ]
        .join(" · ")
    }

    pub fn link(&self, rest: &str) -> String {
        self.page.site().tournament(self.id, rest)
    }

    /// What keeps a reload, a form or a socket on this screen.
    pub fn query(&self) -> &'static str {
        match self.screen {
            Screen::Projector if !self.is_organiser => "?all",
            Screen::Player if self.is_organiser => "?play",
            _ => "?",
        }
    }

    pub fn address(&self) -> String {
        self.page.onward(&self.link(self.query().trim_end_matches('?')))
    }

    pub fn was_removed(&self) -> bool {
        self.player.is_none()
            && self.page.key().is_some_and(|key| self.overview.stored.players.contains_key(&key))
    }

    /// Why nobody can join, if so.
    pub fn closed_door(&self) -> Option<String> {
        let refusal = self.tournament().check_door().err()?;
        Some(self.page.language().tournament_refusal(&refusal))
    }

    fn progress(&self) -> String {
        let tournament = self.tournament();
        self.page.say(match (self.status(), self.plan().pace) {
            (Status::Waiting, _) => "tournament-waiting",
            (Status::Paused, _) => "tournament-paused",
            (Status::Finished, _) => "tournament-finished",
            _ if tournament.is_closing() => "tournament-closing",
            (_, Pace::Rounds(_)) if self.lacks_players() => "tournament-needs-players",
            (_, Pace::Rounds(rounds)) => {
                return say!(
                    self.page.language(),
                    "tournament-round",
                    round = tournament.round(),
                    rounds = rounds
                );
            }
            _ => "tournament-open",
        })
    }

    /// Whether no match is running, and none is about to.
    pub fn lacks_players(&self) -> bool {
        let a_moment_ago = self.now.saturating_sub(PAIRED_WITHIN);
        self.tournament().due_at(a_moment_ago) != Some(a_moment_ago)
    }

    pub fn countdown(&self) -> Countdown {
        let is_on = self.status() != Status::Waiting && !self.tournament().is_closing();
        let left = self.tournament().time_left(self.now).filter(|_| is_on);
        Countdown { left, is_running: self.status() == Status::Playing }
    }

    /// Without its scheme, for typing.
    fn short_address(&self) -> String {
        let address = self.page.site().absolute(&self.page.link("/join"));
        address.split_once("://").map_or(address.clone(), |(_, rest)| rest.to_owned())
    }

    /// It holds the id, so it never meets the limit on wrong codes.
    fn qr_code(&self) -> String {
        qr_code(&self.page.site().absolute(&self.link("")))
    }
}
