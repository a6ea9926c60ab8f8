//! A tournament as one reader sees it.

use std::time::Duration;

use askama::Template;
use misere_class::{Attendance, MAX_TITLE_CHARS, MemberId, Pace, Plan, Status, Tournament};
use misere_rules::Rules;
use misere_table::{Millis, Name};
use misere_words::say;

use super::query::ScreenQuery;
use crate::http::{App, Result};
use crate::ids::{Key, TournamentId};
use crate::pages::door::Door;
use crate::pages::live::Parts;
use crate::pages::personal_code::CodeCard;
use crate::pages::{Page, clocks};
use crate::service::{ClassRow, TournamentSnapshot};

/// Changes within this time share one update.
const PAUSE: Duration = Duration::from_millis(400);
const DAY_SECONDS: u64 = 24 * 60 * 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Projector,
    Player,
    /// The page of somebody who has yet to join.
    Joining,
}

#[derive(Template)]
#[template(
    path = "tournament/parts.html",
    blocks = ["root", "heading", "progress", "own", "controls", "podium", "standings", "count"]
)]
pub struct TournamentView<'a> {
    pub page: &'a Page,
    pub id: TournamentId,
    pub snapshot: &'a TournamentSnapshot,
    pub screen: Screen,
    reader: Option<Key>,
    pub player: Option<MemberId>,
    pub is_organiser: bool,
    /// The name that prefills the join form.
    pub name: String,
    /// The reader has stopped the reloads, or has an error to read.
    is_held_still: bool,
    now: Millis,
}

#[derive(Template)]
#[template(path = "tournament/countdown.html")]
struct Countdown {
    /// `None` hides the countdown.
    left: Option<Millis>,
    is_running: bool,
}

/// Whether a match could begin, so that a player's page must notice a dead connection quickly.
pub fn is_urgent(tournament: &Tournament) -> bool {
    matches!(tournament.status(), Status::Playing | Status::Paused)
}

