//! Playing scripted games, and timing each move.

use std::fmt;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use misere_rules::{Game, Outcome, Player};
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::costly::long_game;
use crate::figures::percentile;
use crate::protocol::{Seat, Seen, Site};

/// Tables with both players connected.
pub struct Crowd {
    site: Site,
    tables: Vec<[Seat; 2]>,
}

pub struct Run {
    /// For each move, from when it was due until the opponent saw it. Sorted.
    delays: Vec<Duration>,
    pub time: Duration,
    cpu: Duration,
    /// What all players were sent.
    bytes: usize,
}

impl Crowd {
    pub async fn seat(site: &Site, tables: usize) -> Crowd {
        let tables = stream::iter(0..tables).map(|_| site.table()).buffer_unordered(32);
        Crowd { site: site.clone(), tables: tables.collect().await }
    }

    /// Plays a game of 20 to 25 moves at each table: one move each `pace`, or else without a pause.
    pub async fn play(self, pace: Option<Duration>) -> Run {
        let count = self.tables.len() as u32;
        let scripts: Vec<_> = (0..count.into()).map(long_game).collect();
        let bytes_before: usize = self.tables.iter().flatten().map(Seat::bytes_read).sum();
        let (began, cpu, mut games) = (Instant::now(), self.site.cpu(), JoinSet::new());
        for ((seats, script), number) in self.tables.into_iter().zip(scripts).zip(0..) {
            let schedule = pace.map(|pace| (began + pace / 5 + pace * number / count, pace));
            games.spawn(play(seats, script, schedule));
        }
        // The sockets stay open until the end, so that closing them is no part of the figures.
        let played = games.join_all().await;
        let (time, cpu) = (began.elapsed(), self.site.cpu() - cpu);
        let bytes: usize = played.iter().flat_map(|(_, seats)| seats).map(Seat::bytes_read).sum();
        let mut delays: Vec<_> = played.into_iter().flat_map(|(delays, _)| delays).collect();
        delays.sort();
        Run { delays, time, cpu, bytes: bytes - bytes_before }
    }
}

async fn play(
    mut seats: [Seat; 2],
    script: Game,
    schedule: Option<(Instant, Duration)>,
) -> (Vec<Duration>, [Seat; 2]) {
    let mut delays = Vec::new();
    for (ply, (before, mv)) in script.turns().enumerate() {
        let due = schedule.map_or(Instant::now(), |(first, pace)| first + pace * ply as u32);
        if schedule.is_some() {
            tokio::time::sleep_until(due).await;
        }
        seats[ply % 2].send(mv, ply).await;
        let seen = seats[1 - ply % 2].see(ply + 1).await;
        delays.push(due.elapsed());

        let after = before.play(mv).unwrap();
        let winner = after.outcome().map(|outcome| match outcome {
            Outcome::Win(Player::First) => "host".into(),
            Outcome::Win(Player::Second) => "guest".into(),
            Outcome::Draw => serde_json::Value::Null,
        });
        assert_eq!(seen, Seen { position: after.to_string(), winner });
        assert_eq!(seats[ply % 2].see(ply + 1).await, seen);
    }
    (delays, seats)
}

impl Run {
    pub fn moves(&self) -> usize {
        self.delays.len()
    }

    pub fn moves_per_cpu_second(&self) -> f64 {
        self.moves() as f64 / self.cpu.as_secs_f64()
    }

    pub fn bytes_per_move_and_player(&self) -> usize {
        self.bytes / self.moves() / 2
    }

    pub fn percentile(&self, percent: usize) -> Duration {
        percentile(&self.delays, percent)
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, p99, longest] = [50, 99, 100].map(|percent| self.percentile(percent));
        let (moves, time, rate) = (self.moves(), self.time, self.moves_per_cpu_second());
        write!(f, "{moves} moves in {time:.1?}, {rate:.0} per CPU second; ")?;
        write!(f, "median {median:.1?}, p99 {p99:.1?}, longest {longest:.1?}")
    }
}
