//! The database of release 0.1.0, and what that release answered about it.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::{Browser, Postgres, Reply, Server, Table};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Åsa waits here for a guest.
pub const WAITING_TABLE: &str = "p89mgpgck96zdkhk";
/// Its first game has been drawn, with no rematch.
pub const FINISHED_TABLE: &str = "maqw3ddsme5qr381";
/// Its third game is running.
pub const REMATCHED_TABLE: &str = "7fyk0kdatetsdcdt";
/// A game is running on one device.
pub const LOCAL_TABLE: &str = "d0tnb59jswntvpef";

/// Copies the SQLite file into a folder, and gives its path there.
pub async fn copy_sqlite(folder: &Path) -> String {
    let path = folder.join("old.db").to_str().unwrap().to_owned();
    fs::copy(format!("{FOLDER}/0.1.0.sqlite"), &path).unwrap();
    // Or its waiting table would have expired by now.
    let renew = "UPDATE tables SET waiting_since = unixepoch() * 1000 WHERE waiting_since > 0";
    let database = sqlx::SqlitePool::connect(&path).await.unwrap();
    sqlx::query(renew).execute(&database).await.unwrap();
    database.close().await;
    path
}

/// A cluster with the same tables, as 0.1.0 stored them there.
pub async fn start_postgres() -> Postgres {
    let postgres = Postgres::start();
    let dump = fs::read_to_string(format!("{FOLDER}/0.1.0.postgres.sql")).unwrap();
    let mut connection = postgres.connect().await;
    sqlx::raw_sql(sqlx::AssertSqlSafe(dump)).execute(&mut connection).await.unwrap();
    let renew = "UPDATE tables SET waiting_since = extract(epoch FROM now()) * 1000
        WHERE waiting_since > 0";
    postgres.execute(renew).await;
    postgres
}

/// One of its tables, with the tokens of its seats.
pub fn table(server: &Server, id: &str) -> Table {
    let answers = answers();
    let tables = answers["tables"].as_array().unwrap();
    let old = tables.iter().find(|old| old["table"]["id"] == id).unwrap();
    let token = |seat| old[seat].as_str().unwrap_or_default().to_owned();
    Table { server: server.url.clone(), id: id.into(), host: token("host"), guest: token("guest") }
}

/// The server answers as 0.1.0 did, and every running game goes on.
pub async fn assert_whole(server: &Server) {
    let answers = answers();
    let browser = Browser::with_cookie(server, answers["cookie"].as_str().unwrap());
    assert!(browser.get("/").await.text.contains(WAITING_TABLE));

    for old in answers["tables"].as_array().unwrap() {
        let table = table(server, old["table"]["id"].as_str().unwrap());
        let state = table.state().await;
        assert!(holds(&state, &old["table"]), "{state}");
        let games = Reply::to(table.request(reqwest::Method::GET, "/games")).await.json;
        assert!(holds(&games, &old["games"]), "{games}");
        if let Some(mv) = state["legal"][0].as_str() {
            table.play(mv).await;
        }
    }
}

fn answers() -> Value {
    serde_json::from_slice(&fs::read(format!("{FOLDER}/0.1.0.json")).unwrap()).unwrap()
}

/// Equality, except that a later release may add fields.
fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (_, Value::Object(fields)) => {
            fields.iter().all(|(name, expected)| holds(&actual[name], expected))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            let mut pairs = actual.iter().zip(expected);
            actual.len() == expected.len()
                && pairs.all(|(actual, expected)| holds(actual, expected))
        }
        _ => actual == expected,
    }
}
