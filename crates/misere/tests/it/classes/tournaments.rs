//! A lasting class's tournaments, and tournaments that are kept as classes.

use reqwest::Method;
use serde_json::json;

use crate::both::on_both;
use crate::harness::fixture::V0_2;
use crate::harness::{Class, Pupil, Reply, Server, Tournament, between, eventually};

on_both! {
    a_class_holds_one_tournament_after_another_and_each_keeps_its_standings,
    a_pupil_goes_on_with_their_match_on_another_device,
}

/// Starts a tournament between the first two pupils, and returns its path and its first table's.
pub async fn start_a_match(class: &Class) -> (String, String) {
    let path = class.open_tournament().await;
    class.teacher.post(&path, &[("do", "start")]).await;
    let own_page = async || class.pupils[0].get("").await.header("location").to_owned();
    eventually(async || own_page().await.starts_with("/t/")).await;
    (path, own_page().await)
}

pub async fn finish(class: &Class, path: &str) {
    for action in ["finish", "end_all"] {
        assert_eq!(class.teacher.post(path, &[("do", action)]).await.status, 303);
    }
}

/// A browser's secret works as a token too.
fn by_api(reader: &Pupil, method: Method, path: &str) -> reqwest::RequestBuilder {
    reader.request(method, &format!("/api/v1{path}")).bearer_auth(&reader.cookie["misere=".len()..])
}

