//! Where a class's sets come from, and their limits.

use misere_solver::{Exercise, Solver, course};

use crate::harness::{Class, Server, between};

#[test]
fn the_ready_set_is_what_the_lesson_plan_says() {
    let mut solver = Solver::new();
    let answers = course::mirror_set().into_iter().map(|game| {
        let exercise = Exercise::of(solver.analyse(game.position())).unwrap();
        let right: Vec<_> = exercise.right_moves().map(|mv| mv.notation(game.rules())).collect();
        format!("{} {}", right.join(" "), exercise.goal().name())
    });
    let expected = ["b2 draw", "a3 draw", "c2 draw", "c3 draw", "d3 draw", "b4 draw", "a2 win"];
    assert_eq!(answers.collect::<Vec<_>>(), expected);
}

#[tokio::test]
async fn only_a_teacher_gets_the_buttons_on_a_sets_page_and_a_double_press_gives_one_set() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let own = "/exercises?position=.o./.x./...&rules=4x4-misere&position=..x./xxo./xoox/.oo.";
    let paths = [
        "/lessons/gravity",
        "/puzzles",
        "/practice/next",
        own,
        "/exercises/new?position=.o./.x./...",
    ];
    for (number, path) in (1..).zip(paths) {
        assert!(!class.pupils[0].open(path).await.text.contains(r#"id="offer""#));
        let page = class.teacher.open(path).await.text.replace("&#38;", "&");
        let form = between(&page, r#"<form id="offer""#, "</form>");
        let field = |name| (name, between(form, &format!(r#"name="{name}" value=""#), "\""));
        let fields =
            [field("class"), field("topic"), field("positions"), field("once"), ("do", "ask")];
        for _ in 0..2 {
            let reply = class.teacher.post("/activities", &fields).await;
            assert_eq!(reply.header("location"), format!("{}/screen", class.teacher.path));
        }
        assert_eq!(class.pupils[0].post("/activities", &fields).await.status, 403);
        assert_eq!(server.number("SELECT count(*) FROM activities").await, number);
    }
    assert!(!class.teacher.open(&own.replace("exercises", "embed")).await.text.contains("offer"));
}

#[tokio::test]
async fn a_set_of_one_difficulty_has_as_many_exercises_as_were_asked_for() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let fields =
        [("do", "homework"), ("topic", "difficulty"), ("difficulty", "4"), ("count", "30")];
    assert_eq!(class.try_to_start(&fields).await.status, 303);
    let file = class.teacher.get("/results.csv").await.text;
    assert_eq!(file.matches("#1 Difficulty 4").count(), 30);
}

#[tokio::test]
async fn a_wrong_set_or_day_is_refused_by_its_cause() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &[]).await;
    let too_many = ["position=.../.../..."; 31].join("&");
    for (fields, cause) in [
        ([("topic", "own"), ("positions", &*too_many)], "30"),
        ([("topic", "difficulty"), ("count", "31")], "30"),
        ([("topic", "own"), ("positions", "position=xox/xoo/ox.")], "no move is wrong"),
        ([("topic", "mirror"), ("due", "2020-01-01")], "That day has passed"),
        ([("topic", "mirror"), ("due", "1/2/2099")], "not a date"),
        ([("topic", "mirror"), ("due", "31.2.2099")], "not a date"),
    ] {
        let reply = class.try_to_start(&[&[("do", "homework")], &fields[..]].concat()).await;
        assert!(between(&reply.text, r#"role="alert">"#, "<").contains(cause), "{fields:?}");
    }
    assert_eq!(server.number("SELECT count(*) FROM activities").await, 0);
    class.try_to_start(&[("do", "homework"), ("topic", "mirror"), ("due", " 1.2.2099")]).await;
    assert!(class.teacher.get("").await.text.contains("due on 1 February 2099"));
}

#[tokio::test]
async fn the_201st_activity_is_refused_until_one_is_deleted() {
    let server = Server::start(&["--rate-limit", "off"]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let give = async || class.try_to_start(&[("do", "homework"), ("topic", "lesson mirror")]).await;
    for _ in 0..200 {
        assert_eq!(give().await.status, 303);
    }
    assert!(give().await.text.contains("at most 200 sets and tournaments"));
    class.lead("delete_activity", ("activity", "1")).await;
    assert_eq!(give().await.status, 303);
    assert_eq!(server.number("SELECT count(*) FROM activities").await, 200);
}
