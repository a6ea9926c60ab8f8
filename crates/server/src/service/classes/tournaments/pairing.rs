//! Runs a tournament: counts the games that have ended, and pairs the players who are free.
//!
//! The results are read from the tables, and the tournament knows how much of each is counted. So
//! any server may do this at any time, and no game counts twice.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::join_all;
use misere_class::{Attendance, MatchReport, MemberId, Status, Tournament};
use misere_table::{BySeat, Millis, Score, Seat, Table};

use crate::ids::TableId;
use crate::service::classes::{Classes, LiveClass, edited};
use crate::service::live::{Author, start_work};
use crate::service::{Error, Result};
use crate::store::{ClassRow, Stored, TableRow};

impl Classes {
    pub(in crate::service::classes) async fn run_tournament(&self, live: &LiveClass) -> Result<()> {
        let stored = live.stored();
        // A failure at one table is returned last, so that it does not hold up the class.
        let pauses = self.pause_or_resume_tables(live).await;
        let has_begun = stored.tournament_status().is_some_and(|status| status != Status::Waiting);
        let Some(id) = stored.current_tournament().filter(|_| has_begun) else { return pauses };
        let forfeits = self.forfeit_for_missing_players(&stored).await;
        let numbers = stored.tables.keys().copied();
        let tables = self.store().tables_without_running_game(id, numbers).await?;
        let reports: Vec<_> = tables.into_iter().map(|(number, at)| (number, report(at))).collect();

        let advance = |before: Arc<Stored<ClassRow>>, now| {
            let (reports, last_seen) =
                (reports.clone(), before.last_seen(live.id, &self.cache.context));
            let may_pair = !self.allowance.as_ref().is_some_and(|it| it.is_used_up(live.id, now));
            // Pairing can take long, so it stays off the threads that carry moves.
            let advanced = tokio::task::spawn_blocking(move || {
                edited(&before, |row| {
                    // The reports are of this tournament's matches, and of no later one's.
                    if row.current_tournament() == Some(id) {
                        row.class.run_tournament(|tournament| {
                            advance(tournament, &reports, &last_seen, may_pair, now);
                        });
                    }
                    Ok(())
                })
            });
            async { advanced.await.map_err(|_| Error::Panicked("pairing"))? }
        };
        let after = self.cache.change_async(live, Author::Server, advance).await?;
        if let Some(allowance) = &self.allowance {
            let begun = after.tables.keys().filter(|number| !stored.tables.contains_key(number));
            allowance.spend(live.id, begun.count() as u32, self.cache.context.uptime.now());
        }
        pauses.and(forfeits)
    }
}

fn advance(
    tournament: &mut Tournament,
    reports: &[(u32, MatchReport)],
    last_seen: &HashMap<MemberId, Millis>,
    may_pair: bool,
    now: Millis,
) {
    for &(number, report) in reports {
        tournament.record(number, report, now);
    }
    let last_seen = |player| last_seen.get(&player).copied();
    if may_pair {
        tournament.advance(now, last_seen);
    } else {
        tournament.settle(now, last_seen);
    }
}

impl Classes {
    /// Changes the game at a match's table.
    pub(super) async fn change_match(
        &self,
        id: TableId,
        edit: impl Fn(&Table, Millis) -> Option<Table> + Sync,
    ) -> Result<()> {
        let edit = |row: &TableRow, now| edit(&row.table, now).map(|new| row.with_table(new));
        self.change_table(id, Author::Server, edit).await
    }

    /// Starts work on the tournaments in which a game has just ended, so the standings follow at once.
    pub(in crate::service) fn start_counting_new_results(self: &Arc<Self>) {
        let classes = std::mem::take(&mut *self.cache.context.new_results.lock());
        classes.into_iter().for_each(|id| start_work(self, id));
    }

    /// Starts work on the tournaments that could pair somebody. These are polled, since a player's
    /// arrival changes no row and so makes nothing due.
    pub(in crate::service) fn start_pairing_present_players(self: &Arc<Self>) {
        let context = &self.cache.context;
        let now = context.uptime.now();
        for live in self.cache.all() {
            let stored = live.stored();
            let Some(tournament) = stored.class.tournament() else { continue };
            let is_waiting_for_players = tournament.status() == Status::Playing
                && tournament.due_at(now) != Some(now)
                && tournament.awaited_round().is_none();
            let is_present = |&&seen_at: &&Millis| now < seen_at + Tournament::PRESENT_FOR;
            let present = || stored.last_seen(live.id, context).values().filter(is_present).count();
            if is_waiting_for_players && present() >= 2 {
                start_work(self, live.id.into());
            }
        }
    }

    /// Stops the clocks of the running matches in a pause, and starts them after it.
    async fn pause_or_resume_tables(&self, live: &LiveClass) -> Result<()> {
        let stored = live.stored();
        if !stored.tables_lag_pause {
            return Ok(());
        }
        let is_paused = stored.is_paused();
        let follow = |table: &Table, now| table.with_pause(is_paused, now);
        let changes = stored.tables.values().map(|&id| self.change_match(id, follow));
        join_all(changes).await.into_iter().collect::<Result<()>>()?;
        let noted = self.change(live, Author::Server, |row, _| {
            // The organiser may have pressed again meanwhile.
            row.tables_lag_pause = row.is_paused() != is_paused;
            Ok(())
        });
        noted.await.map(drop)
    }

    /// Gives their running matches to the opponents of those who were removed or marked as away.
    async fn forfeit_for_missing_players(&self, row: &ClassRow) -> Result<()> {
        let mut outcome = Ok(());
        for paired in row.running_matches() {
            let is_missing = |&seat: &Seat| {
                let player = row.class.tournament().and_then(|on| on.player(paired.players[seat]));
                player.is_none_or(|player| player.attendance == Attendance::Away)
            };
            if let Some(seat) = Seat::BOTH.into_iter().find(is_missing)
                && let Some(&id) = row.tables.get(&paired.number)
            {
                let forfeit = |table: &Table, now| table.forfeited(seat, now);
                outcome = outcome.and(self.change_match(id, forfeit).await);
            }
        }
        outcome
    }
}

/// Reports a match's state. A match whose table is gone is over, with no more results.
fn report(table: Option<Table>) -> MatchReport {
    match table {
        Some(table) => MatchReport {
            score: table.score(),
            is_over: table.is_match_over(),
            has_forfeited: BySeat::from_fn(|seat| table.has_forfeited(seat)),
        },
        None => {
            MatchReport { score: Score::default(), is_over: true, has_forfeited: BySeat::default() }
        }
    }
}
