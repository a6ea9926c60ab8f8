//! Finds the positions in which the most players of a finished tournament made a mistake.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use misere_solver::{Pitfall, Solver, Tally};
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use crate::ids::{Client, TournamentId};
use crate::service::classes::Classes;
use crate::service::{Analyst, Requester, Result};

const PITFALLS: usize = 6;
// These limits keep the wait to a few seconds, however large the tournament is.
const MOST_GAMES: u32 = 6000;
const MOST_POSITIONS: usize = 3000;
const MOST_SLOW_POSITIONS: usize = 40;

/// The cache is emptied when it has this many tournaments.
const MOST_CACHED: usize = 256;

pub type PitfallsCache = Mutex<HashMap<TournamentId, Arc<OnceCell<Arc<Pitfalls>>>>>;

pub struct Pitfalls {
    /// The position in which most players went wrong comes first.
    pub positions: Vec<Pitfall>,
    /// Whether every game and position that could have made the list was examined.
    pub is_complete: bool,
}

impl Classes {
    /// Returns the most common mistakes. The result is cached, so the tournament must be finished.
    pub async fn pitfalls(
        &self,
        id: TournamentId,
        analyst: &Analyst,
        requester: Requester<Client>,
    ) -> Result<Arc<Pitfalls>> {
        let cached = {
            let mut cache = self.pitfalls.lock();
            if cache.len() >= MOST_CACHED {
                cache.clear();
            }
            cache.entry(id).or_default().clone()
        };
        cached.get_or_try_init(|| self.find_pitfalls(id, analyst, requester)).await.cloned()
    }

    async fn find_pitfalls(
        &self,
        id: TournamentId,
        analyst: &Analyst,
        requester: Requester<Client>,
    ) -> Result<Arc<Pitfalls>> {
        let games = self.store().match_games(id, None, MOST_GAMES).await?;
        let mut is_complete = games.len() < MOST_GAMES as usize;
        let counted = analyst.in_turn(requester.clone(), move || {
            let mut tally = Tally::default();
            for (played, game) in games.iter().rev() {
                tally.add(game.game(), |player| played.players[game.seat_of(player)]);
            }
            Arc::new((tally.positions(), tally))
        });
        let counted = counted.await?;
        let (positions, tally) = &*counted;

        let mut pitfalls: Vec<Pitfall> = Vec::new();
        let mut slow_positions = 0;
        for (examined, &(position, reached)) in positions.iter().enumerate() {
            // The positions are sorted by how many reached them, so no later one can make the list.
            if pitfalls.get(PITFALLS - 1).is_some_and(|last| last.fell >= reached) {
                break;
            }
            let is_slow = Solver::may_be_slow(position) && !Solver::is_in_book(position);
            slow_positions += usize::from(is_slow);
            if examined >= MOST_POSITIONS || (is_slow && slow_positions > MOST_SLOW_POSITIONS) {
                is_complete = false;
                continue;
            }
            pitfalls.extend(tally.pitfall(&*analyst.analyse(requester.clone(), position).await?));
            pitfalls.sort_by_key(|pitfall| Reverse(pitfall.fell));
        }
        pitfalls.truncate(PITFALLS);
        Ok(Arc::new(Pitfalls { positions: pitfalls, is_complete }))
    }
}
