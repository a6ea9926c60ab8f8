//! Players who walk away, and what the organiser can do about them.

use serde_json::{Value, json};

use crate::both::on_both;
use crate::harness::{Browser, Server, Tournament, eventually};

on_both! {
    a_pause_stops_every_clock,
    two_players_who_have_both_left_get_nothing,
}

const NAMES: [&str; 2] = ["Aino", "Eero"];

async fn points_and_active(tournament: &Tournament) -> Value {
    let [one, other] = [tournament.player("1").await, tournament.player("2").await];
    json!([[one["points"], one["active"]], [other["points"], other["active"]]])
}

async fn a_pause_stops_every_clock(server: Server) {
    let tournament = Tournament::with_players(&server, json!({}), &["A", "B", "C", "D"]).await;
    tournament.command("start").await;
    let (running, unopened) = (tournament.table(1).await, tournament.table(2).await);
    running.play("b2 a1").await;
    tournament.command("pause").await;
    let stopped = running.state().await["clock"].clone();

    Server::skip_seconds_on(&[&server], 600).await;
    assert_eq!(running.state().await["clock"], stopped);
    for table in [&running, &unopened] {
        assert_eq!(table.react(&table.host).await.json["status"], "playing");
        assert!(server.get(&format!("/t/{}", table.id)).await.text.contains("clocks are stopped"));
    }
    tournament.command("resume").await;
    assert_eq!(running.state().await["clock"]["running"], "host");
    server.skip_seconds(31).await;
    eventually(async || unopened.state().await["status"] == "finished").await;
}

async fn two_players_who_have_both_left_get_nothing(server: Server) {
    let tournament = Tournament::with_players(&server, json!({}), &NAMES).await;
    tournament.command("start").await;
    let table = tournament.table(1).await;
    server.skip_seconds(31).await;
    let nothing = json!([[0, false], [0, false]]);
    eventually(async || points_and_active(&tournament).await == nothing).await;
    assert!(server.get(&format!("/t/{}", table.id)).await.text.contains("Neither player"));
}

#[tokio::test]
async fn a_player_who_walks_away_from_a_game_holds_the_round_up_for_one_clock() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({"rounds": 2}), &NAMES).await;
    tournament.command("start").await;
    tournament.table(1).await.play("b2 a1").await;
    let projector = server.get(&format!("/tournaments/{}?all", tournament.id)).await.text;
    let (_, waiting_for) = projector.split_once("The round waits for:").unwrap();
    assert!(waiting_for.split_once("</p>").unwrap().0.contains("#1"));

    server.skip_seconds(60).await;
    eventually(async || tournament.player("1").await["active"] == false).await;
    assert_eq!(points_and_active(&tournament).await, json!([[0, false], [4, true]]));
}

#[tokio::test]
async fn the_organiser_gives_a_match_to_the_player_who_is_there() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({}), &NAMES).await;
    tournament.command("start").await;
    let away = json!({"type": "mark_away", "player": "2"});
    assert_eq!(tournament.act(&tournament.tokens["1"], away.clone()).await.status, 403);
    tournament.act(&tournament.organiser, away).await;
    let expected = json!([[4, true], [0, false]]);
    eventually(async || points_and_active(&tournament).await == expected).await;
}

#[tokio::test]
async fn a_match_that_the_organiser_ended_is_not_called_agreed() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({}), &NAMES).await;
    tournament.command("start").await;
    let table = tournament.table(1).await;
    tournament.act(&tournament.organiser, json!({"type": "end_match", "table": table.id})).await;
    assert_eq!(table.state().await["result"]["reason"], "abandoned");
    for rest in ["", "/games", "/games/1"] {
        let page = server.get(&format!("/t/{}{rest}", table.id)).await.text;
        assert!(page.contains("organiser ended the match") && !page.contains("agree"), "{rest}");
    }
}

#[tokio::test]
async fn a_sleeping_phone_is_marked_and_then_told_which_round_it_missed() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({"rounds": 2}), &[]).await;
    let (sleeper, path) = (Browser::new(&server).await, format!("/tournaments/{}", tournament.id));
    sleeper.press(&path, &[("do", "join"), ("name", "Saga")]).await;
    Server::skip_seconds_on(&[&server], 65).await;
    for name in NAMES {
        tournament.join(name).await;
    }
    let projector = format!("{path}?all");
    eventually(async || server.get(&projector).await.text.matches("asleep").count() == 1).await;

    tournament.command("start").await;
    assert!(sleeper.get(&path).await.text.contains("You missed round 1"));
}

#[tokio::test]
async fn a_locked_phone_with_an_open_socket_is_marked_while_it_can_still_be_woken() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({"rounds": 2}), &[]).await;
    let (sleeper, path) = (Browser::new(&server).await, format!("/tournaments/{}", tournament.id));
    sleeper.press(&path, &[("do", "join"), ("name", "Saga")]).await;
    let _silent = sleeper.socket(&format!("{path}/live")).await;
    server.skip_seconds(35).await;
    eventually(async || server.get(&format!("{path}?all")).await.text.contains("asleep")).await;
}

#[tokio::test]
async fn a_player_who_has_left_keeps_no_bye_of_the_last_round() {
    let server = Server::start(&[]);
    let tournament =
        Tournament::with_players(&server, json!({"rounds": 1}), &["A", "B", "C"]).await;
    server.wait_for_heartbeats(1).await;
    tournament.command("start").await;
    let table = tournament.table(1).await;
    tournament.act(&tournament.organiser, json!({"type": "end_match", "table": table.id})).await;
    let players = tournament.until_finished().await["players"].clone();
    assert_eq!([0, 1, 2].map(|place| players[place]["points"].clone()), [1, 1, 0]);
}

#[tokio::test]
async fn during_a_match_a_player_cannot_ask_the_computer() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({}), &["Aino"]).await;
    let (pupil, against_bot) = (Browser::new(&server).await, [("opponent", "bot"), ("level", "5")]);
    let earlier = pupil.press("/", &against_bot).await.header("location").to_owned();
    pupil.press(&format!("/tournaments/{}", tournament.id), &[("do", "join"), ("name", "E")]).await;
    tournament.command("start").await;

    assert_eq!(pupil.press("/", &against_bot).await.status, 403);
    assert_eq!(pupil.press(&earlier, &[("cell", "b2")]).await.status, 403);
    assert_eq!(pupil.press(&earlier, &[("do", "resign")]).await.status, 303);
}

#[tokio::test]
async fn nothing_that_a_player_does_after_the_finish_puts_off_the_deletion() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({}), &["Aino"]).await;
    let pupil = Browser::new(&server).await;
    pupil
        .press(&format!("/tournaments/{}", tournament.id), &[("do", "join"), ("name", "Eero")])
        .await;
    tournament.command("finish").await;
    server.execute("UPDATE classes SET touched_at = touched_at - 1000, stamp = stamp + 1").await;
    let touched_at = server.number("SELECT touched_at FROM classes").await;

    assert_eq!(tournament.act(&tournament.tokens["1"], json!({"type": "leave"})).await.status, 200);
    pupil.press("/forget", &[]).await;
    assert_eq!(tournament.player("2").await["name"], "#2");
    assert_eq!(server.number("SELECT touched_at FROM classes").await, touched_at);
}
