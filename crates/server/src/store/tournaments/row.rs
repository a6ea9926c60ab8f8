//! What a tournament's row holds.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use misere_tournament::{PlayerId, Tournament};
use serde::{Deserialize, Serialize};

use crate::ids::{JoinCode, Key, TableId};
use crate::store::{DeviceLink, Revision};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredTournament {
    pub tournament: Tournament,
    pub code: JoinCode,
    /// One for each of the organiser's devices, oldest first.
    pub organisers: Vec<Key>,
    pub device_links: Vec<DeviceLink>,
    /// A removed player's stays, so that they can be told.
    pub players: HashMap<Key, PlayerId>,
    /// The players who joined on a page, and so have a list of recent tables.
    pub browsers: BTreeSet<PlayerId>,
    /// Of the running matches, by their numbers.
    pub tables: BTreeMap<u32, TableId>,
    /// From columns of its own.
    #[serde(skip)]
    pub revision: Revision,
}

impl StoredTournament {
    pub fn new(tournament: Tournament, organiser: Key) -> StoredTournament {
        StoredTournament {
            tournament,
            code: JoinCode::random(),
            organisers: vec![organiser],
            device_links: Vec::new(),
            players: HashMap::new(),
            browsers: BTreeSet::new(),
            tables: BTreeMap::new(),
            revision: Revision::default(),
        }
    }

    pub fn is_organiser(&self, key: Option<Key>) -> bool {
        key.is_some_and(|key| self.organisers.contains(&key))
    }

    /// The player that a key belongs to, unless they have been removed.
    pub fn player_of(&self, key: Option<Key>) -> Option<PlayerId> {
        self.players.get(&key?).copied().filter(|&id| self.tournament.player(id).is_some())
    }

    /// The key, if it is the organiser's or a player's.
    pub fn member(&self, key: Option<Key>) -> Option<Key> {
        key.filter(|_| self.is_organiser(key) || self.player_of(key).is_some())
    }

    /// The code, unless it has lapsed.
    pub fn open_code(&self) -> Option<&JoinCode> {
        (!self.tournament.is_locked() && !self.tournament.is_closing()).then_some(&self.code)
    }
}
