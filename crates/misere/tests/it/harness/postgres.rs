use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tempfile::TempDir;

use super::process::{command_as_owner, free_port, unprivileged_folder};

/// A PostgreSQL cluster of a test's own, so that the test may stop it.
pub struct Postgres {
    pub url: String,
    pub port: u16,
    folder: TempDir,
}

impl Postgres {
    pub fn start() -> Postgres {
        Postgres::with_superuser("misere")
    }

    pub fn with_superuser(name: &str) -> Postgres {
        let port = free_port();
        let url = format!("postgres://{name}:unspoken@127.0.0.1:{port}/postgres");
        let postgres = Postgres { url, port, folder: unprivileged_folder() };
        let settings = ["--username", name, "--auth=trust", "--no-sync", "-E", "UTF8"];
        assert!(postgres.run("initdb", &settings));
        postgres.resume();
        postgres
    }

    /// The folder of PostgreSQL's programs. It is empty if they are on the path.
    pub fn programs() -> PathBuf {
        std::env::var("POSTGRES_BIN").unwrap_or_default().into()
    }

    #[allow(dead_code, reason = "only the load benchmark asks")]
    pub fn id(&self) -> u32 {
        let text = fs::read_to_string(self.folder.path().join("data/postmaster.pid")).unwrap();
        text.lines().next().unwrap().parse().unwrap()
    }

    /// The URL by which something on another port of this machine leads here.
    pub fn url_through(&self, port: u16) -> String {
        self.url.replace(&format!(":{}/", self.port), &format!(":{port}/"))
    }

    pub fn socket_folder(&self) -> &Path {
        self.folder.path()
    }

    /// As a crash does.
    pub fn stop(&self) -> bool {
        self.run("pg_ctl", &["stop", "--mode=immediate"])
    }

    pub fn resume(&self) {
        let sockets = self.socket_folder().display();
        let options = format!("-p {} -h 127.0.0.1 -k '{sockets}'", self.port);
        assert!(self.run("pg_ctl", &["start", "--log=log", "-o", &options]));
    }

    pub async fn connect(&self) -> PgConnection {
        PgConnection::connect(&self.url).await.unwrap()
    }

    /// Runs a statement, and counts the rows that it changed or found.
    pub async fn execute(&self, statement: &str) -> u64 {
        let mut connection = self.connect().await;
        let done = sqlx::query(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        done.rows_affected()
    }

    pub fn dump(&self, name: &str) {
        assert!(self.run("pg_dump", &["--format=custom", "--file", name, &self.url]));
    }

    /// Puts a dump back in one transaction, with every connection left open.
    pub fn restore(&self, name: &str) {
        let arguments = ["--clean", "--single-transaction", "--dbname", &self.url, name];
        // It locks one relation after another, so it may lose a deadlock to a running server.
        let restored = (0..3).any(|_| self.run("pg_restore", &arguments));
        assert!(restored);
    }

    /// Copies the data directory, as a standby that then falls behind.
    pub fn make_standby(&self) {
        let arguments = ["--pgdata=standby", "--checkpoint=fast", "--no-sync", "-d", &self.url];
        assert!(self.run("pg_basebackup", &arguments));
    }

    /// Crashes, and starts the standby at the same address.
    pub fn fail_over(&self) {
        assert!(self.stop());
        let data = self.folder.path().join("data");
        fs::remove_dir_all(&data).unwrap();
        fs::rename(self.folder.path().join("standby"), &data).unwrap();
        self.resume();
    }

    fn run(&self, program: &str, arguments: &[&str]) -> bool {
        let mut command = command_as_owner(Postgres::programs().join(program), &self.folder);
        let status = command.env("PGDATA", "data").args(arguments).stdout(Stdio::null()).status();
        status.expect("PostgreSQL is needed: scripts/test finds or installs it").success()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}
