use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use tempfile::TempDir;

/// A running `misere serve`, in a folder of its own.
pub struct Server {
    pub url: String,
    pub folder: TempDir,
    pub process: Child,
    options: Vec<String>,
}

impl Server {
    pub fn start(options: &[&str]) -> Server {
        let folder = tempfile::tempdir().unwrap();
        let options: Vec<String> = options.iter().map(|option| option.to_string()).collect();
        let (process, url) = spawn(&folder, "127.0.0.1:0", &options);
        Server { url, folder, process, options }
    }

    pub fn address(&self) -> &str {
        self.url.strip_prefix("http://").unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Its default database, opened behind its back.
    pub async fn sqlite(&self) -> sqlx::SqlitePool {
        let path = self.folder.path().join("misere.db");
        sqlx::SqlitePool::connect(path.to_str().unwrap()).await.unwrap()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.process.kill();
        self.process.wait().unwrap();
    }

    /// Starts again on the same port and database.
    pub fn revive(&mut self) {
        self.process = spawn(&self.folder, self.address(), &self.options).0;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn spawn(folder: &TempDir, address: &str, options: &[String]) -> (Child, String) {
    let log = folder.path().join("log");
    let mut process = (super::misere().args(["serve", "--listen", address]).args(options))
        .current_dir(folder)
        .env("MISERE_LOG", "debug")
        .stdout(Stdio::piped())
        .stderr(File::options().create(true).append(true).open(&log).unwrap())
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let url = line.trim().strip_prefix("listening on ");
    (process, url.unwrap_or_else(|| panic!("{}", fs::read_to_string(log).unwrap())).to_owned())
}
