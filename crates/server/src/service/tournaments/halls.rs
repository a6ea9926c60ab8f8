//! The cache of the tournaments in use, and the one path of their changes.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use misere_table::{BySeat, Millis, Seat, Table};
use misere_tournament::{Match, Refusal};
use parking_lot::Mutex;

use super::{Hall, Overview};
use crate::ids::{Key, TournamentId};
use crate::service::{Error, Result, Uptime};
use crate::store::{
    NewMatch, Revision, Store, StoredTable, StoredTournament, TournamentChange, Written,
};

const KEPT_UNUSED: Duration = Duration::from_secs(60);

pub struct Halls {
    store: Arc<Store>,
    uptime: Arc<Uptime>,
    /// With when each was last opened.
    cached: Mutex<HashMap<TournamentId, (Arc<Hall>, Instant)>>,
}

impl Halls {
    pub fn new(store: &Arc<Store>, uptime: &Arc<Uptime>) -> Halls {
        Halls { store: store.clone(), uptime: uptime.clone(), cached: Mutex::default() }
    }

    /// A tournament's hall, showing what is stored now.
    pub async fn open(&self, id: TournamentId) -> Result<Arc<Hall>> {
        let cached = self.cached.lock().get_mut(&id).map(|(hall, opened_at)| {
            *opened_at = Instant::now();
            hall.clone()
        });
        if let Some(hall) = cached {
            return self.reload(&hall).await.map(|()| hall);
        }
        let stored = self.store.tournament(id).await?.ok_or(Error::NoTournament)?;
        let new = (Arc::new(Hall::new(id, stored)), Instant::now());
        let (hall, _) = self.cached.lock().entry(id).or_insert(new).clone();
        Ok(hall)
    }

    /// It fails if the tournament is gone.
    pub async fn reload(&self, hall: &Hall) -> Result<()> {
        let shown = hall.overview()?.stored.revision;
        if self.store.tournament_revision(hall.id).await? == Some(shown) {
            return Ok(());
        }
        let Some(stored) = self.store.tournament(hall.id).await? else {
            self.cached.lock().remove(&hall.id);
            hall.close();
            return Err(Error::NoTournament);
        };
        hall.show(Overview::new(stored), shown);
        Ok(())
    }

    /// Forgets the halls that nobody uses, and gives those that somebody holds.
    pub fn tidy(&self) -> Vec<Arc<Hall>> {
        let is_held = |hall: &Arc<Hall>| Arc::strong_count(hall) > 1;
        let mut cached = self.cached.lock();
        cached.retain(|_, (hall, opened_at)| is_held(hall) || opened_at.elapsed() < KEPT_UNUSED);
        cached.values().map(|(hall, _)| hall).filter(|hall| is_held(hall)).cloned().collect()
    }

    /// Stores what `edit` makes of the tournament, if that differs. If the tournament turns out to
    /// have changed elsewhere, `edit` runs again on the new one.
    pub async fn change<T: Send + 'static>(
        &self,
        hall: &Hall,
        edit: impl Fn(&mut StoredTournament, Millis) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let _turn = hall.changing.lock().await;
        let edit = Arc::new(edit);
        loop {
            let (before, now) = (hall.overview()?, self.uptime.now());
            let seen = before.stored.revision;
            // Off the threads that carry moves, since pairing can take long.
            let (edit, stored) = (edit.clone(), before.clone());
            let edited = tokio::task::spawn_blocking(move || {
                let mut after = stored.stored.clone();
                let answer = edit(&mut after, now);
                let is_changed = answer.is_ok() && after != stored.stored;
                (answer, is_changed.then(|| Overview::new(after)))
            });
            let (answer, after) = edited.await.map_err(|_| Error::SolverFailed)?;

            let Some(mut after) = after else {
                // An answer without a write is final only if the database agrees.
                self.reload(hall).await?;
                if hall.overview()?.stored.revision == seen {
                    return answer;
                }
                continue;
            };
            after.stored.revision = Revision { version: seen.version + 1, stamp: rand::random() };
            if self.commit(hall.id, &before.stored, &after.stored).await? == Written::Stored {
                hall.show(after, seen);
                return answer;
            }
            self.reload(hall).await?;
        }
    }

    async fn commit(
        &self,
        id: TournamentId,
        before: &StoredTournament,
        after: &StoredTournament,
    ) -> Result<Written> {
        let now = self.uptime.now();
        let new_players = after.players.keys().filter(|key| !before.players.contains_key(key));
        let new_organisers = after.organisers.iter().filter(|key| !before.organisers.contains(key));
        let new_members: Vec<Key> = new_players.chain(new_organisers).copied().collect();
        let begun = after.tournament.matches().filter(|it| !before.tables.contains_key(&it.number));
        let new_matches: Vec<_> =
            begun.map(|paired| new_match(id, after, paired, now)).collect::<Result<_>>()?;
        let change = TournamentChange {
            id,
            before: before.revision,
            after,
            now,
            due_at: after.tournament.due_at(now),
            new_members: &new_members,
            new_matches: &new_matches,
        };
        Ok(self.store.write_tournament(&change).await?)
    }
}

/// The table for a match. Each player holds their seat by the key with which they joined.
fn new_match(
    id: TournamentId,
    stored: &StoredTournament,
    paired: Match,
    now: Millis,
) -> Result<NewMatch> {
    let name = |seat| {
        let player = stored.tournament.player(paired.players[seat]);
        player.map(|player| player.name.clone()).ok_or(Refusal::NoPlayer)
    };
    let names = BySeat { host: name(Seat::Host)?, guest: name(Seat::Guest)? };
    let table = Table::for_match(stored.tournament.plan().settings(), names, now)?;
    let keys: BySeat<Vec<Key>> = BySeat::from_fn(|seat| {
        let own = stored.players.iter().filter(|&(_, &player)| player == paired.players[seat]);
        own.map(|(&key, _)| key).collect()
    });
    let in_browsers =
        Seat::BOTH.into_iter().filter(|&seat| stored.browsers.contains(&paired.players[seat]));
    Ok(NewMatch {
        paired,
        id: *stored.tables.get(&paired.number).ok_or(Error::NoMatch)?,
        browsers: in_browsers.flat_map(|seat| keys[seat].clone()).collect(),
        stored: StoredTable {
            table,
            keys,
            changed_at: now,
            device_links: Vec::new(),
            unplayed: false,
            host_language: None,
            tournament: Some(id),
            stamp: rand::random(),
        },
    })
}
