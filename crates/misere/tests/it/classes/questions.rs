//! Questions that the class answers together.

use crate::both::on_both;
use crate::harness::{Class, Server, between, eventually};

on_both! {
    the_first_answer_counts_once_and_one_after_the_reveal_is_told_that_it_is_late,
    questions_that_the_teacher_walks_away_from_end_by_themselves,
}

async fn the_first_answer_counts_once_and_one_after_the_reveal_is_told_that_it_is_late(
    server: Server,
) {
    let class = Class::with_pupils(&server, &["Aino", "Eero", "Otso"]).await;
    let [aino, eero, otso] = &class.pupils[..] else { panic!() };
    class.start("ask", "mirror").await;
    assert_eq!(
        [aino.answer("1-1", "b2").await.status, aino.answer("1-1", "b2").await.status],
        [303; 2]
    );
    assert_eq!(eero.answer("1-1", "a1").await.status, 303);
    assert!(eero.answer("1-1", "b2").await.text.contains("Your first answer counts"));
    assert_eq!(otso.answer("1-1", "d4").await.status, 422);
    assert_eq!(otso.answer("1-2", "a3").await.status, 409);
    assert_eq!(class.stranger().answer("1-1", "b2").await.status, 403);
    assert_eq!(aino.press(&[("do", "reveal"), ("question", "1-1")]).await.status, 403);

    class.lead("reveal", ("question", "1-1")).await;
    assert!(otso.answer("1-1", "b2").await.text.contains("too late"));
    assert_eq!(aino.answer("1-1", "b2").await.status, 303);
    assert!(class.teacher.get("/screen").await.text.contains("1 of 2 chose a right move"));
    assert_eq!(class.results().await, ["1,Aino,b2,1,1,1", "1,Eero,a1,0,1,0"]);
}

async fn questions_that_the_teacher_walks_away_from_end_by_themselves(server: Server) {
    let class = Class::with_pupils(&server, &["Aino"]).await;
    class.start("homework", "lesson mirror").await;
    class.start("ask", "mirror").await;
    let shows_homework = async || class.pupils[0].get("").await.text.contains("data-homework");
    assert!(!shows_homework().await);
    server.skip_seconds(31 * 60).await;
    eventually(shows_homework).await;
    assert_eq!(class.pupils[0].answer("2-1", "b2").await.status, 409);
}

#[tokio::test]
async fn before_the_reveal_no_page_of_a_pupil_tells_a_right_answer_from_a_wrong_one() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    class.start("ask", "mirror").await;
    let aino = &class.pupils[0];
    let year = async || {
        between(&aino.get("/members/1").await.text, r#"<ul id="year""#, "</ul>").to_owned()
    };
    let before = year().await;
    aino.answer("1-1", "b2").await;
    assert_eq!(year().await, before);
    let page = aino.get("").await.text;
    assert!(
        page.contains("You chose b2") && !page.contains("data-verdict") && !page.contains("grade")
    );
    assert_eq!(aino.get("/homework/1").await.status, 404);

    class.lead("reveal", ("question", "1-1")).await;
    assert!(year().await.contains("1 of 1 right at once"));
}

#[tokio::test]
async fn a_socket_takes_an_answer_and_follows_the_teacher() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    let mut phone = class.pupils[0].socket("/live").await;
    let mut screen = class.teacher.socket("/screen/live").await;
    class.start("ask", "mirror").await;
    phone.html_until("Tap your move").await;
    phone.send("question=1-1&cell=a1&sent=1").await;
    phone.html_until("You chose a1").await;
    screen.html_until("1 of 1 has answered").await;
    screen.send("question=1-1&do=reveal&sent=1").await;
    phone.html_until(r#"data-verdict="wrong""#).await;
    let tally = screen.html_until(r#"data-votes="1""#).await;
    assert!(!tally.contains("Aino"));
}

#[tokio::test]
async fn the_results_leave_out_the_questions_that_were_never_asked() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    class.start("ask", "mirror").await;
    class.lead("next", ("question", "1-1")).await;
    class.lead("end", ("question", "1-2")).await;
    assert_eq!(class.teacher.get("/results.csv").await.text.matches("Aino").count(), 2);
}

#[tokio::test]
async fn going_over_is_not_offered_while_it_would_cut_the_questions_short() {
    let server = Server::start(&[]);
    let class = Class::with_pupils(&server, &["Aino"]).await;
    class.start("ask", "mirror").await;
    class.pupils[0].answer("1-1", "a1").await;
    class.lead("reveal", ("question", "1-1")).await;
    assert!(!class.teacher.get("").await.text.contains("Go over"));
    class.lead("end", ("question", "1-1")).await;
    assert!(class.teacher.get("").await.text.contains("Go over number 1"));
}
