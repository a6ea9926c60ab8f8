use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use reqwest::Method;
use serde_json::json;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::time::sleep;

use super::process::signal;
use super::{Postgres, Reply, Table, eventually, request, run};

/// A running `misere serve`, in a folder of its own. A panic in its log fails the test.
pub struct Server {
    pub url: String,
    pub folder: TempDir,
    pub process: Child,
    options: Vec<String>,
    variables: Vec<(String, String)>,
}

impl Server {
    pub fn start(options: &[&str]) -> Server {
        Server::start_with_env(options, &[])
    }

    pub fn start_with_env(options: &[&str], variables: &[(&str, &str)]) -> Server {
        let folder = tempfile::tempdir().unwrap();
        let options: Vec<String> = options.iter().map(|option| option.to_string()).collect();
        let variables: Vec<(String, String)> =
            variables.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        let (process, url) = spawn(&folder, "127.0.0.1:0", &options, &variables);
        Server { url, folder, process, options, variables }
    }

    pub fn on(postgres: &Postgres) -> Server {
        Server::on_url(&postgres.url)
    }

    pub fn on_url(url: &str) -> Server {
        Server::start(&[
            "--database",
            url,
            "--rate-limit",
            "off",
            "--metrics-listen",
            "127.0.0.1:0",
        ])
    }

    pub fn database(&self) -> String {
        let named = self.options.iter().skip_while(|&option| option != "--database").nth(1);
        named.cloned().unwrap_or_else(|| self.folder.path().join("misere.db").display().to_string())
    }

    /// Backs up the server's SQLite file, and copies the backup into a new PostgreSQL database.
    pub fn copy_backup_to_postgres(&self) -> Postgres {
        let (postgres, backup) = (Postgres::start(), self.folder.path().join("backup.db"));
        let backup = backup.to_str().unwrap();
        assert_eq!(run(&["backup", "--database", &self.database(), backup], "").0, 0);
        let (status, _, errors) = run(&["copy", "--database", backup, "--to", &postgres.url], "");
        assert_eq!(status, 0, "{errors}");
        postgres
    }

