//! A tournament is deleted with its tables and names, and is otherwise kept whole.

use reqwest::Method;
use serde_json::json;

use crate::both::on_both;
use crate::harness::{Reply, Server, Tournament, eventually, run};

on_both! {
    the_organiser_deletes_it,
    an_operator_deletes_it,
    it_expires_30_days_after_its_last_activity,
}

const ROWS: &str = "SELECT (SELECT count(*) FROM classes) + (SELECT count(*) FROM tables)
                        + (SELECT count(*) FROM matches) + (SELECT count(*) FROM class_keys)";

async fn started(server: &Server) -> Tournament {
    let tournament = Tournament::with_players(server, json!({}), &["Aino Secret", "Eero"]).await;
    tournament.command("start").await;
    tournament.table(1).await.play("b2 a1").await;
    tournament
}

async fn the_organiser_deletes_it(server: Server) {
    let tournament = started(&server).await;
    let delete =
        async |token| Reply::to(tournament.request(Method::DELETE, "").bearer_auth(token)).await;
    assert_eq!(delete(&tournament.tokens["1"]).await.status, 403);
    assert_eq!(delete(&tournament.organiser).await.status, 204);
    assert_eq!(tournament.get("").await.refusal(), (404, "tournament_not_found"));
    assert_eq!(server.number(ROWS).await, 0);
}

async fn an_operator_deletes_it(server: Server) {
    let tournament = started(&server).await;
    let link = tournament.state().await["url"].as_str().unwrap().to_owned();
    let (status, _, errors) =
        run(&["delete-tournament", "--database", &server.database(), &link], "");
    assert_eq!(status, 0, "{errors}");
    assert_eq!(tournament.get("").await.status, 404);
    assert_eq!(server.number(ROWS).await, 0);
    for file in std::fs::read_dir(&server.folder).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("Aino Secret"));
    }
}

async fn it_expires_30_days_after_its_last_activity(mut server: Server) {
    let (old, newer) = (started(&server).await, started(&server).await);
    assert!(
        server
            .get(&format!("/tournaments/{}", old.id))
            .await
            .text
            .contains("deleted 30 days after")
    );
    server.kill();
    for (tournament, days) in [(&old, 31_i64), (&newer, 29)] {
        let age = format!(
            "UPDATE classes SET touched_at = touched_at - {} WHERE id = '{}'",
            days * 86_400_000,
            tournament.id
        );
        server.execute(&age).await;
    }
    server.revive();
    eventually(async || old.get("").await.status == 404).await;
    assert_eq!(newer.get("").await.status, 200);
    assert_eq!(server.number("SELECT count(*) FROM tables").await, 1);
}

#[tokio::test]
async fn it_goes_on_after_a_backup_is_copied_to_postgresql() {
    let server = Server::start(&[]);
    let tournament = started(&server).await;
    let postgres = server.copy_backup_to_postgres();

    let moved = Server::on(&postgres);
    let tournament = tournament.through(&moved);
    let table = tournament.table(1).await;
    table.act(&table.guest, json!({"type": "resign"})).await;
    eventually(async || tournament.player("1").await["points"] == 2).await;
}
