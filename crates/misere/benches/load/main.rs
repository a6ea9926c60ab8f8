//! Real games over real sockets, against boardgame.io in the same run.
//! Every result is checked.
//!
//! Run it with `scripts/bench`, on Linux. `docs/performance.md` describes the method.

mod class;
mod cost;
#[path = "../../tests/it/costly.rs"]
mod costly;
mod figures;
mod front;
mod games;
#[allow(dead_code, unused_imports, reason = "it is the tests' own, and has more than is needed")]
#[path = "../../tests/it/harness/mod.rs"]
mod harness;
mod latency;
mod page;
mod practice;
mod process;
mod protocol;
mod socket;
mod teaching;
mod tournament;
mod usage;
mod visitor;

use std::time::{Duration, Instant};

use crate::class::class;
use crate::cost::{memory, throughput};
use crate::figures::median;
use crate::front::front;
use crate::games::{Crowd, Run};
use crate::harness::{Postgres, Server};
use crate::latency::latency;
use crate::practice::practice;
use crate::protocol::Site;
use crate::teaching::teaching;
use crate::tournament::tournament;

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
    parts!(start throughput memory front latency class practice tournament teaching history waves postgres);
}

fn misere() -> Server {
    Server::start(&["--rate-limit", "off"])
}

async fn start() {
    let began = Instant::now();
    let server = misere();
    assert!(server.get("/").await.text.contains("Play a friend"));
    let (time, resident) = (began.elapsed(), usage::resident_kb(server.process.id()));
    println!("first page after {time:.0?}, {:.1} MB resident", resident / 1000.0);
}

async fn history() {
    let mut servers = Vec::new();
    for games in [100_000, 1_000_000] {
        let server = misere();
        Crowd::seat(&Site::misere(&[&server]), 1).await.play(None).await;
        let database = server.sqlite().await;
        let multiply =
            "WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < $1)
            INSERT INTO tables (id, version, state, due_at, waiting_since, finished_since)
            SELECT lower(hex(randomblob(8))), version, state, due_at, waiting_since, finished_since
            FROM copies, (SELECT * FROM tables LIMIT 1)";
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
