//! Backups, copies, logs and metrics.

use serde_json::{Value, json};

use crate::harness::{Browser, Crowd, Postgres, Server, fixture, run};

#[tokio::test]
async fn a_copy_into_postgres_is_whole_and_is_made_only_once() {
    let (folder, postgres) = (tempfile::tempdir().unwrap(), Postgres::start());
    let path = fixture::V0_1.copy_sqlite(folder.path()).await;
    let copy = || run(&["copy", "--database", &path, "--to", &postgres.url], "");
    let (status, report, _) = copy();
    assert!(status == 0 && report.ends_with(": 6\n") && !report.contains("unspoken"), "{report}");
    fixture::V0_1.assert_whole(&Server::on(&postgres)).await;
    let (status, _, errors) = copy();
    assert!(status == 2 && errors.contains("has tables or classes already"), "{errors}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_taken_during_play_is_consistent() {
    let server = Server::start(&["--rate-limit", "off"]);
    let (crowd, table) = (Crowd::start(&[&server]).await, server.table(json!({})).await);
    let acknowledged = table.play("b2 a1").await;
    server.table(json!({})).await.play("a1 b1 a2 b2 a3").await;
    let file = server.folder.path().join("backup.db").to_str().unwrap().to_owned();
    let back_up = |database: &str| run(&["backup", "--database", database, &file], "").0;
    assert_eq!(
        [back_up("missing.db"), back_up(&server.database()), back_up(&server.database())],
        [2, 0, 1]
    );
    crowd.finish().await;

    let restored = Server::start(&["--database", &file]);
    assert_eq!(table.through(&restored).state().await["moves"], acknowledged["moves"]);
    let torn_tables = "SELECT count(*) FROM tables
        WHERE (SELECT count(*) FROM rounds WHERE table_id = id)
            <> json_extract(state, '$.table.score.wins.host')
            + json_extract(state, '$.table.score.wins.guest')
            + json_extract(state, '$.table.score.draws')";
    assert_eq!(restored.number(torn_tables).await, 0);
}

#[tokio::test]
async fn logs_are_json_without_secrets_and_metrics_are_apart() {
    let server = Server::start(&["--log-format", "json", "--metrics-listen", "127.0.0.1:0"]);
    let (table, browser) = (server.table(json!({})).await, Browser::new(&server).await);
    let mut watcher = table.socket_with(&[]).await.unwrap();
    table.play("b2").await;
    table.act(&table.host, json!({"type": "move", "move": "a1"})).await;
    let watched = watcher.until("table", |state| state["version"] == 3).await.to_string();
    let page = browser.get(&format!("/t/{}", table.id)).await.text;
    for secret in [&table.host, &table.guest, browser.cookie.split('=').nth(1).unwrap()] {
        assert!(![&watched, &page, &server.log()].iter().any(|text| text.contains(secret)));
    }

    for line in server.log().lines() {
        assert!(serde_json::from_str::<Value>(line).is_ok(), "{line}");
    }
    for (series, value) in [
        ("misere_sockets", 1.0),
        ("misere_store_seconds_count", 3.0),
        (r#"misere_errors_total{code="not_your_turn"}"#, 1.0),
        (r#"misere_responses_total{status="201"}"#, 1.0),
    ] {
        assert_eq!(server.metric(series).await, value, "{series}");
    }
    assert_eq!(server.get("/metrics").await.status, 404);
}
