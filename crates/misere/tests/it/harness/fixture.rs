//! The database of each release, and what that release answered about it.

use std::fs;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use super::{Browser, Postgres, Reply, Server, Table, Tournament};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

// These are tables of 0.1.0.
/// Åsa waits here for a guest.
pub const WAITING_TABLE: &str = "p89mgpgck96zdkhk";
/// Its first game has been drawn, with no rematch.
pub const FINISHED_TABLE: &str = "maqw3ddsme5qr381";
/// A game is running on one device.
pub const LOCAL_TABLE: &str = "d0tnb59jswntvpef";

pub struct Release {
    version: &'static str,
    /// The tables and columns whose times are set to now, so that their rows do not expire.
    expiring: &'static [(&'static str, &'static str)],
}

pub const V0_1: Release = Release { version: "0.1.0", expiring: &[("tables", "waiting_since")] };
pub const V0_2: Release = Release {
    version: "0.2.0",
    expiring: &[
        ("tables", "waiting_since"),
        ("tournaments", "touched_at"),
        ("memories", "since"),
        ("subscriptions", "since"),
    ],
};

impl Release {
    /// Copies the SQLite file into a folder, and returns the copy's path.
    pub async fn copy_sqlite(&self, folder: &Path) -> String {
        let path = folder.join("old.db").to_str().unwrap().to_owned();
        fs::copy(self.file("sqlite"), &path).unwrap();
        let database = sqlx::SqlitePool::connect(&path).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(self.renewal())).execute(&database).await.unwrap();
        database.close().await;
        path
    }

    /// Creates a PostgreSQL database from the release's dump.
    pub async fn start_postgres(&self) -> Postgres {
        let postgres = Postgres::start();
        let script = fs::read_to_string(self.file("postgres.sql")).unwrap() + &self.renewal();
        sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut postgres.connect().await).await.unwrap();
        postgres
    }

    /// Returns one of the release's tables, with the tokens of its seats.
    pub fn table(&self, server: &Server, id: &str) -> Table {
        let answers = self.answers();
        let old = items(&answers["tables"]).find(|old| old["table"]["id"] == id).unwrap();
        let (host, guest) = (text(&old["host"]), text(&old["guest"]));
        Table { server: server.url.clone(), id: id.into(), host, guest }
    }

    pub fn tournaments(&self, server: &Server) -> Vec<Tournament> {
        items(&self.answers()["tournaments"]).map(|old| tournament_of(server, old)).collect()
    }

    /// Checks that the server answers as the release did, and that games and tournaments go on.
    pub async fn assert_whole(&self, server: &Server) {
        let answers = self.answers();
        for (table, rows) in answers["rows"].as_object().into_iter().flatten() {
            let table = match table.as_str() {
                "tournaments" => "classes",
                "members" => "class_keys",
                same => same,
            };
            assert_eq!(*rows, server.number(&format!("SELECT count(*) FROM {table}")).await);
        }
        let (browser, mut page) =
            (Browser::with_cookie(server, &text(&answers["cookie"])), String::new());
        // An invitation offers the browser's saved name.
        let (invitation, _) = Browser::new(server).await.create().await;
        for path in ["/", "/practice", &invitation] {
            page += &browser.get(path).await.text;
        }
        for remembered in items(&answers["on_pages"]) {
            assert!(page.contains(&text(remembered)), "{remembered}");
        }
        for old in items(&answers["tournaments"]) {
            assert_tournament_whole(server, old).await;
            self.assert_players_keep_their_tokens(server, old).await;
        }
        for old in items(&answers["tables"]) {
            let table = self.table(server, &text(&old["table"]["id"]));
            let state = table.state_for(&table.host).await;
            assert!(includes(&state, &old["table"]), "{state}");
            let games = Reply::to(table.request(reqwest::Method::GET, "/games")).await.json;
            assert!(includes(&games, &old["games"]), "{games}");
            if let Some(mv) = state["legal"][0].as_str() {
                table.play(mv).await;
            }
        }
    }

    /// A player's token is also that of their seat in a match.
    async fn assert_players_keep_their_tokens(&self, server: &Server, old: &Value) {
        let (tournament, played) = (tournament_of(server, old), &old["matches"][0]);
        let table = self.table(server, &text(&played["table"]));
        for (token, seat) in [(&table.host, "host"), (&table.guest, "guest")] {
            let reply = tournament.act(token, json!({"type": "leave"})).await;
            assert_eq!(reply.status, 200, "{}", reply.text);
            let is_active = &tournament.player(&text(&played[seat])).await["active"];
            assert_eq!(*is_active, reply.json["status"] == "finished");
        }
    }

    fn file(&self, ending: &str) -> String {
        format!("{FOLDER}/{}.{ending}", self.version)
    }

    fn answers(&self) -> Value {
        serde_json::from_slice(&fs::read(self.file("json")).unwrap()).unwrap()
    }

    fn renewal(&self) -> String {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis();
        let renew = |(table, time): &(&str, &str)| {
            format!("UPDATE {table} SET {time} = {now} WHERE {time} > 0;")
        };
        self.expiring.iter().map(renew).collect()
    }
}

fn tournament_of(server: &Server, old: &Value) -> Tournament {
    Tournament {
        server: server.url.clone(),
        id: text(&old["tournament"]["id"]),
        organiser: text(&old["organiser"]),
        tokens: Default::default(),
    }
}

async fn assert_tournament_whole(server: &Server, old: &Value) {
    let tournament = tournament_of(server, old);
    let (state, matches) = (tournament.state().await, json!(tournament.matches().await));
    // The tie-break is not stored, and a bye has since been made to count in it.
    let mut expected = old["tournament"].clone();
    for player in expected["players"].as_array_mut().unwrap() {
        if player["byes"] != 0 {
            player.as_object_mut().unwrap().remove("opponents_points");
        }
    }
    assert!(includes(&state, &expected), "{state}");
    assert!(includes(&matches, &old["matches"]), "{matches}");
    if state["status"] == "paused" {
        assert_eq!(tournament.command("resume").await["status"], "playing");
    }
}

/// Iterates over a list. It is missing from the answers of a release that lacked the feature.
fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

/// Compares two values, ignoring the fields that only `actual` has.
fn includes(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (_, Value::Object(fields)) => {
            fields.iter().all(|(name, expected)| includes(&actual[name], expected))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            let mut pairs = actual.iter().zip(expected);
            actual.len() == expected.len()
                && pairs.all(|(actual, expected)| includes(actual, expected))
        }
        _ => actual == expected,
    }
}
