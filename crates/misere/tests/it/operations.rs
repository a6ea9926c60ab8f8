//! Backups, copies, old databases, logs and metrics.

use std::path::Path;

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Browser, Crowd, Postgres, Reply, Server, Table, run};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// A copy of a release's database, and what that release answered about each of its tables.
async fn fixture(version: &str, folder: &Path) -> (String, Value) {
    let path = folder.join("old.db").to_str().unwrap().to_owned();
    std::fs::copy(format!("{FIXTURES}/{version}.sqlite"), &path).unwrap();
    // Or its waiting table would have expired by now.
    let database = sqlx::SqlitePool::connect(&path).await.unwrap();
    let renew = "UPDATE tables SET waiting_since = unixepoch() * 1000 WHERE waiting_since > 0";
    sqlx::query(renew).execute(&database).await.unwrap();
    database.close().await;
    let answers = std::fs::read(format!("{FIXTURES}/{version}.json")).unwrap();
    (path, serde_json::from_slice(&answers).unwrap())
}

/// A later release may add fields.
fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, it)| holds(&actual[name], it)),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len() && actual.iter().zip(expected).all(|(a, e)| holds(a, e))
        }
        _ => actual == expected,
    }
}

async fn assert_whole(server: &Server, answers: &Value) {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let front =
        Reply::to(server.request(Method::GET, "/").header("cookie", text(&answers["cookie"])));
    assert!(front.await.text.contains(&text(&answers["tables"][0]["table"]["id"])));
    for old in answers["tables"].as_array().unwrap() {
        let (id, host, guest) =
            (text(&old["table"]["id"]), text(&old["host"]), text(&old["guest"]));
        let table = Table { server: server.url.clone(), id, host, guest };
        let (state, games) =
            (table.state().await, Reply::to(table.request(Method::GET, "/games")).await);
        assert!(holds(&state, &old["table"]) && holds(&games.json, &old["games"]), "{state}");
        if let Some(mv) = state["legal"][0].as_str() {
            table.play(mv).await;
        }
    }
}

#[tokio::test]
async fn a_database_of_the_first_release_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (path, answers) = fixture("0.1.0", folder.path()).await;
    assert_whole(&Server::start(&["--database", &path]), &answers).await;
}

#[tokio::test]
async fn a_copy_into_postgres_is_whole_and_is_made_only_once() {
    let (folder, postgres) = (tempfile::tempdir().unwrap(), Postgres::start());
    let (path, answers) = fixture("0.1.0", folder.path()).await;
    let copy = || run(&["copy", "--database", &path, "--to", &postgres.url], "");
    let (status, report, _) = copy();
    assert!(status == 0 && report.ends_with(": 6\n") && !report.contains("unspoken"), "{report}");
    assert_whole(&Server::on(&postgres), &answers).await;
    let (status, _, errors) = copy();
    assert!(status == 2 && errors.contains("has tables already"), "{errors}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_taken_during_play_is_consistent() {
    let server = Server::start(&["--rate-limit", "off"]);
    let (crowd, table) = (Crowd::start(&[&server]).await, server.table(json!({})).await);
    let acknowledged = table.play("b2 a1").await;
    let file = server.folder.path().join("backup.db").to_str().unwrap().to_owned();
    let back_up = |database: &str| run(&["backup", "--database", database, &file], "").0;
    assert_eq!(
        [back_up("missing.db"), back_up(&server.database()), back_up(&server.database())],
        [2, 0, 1]
    );
    crowd.finish().await;

    let restored = Server::start(&["--database", &file]);
    assert_eq!(table.through(&restored).state().await["moves"], acknowledged["moves"]);
    let torn = "DELETE FROM tables WHERE json_extract(state, '$.table.round.number') - 1
        <> (SELECT count(*) FROM rounds WHERE table_id = id)";
    assert_eq!(restored.execute(torn).await, 0);
}

#[tokio::test]
async fn logs_are_json_without_secrets_and_metrics_are_apart() {
    let server = Server::start(&["--log-format", "json", "--metrics-listen", "127.0.0.1:0"]);
    let (table, browser) = (server.table(json!({})).await, Browser::new(&server).await);
    let mut watcher = table.socket_with(&[]).await.unwrap();
    table.play("b2").await;
    table.act(&table.host, json!({"type": "move", "move": "a1"})).await;
    let watched = watcher.until("table", |it| it["version"] == 3).await.to_string();
    let page = browser.get(&format!("/t/{}", table.id)).await.text;
    for secret in [&table.host, &table.guest, browser.cookie.split('=').nth(1).unwrap()] {
        assert!(![&watched, &page, &server.log()].iter().any(|text| text.contains(secret)));
    }

    for line in server.log().lines() {
        assert!(serde_json::from_str::<Value>(line).is_ok(), "{line}");
    }
    for (series, value) in [
        ("misere_sockets", 1.0),
        ("misere_store_seconds_count", 2.0),
        (r#"misere_errors_total{code="not_your_turn"}"#, 1.0),
        (r#"misere_responses_total{status="201"}"#, 1.0),
    ] {
        assert_eq!(server.metric(series).await, value, "{series}");
    }
    assert_eq!(server.get("/metrics").await.status, 404);
}
