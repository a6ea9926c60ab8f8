mod browser;
mod client;
mod crowd;
mod postgres;
mod server;

use std::io::Write;
use std::process::{Command, Stdio};

pub use browser::Browser;
pub use client::{Reply, Table, request};
pub use crowd::Crowd;
pub use postgres::Postgres;
pub use server::Server;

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

/// Waits for something that happens by itself.
pub async fn eventually(mut done: impl AsyncFnMut() -> bool) {
    for _ in 0..400 {
        if done().await {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    panic!("it never happened");
}
