//! A removed name cannot be read from the SQLite files.

use std::fs;

use reqwest::Method;
use serde_json::json;

use super::copies::wait_until_file_holds;
use crate::harness::{Browser, Reply, Server, Tournament, eventually, fixture, run};

fn assert_erased_by_deleting(server: &Server, id: &str, name: &str) {
    assert!(!server.files_holding(name).is_empty());
    let (status, _, errors) = run(&["delete-table", "--database", &server.database(), id], "");
    assert_eq!(status, 0, "{errors}");
    let files = server.files_holding(name);
    assert!(files.is_empty(), "{name} is still in {files:?}");
}

#[tokio::test]
async fn a_name_is_erased_beside_a_running_server() {
    let mut server = Server::start(&[]);
    let deleted = server.table(json!({"name": "Rude Rudolf"})).await;
    let kept = server.table(json!({"name": "Polite Paula"})).await;
    deleted.play("b2 a1").await;
    // A clean stop moves the name into the main file. Later moves put it in the log as well.
    server.terminate();
    server.revive();
    deleted.play("c3 a3").await;

    assert_erased_by_deleting(&server, &deleted.id, "Rude Rudolf");
    assert_eq!(kept.play("b2").await["names"]["host"], "Polite Paula");
}

#[tokio::test]
async fn a_name_is_erased_after_forget() {
    let server = Server::start(&[]);
    let browser = Browser::new(&server).await;
    browser.press("/", &[("name", "Shy Sanna")]).await;
    wait_until_file_holds(&server, "Shy Sanna").await;

    assert_eq!(browser.press("/forget", &[]).await.status, 303);
    eventually(async || server.files_holding("Shy Sanna").is_empty()).await;
}

#[tokio::test]
async fn the_names_are_erased_when_an_organiser_deletes_a_large_tournament() {
    let server = Server::start(&[]);
    // With this many players, the tournament's row has overflow pages.
    let names: Vec<String> = (0..60).map(|number| format!("Pupil {number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let tournament = Tournament::with_players(&server, json!({}), &names).await;
    tournament.command("start").await;
    tournament.table(1).await.play("b2 a1").await;
    wait_until_file_holds(&server, "b2 a1").await;
    assert!(!server.files_holding("Pupil ").is_empty());

    let delete = tournament.request(Method::DELETE, "").bearer_auth(&tournament.organiser);
    assert_eq!(Reply::to(delete).await.status, 204);
    eventually(async || server.files_holding("Pupil ").is_empty()).await;
}

#[tokio::test]
async fn a_long_reader_delays_the_erasure_but_no_move() {
    let server = Server::start(&[]);
    let table = server.table(json!({})).await;
    let browser = Browser::new(&server).await;
    browser.press("/", &[("name", "Shy Sanna")]).await;
    let database = server.sqlite().await;
    let mut backup = database.begin().await.unwrap();
    sqlx::query("SELECT * FROM uptime").execute(&mut *backup).await.unwrap();
    browser.press("/forget", &[]).await;

    // A checkpoint is due after five of these heartbeats.
    for mv in ["b2", "a1", "c3", "a3", "a2", "c2", "b1"] {
        server.wait_for_heartbeats(1).await;
        table.play(mv).await;
    }
    backup.rollback().await.unwrap();
    eventually(async || server.files_holding("Shy Sanna").is_empty()).await;
}

#[tokio::test]
async fn an_upgrade_erases_what_an_earlier_release_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let path = fixture::V0_2.copy_sqlite(folder.path()).await;
    let old = sqlx::SqlitePool::connect(&path).await.unwrap();
    let add_and_delete = "INSERT INTO memories VALUES ('', 'name', printf('%.9000c', 'Q'), 0);
                          DELETE FROM memories WHERE browser = ''";
    sqlx::raw_sql(add_and_delete).execute(&old).await.unwrap();
    old.close().await;
    let name = "Q".repeat(20);
    assert!(String::from_utf8_lossy(&fs::read(&path).unwrap()).contains(&name));

    assert!(Server::start(&["--database", &path]).files_holding(&name).is_empty());
}

#[tokio::test]
async fn a_name_stored_by_the_first_release_is_erased() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(&["--database", &fixture::V0_1.copy_sqlite(folder.path()).await]);

    assert_erased_by_deleting(&server, fixture::WAITING_TABLE, "Åsa");
    fixture::V0_1.table(&server, fixture::LOCAL_TABLE).play("b1").await;
}
