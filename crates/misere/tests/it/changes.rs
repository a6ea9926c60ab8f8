//! Names and settings that change at a table, by the API.

use serde_json::{Value, json};

use crate::harness::{Server, eventually};

fn rematch(kind: &str, settings: &Value) -> Value {
    json!({"type": kind, "what": "rematch", "settings": settings})
}

#[tokio::test]
async fn a_seat_is_renamed_three_times_and_each_seat_of_a_local_table_by_itself() {
    let server = Server::start(&[]);
    let table = server.table(json!({})).await;
    let rename = |name: &str| json!({"type": "rename", "name": name, "seat": "host"});
    assert_eq!(table.act(&table.guest, rename("\u{3164}")).await.refusal(), (422, "name_empty"));
    for name in ["A", "B", "Eero"] {
        let names = &table.act(&table.guest, rename(name)).await.json["names"];
        assert_eq!(names, &json!({"host": null, "guest": name}));
    }
    assert_eq!(table.act(&table.guest, rename("C")).await.refusal(), (409, "too_many_renames"));

    let local = server.table(json!({"local": true})).await;
    local.play("b2").await;
    local.act(&local.host, json!({"type": "rename", "name": "Aino"})).await;
    let both = local.act(&local.host, json!({"type": "rename", "name": "Eero", "seat": "guest"}));
    assert_eq!(both.await.json["names"], json!({"host": "Aino", "guest": "Eero"}));
}

#[tokio::test]
async fn a_changed_rematch_shows_its_settings_and_is_not_accepted_unawares() {
    let mut server = Server::start(&[]);
    let table = server.table(json!({"clock": {"initial_seconds": 60}, "hints": true})).await;
    table.act(&table.host, json!({"type": "resign"})).await;
    let settings = json!({"rules": "4x4-wild", "clock": null});
    table.act(&table.host, rematch("offer", &settings)).await;
    server.kill();
    server.revive();
    assert_eq!(
        table.state().await["offer"],
        json!({"by": "host", "what": "rematch", "settings": settings})
    );

    let unaware = table.act(&table.guest, json!({"type": "accept", "what": "rematch"})).await;
    assert_eq!(unaware.refusal(), (409, "other_settings"));
    let next = table.act(&table.guest, rematch("accept", &settings)).await.json;
    let shown = ["game", "rules", "clock", "hints"].map(|field| next[field].clone());
    assert_eq!(shown, [json!(2), json!("4x4-wild"), json!(null), json!(true)]);
    let earlier = server.get(&format!("/api/v1/tables/{}/games", table.id)).await.json;
    assert_eq!(earlier[0]["rules"], "3x3-misere");
}

#[tokio::test]
async fn wrong_settings_of_a_rematch_are_refused_by_their_cause() {
    let server = Server::start(&[]);
    let table = server.table(json!({})).await;
    table.act(&table.host, json!({"type": "resign"})).await;
    for (settings, refusal) in [
        (json!({"rules": "6x6"}), (422, "invalid_rules")),
        (json!({"position": "xx./.../..."}), (422, "invalid_position")),
        (json!({"position": "xxx/oo./..."}), (422, "position_finished")),
        (json!({"clock": {"initial_seconds": 1}}), (422, "invalid_clock")),
        (json!({"bot": 9}), (422, "invalid_level")),
        (json!({"bot": 2}), (422, "no_bot")),
        (json!({"rule": "4x4"}), (400, "malformed")),
    ] {
        assert_eq!(table.act(&table.host, rematch("offer", &settings)).await.refusal(), refusal);
    }
}

#[tokio::test]
async fn a_bot_accepts_another_level_and_board() {
    let server = Server::start(&[]);
    let table = server.table(json!({"bot": 1})).await;
    table.act(&table.host, json!({"type": "resign"})).await;
    table.act(&table.host, rematch("offer", &json!({"bot": 5, "rules": "4x4-misere"}))).await;
    eventually(async || table.state().await["moves"] != json!([])).await;
    let state = table.state().await;
    assert_eq!([&state["bot"], &state["rules"]], [&json!(5), &json!("4x4-misere")]);
}
