//! A tournament on PostgreSQL, when one server or one row is in trouble.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Browser, LOCKS_GONE, Postgres, Reply, Server, Tournament};
use crate::harness::{eventually, within};

const NAMES: [&str; 2] = ["Aino", "Eero"];

async fn lock_and_unlock_for_ever(tournament: Tournament) {
    for kind in ["lock", "unlock"].into_iter().cycle() {
        let request = tournament.request(Method::POST, "/actions");
        let request = request.bearer_auth(&tournament.organiser).json(&json!({"type": kind}));
        let _ = Reply::try_from(request).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_tournament_goes_on_without_a_frozen_server() {
    let postgres = Postgres::start();
    let [frozen, other] = [(); 2].map(|()| Server::on(&postgres));
    let here = Tournament::with_players(&frozen, json!({}), &NAMES).await;
    here.command("start").await;
    let table = here.table(1).await.through(&other);
    let load = tokio::spawn(lock_and_unlock_for_ever(here.clone()));

    frozen.freeze_in_a_transaction(&postgres).await;
    table.act(&table.guest, json!({"type": "resign"})).await;
    let there = here.through(&other);
    let is_counted = async || there.player("1").await["wins"] == 1;
    within(LOCKS_GONE, "the result to be counted", eventually(is_counted)).await;
    assert_eq!(there.command("pause").await["status"], "paused");
    load.abort();
}

#[tokio::test]
async fn a_change_reaches_the_other_servers_projector_by_notice() {
    let postgres = Postgres::start();
    let [one, other] = [(); 2].map(|()| Server::on(&postgres));
    let tournament = Tournament::with_players(&one, json!({"public": true}), &[]).await;
    let path = format!("/tournaments/{}/live?all", tournament.id);
    let mut projector = Browser::new(&other).await.socket(&path).await;

    eventually(async || {
        tournament.join("Aino").await;
        other.metric(r#"misere_reloads_total{cause="notice"}"#).await > 0.0
    })
    .await;
    projector.html_until("Aino").await;
}

#[tokio::test]
async fn a_locked_row_holds_up_no_other_tournament() {
    let postgres = Postgres::start();
    let server = Server::on(&postgres);
    let locked = Tournament::with_players(&server, json!({}), &NAMES).await;
    locked.command("start").await;
    let table = locked.table(1).await;
    let lock = postgres.lock_row("classes", &locked.id).await;

    // Its match goes on, though the result cannot be counted yet.
    assert_eq!(table.act(&table.guest, json!({"type": "resign"})).await.status, 200);
    assert_eq!(locked.join("Saga").await.refusal(), (503, "storage_unavailable"));
    let other = Tournament::with_players(&server, json!({}), &NAMES).await;
    other.command("start").await;
    let other_table = other.table(1).await;
    other_table.act(&other_table.guest, json!({"type": "resign"})).await;
    eventually(async || other.player("1").await["wins"] == 1).await;
    assert_eq!(locked.player("1").await["wins"], 0);

    drop(lock);
    eventually(async || locked.player("1").await["wins"] == 1).await;
}
