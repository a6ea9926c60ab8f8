//! Each finished game is one row of `rounds`, from the moment that it ends.

use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::json;

use crate::both::on_both;
use crate::harness::Server;

on_both! {
    a_game_gets_its_row_as_it_ends_and_a_rematch_adds_none,
    a_game_lost_on_time_gets_its_row,
}

const ROWS: &str = "SELECT count(*) FROM rounds";

fn unix_millis() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64
}

async fn a_game_gets_its_row_as_it_ends_and_a_rematch_adds_none(server: Server) {
    let table = server.table(json!({"local": true})).await;
    table.play("a1 b1 a2 b2").await;
    assert_eq!(server.number(ROWS).await, 0);

    let before = unix_millis();
    table.play("a3").await;
    let after = unix_millis();
    assert_eq!(server.number(ROWS).await, 1);
    let first_games_end = "SELECT finished_at FROM rounds WHERE number = 1";
    let finished_at = server.number(first_games_end).await;
    assert!((before..=after).contains(&finished_at));

    table.react(&table.host).await;
    table.act(&table.host, json!({"type": "offer", "what": "rematch"})).await;
    assert_eq!(server.number(ROWS).await, 1);
    assert_eq!(server.number(first_games_end).await, finished_at);

    table.act(&table.host, json!({"type": "resign"})).await;
    assert_eq!(server.number(ROWS).await, 2);

    server.execute("UPDATE rounds SET finished_at = 1700000000999 WHERE number = 1").await;
    let games = server.get(&format!("/api/v1/tables/{}/games", table.id)).await.json;
    assert_eq!(games[1]["finished_at"], "2023-11-14T22:13:20Z");
}

async fn a_game_lost_on_time_gets_its_row(server: Server) {
    let table = server.table(json!({"clock": {"initial_seconds": 10}})).await;
    table.play("b2 a1").await;
    let mut watcher = table.socket_with(&[]).await.unwrap();

    server.skip_seconds(10).await;
    watcher.until("table", |table| table["result"]["reason"] == "time").await;
    assert_eq!(server.number(ROWS).await, 1);
}