async fn a_class_holds_one_tournament_after_another_and_each_keeps_its_standings(server: Server) {
    let class = Class::with_pupils(&server, &["Aino", "Eero"]).await;
    let state = async |path: &str| Reply::to(by_api(&class.teacher, Method::GET, path)).await;
    let (first, table) = start_a_match(&class).await;
    assert_eq!(class.pupils[0].post(&table, &[("cell", "a1")]).await.status, 303);
    let asked = class.try_to_start(&[("do", "ask"), ("topic", "mirror")]).await;
    assert!(asked.text.contains("Finish that first"));
    finish(&class, &first).await;
    let standings = state(&first).await.json["players"].clone();
    assert_eq!((&standings[0]["name"], &standings[0]["points"]), (&json!("Aino"), &json!(1)));

    let (second, _) = start_a_match(&class).await;
    assert_eq!(state(&first).await.json["players"], standings);
    assert_eq!(state(&second).await.json["players"][0]["points"], 0);
    let public = server.get(&format!("/api/v1{second}")).await;
    assert!(public.json["code"].is_null() && !public.text.contains("Aino"));
    assert!(!server.get(&format!("{second}?all")).await.text.contains(class.id()));
    assert_eq!(class.stranger().post(&first, &[("do", "join"), ("name", "X")]).await.status, 409);
    assert!(class.pupils[0].get("/members/1").await.text.contains("Rank 1 of 2. Points: 1."));

    assert_eq!(Reply::to(by_api(&class.teacher, Method::DELETE, &second)).await.status, 204);
    assert_eq!([state(&second).await.status, state(&first).await.status], [404, 200]);
    assert_eq!(server.number("SELECT count(*) FROM tables").await, 1);
    class.start("homework", &first.replace("/tournaments/", "tournament ")).await;
    let homework = class.pupils[0].get("/homework/3").await.text;
    assert!(homework.contains(r#"data-position=".../.../...""#));
}

async fn a_pupil_goes_on_with_their_match_on_another_device(server: Server) {
    let class = Class::with_pupils(&server, &["Aino", "Eero"]).await;
    let (old, new) = (&class.pupils[0], class.stranger());
    let code = old.personal_code().await;
    let (_, table) = start_a_match(&class).await;
    new.type_code(&code).await;
    old.press(&[("do", "sign_out"), ("member", "1")]).await;
    assert_eq!(old.post(&table, &[("cell", "a1")]).await.status, 403);
    assert!(!old.open(&table).await.text.contains("Aino"));
    assert_eq!(new.post(&table, &[("cell", "a1")]).await.status, 303);
}

#[tokio::test]
async fn a_stored_tournament_opens_as_a_class_and_can_be_kept() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(&["--database", &V0_2.copy_sqlite(folder.path()).await]);
    let mut kept = 0;
    for tournament in V0_2.tournaments(&server) {
        let before = tournament.state().await;
        let teacher = organiser_of(&tournament);
        let class = Class { teacher, pupils: Vec::new() };
        let homework = [("do", "homework"), ("topic", "mirror")];
        assert!(class.try_to_start(&homework).await.text.contains("only a tournament"));
        assert!(class.teacher.get("").await.text.contains("Keep as a class"));
        class.lead("keep", ("", "")).await;
        assert_eq!(class.try_to_start(&homework).await.status, 303);
        assert_eq!(tournament.state().await["players"], before["players"]);

        finish(&class, &format!("/tournaments/{}", tournament.id)).await;
        let Some(player) = before["players"].get(0) else { continue };
        let fields = [("do", "new_code"), ("member", player["id"].as_str().unwrap())];
        let cards =
            class.teacher.open(class.teacher.press(&fields).await.header("location")).await.text;
        let pupil = class.stranger();
        pupil.type_code(between(&cards, "data-personal-code>", "<")).await;
        assert_eq!(pupil.homework(2, &[("exercise", "1"), ("cell", "b2")]).await.status, 200);
        assert_eq!(class.results().await.len(), 1);
        kept += 1;
    }
    assert!(kept > 0);
}

fn organiser_of(tournament: &Tournament) -> Pupil {
    let (path, cookie) =
        (format!("/classes/{}", tournament.id), format!("misere={}", tournament.organiser));
    Pupil { server: tournament.server.clone(), path, cookie }
}

#[tokio::test]
async fn a_link_to_an_old_game_does_not_open_a_tournament_that_was_kept_as_a_class() {
    let server = Server::start(&[]);
    let tournament = Tournament::with_players(&server, json!({}), &["Aino"]).await;
    tournament.command("finish").await;
    let class = Class { teacher: organiser_of(&tournament), pupils: Vec::new() };
    for action in ["keep", "unlock"] {
        class.lead(action, ("", "")).await;
    }
    let (newcomer, code) = (class.stranger(), class.code().await);
    assert!(!newcomer.get("").await.text.contains(&code));
    assert_eq!(newcomer.press(&[("do", "join"), ("name", "Eero")]).await.status, 404);

    let page = newcomer.open(newcomer.type_code(&code).await.header("location")).await.text;
    let brought = between(&page, r#"name="class_code" value=""#, "\"");
    newcomer.press(&[("do", "join"), ("name", "Eero"), ("class_code", brought)]).await;
    assert_eq!(newcomer.name().await.unwrap(), "Eero");
}

#[tokio::test]
async fn a_link_to_a_game_gives_a_stranger_no_way_into_its_class() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino", "Eero"]).await;
    let (tournament, table) = start_a_match(&class).await;
    let classmate = class.stranger();
    classmate.press(&[("do", "join"), ("name", "Otso")]).await;
    let (stranger, code) = (class.stranger(), class.code().await);
    let ways_in = [&tournament["/tournaments/".len()..], class.id(), &code];
    let assert_closed = async |paths: &[String]| {
        for path in paths {
            let reply = stranger.open(path).await;
            assert_eq!(reply.status, 200, "{path}");
            assert!(!ways_in.iter().any(|way| reply.text.contains(way)), "{path}");
        }
        for member in [&class.teacher, &classmate] {
            assert!(member.open(&table).await.text.contains(&tournament));
        }
    };
    let at_table = |rest| format!("{table}{rest}");
    let mut paths = vec![at_table(""), at_table("/live"), table.replace("/t/", "/api/v1/tables/")];
    assert_closed(&paths).await;

    assert_eq!(class.teacher.post(&tournament, &[("do", "publish")]).await.status, 303);
    assert!(stranger.open(&table).await.text.contains("Aino"));
    assert_closed(&paths).await;

    assert_eq!(class.pupils[0].post(&table, &[("cell", "a1")]).await.status, 303);
    finish(&class, &tournament).await;
    paths.extend(["/games", "/games/1", "/games/1?download"].map(at_table));
    assert_closed(&paths).await;
    let ended = stranger.open(&table).await.text;
    assert!(ended.contains(r#"data-action="review""#) && !ended.contains("Back to the tournament"));
}

#[tokio::test]
async fn a_pupil_who_joins_during_a_tournament_sees_their_personal_code_there() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino", "Eero"]).await;
    let (path, _) = start_a_match(&class).await;
    let latecomer = class.stranger();
    latecomer.press(&[("do", "join"), ("name", "Otso")]).await;
    let page = latecomer.open(latecomer.get("").await.header("location")).await.text;
    let typed = class.stranger().type_code(between(&page, "data-personal-code>", "<")).await;
    assert_eq!(typed.status, 303);

    let projected = latecomer.open(&format!("{path}?all")).await.text;
    assert!(!projected.contains("data-personal-code"));
    latecomer.post(&path, &[("do", "code_saved"), ("member", "3")]).await;
    assert!(!latecomer.open(&path).await.text.contains("data-personal-code"));
}

#[tokio::test]
async fn deleting_a_tournament_leads_the_projector_to_no_answers() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let deleted = class.teacher.post(&class.open_tournament().await, &[("do", "delete")]).await;
    assert_eq!(deleted.header("location"), format!("{}/screen", class.teacher.path));
}
