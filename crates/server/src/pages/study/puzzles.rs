//! Single puzzles. A puzzle's link holds its position, so links survive changes to the generator.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_rules::{Position, Rules};
use misere_solver::Difficulty;
use misere_words::say;
use serde::Deserialize;

use super::daily;
use crate::http::{
    App, Error, Limit, Query, Result, Shared, given, read_difficulty, read_position,
};
use crate::pages::Page;
use crate::pages::exercise::{self, Set, Submitted, Task};
use crate::service::{Day, Source};

const ROUTE: &str = "/puzzles";

#[derive(Deserialize)]
pub struct PuzzleQuery {
    rules: Option<String>,
    position: Option<String>,
    difficulty: Option<String>,
    day: Option<Day>,
    /// If present, tomorrow's puzzle opens too, so that a page can keep it for use offline.
    ahead: Option<String>,
}

#[derive(Template)]
#[template(path = "study/puzzle-notes.html")]
struct Notes<'a> {
    page: &'a Page,
    address: &'a str,
    rules: Rules,
    difficulty: Difficulty,
}

fn link(page: &Page, position: Position, asked: Option<Difficulty>) -> String {
    let asked = asked.map(|asked| format!("difficulty={asked}&")).unwrap_or_default();
    page.link(&format!("{ROUTE}?{asked}position={position}&rules={}", position.rules()))
}

pub async fn show(
    State(app): Shared,
    page: Page,
    Query(query): Query<PuzzleQuery>,
    submitted: Submitted,
) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let asked = read_difficulty(&query.difficulty)?;
    let position = read_position(&query.rules, &query.position)?;
    if given(&query.position).is_some() {
        return set_of(&app, &page, position, asked).await?.serve(&app, page, &submitted).await;
    }
    if query.day.is_some() || (query.rules.is_none() && asked.is_none()) {
        return daily::show(&app, page, query.day, query.ahead.is_some(), &submitted).await;
    }
    let (rules, asked) = (Some(position.rules()), asked.unwrap_or(Difficulty::EASY));
    let found =
        app.service.analyst.practice_set(page.visit.requester(), rules, vec![asked], Vec::new());
    let position = found.await?.pop().ok_or(Error::NoPage)?;
    Ok(page.redirect(&link(&page, position, Some(asked))))
}

/// `asked` is the difficulty that the reader chose, which the next puzzle keeps.
async fn set_of(
    app: &App,
    page: &Page,
    position: Position,
    asked: Option<Difficulty>,
) -> Result<Set> {
    let (language, rules) = (page.language(), position.rules());
    let found = exercise::solve(app, page, position, 1).await?.difficulty();
    let difficulty = asked.unwrap_or(found);
    let lacking = (difficulty != found).then(|| {
        let note =
            say!(language, "puzzle-lacking", asked = difficulty.number(), found = found.number());
        (language.say("exercise-prompt"), note)
    });
    let task = Task { caption: lacking, ..Task::new(position, Source::Other) };
    let next = page.link(&format!("{ROUTE}?difficulty={difficulty}&rules={rules}"));
    Ok(Set {
        onward: Some((next, "puzzle-next")),
        notes: Notes { page, address: &link(page, position, None), rules, difficulty }.render()?,
        ..Set::new(page, page.say("puzzle-title"), link(page, position, asked), vec![task])
    })
}
