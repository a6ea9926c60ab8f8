//! Starts matches, and adds their results to the players' scores.

use std::collections::HashSet;

use misere_table::{BySeat, Millis, Score, Seat};
use serde::{Deserialize, Serialize};

use super::pairing::{self, Leftover};
use crate::{Attendance, MemberId, Pace, Player, Status, Tournament};

/// The pause after a match, in which its players see the result.
const REST: Millis = 4000;
/// Under open pairing, the longest that a player waits for a better-matched opponent.
const LONGEST_WAIT_FOR_BETTER: Millis = 10_000;
/// Opponents are well matched if their points differ by at most what one match can give.
const NEAR_IN_POINTS: u32 = 4;
/// How long two players who have just met wait for others to finish, before they meet once more.
const LONGEST_WAIT_FOR_OTHERS: Millis = 60_000;

/// A tournament ends after this many matches. 512 players in 50 rounds play fewer.
const MOST_MATCHES: u32 = 15_000;

/// Two games between two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// Counts the tournament's matches from 1.
    pub number: u32,
    /// The match's round, or `None` under open pairing.
    pub round: Option<u32>,
    /// Who has which seat at its table.
    pub players: BySeat<MemberId>,
}

impl Match {
    /// The seat of this player, if they play in it.
    pub fn seat_of(self, player: MemberId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat] == player)
    }
}

/// The state of a match, as its table reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchReport {
    /// The results of all the match's finished games.
    pub score: Score,
    /// Whether no game is left to play.
    pub is_over: bool,
    /// Who has forfeited the rest of the match.
    pub has_forfeited: BySeat<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunningMatch {
    pub paired: Match,
    /// The part of the score that has been added to the players' results.
    counted: Score,
}

fn is_present(last_seen: Option<Millis>, now: Millis) -> bool {
    last_seen.is_some_and(|seen_at| now < seen_at + Tournament::PRESENT_FOR)
}

impl Tournament {
    /// Counts the games of a match that are not counted yet, so a report may be late or repeated.
    pub fn record(&mut self, number: u32, report: MatchReport, now: Millis) {
        let has_number = |running: &RunningMatch| running.paired.number == number;
        let Some(place) = self.running.iter().position(has_number) else { return };
        let RunningMatch { paired, mut counted } = self.running[place].clone();
        let new_wins =
            BySeat::from_fn(|seat| report.score.wins[seat].saturating_sub(counted.wins[seat]));
        let new_draws = report.score.draws.saturating_sub(counted.draws);
        counted.draws += new_draws;
        for seat in Seat::BOTH {
            counted.wins[seat] += new_wins[seat];
            let Some(player) = self.entry_mut(paired.players[seat]) else { continue };
            player.wins += new_wins[seat];
            player.losses += new_wins[seat.other()];
            player.draws += new_draws;
            if report.is_over {
                player.free_at = now + REST;
                if report.has_forfeited[seat] {
                    player.mark_away();
                }
            }
        }
        self.running[place].counted = counted;
        if report.is_over {
            self.running.remove(place);
        }
    }

    /// Pairs the players who can be paired, or ends the tournament. Returns the new matches.
    ///
    /// `last_seen` says when a player was last heard from.
    /// Pairing a full tournament can take a large part of a second.
    pub fn advance(
        &mut self,
        now: Millis,
        last_seen: impl Fn(MemberId) -> Option<Millis>,
    ) -> Vec<Match> {
        self.settle(now, &last_seen);
        let is_present = |id| is_present(last_seen(id), now);
        let pairs = match self.plan.pace {
            _ if self.status != Status::Playing || self.is_closing => return Vec::new(),
            Pace::Open(_) => self.pair_whoever_is_free(now, is_present),
            Pace::Rounds(rounds) => self.pair_a_round(rounds, now, is_present),
        };
        pairs.into_iter().map(|(host, guest)| self.begin(BySeat { host, guest })).collect()
    }

    /// Does all that [`advance`](Tournament::advance) does, except pairing.
    pub fn settle(&mut self, now: Millis, last_seen: impl Fn(MemberId) -> Option<Millis>) {
        if self.status == Status::Finished {
            return;
        }
        self.settle_byes(now, last_seen);
        let is_last_round = matches!(self.plan.pace, Pace::Rounds(rounds) if self.round >= rounds);
        let is_done = self.time_left(now) == Some(0) || (is_last_round && self.running.is_empty());
        if self.is_closing || is_done || self.last_match >= MOST_MATCHES {
            self.close();
        }
    }

    /// When [`advance`](Tournament::advance) may next have work, even if no player arrives.
    pub fn due_at(&self, now: Millis) -> Option<Millis> {
        let rests = self.players.values().map(|player| player.free_at);
        match self.status {
            Status::Paused => None,
            _ if !self.running.is_empty() => Some(now),
            Status::Playing if rests.max().is_some_and(|free_at| now < free_at) => Some(now),
            Status::Playing => self.time_left(now).map(|left| now + left),
            _ => None,
        }
    }

