//! Who may read a tournament's names, and for how long its code lets people in.

use reqwest::Method;
use serde_json::json;

use crate::both::on_both;
use crate::harness::{Browser, Reply, Server, Tournament, eventually};

on_both! {
    names_are_for_members_until_the_tournament_is_published,
    a_member_finds_the_tournament_by_its_code_when_nobody_else_can,
}

const NAMES: [&str; 2] = ["Aino", "Eero"];

fn has_name(text: &str) -> bool {
    NAMES.iter().any(|name| text.contains(name))
}

async fn names_are_for_members_until_the_tournament_is_published(server: Server) {
    let tournament = Tournament::with_players(&server, json!({}), &NAMES).await;
    tournament.command("start").await;
    let table = tournament.table(1).await;
    table.play("a1 b1 a2 b2 a3").await;
    let (id, at) = (&tournament.id, &table.id);
    let paths = [
        format!("/api/v1/tournaments/{id}"),
        format!("/api/v1/tables/{at}"),
        format!("/tournaments/{id}?all"),
        format!("/tournaments/{id}/live?all"),
        format!("/t/{at}"),
        format!("/t/{at}/live"),
        format!("/t/{at}/games"),
        format!("/t/{at}/games/1"),
        format!("/t/{at}/games/1?download"),
    ];
    let stranger = Browser::new(&server).await;
    let assert_shown = async |reader: &Browser<'_>, is_shown| {
        for path in &paths {
            let reply = reader.get(path).await;
            assert_eq!((reply.status, has_name(&reply.text)), (200, is_shown), "{path}");
        }
        let sent = reader.socket(&format!("/api/v1/tables/{at}/socket")).await.next_text().await;
        assert_eq!(has_name(&sent.unwrap()), is_shown);
    };
    let sheet = async |token: &str| {
        let request = tournament.request(Method::GET, "/standings.csv").bearer_auth(token);
        Reply::to(request).await.status
    };

    assert_shown(&stranger, false).await;
    let way_back = format!("/tournaments/{id}?all");
    assert!(stranger.get(&format!("/t/{at}")).await.text.contains(&way_back));
    assert_eq!(table.state().await["names"], json!({"host": "#1", "guest": "#2"}));
    assert_eq!(tournament.get("/standings.csv").await.refusal(), (403, "not_organiser"));
    assert_eq!([sheet(&table.host).await, sheet(&tournament.organiser).await], [403, 200]);
    let member = Browser::new(&server).await;
    member.press(&format!("/tournaments/{id}"), &[("do", "join"), ("name", "Saga")]).await;
    tournament.command("pause").await;
    assert_shown(&member, true).await;

    assert_eq!(tournament.act(&table.host, json!({"type": "publish"})).await.status, 403);
    assert_eq!(tournament.command("publish").await["public"], true);
    assert_shown(&stranger, true).await;
    assert!(has_name(&tournament.get("/standings.csv").await.text));
    assert_eq!(tournament.command("unpublish").await["public"], false);
    assert_shown(&stranger, false).await;
}

#[tokio::test]
async fn a_tournament_can_be_public_from_the_start() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({"public": true}), &NAMES).await;
    assert_eq!(tournament.get("").await.json["players"][0]["name"], "Aino");
}

async fn a_member_finds_the_tournament_by_its_code_when_nobody_else_can(server: Server) {
    let tournament = Tournament::with_players(&server, json!({}), &[]).await;
    let code = tournament.state().await["code"].as_str().unwrap().to_owned();
    let (member, stranger) = (Browser::new(&server).await, Browser::new(&server).await);
    let (path, by_code) = (format!("/tournaments/{}", tournament.id), format!("/Join/{code}"));
    member.press(&path, &[("do", "join"), ("name", "Aino")]).await;
    assert_eq!(stranger.get("/JOIN").await.status, 200);
    for command in ["lock", "finish"] {
        tournament.command(command).await;
        assert_eq!(member.get(&by_code).await.header("location"), path);
        assert_eq!(stranger.get(&by_code).await.status, 404);
    }
}

#[tokio::test]
async fn a_code_lapses_after_a_week_and_unlocking_gives_a_new_one() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({}), &[]).await;
    let code = async || tournament.state().await["code"].as_str().map(String::from);
    let find = async |code: &str| server.get(&format!("/api/v1/codes/{code}")).await.status;
    let age = async |hours: u32| {
        let since = format!("(state ->> 'code_since') - {hours} * 3600000");
        let state = format!("json_set(state, '$.code_since', {since})");
        server.execute(&format!("UPDATE classes SET stamp = stamp + 1, state = {state}")).await;
    };
    let old = code().await.unwrap();
    age(7 * 24 - 1).await;
    assert_eq!(find(&old).await, 200);

    age(1).await;
    eventually(async || code().await.is_none()).await;
    assert_eq!(find(&old).await, 404);
    assert_eq!(tournament.join("Aino").await.refusal(), (409, "tournament_locked"));
    tournament.command("unlock").await;
    assert_eq!([find(&old).await, find(&code().await.unwrap()).await], [404, 200]);
}
