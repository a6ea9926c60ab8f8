//! `delete-table` leaves no name readable in the SQLite files.

use std::fs;

use serde_json::json;

use crate::harness::{Server, fixture, run};

fn files_holding(server: &Server, name: &str) -> Vec<String> {
    let holds_name = |path: &String| {
        let bytes = fs::read(path).unwrap_or_default();
        bytes.windows(name.len()).any(|window| window == name.as_bytes())
    };
    let paths = ["", "-wal", "-shm"].map(|suffix| format!("{}{suffix}", server.database()));
    paths.into_iter().filter(holds_name).collect()
}

fn assert_erased_by_deleting(server: &Server, id: &str, name: &str) {
    assert!(!files_holding(server, name).is_empty());
    let (status, _, errors) = run(&["delete-table", "--database", &server.database(), id], "");
    assert_eq!(status, 0, "{errors}");
    let files = files_holding(server, name);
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
async fn a_name_stored_by_the_first_release_is_erased() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(&["--database", &fixture::V0_1.copy_sqlite(folder.path()).await]);

    assert_erased_by_deleting(&server, fixture::WAITING_TABLE, "Åsa");
    fixture::V0_1.table(&server, fixture::LOCAL_TABLE).play("b1").await;
}
