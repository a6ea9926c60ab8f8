//! What a move and a player cost, beside the released build and boardgame.io. The three take
//! turns, since the machine's speed drifts.

use crate::SECOND;
use crate::figures::median;
use crate::games::Crowd;
use crate::process::{Build, Process};
use crate::protocol::Site;

const ROUNDS: usize = 3;

struct Servers {
    this: Process,
    released: Process,
    boardgame_io: Process,
}

struct Round {
    this: f64,
    released: f64,
    boardgame_io: f64,
}

impl Servers {
    fn start() -> Servers {
        let unlimited = ["--rate-limit", "off"];
        Servers {
            this: Process::misere(Build::This, &unlimited),
            released: Process::misere(Build::Released, &unlimited),
            boardgame_io: Process::boardgame_io(),
        }
    }

    async fn measure(&self, figure: impl AsyncFn(&Site) -> f64) -> Round {
        Round {
            this: figure(&self.this.site).await,
            released: figure(&self.released.site).await,
            boardgame_io: figure(&self.boardgame_io.site).await,
        }
    }
}

fn report(what: &str, decimals: usize, rounds: &[Round]) {
    let this = median(rounds.iter().map(|round| round.this));
    let released = median(rounds.iter().map(|round| round.released));
    let boardgame_io = median(rounds.iter().map(|round| round.boardgame_io));
    println!("{what}: {this:.decimals$}");
    println!("  {:.2}× the released build's {released:.decimals$}", this / released);
    println!("  {:.2}× boardgame.io's {boardgame_io:.decimals$}", this / boardgame_io);
}

pub async fn throughput() {
    let servers = Servers::start();
    let _warm_up = servers.measure(moves_per_cpu_second).await;
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push(servers.measure(moves_per_cpu_second).await);
    }
    report("moves per CPU second", 0, &rounds);
}

async fn moves_per_cpu_second(site: &Site) -> f64 {
    Crowd::seat(site, 1000).await.play(None).await.moves_per_cpu_second()
}

pub async fn memory() {
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        // New servers, which have no freed memory to use again.
        rounds.push(Servers::start().measure(kb_per_idle_player).await);
    }
    report("KB per idle player", 1, &rounds);
}

async fn kb_per_idle_player(site: &Site) -> f64 {
    const TABLES: usize = 2500;
    Crowd::seat(site, 20).await.play(None).await;
    let before = site.resident_kb();
    let crowd = Crowd::seat(site, TABLES).await;
    tokio::time::sleep(5 * SECOND).await;
    let growth = site.resident_kb() - before;
    // To show that every player was really connected.
    crowd.play(None).await;
    growth / (2 * TABLES) as f64
}
