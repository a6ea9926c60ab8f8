//! Runs tournaments: counts the games that have ended, and pairs the players who are free.
//!
//! Every server does, for every tournament. Results are read from the tables, and a change is
//! stored only on the revision that it was made from, so nothing counts twice.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use misere_table::{Millis, Score, Seat, Table};
use misere_tournament::{Progress, Status, Tournament};
use tokio::sync::broadcast;
use tokio::task::JoinHandle;
use tokio::time::MissedTickBehavior;

use super::{Hall, Tournaments};
use crate::ids::{Key, TableId, TournamentId};
use crate::metrics::Metrics;
use crate::service::write_path::{Author, Edit};
use crate::service::{Error, Result, Room};
use crate::store::StoredTournament;

/// The games that end within one tick share a write.
const TICK: Duration = Duration::from_millis(200);
const TICKS_BETWEEN_SEARCHES: u32 = 5;

pub async fn direct(
    tournaments: Arc<Tournaments>,
    mut announcements: broadcast::Receiver<Arc<Room>>,
    metrics: Metrics,
) {
    let mut ticks = tokio::time::interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut waiting = HashSet::new();
    // Each has a task of its own, so that one that is stuck holds up no other.
    let mut in_hand: HashMap<TournamentId, JoinHandle<()>> = HashMap::new();
    let mut tick = 0_u32;
    loop {
        tokio::select! {
            Ok(room) = announcements.recv() => {
                let stored = room.stored();
                waiting.extend(stored.tournament.filter(|_| stored.table.turn().is_none()));
            }
            _ = ticks.tick() => {
                tick = tick.wrapping_add(1);
                if tick.is_multiple_of(TICKS_BETWEEN_SEARCHES) {
                    waiting.extend(tournaments.needing_attention(&metrics).await);
                }
                in_hand.retain(|_, task| !task.is_finished());
                for id in waiting.extract_if(|id| !in_hand.contains_key(id)).collect::<Vec<_>>() {
                    let (tournaments, metrics) = (tournaments.clone(), metrics.clone());
                    let task = tokio::spawn(async move {
                        tournaments.attend_to(id).await.unwrap_or_else(|error| error.report(&metrics));
                    });
                    in_hand.insert(id, task);
                }
            }
        }
    }
}

impl Tournaments {
    /// Those that are due, and those in which somebody is present who might be paired.
    async fn needing_attention(&self, metrics: &Metrics) -> Vec<TournamentId> {
        let now = self.uptime.now();
        let mut ids = self.presence.roll.tidy(now);
        match self.store.due_tournaments(now).await {
            Ok(due) => ids.extend(due),
            // Other chores meet the same failure, and log it.
            Err(error) => Error::from(error).count(metrics),
        }
        ids
    }

    /// Makes the halls that somebody watches follow the database.
    pub(in crate::service) async fn follow_the_database(&self) -> Result<()> {
        let mut outcome = Ok(());
        for hall in self.halls.tidy() {
            outcome = outcome.and(self.halls.reload(&hall).await);
        }
        outcome
    }

    async fn attend_to(&self, id: TournamentId) -> Result<()> {
        if self.store.is_shared() {
            let now = self.uptime.now();
            let heard = self.presence.roll.take_news(id, now);
            if !heard.is_empty() {
                self.store.mark_members_seen(id, &heard, now).await?;
            }
        }
        let hall = self.halls.open(id).await?;
        self.step(&hall).await
    }

    /// Does all that is due.
    pub(super) async fn step(&self, hall: &Hall) -> Result<()> {
        let before = hall.overview()?;
        let stored = &before.stored;
        if matches!(stored.tournament.status(), Status::Waiting | Status::Finished) {
            return Ok(());
        }
        // One table's trouble must not hold up the class.
        let forfeits = self.forfeit_for_the_removed(stored).await;
        let tables = self.store.resting_tables(hall.id, stored.tables.keys().copied()).await?;
        let reports: Vec<_> =
            tables.iter().map(|(number, table)| (*number, progress(table))).collect();
        let present = self.who_is_present(hall.id, stored).await?;

        self.halls
            .change(hall, move |stored, now| {
                advance(stored, &reports, &present, now);
                Ok(())
            })
            .await?;

        let (after, now) = (hall.overview()?, self.uptime.now());
        let due_at = after.stored.tournament.due_at(now);
        let is_idle = after.stored.revision == stored.revision && due_at != Some(now);
        if is_idle && self.store.due_tournaments(now).await?.contains(&hall.id) {
            self.store.put_off(hall.id, stored.revision, due_at).await?;
        }
        forfeits
    }

    async fn who_is_present(
        &self,
        id: TournamentId,
        stored: &StoredTournament,
    ) -> Result<Vec<Key>> {
        let since = self.uptime.now().saturating_sub(Tournament::PRESENT_FOR);
        if self.uptime.up_since() > since {
            // Nobody could be heard from during the outage.
            return Ok(stored.players.keys().copied().collect());
        }
        let mut present = self.presence.roll.heard_since(id, since);
        if self.store.is_shared() {
            present.extend(self.store.members_seen_since(id, since).await?);
        }
        Ok(present)
    }

    async fn forfeit_for_the_removed(&self, stored: &StoredTournament) -> Result<()> {
        let mut outcome = Ok(());
        for paired in stored.tournament.matches() {
            let is_gone = |&seat: &Seat| stored.tournament.player(paired.players[seat]).is_none();
            if let Some((seat, &table)) =
                Seat::BOTH.into_iter().find(is_gone).zip(stored.tables.get(&paired.number))
            {
                outcome =
                    outcome.and(self.change_table(table, |it, now| it.forfeited(seat, now)).await);
            }
        }
        outcome
    }

    /// A table that is gone needs no change.
    pub(super) async fn change_table(
        &self,
        id: TableId,
        edit: impl Fn(&Table, Millis) -> Option<Table>,
    ) -> Result<()> {
        let changed = async {
            let room = self.rooms.open(id).await?;
            let change = self.write_path.change(&room, Author::Server, |stored, moment| {
                let after = edit(&stored.table, moment.now);
                Ok(after.map_or(Edit::Unchanged, |after| Edit::Changed(stored.with_table(after))))
            });
            change.await
        };
        match changed.await {
            Ok(_) | Err(Error::NoTable) => Ok(()),
            Err(error) => Err(error),
        }
    }
}

/// A match whose table is gone is over, with no more results.
fn progress(table: &Option<Table>) -> Progress {
    match table {
        Some(table) => Progress::new(table.score(), table.is_match_over(), table.forfeited_by()),
        None => Progress::new(Score::default(), true, None),
    }
}

fn advance(
    stored: &mut StoredTournament,
    reports: &[(u32, Progress)],
    present: &[Key],
    now: Millis,
) {
    for &(number, progress) in reports {
        stored.tournament.record(number, progress, now);
    }
    let present: HashSet<_> =
        present.iter().filter_map(|key| stored.players.get(key).copied()).collect();
    stored.tournament.advance(now, |player| present.contains(&player));
    let table_of = |number| stored.tables.get(&number).copied().unwrap_or_else(TableId::random);
    stored.tables =
        stored.tournament.matches().map(|it| (it.number, table_of(it.number))).collect();
}
