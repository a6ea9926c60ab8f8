//! A tournament that is in use on this server, with its watchers.

use std::collections::HashMap;
use std::sync::Arc;

use misere_table::Seat;
use misere_tournament::{Match, Player, PlayerId, Standing};
use tokio::sync::{Mutex, OnceCell, watch};

use super::Lesson;
use crate::ids::{TableId, TournamentId};
use crate::store::{Revision, StoredTournament};

/// A stored tournament, with what every reader needs of it worked out once.
pub struct Overview {
    pub stored: StoredTournament,
    pub standings: Vec<Standing>,
    matches: HashMap<PlayerId, Match>,
}

impl Overview {
    pub(super) fn new(stored: StoredTournament) -> Overview {
        let seated = stored
            .tournament
            .matches()
            .flat_map(|it| Seat::BOTH.map(|seat| (it.players[seat], it)));
        Overview { standings: stored.tournament.standings(), matches: seated.collect(), stored }
    }

    /// In rank order.
    pub fn players(&self) -> impl Iterator<Item = (Standing, &Player)> {
        self.standings.iter().filter_map(|&it| Some((it, self.stored.tournament.player(it.id)?)))
    }

    /// Where a player has a match on.
    pub fn place_of(&self, player: PlayerId) -> Option<(TableId, Seat)> {
        let paired = self.matches.get(&player)?;
        Some((*self.stored.tables.get(&paired.number)?, paired.seat_of(player)?))
    }
}

pub struct Hall {
    pub id: TournamentId,
    /// `None` once the tournament is gone.
    latest: watch::Sender<Option<Arc<Overview>>>,
    /// Held from reading the tournament until its change is stored.
    pub(super) changing: Mutex<()>,
    pub(super) lesson: OnceCell<Arc<Lesson>>,
}

impl Hall {
    pub(super) fn new(id: TournamentId, stored: StoredTournament) -> Hall {
        let latest = watch::Sender::new(Some(Arc::new(Overview::new(stored))));
        Hall { id, latest, changing: Mutex::default(), lesson: OnceCell::new() }
    }

    pub fn overview(&self) -> crate::service::Result<Arc<Overview>> {
        self.latest.borrow().clone().ok_or(crate::service::Error::NoTournament)
    }

    pub fn watch(&self) -> watch::Receiver<Option<Arc<Overview>>> {
        self.latest.subscribe()
    }

    /// Shows what was found in the database, or put there, while the hall showed `expected`.
    /// If the hall has moved on since, only a later version is news.
    pub(super) fn show(&self, found: Overview, expected: Revision) {
        self.latest.send_if_modified(|latest| {
            let Some(shown) = latest.as_ref().map(|shown| shown.stored.revision) else {
                return false;
            };
            let is_news = shown == expected || found.stored.revision.version > shown.version;
            if is_news {
                *latest = Some(Arc::new(found));
            }
            is_news
        });
    }

    pub(super) fn close(&self) {
        self.latest.send_replace(None);
    }
}
