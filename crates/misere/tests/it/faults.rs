//! Nothing acknowledged is lost, no move is made twice, and play resumes by itself.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::harness::{Crowd, Postgres, Server, eventually};

const UNLIMITED: &[&str] = &["--rate-limit", "off"];

#[tokio::test(flavor = "multi_thread")]
async fn repeated_kills_at_random_moments() {
    let mut server = Server::start(UNLIMITED);
    let (crowd, mut random) =
        (Crowd::start(&[&server]).await, Xoshiro256PlusPlus::seed_from_u64(7));
    for _ in 0..15 {
        tokio::time::sleep(Duration::from_millis(random.random_range(0..300))).await;
        server.kill();
        server.revive();
    }
    crowd.finish().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_clean_stop_closes_sockets_and_the_database() {
    let mut server = Server::start(UNLIMITED);
    let crowd = Crowd::start(&[&server]).await;
    let mut socket = server.table(json!({})).await.socket_with(&[]).await.unwrap();
    socket.next().await.unwrap();
    assert!(server.terminate().success());
    assert_eq!(socket.next().await, None);
    assert!(!server.folder.path().join("misere.db-wal").exists());
    server.revive();
    crowd.finish().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_locked_database_is_an_honest_error_and_stops_the_clocks() {
    let server = Server::start(UNLIMITED);
    let crowd = Crowd::start(&[&server]).await;
    let timed = server.table(json!({"clock": {"initial_seconds": 10}})).await;
    let database = server.sqlite().await;
    timed.play("b2 a1").await;

    let lock = database.begin_with("BEGIN IMMEDIATE").await.unwrap();
    let refused = timed.act(&timed.host, json!({"type": "move", "move": "c3"}));
    let (refused, ()) = tokio::join!(refused, tokio::time::sleep(Duration::from_secs(11)));
    assert_eq!(refused.refusal(), (503, "storage_unavailable"));
    crowd.is_refused().await;
    lock.rollback().await.unwrap();
    assert_eq!(timed.play("c3").await["moves"], json!(["b2", "a1", "c3"]));
    crowd.finish().await;
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn a_full_disk_is_an_honest_error() {
    let server = Server::start(UNLIMITED);
    let crowd = Crowd::start(&[&server]).await;
    let limit_files = |bytes| {
        let limits = Some((bytes, rlimit::INFINITY));
        rlimit::prlimit(server.process.id() as i32, rlimit::Resource::FSIZE, limits, None).unwrap();
    };
    limit_files(0);
    crowd.is_refused().await;
    limit_files(rlimit::INFINITY);
    crowd.finish().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn one_of_two_servers_dies() {
    let postgres = Postgres::start();
    let [mut one, other] = [(); 2].map(|()| Server::on(&postgres));
    let mut crowd = Crowd::start(&[&one, &other]).await;
    let against_bot = one.table(json!({"bot": 5})).await;
    against_bot.play("b2").await;
    one.kill();
    crowd.plays_on().await;
    let mut socket = against_bot.through(&other).socket(&against_bot.host).await;
    assert_eq!(socket.until("table", |table| table["turn"] == "host").await["version"], 3);
    one.revive();
    crowd.finish().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn postgres_restarts() {
    let postgres = Postgres::start();
    let [one, other] = [(); 2].map(|()| Server::on(&postgres));
    let (mut crowd, table) = (Crowd::start(&[&one, &other]).await, one.table(json!({})).await);
    let mut watcher = table.through(&other).socket_with(&[]).await.unwrap();
    assert!(postgres.stop());
    crowd.is_refused().await;
    assert_eq!(one.get("/healthz").await.status, 503);
    postgres.resume();
    crowd.plays_on().await;
    table.play("b2").await;
    watcher.until("table", |table| table["moves"] == json!(["b2"])).await;
    other.hears_notice_of(&table).await;
    crowd.finish().await;
    assert!(!one.log().contains("unspoken"));
}

#[tokio::test(flavor = "multi_thread")]
async fn the_listening_connection_drops() {
    let postgres = Postgres::start();
    let [one, other] = [(); 2].map(|()| Server::on(&postgres));
    let (crowd, table) = (Crowd::start(&[&one, &other]).await, one.table(json!({})).await);
    let mut watcher = table.through(&other).socket_with(&[]).await.unwrap();
    let listeners = "FROM pg_stat_activity WHERE application_name = 'misere-listener'";
    let find_listeners = format!("SELECT 1 {listeners}");
    let drop_listeners = format!("SELECT pg_terminate_backend(pid) {listeners}");
    for (ply, mv) in ["b2", "a1", "c3"].into_iter().enumerate() {
        eventually(async || postgres.execute(&find_listeners).await == 2).await;
        assert_eq!(postgres.execute(&drop_listeners).await, 2);
        table.play(mv).await;
        watcher.until("table", |table| table["moves"][ply] == mv).await;
        other.hears_notice_of(&table).await;
    }
    crowd.finish().await;
}

#[tokio::test(flavor = "multi_thread")]
async fn postgres_refusing_moves_alone_stops_the_clocks_too() {
    let postgres = Postgres::start();
    let server = Server::on(&postgres);
    let timed = server.table(json!({"clock": {"initial_seconds": 10}})).await;
    let database = sqlx::PgPool::connect(&postgres.url).await.unwrap();
    timed.play("b2 a1").await;
    let mut lock = database.begin().await.unwrap();
    sqlx::query("LOCK TABLE tables IN SHARE MODE").execute(&mut *lock).await.unwrap();
    tokio::time::sleep(Duration::from_secs(11)).await;
    lock.rollback().await.unwrap();
    timed.play("c3").await;

    postgres.execute("ALTER TABLE tables ADD CONSTRAINT no_room CHECK (false) NOT VALID").await;
    for _ in 0..4 {
        let refused = timed.act(&timed.guest, json!({"type": "move", "move": "a2"})).await;
        assert_eq!(refused.refusal(), (503, "storage_unavailable"));
        tokio::time::sleep(Duration::from_secs(3)).await;
    }
    postgres.execute("ALTER TABLE tables DROP CONSTRAINT no_room").await;
    assert_eq!(timed.play("a2").await["status"], "playing");
}
