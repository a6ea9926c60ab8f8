//! No acknowledged answer is lost or counted twice, whatever happens to the servers.

use std::collections::BTreeSet;

use futures_util::StreamExt;
use reqwest::Method;

use super::tournaments::start_a_match;
use crate::both::on_both;
use crate::harness::{Class, Postgres, Reply, Server, between, eventually};

on_both! {
    answers_that_were_acknowledged_outlast_a_kill_and_a_repeat_adds_none,
    the_database_refuses_an_answer_to_a_closed_question_whatever_the_server_believes,
}

const PUPILS: usize = 48;

async fn large_class(server: &Server) -> Class {
    let names: Vec<_> = (0..PUPILS).map(|number| format!("P{number}")).collect();
    let class =
        Class::with_pupils(server, &names.iter().map(String::as_str).collect::<Vec<_>>()).await;
    class.start("ask", "mirror").await;
    class
}

/// The pupils whose answer to this question is in the results.
async fn counted(class: &Class, number: usize) -> BTreeSet<usize> {
    let (results, start) = (class.results().await, format!("{number},P"));
    let own = results.iter().filter_map(|line| line.strip_prefix(&start));
    own.map(|rest| rest.split(',').next().unwrap().parse().unwrap()).collect()
}

async fn answers_that_were_acknowledged_outlast_a_kill_and_a_repeat_adds_none(mut server: Server) {
    let class = large_class(&server).await;
    let sent = class.pupils.iter().enumerate().map(async |(number, pupil)| {
        let request =
            pupil.request(Method::POST, &pupil.path).form(&[("question", "1-1"), ("cell", "b2")]);
        Reply::try_from(request).await.ok().filter(|reply| reply.status == 303).map(|_| number)
    });
    let mut replies = futures_util::stream::iter(sent).buffer_unordered(8);
    let mut acknowledged = BTreeSet::new();
    while let Some(reply) = replies.next().await {
        if reply.is_some_and(|number| acknowledged.insert(number)) && acknowledged.len() == 10 {
            server.kill();
        }
    }
    assert!((10..PUPILS).contains(&acknowledged.len()));
    server.revive();
    assert!(counted(&class, 1).await.is_superset(&acknowledged));

    for pupil in &class.pupils {
        assert_eq!(pupil.answer("1-1", "b2").await.status, 303);
    }
    class.lead("reveal", ("question", "1-1")).await;
    assert!(class.teacher.get("/screen").await.text.contains(&format!(r#"data-votes="{PUPILS}""#)));
    assert!(class.results().await.iter().all(|line| line.ends_with(",b2,1,1,1")));
}

async fn the_database_refuses_an_answer_to_a_closed_question_whatever_the_server_believes(
    server: Server,
) {
    let class = Class::with_pupils(&server, &["Aino"]).await;
    class.start("ask", "mirror").await;
    // An answer finds this if a reveal is stored just after the server has read the class.
    server.execute("UPDATE activities SET open_question = NULL").await;
    assert_eq!(class.pupils[0].answer("1-1", "b2").await.status, 503);
    assert_eq!(server.number("SELECT count(*) FROM answers").await, 0);
}

#[tokio::test]
async fn on_two_servers_an_answer_that_crosses_the_reveal_is_counted_or_told_that_it_was_late() {
    let postgres = Postgres::start();
    let servers = [Server::on(&postgres), Server::on(&postgres)];
    let class = large_class(&servers[0]).await;
    let (mut late, mut in_time) = (0, 0);
    for (number, cell) in (1..).zip(["b2", "a3", "c2", "c3"]) {
        let question = &format!("1-{number}");
        // Each pupil's answer reaches both servers, as a repeat through a load balancer does.
        let sent = class.pupils.iter().enumerate().map(async |(pupil, browser)| {
            let [one, other] = [0, 1].map(|at| browser.through(&servers[at]));
            let replies = tokio::join!(one.answer(question, cell), other.answer(question, cell));
            let replies = [replies.0, replies.1];
            assert!(replies.iter().all(|it| it.status == 303 || it.text.contains("too late")));
            (pupil, replies.map(|reply| reply.status == 303))
        });
        let mut replies = futures_util::stream::iter(sent).buffer_unordered(6);
        let first = replies.next().await.unwrap();
        let reveal = async {
            class.lead("reveal", ("question", question)).await;
            let screen = class.teacher.through(&servers[1]).get("/screen").await.text;
            between(&screen, r#"data-votes=""#, "\"").parse::<usize>().unwrap()
        };
        let (votes, mut replies) = tokio::join!(reveal, replies.collect::<Vec<_>>());
        replies.push(first);

        let counted = counted(&class, number).await;
        assert_eq!(votes, counted.len());
        for (pupil, were_acknowledged) in replies {
            assert_eq!(were_acknowledged, [counted.contains(&pupil); 2], "P{pupil}");
        }
        (late, in_time) = (late + PUPILS - votes, in_time + votes);
        class.lead("next", ("question", question)).await;
    }
    assert!(late > 0 && in_time > 0);
}

#[tokio::test]
async fn a_removal_that_a_crash_interrupts_is_finished_after_the_restart() {
    let postgres = Postgres::start();
    let mut server = Server::on(&postgres);
    let class = Class::with_pupils(&server, &["Aino Secret", "Eero"]).await;
    let (_, table) = start_a_match(&class).await;
    let lock = postgres.lock_row("tables", table.strip_prefix("/t/").unwrap()).await;
    assert_eq!(class.teacher.press(&[("do", "remove"), ("member", "1")]).await.status, 503);
    server.kill();
    drop(lock);
    let holding = "SELECT count(*) FROM tables WHERE state LIKE '%Aino Secret%'";
    assert_eq!(server.number(holding).await, 1);
    server.revive();
    eventually(async || server.number(holding).await == 0).await;
}
