use serde_json::json;

use crate::harness::{Server, run};
use crate::solve::flood;

#[tokio::test]
async fn a_bot_answers_takes_back_and_plays_again() {
    let server = Server::start(&[]);
    let table = server.table(json!({"bot": 5})).await;
    let mut socket = table.socket(&table.host).await;
    let plies =
        |count| move |it: &serde_json::Value| it["moves"].as_array().unwrap().len() == count;
    table.play("a1").await;
    socket.until("table", plies(2)).await;

    // A corner loses, so the bot has no use for a draw.
    socket.send(json!({"type": "offer", "what": "draw"})).await;
    socket.until("table", |it| it["version"] == 5 && it["status"] == "playing").await;
    socket.send(json!({"type": "offer", "what": "takeback"})).await;
    socket.until("table", plies(0)).await;
    socket.send(json!({"type": "offer", "what": "draw"})).await;
    socket.until("table", |it| it["result"]["reason"] == "agreement").await;
    socket.send(json!({"type": "offer", "what": "rematch"})).await;
    socket.until("table", |it| it["game"] == 2 && it["moves"] == json!(["b2"])).await;
}

#[tokio::test]
async fn a_bot_picks_its_game_up_after_a_restart() {
    let mut server = Server::start(&[]);
    let table = server.table(json!({"bot": 2, "rules": "4x4"})).await;
    table.play("a1").await;
    server.kill();
    server.revive();
    table.socket(&table.host).await.until("table", |it| it["turn"] == "host").await;
    assert_eq!(table.state().await["moves"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_bot_does_not_need_room_in_the_analysis_queue() {
    let server = Server::start(&["--rate-limit", "off"]);
    let position = "xo.../..x.o/o..../.x..x/...o.";
    let settings =
        json!({"bot": 5, "rules": "5x5-misere-wild", "position": position, "starter": "guest"});
    let answered = async {
        let table = server.table(settings).await;
        table.socket(&table.host).await.until("table", |it| it["turn"] == "host").await
    };
    let (replies, _) = tokio::join!(flood(&server), answered);
    assert!(replies.iter().any(|reply| reply.status == 503));
}

#[tokio::test]
async fn impossible_opponents_and_clocks_are_refused() {
    let server = Server::start(&[]);
    for (settings, code) in [
        (json!({"bot": 6}), "invalid_level"),
        (json!({"bot": 1, "local": true}), "two_opponents"),
        (json!({"clock": {"initial_seconds": 9, "increment_seconds": 0}}), "invalid_clock"),
    ] {
        assert_eq!(server.post("/api/v1/tables", settings).await.refusal(), (422, code));
    }
}

#[test]
fn the_terminal_game_takes_moves_mistakes_and_undo() {
    let typed = "z9\r\nundo\r\nA3\r\n";
    let (status, output, errors) = run(&["play", "--level", "5", "x../x../.oo"], typed);
    assert!(status == 0 && output.contains("You are X"), "{output}");
    for cause in ["z9 is not on the board", "no move to undo", "a3 is already marked"] {
        assert!(errors.contains(cause), "{errors}");
    }
    let (_, output, _) = run(&["play", "x../x../.oo"], "b2\nundo\na1\n");
    assert!(output.ends_with("You lose. X completed a line and loses.\n"), "{output}");
    assert!(run(&["play", "--second", "--level", "5"], "").1.contains("The computer plays b2."));
}