impl<'a> TournamentView<'a> {
    pub fn new(
        app: &App,
        page: &'a Page,
        snapshot: &'a TournamentSnapshot,
        query: &ScreenQuery,
    ) -> TournamentView<'a> {
        let (row, key) = (&snapshot.class.stored, page.key());
        let (player, is_organiser) = (snapshot.player_of(key), row.is_teacher(key));
        let screen = match player {
            _ if query.all.is_some() => Screen::Projector,
            Some(_) if query.play.is_some() || !is_organiser => Screen::Player,
            _ if is_organiser || snapshot.tournament().is_closing() => Screen::Projector,
            _ => Screen::Joining,
        };
        TournamentView {
            page,
            id: snapshot.id,
            snapshot,
            screen,
            reader: key,
            player,
            is_organiser,
            name: String::new(),
            is_held_still: query.pause.is_some() || page.error.is_some(),
            now: app.service.uptime.now(),
        }
    }

    pub async fn add_parts(&self, app: &App, parts: &mut Parts<'_>) -> Result<()> {
        parts.triggers.pause_for(PAUSE);
        parts.triggers.is_urgent = self.is_urgent();
        parts.add(self.as_root())?;
        parts.add(self.as_heading())?;
        if self.screen == Screen::Joining {
            return Ok(());
        }
        parts.add(self.as_progress())?;
        parts.add(self.countdown())?;
        parts.add(self.as_own())?;
        parts.add(self.as_podium())?;
        parts.add(self.as_standings())?;
        self.rows().into_iter().try_for_each(|row| parts.add_cached(row))?;
        if self.screen == Screen::Projector {
            let mut door = Door::new(self.page, self.snapshot.class_id, self.row());
            door.is_hidden =
                self.tournament().is_closing() || !self.row().shows_way_in_to(self.reader);
            parts.add_cached(door)?;
            parts.add(self.as_count())?;
            parts.add(self.as_controls())?;
            self.add_boards(app, parts).await?;
        }
        Ok(())
    }

    fn is_urgent(&self) -> bool {
        self.screen != Screen::Joining && is_urgent(self.tournament())
    }

    /// Whether the page reloads itself without JavaScript.
    pub fn reloads(&self) -> bool {
        let waits_for_teacher = self.screen == Screen::Player && self.follows_class();
        let may_change = self.status() != Status::Finished || waits_for_teacher;
        self.screen != Screen::Joining && may_change && !self.is_held_still
    }

    /// Whether the page goes on to what its class does next.
    fn follows_class(&self) -> bool {
        self.is_lasting() && self.snapshot.is_current() && self.row().has_role(self.reader)
    }

    pub fn tournament(&self) -> &Tournament {
        self.snapshot.tournament()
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

    /// The query that keeps a reload, a form or a socket on this screen.
    pub fn query(&self) -> String {
        let query = ScreenQuery {
            all: (self.screen == Screen::Projector && !self.is_organiser).then(String::new),
            play: (self.screen == Screen::Player && self.is_organiser).then(String::new),
            pause: None,
            class: self.follows_class().then_some(self.snapshot.class_id),
        };
        query.text()
    }

    pub fn address(&self) -> String {
        self.page.onward(&self.link(self.query().trim_end_matches('?')))
    }

    pub fn row(&self) -> &ClassRow {
        &self.snapshot.class.stored
    }

    pub fn is_lasting(&self) -> bool {
        self.row().class.is_lasting()
    }

    pub fn class_link(&self, rest: &str) -> String {
        self.page.onward(&self.page.site().class(self.snapshot.class_id, rest))
    }

    /// A player's name, or their number if the reader may not see names.
    pub fn name_of(&self, id: MemberId) -> Name {
        self.snapshot.names_seen_by(self.reader)(id)
    }

    fn code_card(&self) -> Option<CodeCard<'_>> {
        CodeCard::new(self.page, self.row(), self.address())
    }

    fn own_name(&self) -> String {
        self.player.map(|id| self.name_of(id).as_str().to_owned()).unwrap_or_default()
    }

    fn start_round_label(&self, round: u32) -> String {
        say!(self.page.language(), "organise-start-round", round = round)
    }

    pub fn was_removed(&self) -> bool {
        self.player.is_none() && self.row().device(self.reader).is_some()
    }

    /// Returns the reason why nobody can join, or `None` if joining is open.
    pub fn join_refusal(&self) -> Option<String> {
        let refusal = self.row().check_can_join().err()?;
        Some(self.page.language().class_refusal(&refusal))
    }

    fn progress(&self) -> String {
        let tournament = self.tournament();
        self.page.say(match (self.status(), self.plan().pace) {
            (Status::Waiting, _) => "tournament-waiting",
            (Status::Paused, _) => "tournament-paused",
            (Status::Finished, _) => "tournament-finished",
            _ if tournament.is_closing() => "tournament-closing",
            (_, Pace::Rounds(_)) if self.snapshot.class.summary.lacks_players => {
                "tournament-needs-players"
            }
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

    fn games_note(&self) -> String {
        say!(self.page.language(), "games-played", count = self.games_played())
    }

    fn countdown(&self) -> Countdown {
        let is_on = self.status() != Status::Waiting && !self.tournament().is_closing();
        let left = self.tournament().time_left(self.now).filter(|_| is_on);
        Countdown { left, is_running: self.status() == Status::Playing }
    }

    /// Says how long the tournament is kept.
    fn retention_note(&self) -> String {
        let days = self.page.visit.config.keep_class(self.is_lasting()).as_secs() / DAY_SECONDS;
        let key = if self.is_lasting() { "tournament-kept-with-class" } else { "tournament-kept" };
        say!(self.page.language(), key, days = days)
    }

    fn privacy_note(&self) -> String {
        self.page.say(if self.snapshot.is_public() { "names-public" } else { "names-private" })
    }

    /// Whether the pace is open, and the minutes and the rounds for the settings form to show.
    fn lengths(&self) -> (bool, u32, u32) {
        match self.plan().pace {
            Pace::Rounds(rounds) => (false, Pace::USUAL_MINUTES, rounds),
            Pace::Open(minutes) => (true, minutes, Pace::USUAL_ROUNDS),
        }
    }
}
