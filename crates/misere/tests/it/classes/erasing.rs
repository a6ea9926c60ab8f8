//! A class's names and answers are erased when they should be, and are otherwise kept whole.

use super::tournaments::{finish, start_a_match};
use crate::both::on_both;
use crate::harness::{Class, Server, between, eventually, run};

on_both! {
    removing_a_member_erases_their_name_and_answers,
    the_teacher_deletes_the_class,
    a_second_press_on_a_button_that_erases_leads_where_the_first_did,
    an_operator_removes_a_name_and_then_a_tournament_and_then_the_class,
    a_class_is_kept_for_180_days_unless_the_host_says_otherwise,
}

const ROWS: &str = "SELECT (SELECT count(*) FROM classes) + (SELECT count(*) FROM class_keys)
    + (SELECT count(*) FROM activities) + (SELECT count(*) FROM matches) + (SELECT count(*) FROM tables)
    + (SELECT count(*) FROM members) + (SELECT count(*) FROM answers)";

/// A class with a finished tournament and one answer from each pupil. Returns the tournament's path.
async fn after_a_lesson(server: &Server) -> (Class, String) {
    let class = Class::with_pupils(server, &["Aino Secret", "Eero Secret"]).await;
    let (tournament, _) = start_a_match(&class).await;
    finish(&class, &tournament).await;
    class.start("homework", "lesson mirror").await;
    for pupil in &class.pupils {
        pupil.homework(2, &[("exercise", "1"), ("cell", "a3")]).await;
    }
    (class, tournament)
}

async fn assert_erased(server: &Server, name: &str) {
    let holding = format!(
        "SELECT count(*) FROM (SELECT state FROM tables UNION ALL SELECT state FROM classes
                               UNION ALL SELECT state FROM activities) AS stored WHERE state LIKE '%{name}%'"
    );
    assert_eq!(server.number(&holding).await, 0);
    eventually(async || server.files_holding(name).is_empty()).await;
}

async fn removing_a_member_erases_their_name_and_answers(server: Server) {
    let (class, tournament) = after_a_lesson(&server).await;
    let code = class.pupils[0].personal_code().await;
    class.lead("remove", ("member", "1")).await;
    assert_erased(&server, "Aino Secret").await;
    assert_eq!(server.number("SELECT count(*) FROM answers").await, 1);
    assert_eq!(class.results().await, ["1,Eero Secret,a3,1,1,1"]);
    assert_eq!(class.stranger().type_code(&code).await.status, 404);
    assert!(class.teacher.open(&tournament).await.text.contains("<bdi>#1</bdi>"));
    for path in ["/", &tournament, &class.teacher.path] {
        assert!(!class.pupils[0].open(path).await.text.contains("Eero"), "{path}");
    }
}

async fn the_teacher_deletes_the_class(server: Server) {
    let (class, _) = after_a_lesson(&server).await;
    class.lead("delete", ("", "")).await;
    assert_eq!((server.number(ROWS).await, class.pupils[0].get("").await.status), (0, 404));
    assert_erased(&server, "Secret").await;
}

async fn a_second_press_on_a_button_that_erases_leads_where_the_first_did(server: Server) {
    let (class, tournament) = after_a_lesson(&server).await;
    let press_twice = async |path: &str, fields: &[(&str, &str)], onward: &str| {
        for _ in 0..2 {
            let reply = class.teacher.post(path, fields).await;
            assert_eq!((reply.status, reply.header("location")), (303, onward), "{path}");
        }
    };
    let delete_address = async |tournament: &str| {
        let page = class.teacher.open(&format!("{tournament}/players")).await.text;
        between(between(&page, r#"id="delete""#, "</details>"), r#"action=""#, "\"").to_owned()
    };
    let [home, members, screen] =
        ["", "/members", "/screen"].map(|rest| class.teacher.path.clone() + rest);
    let delete = [("do", "delete")];

    press_twice(&format!("{members}/1"), &[("do", "remove"), ("member", "1")], &members).await;
    press_twice(&home, &[("do", "delete_activity"), ("activity", "2")], &home).await;
    let address = delete_address(&tournament).await;
    assert_eq!(class.pupils[1].post(&address, &delete).await.status, 403);
    press_twice(&address, &delete, &screen).await;
    press_twice(&members, &delete, "/classes").await;

    let only_a_tournament = class.teacher.post("/tournaments", &[]).await;
    let address = delete_address(only_a_tournament.header("location")).await;
    press_twice(&address, &delete, "/classes").await;
    assert_eq!(server.number(ROWS).await, 0);
}

async fn an_operator_removes_a_name_and_then_a_tournament_and_then_the_class(server: Server) {
    let (class, tournament) = after_a_lesson(&server).await;
    let operate = |command, path: &str, more: &[&str]| {
        let (database, link) = (server.database(), format!("{}{path}", server.url));
        let (status, _, errors) =
            run(&[&[command, "--database", &database, &link], more].concat(), "");
        assert_eq!(status, 0, "{errors}");
    };
    operate("remove-name", &format!("{}/screen", class.teacher.path), &["aino secret"]);
    assert_erased(&server, "Aino Secret").await;
    operate("delete-tournament", &tournament, &[]);
    assert_eq!(server.number("SELECT count(*) FROM tables").await, 0);
    assert_eq!(class.teacher.open(&tournament).await.status, 404);
    assert_eq!(class.results().await, ["1,#1,a3,1,1,1", "1,Eero Secret,a3,1,1,1"]);
    operate("delete-tournament", &class.teacher.path, &[]);
    assert_eq!(server.number(ROWS).await, 0);
    assert_erased(&server, "Secret").await;
}

async fn a_class_is_kept_for_180_days_unless_the_host_says_otherwise(mut server: Server) {
    let (old, newer) =
        (Class::with_pupils(&server, &[]).await, Class::with_pupils(&server, &[]).await);
    assert!(server.get("/privacy").await.text.contains("with all of this 180 days after"));
    server.kill();
    for (class, days) in [(&old, 181_i64), (&newer, 179)] {
        let age = format!("touched_at = touched_at - {}", days * 86_400_000);
        server.execute(&format!("UPDATE classes SET {age} WHERE id = '{}'", class.id())).await;
    }
    server.revive();
    eventually(async || old.teacher.get("").await.status == 404).await;
    assert_eq!(newer.teacher.get("").await.status, 200);
    server.kill();
    server.revive_with(&["--keep-class-days", "178"]);
    eventually(async || newer.teacher.get("").await.status == 404).await;
}

#[tokio::test]
async fn a_class_goes_on_after_a_backup_is_copied_to_postgresql() {
    let server = Server::start(&[]);
    let (class, tournament) = after_a_lesson(&server).await;
    let (results, code) = (class.results().await, class.pupils[0].personal_code().await);
    let postgres = server.copy_backup_to_postgres();

    let moved = Server::on(&postgres);
    let class = Class { teacher: class.teacher.through(&moved), pupils: Vec::new() };
    assert_eq!(class.results().await, results);
    assert!(class.teacher.open(&tournament).await.text.contains("Eero Secret"));
    let phone = class.stranger();
    phone.type_code(&code).await;
    phone.homework(2, &[("exercise", "2"), ("cell", "c2")]).await;
    assert_eq!(class.results().await.len(), 3);
}
