use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const NOBODY: u32 = 65534;

/// A PostgreSQL cluster of a test's own, so that the test may stop it.
pub struct Postgres {
    pub url: String,
    folder: TempDir,
    port: u16,
}

impl Postgres {
    pub fn start() -> Postgres {
        let folder = tempfile::tempdir().unwrap();
        // PostgreSQL refuses to run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let url = format!("postgres://misere:unspoken@127.0.0.1:{port}/postgres");
        let postgres = Postgres { url, folder, port };
        assert!(
            postgres
                .run("initdb", &["--username=misere", "--auth=trust", "--no-sync", "-E", "UTF8"])
        );
        postgres.resume();
        postgres
    }

    #[allow(dead_code, reason = "only the load benchmark asks")]
    pub fn id(&self) -> u32 {
        let text = std::fs::read_to_string(self.folder.path().join("data/postmaster.pid")).unwrap();
        text.lines().next().unwrap().parse().unwrap()
    }

    /// As a crash does.
    pub fn stop(&self) -> bool {
        self.run("pg_ctl", &["stop", "--mode=immediate"])
    }

    pub fn resume(&self) {
        let options = format!("-p {} -h 127.0.0.1 -k ''", self.port);
        assert!(self.run("pg_ctl", &["start", "--log=log", "-o", &options]));
    }

    pub async fn execute(&self, statement: &'static str) -> u64 {
        let pool = sqlx::PgPool::connect(&self.url).await.unwrap();
        sqlx::query(statement).execute(&pool).await.unwrap().rows_affected()
    }

    fn run(&self, program: &str, arguments: &[&str]) -> bool {
        let folder = std::env::var("POSTGRES_BIN").unwrap_or_default();
        let mut command = Command::new(Path::new(&folder).join(program));
        let owner = self.folder.path().metadata().unwrap();
        command.uid(owner.uid()).gid(owner.gid()).current_dir(&self.folder).env("PGDATA", "data");
        let status = command.args(arguments).stdout(Stdio::null()).status();
        status.expect("PostgreSQL is needed: scripts/test finds or installs it").success()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}