    /// The round that waits only for the organiser to start it.
    pub fn awaited_round(&self) -> Option<u32> {
        let has_next = matches!(self.plan.pace, Pace::Rounds(rounds) if self.round < rounds);
        let is_between = self.status == Status::Playing && self.running.is_empty();
        let is_held = self.plan.has_manual_rounds && self.round >= self.released_round.max(1);
        (has_next && is_between && is_held).then_some(self.round + 1)
    }

    /// A bye stands once its player has been seen. It is taken back if they turn out to have left.
    fn settle_byes(&mut self, now: Millis, last_seen: impl Fn(MemberId) -> Option<Millis>) {
        for (&id, player) in &mut self.players {
            let Some(given_at) = player.unseen_bye_at else { continue };
            if last_seen(id).is_some_and(|seen_at| given_at <= seen_at) {
                player.unseen_bye_at = None;
            } else if !is_present(last_seen(id), now) {
                player.lose_unseen_bye();
            }
        }
    }

    /// The players who want to play, are present and have no match. Some may still be resting.
    fn available(&self, is_present: impl Fn(MemberId) -> bool) -> Vec<(MemberId, &Player)> {
        let busy: HashSet<_> =
            self.matches().flat_map(|paired| [paired.players.host, paired.players.guest]).collect();
        self.players()
            .filter(|&(id, player)| player.attendance == Attendance::Playing && !busy.contains(&id))
            .filter(|&(id, _)| is_present(id))
            .collect()
    }

    fn pair_whoever_is_free(
        &self,
        now: Millis,
        is_present: impl Fn(MemberId) -> bool,
    ) -> Vec<(MemberId, MemberId)> {
        let mut free = self.available(is_present);
        let available = free.len();
        free.retain(|(_, player)| player.free_at <= now);
        let others_will_come = !self.running.is_empty() || free.len() < available;

        let mut pairs = pairing::pair(&free, &[], Leftover::Waits { now }).pairs;
        pairs.retain(|(host, guest)| {
            let (one, other) = (&self.players[host], &self.players[guest]);
            let is_good = pairing::meetings(one, *guest) == 0
                && one.points().abs_diff(other.points()) <= NEAR_IN_POINTS;
            let waited = now - one.free_at.min(other.free_at);
            let in_a_row =
                pairing::meetings_running(one, *guest).min(pairing::meetings_running(other, *host));
            let has_waited = match in_a_row {
                0 => waited >= LONGEST_WAIT_FOR_BETTER,
                1 => waited >= LONGEST_WAIT_FOR_OTHERS,
                _ => false,
            };
            is_good || has_waited || !others_will_come
        });
        pairs
    }

    fn pair_a_round(
        &mut self,
        rounds: u32,
        now: Millis,
        is_present: impl Fn(MemberId) -> bool,
    ) -> Vec<(MemberId, MemberId)> {
        if !self.running.is_empty() || self.awaited_round().is_some() {
            return Vec::new();
        }
        let players = self.available(&is_present);
        if players.len() < 2 || players.iter().any(|(_, player)| now < player.free_at) {
            return Vec::new();
        }
        // Pairing round by round can reach a dead end, in which somebody must meet twice.
        let all_can_meet =
            self.round == 0 && pairing::rounds_for_all(players.len()) <= rounds as usize;
        let roster = match all_can_meet {
            true => players.iter().map(|&(id, _)| id).collect(),
            false => self.roster.clone(),
        };
        let scheduled = pairing::scheduled_pairs(&roster, self.round + 1);
        let pairing = pairing::pair(&players, &scheduled, Leftover::GetsBye);

        self.roster = roster;
        self.round += 1;
        self.bye = pairing.leftover;
        for (&id, player) in &mut self.players {
            if is_present(id) || player.attendance != Attendance::Playing {
                player.missed_rounds = None;
            } else {
                let first = player.missed_rounds.map_or(self.round, |(first, _)| first);
                player.missed_rounds = Some((first, self.round));
            }
            if self.bye == Some(id) {
                player.byes += 1;
                player.unseen_bye_at = Some(now);
            }
        }
        pairing.pairs
    }

    fn begin(&mut self, players: BySeat<MemberId>) -> Match {
        for seat in Seat::BOTH {
            if let Some(player) = self.players.get_mut(&players[seat]) {
                player.opponents.push(players[seat.other()]);
            }
        }
        self.last_match += 1;
        let round = (self.round > 0).then_some(self.round);
        let paired = Match { number: self.last_match, round, players };
        self.running.push(RunningMatch { paired, counted: Score::default() });
        paired
    }
}
