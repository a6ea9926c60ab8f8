//! The standings and the podium, cut to the size of a screen.

use misere_tournament::{Player, Standing, Status};
use misere_words::say;

use super::view::{Screen, TournamentView};

/// On a player's phone, besides their own row.
const LEADERS_SHOWN: usize = 10;
const PODIUM_RANKS: u32 = 3;
/// For each rank. A tie can hold a whole class.
const PODIUM_NAMES: usize = 4;

/// Those who share a step of the podium.
pub struct Step {
    pub rank: u32,
    pub names: Vec<String>,
    pub others: usize,
    pub points: u32,
}

impl TournamentView<'_> {
    pub fn player_count(&self) -> String {
        say!(self.page.language(), "player-count", count = self.overview.standings.len())
    }

    pub fn rows(&self) -> Vec<(Standing, &Player)> {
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
    pub fn crowd(&self) -> &'static str {
        match self.overview.standings.len() {
            0..=10 => "few",
            11..=40 => "class",
            _ => "school",
        }
    }

    pub fn podium(&self) -> Vec<Step> {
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
