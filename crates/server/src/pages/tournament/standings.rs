//! The standings and the podium, cut to the size of a screen.

use askama::Template;
use misere_class::{Attendance, MemberId, Player, Standing, Status};
use misere_table::Name;
use misere_words::{Language, say};

use super::view::{Screen, TournamentView};

/// How many leaders are shown. A player's phone adds the player's own row.
const LEADERS_SHOWN: usize = 10;
/// How many of the latest arrivals the projector's lobby shows.
pub const ARRIVALS_SHOWN: usize = 40;
/// How many sleeping players the projector names, besides those in the standings.
const SLEEPERS_NAMED: usize = 6;
const PODIUM_RANKS: u32 = 3;
/// How many names the podium shows for each rank. A whole class can tie.
const PODIUM_NAMES: usize = 3;

#[derive(Template, Hash)]
#[template(path = "tournament/standing.html")]
pub struct StandingRow {
    language: Language,
    pub id: MemberId,
    name: Name,
    rank: u32,
    points: u32,
    has_begun: bool,
    /// The key of the message that says why the player gets no matches.
    absence: Option<&'static str>,
    tie_break: Option<String>,
    is_mine: bool,
}

/// The players who share one rank on the podium.
pub struct PodiumStep {
    pub rank: u32,
    pub names: Vec<Name>,
    pub others: usize,
    pub points: u32,
    pub tie_break: Option<String>,
}

impl TournamentView<'_> {
    pub fn player_count(&self) -> String {
        say!(self.page.language(), "player-count", count = self.snapshot.standings().len())
    }

    pub fn games_played(&self) -> u32 {
        let players = self.tournament().players().map(|(_, player)| player);
        players.map(|player| player.wins + player.draws + player.losses).sum::<u32>().div_ceil(2)
    }

    fn is_asleep(&self, id: MemberId) -> bool {
        self.snapshot.is_current() && self.snapshot.class.summary.asleep.contains(&id)
    }

    /// Whether this screen shows the player at this place in the standings.
    fn is_shown(&self, place: usize, id: MemberId) -> bool {
        match (self.screen, self.status()) {
            (Screen::Projector, Status::Waiting) => {
                place + ARRIVALS_SHOWN >= self.snapshot.standings().len()
            }
            (Screen::Projector, _) => place < LEADERS_SHOWN,
            (_, Status::Waiting) => false,
            _ => place < LEADERS_SHOWN || Some(id) == self.player,
        }
    }

    /// Names the sleeping players who have no row on this screen, and counts those left unnamed.
    pub fn other_sleepers(&self) -> (Vec<Name>, usize) {
        let players = self.snapshot.players().enumerate();
        let mut names: Vec<_> = players
            .filter(|&(place, (Standing { id, .. }, player))| {
                let is_asleep = self.is_asleep(id);
                is_asleep && player.attendance == Attendance::Playing && !self.is_shown(place, id)
            })
            .map(|(_, (standing, _))| self.name_of(standing.id))
            .collect();
        // The order of the standings would tell who is last.
        names.sort_by(|one, other| one.as_str().cmp(other.as_str()));
        let unnamed = names.drain(names.len().min(SLEEPERS_NAMED)..).count();
        (names, unnamed)
    }

    /// Says what sets a player apart from others who have the same points, if anything does.
    fn tie_break(&self, own: Standing, player: &Player) -> Option<String> {
        let is_rival = |(other, rival): &(Standing, &Player)| {
            rival.points() == player.points() && other.rank != own.rank
        };
        let opponents = own.opponents_points;
        let rivals = self.snapshot.players().filter(is_rival);
        let do_wins_decide = rivals.map(|(other, _)| other.opponents_points == opponents).max()?;
        let key = if do_wins_decide { "tie-break-wins" } else { "tie-break-opponents" };
        Some(say!(self.page.language(), key, opponents = opponents, wins = player.wins))
    }

    pub fn rows(&self) -> Vec<StandingRow> {
        let has_begun = self.status() != Status::Waiting;
        let standings = self.snapshot.standings().iter().enumerate();
        let shown = standings.filter(|&(place, standing)| self.is_shown(place, standing.id));
        let rows = shown.filter_map(|(_, standing)| {
            let player = self.tournament().player(standing.id)?;
            Some(StandingRow {
                language: self.page.language(),
                id: standing.id,
                name: self.name_of(standing.id),
                rank: standing.rank,
                points: player.points(),
                has_begun,
                absence: match player.attendance {
                    _ if self.status() == Status::Finished => None,
                    Attendance::Left => Some("standings-away"),
                    Attendance::Away => Some("away"),
                    Attendance::Playing => {
                        self.is_asleep(standing.id).then_some("standings-asleep")
                    }
                },
                tie_break: self.tie_break(*standing, player),
                is_mine: Some(standing.id) == self.player,
            })
        });
        rows.collect()
    }

    pub fn podium(&self) -> Vec<PodiumStep> {
        let is_on_podium = |(standing, player): &(Standing, &Player)| {
            self.status() == Status::Finished
                && standing.rank <= PODIUM_RANKS
                && player.points() > 0
        };
        let best: Vec<_> = self.snapshot.players().take_while(is_on_podium).collect();
        let steps = best.chunk_by(|(one, _), (other, _)| one.rank == other.rank).map(|tied| {
            let (standing, player) = tied[0];
            let names = tied.iter().take(PODIUM_NAMES).map(|(own, _)| self.name_of(own.id));
            let others = tied.len().saturating_sub(PODIUM_NAMES);
            PodiumStep {
                rank: standing.rank,
                names: names.collect(),
                others,
                points: player.points(),
                tie_break: self.tie_break(standing, player),
            }
        });
        steps.collect()
    }
}
