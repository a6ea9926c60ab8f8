//! Homework, the teacher's grid and the file of results.

use futures_util::future::join_all;
use reqwest::Method;

use crate::both::on_both;
use crate::harness::{Class, Server, between};

on_both! {
    the_server_keeps_the_tries_whatever_the_page_says,
    tries_that_are_sent_at_once_are_all_kept,
    homework_puts_off_the_deletion,
}

async fn with_homework(server: &Server, names: &[&str]) -> Class {
    let class = Class::with_pupils(server, names).await;
    class.start("homework", "lesson mirror").await;
    class
}

async fn the_server_keeps_the_tries_whatever_the_page_says(server: Server) {
    let class = with_homework(&server, &["Aino"]).await;
    let aino = &class.pupils[0];
    let tap = async |number, tried, cell| {
        aino.homework(1, &[("exercise", number), ("tried", tried), ("cell", cell)]).await.text
    };
    // The second request is the first again, and the third is a new try.
    for tried in ["", "", "xa1 "] {
        assert!(tap("1", tried, "a1").await.contains(r#"data-verdict="wrong""#));
    }
    assert!(tap("1", "", "a3").await.contains(r#"data-verdict="right""#));
    tap("1", "", "b1").await;

    aino.homework(1, &[("exercise", "2"), ("do", "hint")]).await;
    assert!(class.teacher.get("").await.text.contains("0 of 0"));
    tap("2", "", "c2").await;
    aino.homework(1, &[("exercise", "3"), ("do", "step 1")]).await;
    tap("3", "", "d2").await;
    assert_eq!(class.results().await, ["1,Aino,a1,0,3,1", "2,Aino,c2,0,1,1"]);
    let grid = class.teacher.get("").await.text;
    let grades = between(&grid, r#"id="member-1""#, "</div>").split(r#"class="grade "#).skip(1);
    let grades: Vec<_> = grades.map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(grades, ["later", "later", "failed"]);
}

async fn tries_that_are_sent_at_once_are_all_kept(server: Server) {
    let class = with_homework(&server, &["Aino"]).await;
    let tap =
        async |cell| class.pupils[0].homework(1, &[("exercise", "1"), ("cell", cell)]).await.status;
    assert_eq!(join_all(["a1", "a2", "b1", "b3", "c2"].map(tap)).await, [200; 5]);
    tap("a3").await;
    assert!(class.results().await[0].ends_with(",0,6,1"));
}

async fn homework_puts_off_the_deletion(server: Server) {
    let class = with_homework(&server, &["Aino"]).await;
    let date = async || {
        between(&class.pupils[0].get("").await.text, "is deleted on", ", unless").to_owned()
    };
    let at_first = date().await;
    server
        .execute("UPDATE classes SET stamp = stamp + 1, touched_at = touched_at - 864000000")
        .await;
    assert_ne!(date().await, at_first);
    class.pupils[0].homework(1, &[("exercise", "1"), ("cell", "a3")]).await;
    assert_eq!(date().await, at_first);
}

#[tokio::test]
async fn no_request_shows_an_answer_without_storing_that_it_did() {
    let server = Server::start(&[]);
    let class = with_homework(&server, &["Aino"]).await;
    let aino = &class.pupils[0];
    let mut pages = Vec::new();
    for query in
        ["", "?exercise=1&cell=a3", "?exercise=1&do=step+1", "?exercise=3&do=next&results=111"]
    {
        pages.push(aino.get(&format!("/homework/1{query}")).await);
    }
    pages.push(aino.homework(1, &[("exercise", "3"), ("do", "next"), ("results", "111")]).await);
    pages.push(aino.homework(1, &[("cell", "a3")]).await);
    for page in pages {
        assert!(page.text.contains("data-position"), "{}", page.text);
        assert!(!["data-verdict", "data-scene", "Play a3"].iter().any(|it| page.text.contains(it)));
    }
    assert_eq!(server.number("SELECT count(*) FROM answers").await, 0);
    assert_eq!(aino.get("/homework/1?exercise=4").await.status, 404);
}

#[tokio::test]
async fn homework_that_is_not_done_stays_on_the_page_behind_many_later_lessons() {
    let server = Server::start(&[]);
    let class = with_homework(&server, &["Aino"]).await;
    for number in 2..20 {
        class.start("ask", "mirror").await;
        class.lead("end", ("question", &format!("{number}-1"))).await;
    }
    assert!(class.pupils[0].get("").await.text.contains("/homework/1\""));
}

#[tokio::test]
async fn the_results_open_in_a_finnish_spreadsheet_with_no_formula() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["=1+1", "Väinö; \"V\""]).await;
    let positions = "rules=3x3-misere-wild&position=o../xxo/xx.";
    class.try_to_start(&[("do", "homework"), ("positions", positions)]).await;
    class.pupils[1].homework(1, &[("exercise", "1"), ("cell", "c3"), ("mark", "o")]).await;
    let request =
        class.teacher.request(Method::GET, &format!("{}/results.csv?lang=fi", class.teacher.path));
    let file =
        String::from_utf8(request.send().await.unwrap().bytes().await.unwrap().into()).unwrap();
    let set = class.teacher.get("?lang=fi").await.text;
    let set = format!("\"#1 {}\"", between(&set, r#"<h2 id="grid-title">"#, " <"));
    let expected = [
        "\u{feff}\"set\";\"number\";\"name\";\"first_move\";\"right_at_once\";\"tries\";\"solved\"",
        &format!(r#"{set};1;"'=1+1";"";0;0;0"#),
        &format!(r#"{set};1;"Väinö; ""V""";"oc3";1;1;1"#),
        "",
    ];
    assert_eq!(file.split("\r\n").collect::<Vec<_>>(), expected);
}

#[tokio::test]
async fn a_pupil_whose_homework_or_place_is_gone_is_told_so_on_the_class_page() {
    let server = Server::start(&[]);
    let class = with_homework(&server, &["Aino", "Eero"]).await;
    class.lead("sign_out_everywhere", ("member", "2")).await;
    let tapped = class.pupils[1].homework(1, &[("exercise", "1"), ("cell", "a1")]).await;
    assert!(tapped.text.contains("You have not joined") && tapped.text.contains(r#"id="return""#));

    class.lead("delete_activity", ("activity", "1")).await;
    let page = class.pupils[0].get("/homework/1").await.text;
    assert!(page.contains("It may have been deleted") && page.contains(r#"id="who""#));
}
