//! Databases of each release, and a server of 0.1.0 that still runs during an upgrade.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::fixture::{FINISHED_TABLE, LOCAL_TABLE, REMATCHED_TABLE, V0_1, V0_2};
use crate::harness::{Postgres, Reply, Server};

/// The statement by which 0.1.0 stores a change.
const OLD_UPDATE: &str = "UPDATE tables SET version = column2, state = column3, due_at = column4,
    waiting_since = column5, finished_since = column6
    FROM (VALUES ($1, $2, $3, $4, $5, $6)) AS changes
    WHERE id = column1 AND version = column2 - 1";

#[tokio::test]
async fn an_sqlite_database_opens_whole() {
    for release in [V0_1, V0_2] {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::start(&["--database", &release.copy_sqlite(folder.path()).await]);
        release.assert_whole(&server).await;
    }
}

#[tokio::test]
async fn a_postgres_database_opens_whole() {
    for release in [V0_1, V0_2] {
        let postgres = release.start_postgres().await;
        release.assert_whole(&Server::on(&postgres)).await;
    }
}

#[tokio::test]
async fn an_old_finished_game_gets_its_row_on_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(&["--database", &V0_1.copy_sqlite(folder.path()).await]);
    assert_finished_game_gets_its_row(&server).await;
}

#[tokio::test]
async fn an_old_finished_game_gets_its_row_on_postgres() {
    let postgres = V0_1.start_postgres().await;
    assert_finished_game_gets_its_row(&Server::on(&postgres)).await;
}

async fn assert_finished_game_gets_its_row(server: &Server) {
    let rows = format!("SELECT count(*) FROM rounds WHERE table_id = '{FINISHED_TABLE}'");
    let table = V0_1.table(server, FINISHED_TABLE);
    assert_eq!(table.state().await["status"], "finished");
    let games = Reply::to(table.request(Method::GET, "/games")).await.json;
    assert_eq!(games.as_array().unwrap().len(), 1);
    assert_eq!(games[0].get("finished_at"), Some(&Value::Null));
    assert_eq!(server.number(&rows).await, 1);

    for token in [&table.host, &table.guest] {
        table.act(token, json!({"type": "offer", "what": "rematch"})).await;
    }
    assert_eq!(table.state().await["game"], 2);
    assert_eq!(server.number(&rows).await, 1);
    assert_eq!(server.number("SELECT count(finished_at) FROM rounds").await, 0);
}

/// Every column of a table's row.
async fn row(postgres: &Postgres, id: &str) -> Value {
    let query = sqlx::query_scalar("SELECT to_json(tables)::text FROM tables WHERE id = $1");
    let text: String = query.bind(id).fetch_one(&mut postgres.connect().await).await.unwrap();
    serde_json::from_str(&text).unwrap()
}

/// Stores a reaction as 0.1.0 would, and counts the rows that it changed.
async fn react_as_the_old_server(postgres: &Postgres, id: &str) -> sqlx::Result<u64> {
    let row = row(postgres, id).await;
    let next_version = row["version"].as_i64().unwrap() + 1;
    let mut state: Value = serde_json::from_str(row["state"].as_str().unwrap()).unwrap();
    state["table"]["version"] = json!(next_version);
    state["table"]["remark"] = json!({"by": "host", "what": "good_game"});

    let no_time = None::<i64>;
    let update = sqlx::query(OLD_UPDATE).bind(id).bind(next_version).bind(state.to_string());
    let update = update.bind(no_time).bind(no_time).bind(no_time);
    Ok(update.execute(&mut postgres.connect().await).await?.rows_affected())
}

#[tokio::test]
async fn the_old_server_cannot_write_a_row_that_the_new_one_has_written() {
    let postgres = V0_1.start_postgres().await;
    let server = Server::on(&postgres);
    let changed = V0_1.table(&server, REMATCHED_TABLE);
    changed.play("c3").await;
    let created = server.table(json!({"local": true})).await;

    for table in [changed, created] {
        let before = row(&postgres, &table.id).await;
        let outcome = react_as_the_old_server(&postgres, &table.id).await;
        assert!(outcome.is_err(), "{outcome:?}");
        assert_eq!(row(&postgres, &table.id).await, before);
    }
}

#[tokio::test]
async fn the_old_server_still_writes_its_own_rows_and_the_new_one_follows() {
    let postgres = V0_1.start_postgres().await;
    let server = Server::on(&postgres);
    let table = V0_1.table(&server, LOCAL_TABLE);
    let mut watcher = table.socket_with(&[]).await.unwrap();

    assert_eq!(react_as_the_old_server(&postgres, &table.id).await.unwrap(), 1);
    watcher.until("table", |table| table["reaction"]["what"] == "good_game").await;
    assert_eq!(table.play("b1").await["version"], 5);
}
