//! One row cannot be read, and only its own table or tournament fails.

use reqwest::Method;
use serde_json::json;

use crate::both::on_both;
use crate::harness::{Browser, Postgres, Reply, Server, Table, Tournament, eventually};

on_both! {
    the_front_page_lists_the_other_tables,
    other_flags_fall_and_the_log_names_the_row_once,
    a_damaged_tournament_is_set_aside,
    a_match_at_a_damaged_table_is_over,
    a_row_that_is_mended_goes_on,
}

async fn damage(server: &Server, table: &Table) {
    let statement = format!("UPDATE tables SET state = 'junk' WHERE id = '{}'", table.id);
    assert_eq!(server.execute(&statement).await, 1);
}

async fn assert_fails(table: &Table) {
    let reply = Reply::to(table.request(Method::GET, "")).await;
    assert_eq!(reply.refusal(), (500, "internal"));
}

fn assert_logged_once(server: &Server, id: &str) {
    let log = server.log();
    let errors: Vec<&str> = log.lines().filter(|line| line.contains("ERROR")).collect();
    let naming_it = errors.iter().filter(|line| line.contains(id));
    assert_eq!(naming_it.count(), 1, "{errors:#?}");
}

async fn the_front_page_lists_the_other_tables(mut server: Server) {
    let browser = Browser::new(&server).await;
    let (_, older) = browser.create().await;
    let (_, damaged) = browser.create().await;
    let (_, newer) = browser.create().await;
    let cookie = browser.cookie;
    server.kill();
    damage(&server, &damaged).await;
    server.revive();

    let front = Browser::with_cookie(&server, &cookie).get("/").await;
    assert_eq!(front.status, 200);
    assert!(front.text.contains(&older.id));
    assert!(front.text.contains(&newer.id));
    assert_fails(&damaged).await;
    assert_logged_once(&server, &damaged.id);
}

async fn other_flags_fall_and_the_log_names_the_row_once(mut server: Server) {
    let timed = json!({"clock": {"initial_seconds": 60}});
    let damaged = server.table(timed.clone()).await;
    let sound = server.table(timed).await;
    damaged.play("b2 a1").await;
    sound.play("b2 a1").await;
    server.kill();
    damage(&server, &damaged).await;
    server.revive();

    server.skip_seconds(120).await;
    let finished = "SELECT count(*) FROM tables WHERE finished_since IS NOT NULL";
    eventually(async || server.number(finished).await == 1).await;
    assert_eq!(sound.state().await["result"]["reason"], "time");
    eventually(async || server.number("SELECT count(due_at) FROM tables").await == 0).await;

    for _ in 0..3 {
        assert_fails(&damaged).await;
        assert_eq!(damaged.react(&damaged.host).await.refusal(), (500, "internal"));
    }
    assert_eq!(server.get("/healthz").await.status, 200);
    assert_logged_once(&server, &damaged.id);
}

async fn a_damaged_tournament_is_set_aside(mut server: Server) {
    let plan = json!({"minutes": 5});
    let damaged = Tournament::with_players(&server, plan.clone(), &["A", "B"]).await;
    let sound = Tournament::with_players(&server, plan, &["A", "B"]).await;
    damaged.command("start").await;
    sound.command("start").await;
    server.kill();
    let id = &damaged.id;
    server.execute(&format!("UPDATE classes SET state = 'junk' WHERE id = '{id}'")).await;
    server.revive();

    server.skip_seconds(600).await;
    sound.until_finished().await;
    // Its match has ended by a forfeit, which makes it due again.
    let due = "SELECT (SELECT count(due_at) FROM classes) + count(due_at) FROM tables";
    eventually(async || server.number(due).await == 0).await;
    assert_eq!(damaged.get("").await.refusal(), (500, "internal"));
    assert_logged_once(&server, id);
}

async fn a_match_at_a_damaged_table_is_over(mut server: Server) {
    let plan = json!({"pairing": "rounds", "rounds": 1});
    let tournament = Tournament::with_players(&server, plan, &["A", "B"]).await;
    tournament.command("start").await;
    let damaged = tournament.table(1).await;
    server.kill();
    damage(&server, &damaged).await;
    server.revive();

    server.skip_seconds(60).await;
    assert_eq!(tournament.until_finished().await["players"][0]["points"], 0);
    assert_logged_once(&server, &damaged.id);
}

async fn a_row_that_is_mended_goes_on(mut server: Server) {
    let table = server.table(json!({"clock": {"initial_seconds": 60}})).await;
    table.play("b2 a1").await;
    server.kill();
    server.execute("UPDATE tables SET state = '!' || state").await;
    server.revive();
    server.skip_seconds(120).await;
    eventually(async || server.number("SELECT count(due_at) FROM tables").await == 0).await;

    server.execute("UPDATE tables SET state = substr(state, 2)").await;
    eventually(async || table.state().await["result"]["reason"] == "time").await;
}

#[tokio::test]
async fn other_tables_still_cross_servers() {
    let postgres = Postgres::start();
    let [one, other] = [(); 2].map(|()| Server::on(&postgres));
    let damaged = one.table(json!({})).await;
    let sound = one.table(json!({})).await;
    let _keeps_it_in_memory = damaged.through(&other).socket_with(&[]).await.unwrap();
    let mut watcher = sound.through(&other).socket_with(&[]).await.unwrap();

    // The other server wakes to news of both tables, and reads them together.
    other.freeze();
    damaged.play("b2").await;
    damage(&one, &damaged).await;
    sound.play("b2").await;
    other.thaw();

    watcher.until("table", |table| table["moves"] == json!(["b2"])).await;
    other.hears_notice_of(&sound).await;
    assert_fails(&damaged.through(&other)).await;
    assert_logged_once(&other, &damaged.id);
}
