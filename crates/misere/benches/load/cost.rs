//! What a move and a player cost, beside the released build and boardgame.io. The three take
//! turns, since the machine's speed drifts.

use crate::SECOND;
use crate::figures::median;
use crate::games::Crowd;
use crate::process::{Build, Process};
use crate::protocol::{Door, Site};

const ROUNDS: usize = 3;

struct Servers {
    this: Process,
    released: Process,
    boardgame_io: Process,
}

/// One figure for each way to play.
struct Round {
    page: f64,
    released_page: f64,
    api: f64,
    released_api: f64,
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
            page: figure(&self.this.site.through(Door::Page)).await,
            released_page: figure(&self.released.site.through(Door::ReleasedPage)).await,
            api: figure(&self.this.site).await,
            released_api: figure(&self.released.site).await,
            boardgame_io: figure(&self.boardgame_io.site).await,
        }
    }
}

fn report(what: &str, decimals: usize, rounds: &[Round]) {
    let of = |figure: fn(&Round) -> f64| median(rounds.iter().map(figure));
    let boardgame_io = of(|round| round.boardgame_io);
    for (door, this, released) in [
        ("as the page plays", of(|round| round.page), of(|round| round.released_page)),
        ("by the API", of(|round| round.api), of(|round| round.released_api)),
    ] {
        println!("{what}, {door}: {this:.decimals$}");
        println!("  {:.2}× the released build's {released:.decimals$}", this / released);
        println!("  {:.2}× boardgame.io's {boardgame_io:.decimals$}", this / boardgame_io);
    }
}

pub async fn throughput() {
    let servers = Servers::start();
    let _warm_up = servers.measure(moves_per_cpu_second).await;
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push(servers.measure(moves_per_cpu_second).await);
    }
    report("moves per CPU second", 0, &rounds);
    let bytes = async |site: &Site| {
        Crowd::seat(site, 50).await.play(None).await.bytes_per_move_and_player() as f64
    };
    report("bytes to each player for a move", 0, &[servers.measure(bytes).await]);
}

async fn moves_per_cpu_second(site: &Site) -> f64 {
    Crowd::seat(site, 1000).await.play(None).await.moves_per_cpu_second()
}

pub async fn memory() {
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        // New servers for each door, which have no freed memory to use again.
        let (pages, others) = (Servers::start(), Servers::start());
        rounds.push(Round {
            page: kb_per_idle_player(&pages.this.site.through(Door::Page)).await,
            released_page: kb_per_idle_player(&pages.released.site.through(Door::ReleasedPage))
                .await,
            api: kb_per_idle_player(&others.this.site).await,
            released_api: kb_per_idle_player(&others.released.site).await,
            boardgame_io: kb_per_idle_player(&others.boardgame_io.site).await,
        });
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