    /// Runs a statement on the server's database, and counts the rows that it changed.
    pub async fn execute(&self, statement: &str) -> u64 {
        let mut connection = self.connect_to_database().await;
        let done = sqlx::query(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        done.rows_affected()
    }

    /// Runs a query that returns one whole number.
    pub async fn number(&self, query: &str) -> i64 {
        let mut connection = self.connect_to_database().await;
        let number = sqlx::query_scalar(AssertSqlSafe(query)).fetch_one(&mut connection).await;
        connection.close().await.unwrap();
        number.unwrap()
    }

    async fn connect_to_database(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let database = self.database();
        let is_url = database.starts_with("postgres:");
        let url = if is_url { database } else { format!("sqlite:{database}") };
        AnyConnection::connect(&url).await.unwrap()
    }

    /// Moves service time forward: game clocks, presence and a tournament's pauses. Each server
    /// takes the new time at its next heartbeat, within a second.
    pub async fn skip_seconds(&self, seconds: u32) {
        self.execute(&format!("UPDATE uptime SET served = served + {seconds} * 1000")).await;
    }

    /// Moves service time forward, and waits until each of these servers has the new time. It
    /// reads their time from the clock of a table that it adds to their database.
    pub async fn skip_seconds_on(servers: &[&Server], seconds: u32) {
        let timed = servers[0].table(json!({"clock": {"initial_seconds": 3600}})).await;
        timed.play("b2 a1").await;
        servers[0].skip_seconds(seconds).await;
        for server in servers {
            let left = async || timed.through(server).state().await["clock"]["left_ms"].clone();
            let expected = u64::from(3600 - seconds) * 1000;
            eventually(async || left().await["host"].as_u64().unwrap() <= expected).await;
        }
    }

    /// Returns the milliseconds of service time that the last heartbeat stored.
    pub async fn service_time(&self) -> i64 {
        self.number("SELECT served FROM uptime").await
    }

    /// Waits until this many more heartbeats are stored. Background jobs run at least as often, so
    /// a test can then check that a job has left something alone.
    pub async fn wait_for_heartbeats(&self, count: usize) {
        let last_heartbeat = async || self.number("SELECT beat_at FROM uptime").await;
        for _ in 0..count {
            let before = last_heartbeat().await;
            eventually(async || last_heartbeat().await != before).await;
        }
    }

    pub fn address(&self) -> &str {
        self.url.strip_prefix("http://").unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Returns the value of a series such as `misere_errors_total{code="stale"}`, or 0 if there is none.
    /// The server must have been started with `--metrics-listen 127.0.0.1:0`.
    pub async fn metric(&self, series: &str) -> f64 {
        let prefix = format!("{series} ");
        let metrics = self.metrics().await;
        let value = metrics.lines().find_map(|line| line.strip_prefix(&prefix));
        value.map_or(0.0, |value| value.parse().unwrap())
    }

    /// Keeps changing a table through its own server, until this one learns of a change by NOTIFY
    /// and not by its periodic check. Somebody must be watching the table here.
    pub async fn hears_notice_of(&self, table: &Table) {
        let notices = async || self.metric(r#"misere_reloads_total{cause="notice"}"#).await;
        let before = notices().await;
        eventually(async || {
            table.react(&table.host).await;
            notices().await > before
        })
        .await;
    }

    /// Returns every series, in Prometheus's text format.
    pub async fn metrics(&self) -> String {
        eventually(async || self.metrics_address().is_some()).await;
        let url = format!("http://{}/metrics", self.metrics_address().unwrap());
        Reply::to(request(Method::GET, url)).await.text
    }

    /// Reads the address from the latest "serving" line of the log, in either format.
    fn metrics_address(&self) -> Option<String> {
        let log = self.log();
        let line = log.lines().rfind(|line| line.contains("version") && line.contains("listen"))?;
        let (_, rest) = line.split_once("metrics=").or(line.split_once(r#""metrics":""#))?;
        rest.split([' ', '"']).next().map(String::from)
    }

    /// Returns the SQLite files in which this text can be read.
    pub fn files_holding(&self, text: &str) -> Vec<String> {
        let holds_text = |path: &String| {
            let bytes = fs::read(path).unwrap_or_default();
            bytes.windows(text.len()).any(|window| window == text.as_bytes())
        };
        let paths = ["", "-wal", "-shm"].map(|suffix| format!("{}{suffix}", self.database()));
        paths.into_iter().filter(holds_text).collect()
    }

    pub async fn sqlite(&self) -> sqlx::SqlitePool {
        sqlx::SqlitePool::connect(&self.database()).await.unwrap()
    }

    pub fn terminate(&mut self) -> ExitStatus {
        signal(&self.process, "TERM");
        self.process.wait().unwrap()
    }

    /// Suspends the process, with its connections open.
    pub fn freeze(&self) {
        signal(&self.process, "STOP");
    }

    /// Freezes a busy server, if possible at a moment when it holds a lock on a row.
    pub async fn freeze_in_a_transaction(&self, postgres: &Postgres) {
        let holds_a_lock = "state = 'idle in transaction' AND backend_xid IS NOT NULL";
        self.freeze();
        for _ in 0..50 {
            sleep(Duration::from_millis(20)).await;
            if postgres.connections_where(holds_a_lock).await > 0 {
                return;
            }
            self.thaw();
            sleep(Duration::from_millis(20)).await;
            self.freeze();
        }
    }

    pub fn thaw(&self) {
        signal(&self.process, "CONT");
    }

    /// Ends the process as `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.process.kill();
        self.process.wait().unwrap();
    }

    /// Starts the server again on the same port and database.
    pub fn revive(&mut self) {
        self.revive_with(&[]);
    }

    pub fn revive_with(&mut self, more: &[&str]) {
        let options: Vec<_> =
            self.options.iter().cloned().chain(more.iter().map(|&option| option.into())).collect();
        self.process = spawn(&self.folder, self.address(), &options, &self.variables).0;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if let Some(start) = log.find("panicked")
            && !std::thread::panicking()
        {
            let report: Vec<&str> = log[start..].lines().take(5).collect();
            panic!("the server {}", report.join("\n"));
        }
    }
}

fn spawn(
    folder: &TempDir,
    address: &str,
    options: &[String],
    variables: &[(String, String)],
) -> (Child, String) {
    let log = folder.path().join("log");
    // With this signal ignored, a limit on file size fails writes as a full disk does.
    let mut process = Command::new("sh")
        .args(["-c", r#"trap '' XFSZ; exec "$@""#, "sh", env!("CARGO_BIN_EXE_misere")])
        .args(["serve", "--listen", address])
        .args(options)
        .current_dir(folder)
        .env("MISERE_LOG", if cfg!(debug_assertions) { "debug" } else { "info" })
        .envs(variables.iter().cloned())
        .stdout(Stdio::piped())
        .stderr(File::options().create(true).append(true).open(&log).unwrap())
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let url = line.trim().strip_prefix("listening on ");
    (process, url.unwrap_or_else(|| panic!("{}", fs::read_to_string(log).unwrap())).to_owned())
}
