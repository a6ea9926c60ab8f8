//! The database of each release opens.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::fixture::{FINISHED_TABLE, V0_1, V0_2};
use crate::harness::{Reply, Server};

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

#[tokio::test]
async fn two_servers_may_convert_an_old_database_at_once() {
    for release in [V0_1, V0_2] {
        let postgres = release.start_postgres().await;
        let [one, _other] = std::thread::scope(|scope| {
            [(); 2].map(|()| scope.spawn(|| Server::on(&postgres))).map(|it| it.join().unwrap())
        });
        assert_eq!(one.number("SELECT number FROM row_format").await, 4);
        release.assert_whole(&one).await;
    }
}
