//! A tournament as one reader sees it. Its blocks are the parts that [`super::feed`] sends.

use askama::Template;
use misere_table::{Millis, Seat};
use misere_tournament::{Attendance, Pace, Plan, Player, PlayerId, Standing, Status, Tournament};
use misere_words::say;
use serde::Deserialize;

use crate::http::{App, Result};
use crate::ids::TournamentId;
use crate::pages::Page;
use crate::pages::diagram::Diagram;
use crate::pages::share::qr_code;
use crate::pages::table::Names;
use crate::service::Overview;

/// Once players are free.
const PAIRED_WITHIN: Millis = 2000;
const BOARDS_SHOWN: usize = 12;
/// On a player's phone, besides their own row.
const LEADERS_SHOWN: usize = 10;
const PODIUM_RANKS: u32 = 3;
/// For each rank. A tie can hold a whole class.
const PODIUM_NAMES: usize = 4;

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

struct LiveBoard {
    link: String,
    picture: Diagram,
    names: [String; 2],
}

#[derive(Template)]
#[template(path = "tournament/countdown.html")]
pub struct Countdown {
    /// `None` hides it.
    left: Option<Millis>,
    is_running: bool,
}

/// Those who share a step of the podium.
struct Step {
    rank: u32,
    names: Vec<String>,
    others: usize,
    points: u32,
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
    fn lacks_players(&self) -> bool {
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

    fn own_player(&self) -> Option<&Player> {
        self.tournament().player(self.player?)
    }

    pub fn own_match(&self) -> Option<String> {
        let (table, _) = self.overview.place_of(self.player?)?;
        Some(self.page.onward(&self.page.site().table(table, "")))
    }

    /// What the reader is waiting for.
    fn own_news(&self, player: &Player) -> String {
        let tournament = self.tournament();
        self.page.say(match (self.status(), player.attendance) {
            _ if self.own_match().is_some() => "own-match",
            (Status::Finished, _) => "own-finished",
            _ if tournament.is_closing() => "own-closing",
            (_, Attendance::Left) => "own-left",
            (_, Attendance::Forfeited) => "own-forfeited",
            (Status::Waiting, _) => "own-waiting",
            (Status::Paused, _) => "own-paused",
            _ if tournament.round() == 0 => "own-pairing",
            _ if self.lacks_players() => "tournament-needs-players",
            _ if tournament.matches().len() == 0 => "own-next-round",
            _ if tournament.bye() == self.player => "own-bye",
            _ => "own-round",
        })
    }

    fn own_standing(&self, player: &Player) -> Option<String> {
        let standings = &self.overview.standings;
        let own = standings.iter().find(|standing| Some(standing.id) == self.player)?;
        let (rank, all, points) = (own.rank, standings.len(), player.points());
        (self.status() != Status::Waiting).then(|| {
            say!(self.page.language(), "own-standing", rank = rank, all = all, points = points)
        })
    }

    fn player_count(&self) -> String {
        say!(self.page.language(), "player-count", count = self.overview.standings.len())
    }

    fn rows(&self) -> Vec<(Standing, &Player)> {
        let is_shown = |place, standing: &Standing| {
            self.screen == Screen::Projector
                || place < LEADERS_SHOWN
                || Some(standing.id) == self.player
        };
        let shown =
            self.overview.standings.iter().enumerate().filter(|&(place, it)| is_shown(place, it));
        shown.filter_map(|(_, &it)| Some((it, self.tournament().player(it.id)?))).collect()
    }

    /// The class for a list of so many, whose type gets smaller as they grow.
    fn crowd(&self) -> &'static str {
        match self.overview.standings.len() {
            0..=10 => "few",
            11..=40 => "class",
            _ => "school",
        }
    }

    fn podium(&self) -> Vec<Step> {
        let is_on_it = |(standing, player): &(Standing, &Player)| {
            standing.rank <= PODIUM_RANKS && player.points() > 0
        };
        let best: Vec<_> = self.overview.players().take_while(is_on_it).collect();
        let steps = best.chunk_by(|(one, _), (other, _)| one.rank == other.rank).map(|tied| {
            let (standing, player) = tied[0];
            let names = tied.iter().take(PODIUM_NAMES).map(|(_, it)| it.name.as_str().to_owned());
            let others = tied.len().saturating_sub(PODIUM_NAMES);
            Step { rank: standing.rank, names: names.collect(), others, points: player.points() }
        });
        steps.filter(|_| self.status() == Status::Finished).collect()
    }
}

/// Those of the leaders.
async fn live_boards(app: &App, page: &Page, overview: &Overview) -> Result<Vec<LiveBoard>> {
    let mut ids = Vec::new();
    for (table, _) in
        overview.standings.iter().filter_map(|standing| overview.place_of(standing.id))
    {
        if ids.len() < BOARDS_SHOWN && !ids.contains(&table) {
            ids.push(table);
        }
    }
    // So that a board does not move whenever the standings do.
    ids.sort();
    let tables = app.service.tournaments.tables(&ids).await?;
    let boards = tables.iter().map(|(id, stored)| LiveBoard {
        link: page.site().table(*id, ""),
        picture: Diagram::new(page.language(), stored.table.round().game().position()),
        names: Seat::BOTH.map(|seat| Names::new(page, stored).label(seat)),
    });
    Ok(boards.collect())
}
