//! When this server last heard from each player of a tournament.

use std::collections::HashMap;

use misere_table::Millis;
use misere_tournament::Tournament;
use parking_lot::Mutex;

use crate::ids::{Key, TournamentId};

/// Other servers are told of a player at most this often.
const REPORT_EVERY: Millis = 5000;

#[derive(Default)]
pub struct Roll(Mutex<HashMap<TournamentId, HashMap<Key, Heard>>>);

#[derive(Default)]
struct Heard {
    at: Millis,
    reported_at: Millis,
}

impl Roll {
    pub fn mark(&self, id: TournamentId, key: Key, now: Millis) {
        self.0.lock().entry(id).or_default().entry(key).or_default().at = now;
    }

    pub fn heard_since(&self, id: TournamentId, since: Millis) -> Vec<Key> {
        let roll = self.0.lock();
        let players = roll.get(&id).into_iter().flatten();
        players.filter(|(_, heard)| heard.at > since).map(|(&key, _)| key).collect()
    }

    /// Forgets those who are no longer present. Gives the tournaments in which somebody is.
    pub fn tidy(&self, now: Millis) -> Vec<TournamentId> {
        let mut roll = self.0.lock();
        roll.retain(|_, players| {
            players.retain(|_, heard| now.abs_diff(heard.at) < Tournament::PRESENT_FOR);
            !players.is_empty()
        });
        roll.keys().copied().collect()
    }

    /// Those whom the other servers should now be told of.
    pub fn take_news(&self, id: TournamentId, now: Millis) -> Vec<Key> {
        let mut news = Vec::new();
        for (&key, heard) in self.0.lock().get_mut(&id).into_iter().flatten() {
            if heard.at > heard.reported_at && now.abs_diff(heard.reported_at) >= REPORT_EVERY {
                heard.reported_at = now;
                news.push(key);
            }
        }
        news
    }
}
