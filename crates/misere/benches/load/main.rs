//! Real games over real sockets, against boardgame.io in the same run. Every result is checked.
//!
//! Run it with `scripts/bench`, on Linux. `docs/performance.md` describes the method.

mod baseline;
mod games;
#[allow(dead_code, unused_imports, reason = "it is the tests' own, and has more than is needed")]
#[path = "../../tests/it/harness/mod.rs"]
mod harness;
mod protocol;
mod usage;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rand::RngExt;
use serde_json::json;
use tokio::task::JoinSet;

use crate::baseline::Baseline;
use crate::games::{Crowd, Run};
use crate::harness::{Postgres, Server};
use crate::protocol::Site;

const SECOND: Duration = Duration::from_secs(1);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    macro_rules! parts {
        ($($part:ident)*) => {$(
            if named.is_empty() || named.iter().any(|name| name == stringify!($part)) {
                println!("\n{}", stringify!($part));
                $part().await;
            }
        )*};
    }
    parts!(start throughput memory latency history waves postgres);
}

fn misere() -> Server {
    Server::start(&["--rate-limit", "off"])
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

async fn start() {
    let began = Instant::now();
    let server = misere();
    assert!(server.get("/").await.text.contains("Play a friend"));
    let (time, resident) = (began.elapsed(), usage::resident_kb(server.process.id()));
    println!("first page after {time:.0?}, {:.1} MB resident", resident / 1000.0);
}

async fn throughput() {
    let (ours, theirs) = (misere(), Baseline::start());
    let mut rates = [Vec::new(), Vec::new()];
    // The first round warms both up.
    for _ in 0..4 {
        for (site, rates) in [Site::misere(&[&ours]), theirs.site()].iter().zip(&mut rates) {
            rates.push(Crowd::seat(site, 1000).await.play(None).await.moves_per_cpu_second());
        }
    }
    let [ours, theirs] = rates.map(|rates| median(rates[1..].to_vec()));
    println!("moves per CPU second: {ours:.0}, boardgame.io {theirs:.0}, {:.1}×", ours / theirs);
}

async fn memory() {
    const TABLES: usize = 2500;
    let (ours, theirs, mut each) = (misere(), Baseline::start(), Vec::new());
    for site in [Site::misere(&[&ours]), theirs.site()] {
        Crowd::seat(&site, 20).await.play(None).await;
        let before = site.resident_kb();
        let crowd = Crowd::seat(&site, TABLES).await;
        tokio::time::sleep(5 * SECOND).await;
        each.push((site.resident_kb() - before) / (2 * TABLES) as f64);
        crowd.play(None).await;
    }
    println!(
        "KB per idle player: {:.1}, boardgame.io {:.1}, {:.2}×",
        each[0],
        each[1],
        each[0] / each[1]
    );
}

async fn latency() {
    let server = misere();
    let site = Site::misere(&[&server]);
    let calm = Crowd::seat(&site, 5000).await.play(Some(SECOND)).await;
    println!("5,000 tables: {calm}");

    let crowd = Crowd::seat(&site, 5000).await;
    let (counts, mut askers) =
        (Arc::new([AtomicUsize::new(0), AtomicUsize::new(0)]), JoinSet::new());
    for _ in 0..48 {
        askers.spawn(ask_for_analyses(site.clone(), counts.clone()));
    }
    let busy = crowd.play(Some(SECOND)).await;
    let bot = slowest_bot_move(&server).await;
    askers.abort_all();
    while let Some(ended) = askers.join_next().await {
        assert!(ended.is_err_and(|error| error.is_cancelled()));
    }
    let [answered, refused] = [0, 1].map(|n| counts[n].load(Ordering::Relaxed));
    assert!(answered > 0 && refused > 0);
    println!("with analysis ({answered} answered, {refused} refused): {busy}");
    let ratio = busy.percentile(99).div_duration_f64(calm.percentile(99));
    println!(
        "p99 {ratio:.2}× that without; with the queue still full, the slowest bot move took {bot:.0?}"
    );
}

/// A running `5x5-misere-wild` game with 8 marks: the costliest to analyse.
fn costly_position() -> String {
    let rules = "5x5-misere-wild".parse().unwrap();
    games::random_game(rules, 8, rand::rng().random()).truncated(8).position().to_string()
}

async fn ask_for_analyses(site: Site, counts: Arc<[AtomicUsize; 2]>) {
    loop {
        let query = format!("rules=5x5-misere-wild&position={}", costly_position());
        let answer = site.http.get(format!("{}/api/v1/analysis?{query}", site.urls[0])).send();
        let answer = answer.await.unwrap();
        if answer.status() == 503 {
            counts[1].fetch_add(1, Ordering::Relaxed);
            tokio::time::sleep(SECOND / 10).await;
        } else {
            let analysis: serde_json::Value = answer.json().await.unwrap();
            assert_eq!(analysis["moves"].as_array().unwrap().len(), 34);
            counts[0].fetch_add(1, Ordering::Relaxed);
        }
    }
}

async fn slowest_bot_move(server: &Server) -> Duration {
    let mut slowest = Duration::ZERO;
    for _ in 0..10 {
        let (began, position) = (Instant::now(), costly_position());
        let settings =
            json!({"bot": 5, "starter": "guest", "rules": "5x5-misere-wild", "position": position});
        let table = server.table(settings).await;
        table.socket(&table.host).await.until("table", |it| it["turn"] == "host").await;
        slowest = slowest.max(began.elapsed());
    }
    slowest
}

async fn history() {
    let mut servers = Vec::new();
    for games in [100_000, 1_000_000] {
        let server = misere();
        Crowd::seat(&Site::misere(&[&server]), 1).await.play(None).await;
        let database = server.sqlite().await;
        let multiply = "WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < $1)
            INSERT INTO tables SELECT substr(lower(hex(randomblob(8))), 1, 16), version, state, due_at,
                waiting_since, finished_since FROM copies, (SELECT * FROM tables LIMIT 1)";
        let added = sqlx::query(multiply).bind(games).execute(&database).await.unwrap();
        assert_eq!(added.rows_affected() as i64, games - 1);
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&database).await.unwrap();
        servers.push((server, Vec::new()));
    }
    for _ in 0..7 {
        for (server, times) in &mut servers {
            let run = Crowd::seat(&Site::misere(&[server]), 1000).await.play(None).await;
            times.push(run.time.as_secs_f64() * 1e6 / run.moves() as f64);
        }
    }
    let [small, large] = [0, 1].map(|n| median(servers[n].1.clone()));
    println!(
        "µs per move: {small:.1} with 100,000 games, {large:.1} with 1,000,000, {:.2}×",
        large / small
    );
}

async fn waves() {
    let server = misere();
    let site = Site::misere(&[&server]);
    print!("MB resident after each wave of 4,000 players:");
    for _ in 0..10 {
        Crowd::seat(&site, 2000).await.play(None).await;
        tokio::time::sleep(8 * SECOND).await;
        print!(" {:.0}", site.resident_kb() / 1000.0);
    }
    println!();
}

async fn postgres() {
    let postgres = Postgres::start();
    let servers = [(); 2].map(|()| Server::on(&postgres));
    let site = Site::misere(&[&servers[0], &servers[1]]);
    for (tables, pace) in [(1000, None), (1000, Some(SECOND)), (5000, Some(SECOND))] {
        let (crowd, before) = (Crowd::seat(&site, tables).await, usage::family_cpu(postgres.id()));
        let run: Run = crowd.play(pace).await;
        let database =
            (usage::family_cpu(postgres.id()) - before).as_secs_f64() * 1e6 / run.moves() as f64;
        let pace = pace.map_or("unpaced", |_| "paced");
        println!("{tables} tables, {pace}: {run}; PostgreSQL {database:.0} µs of CPU a move");
    }
}
