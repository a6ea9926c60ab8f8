mod browser;
mod client;
mod crowd;
pub mod fixture;
mod pgbouncer;
mod postgres;
mod process;
mod relay;
mod server;
mod tournament;

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

pub use browser::Browser;
pub use client::{Reply, Socket, Table, request};
pub use crowd::Crowd;
pub use pgbouncer::PgBouncer;
pub use postgres::Postgres;
pub use process::{Process, unprivileged_folder};
pub use relay::Relay;
pub use server::Server;
pub use tournament::Tournament;

/// Long enough never to run out on a busy machine: it only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn misere() -> Command {
    Command::new(env!("CARGO_BIN_EXE_misere"))
}

/// The exit status, standard output and standard error of a command.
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

/// The rows of a file in `reference/`.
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

/// Waits for something that happens by itself.
pub async fn eventually(mut done: impl AsyncFnMut() -> bool) {
    for _ in 0..400 {
        if done().await {
            return;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("it never happened");
}
