use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::protocol::Site;

/// A running boardgame.io server.
pub struct Baseline {
    process: Child,
    url: String,
}

impl Baseline {
    pub fn start() -> Baseline {
        let mut command = Command::new("node");
        command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/baseline/server.js"));
        let mut process =
            command.env("NODE_ENV", "production").stdout(Stdio::piped()).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
        Baseline { process, url: url.trim().into() }
    }

    pub fn site(&self) -> Site {
        Site::new(vec![self.url.clone()], vec![self.process.id()], true)
    }
}

impl Drop for Baseline {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
