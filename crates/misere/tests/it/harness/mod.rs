//! Starts servers and databases for the tests and the load benchmark, and acts as their clients.

mod browser;
mod class;
mod client;
mod cluster;
mod crowd;
mod exercise;
pub mod fixture;
mod pgbouncer;
mod postgres;
mod process;
mod relay;
mod server;
mod tournament;

use std::io::Write;
use std::panic::Location;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub use browser::Browser;
pub use class::{Class, Pupil, between};
pub use client::{Reply, Socket, Table, request};
pub use crowd::Crowd;
pub use exercise::ExercisePage;
pub use pgbouncer::PgBouncer;
pub use postgres::Postgres;
pub use process::{Process, unprivileged_folder};
pub use relay::Relay;
pub use server::Server;
pub use tournament::Tournament;

/// Turns a request that hangs into a failure. It is long because analysis runs at the lowest
/// priority, and so waits for all the other tests.
pub const TIME_LIMIT: Duration = Duration::from_secs(300);
/// Turns a condition that stays false into a failure.
const CONDITION_LIMIT: Duration = Duration::from_secs(60);

/// Twice the ten seconds within which a frozen server loses its locks.
pub const LOCKS_GONE: Duration = Duration::from_secs(20);

/// Makes the next heartbeat find that the one before it was an hour ago.
pub const AN_HOUR_OF_OUTAGE: &str = "UPDATE uptime SET beat_at = beat_at - 3600000";

pub fn misere() -> Command {
    Command::new(env!("CARGO_BIN_EXE_misere"))
}

/// Runs `misere`, and returns its exit status, standard output and standard error.
pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut command = misere();
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// Reads the rows of a file in `reference/`.
pub fn reference(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../../reference/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    rows.map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// Fails the test, naming what was `awaited`, if the work takes longer than `limit`.
pub async fn within<T>(limit: Duration, awaited: &str, work: impl Future<Output = T>) -> T {
    let done = tokio::time::timeout(limit, work).await;
    done.unwrap_or_else(|_| panic!("waited {limit:?} in vain for {awaited}"))
}

/// Checks a condition until it is true. If it never is, the failure names the caller's line.
#[track_caller]
pub fn eventually(mut condition: impl AsyncFnMut() -> bool) -> impl Future<Output = ()> {
    let caller = Location::caller();
    async move {
        let (started, mut pause) = (Instant::now(), Duration::from_millis(10));
        while !condition().await {
            assert!(
                started.elapsed() < CONDITION_LIMIT,
                "the condition at {caller} never became true"
            );
            tokio::time::sleep(pause).await;
            pause = (2 * pause).min(Duration::from_millis(100));
        }
    }
}
