//! After a tournament: a quiz on the positions in which the most players made a mistake.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::{Status, Topic};
use misere_solver::{Pitfall, Value};
use misere_words::{Language, say};
use serde::Deserialize;

use crate::http::{Error, Limit, Query, Result, Shared};
use crate::ids::TournamentId;
use crate::pages::Page;
use crate::pages::board::Board;
use crate::pages::exercise::{Set, Submitted, Task};
use crate::pages::list::{Entry, List};
use crate::pages::positions::Positions;
use crate::pages::teaching::Offer;
use crate::service::{LiveRow, Pitfalls, Source};

const WRONG_MOVES_SHOWN: usize = 3;

#[derive(Deserialize)]
pub struct PitfallQuery {
    /// The number of the position to begin with, from 1. With none, all are listed.
    exercise: Option<usize>,
}

fn heading(language: Language, pitfall: &Pitfall) -> String {
    let key = if pitfall.value == Value::Draw { "pitfall-draw" } else { "pitfall-win" };
    say!(language, key, fell = pitfall.fell, reached = pitfall.reached)
}

pub async fn pitfalls(
    State(app): Shared,
    page: Page,
    id: TournamentId,
    Query(query): Query<PitfallQuery>,
    submitted: Submitted,
) -> Result<Response> {
    let (service, language) = (&app.service, page.language());
    let snapshot = service.classes.load_tournament(id, page.key()).await?;
    if snapshot.tournament().status() != Status::Finished {
        return Err(Error::NoPage);
    }
    app.limits.check_as(
        Limit::Analyses,
        page.visit.client,
        snapshot.class.stored.member(page.key()),
    )?;
    let found = service.classes.pitfalls(id, &service.analyst, page.visit.requester()).await?;
    if query.exercise.is_none() {
        let positions = Positions(found.positions.iter().map(|pitfall| pitfall.position).collect());
        let offer = Offer::read(&app, &page, &Topic::Pitfalls, &positions).await;
        return list(&page, id, &found, offer.preferring(snapshot.class_id).render()?);
    }
    let tasks = found.positions.iter().map(|pitfall| Task {
        caption: Some((language.say("pitfall-question"), heading(language, pitfall))),
        afterword: what_was_played(language, pitfall),
        ..Task::new(pitfall.position, Source::Other)
    });
    let (all, address) = (page.site().tournament(id, "/lesson"), "/lesson?exercise=1");
    let set = Set {
        way_back: all.clone(),
        onward: Some((all, "pitfall-all")),
        has_summary: false,
        topic: Topic::Pitfalls,
        show_action: "reveal",
        ..Set::new(
            &page,
            page.say("pitfalls"),
            page.site().tournament(id, address),
            tasks.collect(),
        )
    };
    set.serve(&app, page, &submitted).await
}

fn what_was_played(language: Language, pitfall: &Pitfall) -> String {
    let mut sentences = Vec::new();
    for &(mv, count) in pitfall.wrong_moves.iter().take(WRONG_MOVES_SHOWN) {
        let played = language.named_move(pitfall.position.rules(), mv);
        sentences.push(say!(language, "pitfall-wrong", played = played, count = count));
    }
    let others = pitfall.wrong_moves.iter().skip(WRONG_MOVES_SHOWN).map(|&(_, count)| count);
    let count: usize = others.sum();
    sentences.extend((count > 0).then(|| say!(language, "pitfall-other-wrong", count = count)));
    sentences.push(say!(language, "pitfall-found", count = pitfall.reached - pitfall.fell));
    sentences.join(" ")
}

fn list(page: &Page, id: TournamentId, found: &Pitfalls, offer: String) -> Result<Response> {
    let language = page.language();
    let entries = (1..).zip(&found.positions).map(|(number, pitfall)| Entry {
        link: page.site().tournament(id, &format!("/lesson?exercise={number}")),
        picture: Board::picture(language, pitfall.position),
        heading: heading(language, pitfall),
        detail: language.situation(pitfall.position),
    });
    let mut list = List::new(page, "pitfalls", entries.collect());
    list.is_projected = true;
    list.notes = offer;
    list.note = match found.is_complete {
        true if found.positions.is_empty() => Some("pitfalls-none"),
        true => Some("pitfalls-counting"),
        false => Some("pitfalls-partial"),
    };
    list.links.push((page.site().tournament(id, ""), "back-to-tournament"));
    page.render(&list)
}
