//! The same tests on SQLite and on PostgreSQL.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::both::on_both;
use crate::harness::{Browser, Reply, Server, eventually, run};

on_both! {
    everything_acknowledged_survives_a_kill,
    many_tables_are_written_at_once,
    a_browser_lists_and_forgets_its_tables,
    a_deleted_table_is_gone_for_its_watchers_too,
    only_waiting_and_finished_tables_expire,
    a_newer_database_is_refused,
}

async fn everything_acknowledged_survives_a_kill(mut server: Server) {
    let table = server.table(json!({"name": "'); DROP TABLE tables; 😀"})).await;
    table.play("a1 b1 a2 b2 a3").await;
    for token in [&table.host, &table.guest] {
        table.act(token, json!({"type": "offer", "what": "rematch"})).await;
    }
    let acknowledged = table.play("b2 a1").await;
    server.kill();
    server.revive();
    assert_eq!(table.state().await, acknowledged);
    assert_eq!(acknowledged["names"]["host"], "'); DROP TABLE tables; 😀");
    assert_eq!(
        Reply::to(table.request(Method::GET, "/games")).await.json[0]["position"],
        "x../xo./xo."
    );
    assert_eq!(table.play("c3").await["position"], "..x/.x./o..");
}

async fn many_tables_are_written_at_once(server: Server) {
    let games = (0..100).map(async |number| {
        let table = server.table(json!({"name": number.to_string()})).await;
        table.play(["a1 b1", "c3 b2"][number % 2]).await;
        table
    });
    for (number, table) in join_all(games).await.iter().enumerate() {
        let stored = table.state().await;
        assert_eq!(stored["names"]["host"], number.to_string());
        assert_eq!(stored["position"], [".../.../xo.", "..x/.o./..."][number % 2]);
    }
}

async fn a_browser_lists_and_forgets_its_tables(server: Server) {
    let (host, stranger) = (Browser::new(&server).await, Browser::new(&server).await);
    let (path, _) = host.create().await;
    assert!(
        host.get("/").await.text.contains(&path) && !stranger.get("/").await.text.contains(&path)
    );
    assert_ne!(host.press("/forget", &[]).await.cookie(), host.cookie);
    assert!(!host.get("/").await.text.contains(&path));
}

async fn a_deleted_table_is_gone_for_its_watchers_too(server: Server) {
    let (table, kept) = (server.table(json!({})).await, server.table(json!({})).await);
    let mut watcher = table.socket_with(&[]).await.unwrap();
    let link = format!("{}/t/{}?lang=fi", server.url, table.id);
    let delete = || run(&["delete-table", "--database", &server.database(), &link], "").0;
    assert_eq!((delete(), delete()), (0, 2));
    assert_eq!(watcher.error().await, "table_not_found");
    assert_eq!(table.act(&table.host, json!({"type": "resign"})).await.status, 404);
    assert_eq!(kept.state().await["status"], "playing");
}

async fn only_waiting_and_finished_tables_expire(mut server: Server) {
    let (waiting, playing) =
        (Browser::new(&server).await.create().await.1, server.table(json!({})).await);
    let finished = server.table(json!({})).await;
    finished.play("a1 b1 a2 b2 a3").await;
    let eight_days_pass = "UPDATE tables SET waiting_since = waiting_since - 691200000,
        finished_since = finished_since - 691200000";
    server.execute(eight_days_pass).await;
    let recent = Browser::new(&server).await.create().await.1;

    for (days, gone, stays) in [("9", &waiting, &finished), ("7", &finished, &playing)] {
        server.kill();
        server.revive_with(&["--keep-finished-days", days]);
        eventually(async || gone.state().await["error"]["code"] == "table_not_found").await;
        assert_eq!(
            (&stays.state().await["id"], &recent.state().await["id"]),
            (&json!(stays.id), &json!(recent.id))
        );
    }
}

async fn a_newer_database_is_refused(mut server: Server) {
    assert!(server.terminate().success());
    server.execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 3").await;
    let file = || std::fs::read(server.database()).ok();
    let before = file();
    let (status, _, errors) =
        run(&["--listen", "127.0.0.1:0", "--database", &server.database()], "");
    assert!(status == 1 && errors.contains("newer version"), "{errors}");
    assert!(file() == before);
    assert_eq!(server.execute("DELETE FROM _sqlx_migrations WHERE version = 3").await, 0);
}
