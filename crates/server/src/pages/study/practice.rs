//! Practice: the next five exercises, at the reader's difficulty, with their mistakes that are due.

use axum::extract::State;
use axum::response::Response;
use misere_rules::Rules;
use misere_solver::practice::Staircase;
use serde::Deserialize;

use crate::http::{App, Form, Limit, Query, Result, Shared, given, read_difficulty};
use crate::pages::exercise::{Set, Submitted, Task, limit_new_learner};
use crate::pages::positions::Positions;
use crate::pages::{Page, saved};
use crate::service::{Plan, PlannedExercise, Source, Topic};

pub const ROUTE: &str = "/practice/next";

/// Reads what the reader should practise today.
pub async fn plan(app: &App, page: &Page) -> Result<Plan> {
    let Some(browser) = saved::browser(page) else { return Ok(Plan::default()) };
    Ok(app.service.plan(page.visit.requester(), browser, page.visit.calendar).await?)
}

pub async fn chosen_rules(app: &App, page: &Page) -> Option<Rules> {
    saved::values(app, page).await.of(Topic::PracticeRules)?.parse().ok()
}

#[derive(Deserialize)]
pub struct PracticeQuery {
    /// The numbers of the exercises that are earlier mistakes, as digits. Only the address of a
    /// set that has been chosen has this.
    repeats: Option<String>,
    /// Stands in for the reader's own difficulty.
    difficulty: Option<String>,
    /// The query of a set that this one will follow offline. That set has the due mistakes.
    after: Option<String>,
}

pub async fn next(
    State(app): Shared,
    mut page: Page,
    Query(query): Query<PracticeQuery>,
    submitted: Submitted,
) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let planned = match &query.repeats {
        Some(repeats) => read_set(&app, &page, repeats)?,
        None => choose_set(&app, &page, &query).await?,
    };
    let numbers = (1..).zip(&planned).filter(|(_, exercise)| exercise.source == Source::Repeat);
    let repeats: String = numbers.map(|(number, _): (usize, _)| number.to_string()).collect();
    let positions = Positions(planned.iter().map(|exercise| exercise.position).collect());
    // The language links lead back to this same set.
    page.visit.query = format!("repeats={repeats}&{}", positions.query()).into();

    let address = page.link(&format!("{ROUTE}?{}", page.visit.query));
    let tasks = planned.iter().map(|exercise| Task::new(exercise.position, exercise.source));
    let set = Set {
        onward: Some((page.link(ROUTE), "practice-more")),
        ..Set::new(&page, page.say("practice-title"), address, tasks.collect())
    };
    set.serve(&app, page, &submitted).await
}

fn read_set(app: &App, page: &Page, repeats: &str) -> Result<Vec<PlannedExercise>> {
    let positions = Positions::to_solve(app, page, &page.visit.query)?.0.into_iter();
    let planned = (1..).zip(positions).map(|(number, position): (usize, _)| {
        let is_repeat = repeats.contains(&number.to_string());
        PlannedExercise {
            position,
            source: if is_repeat { Source::Repeat } else { Source::Practice },
        }
    });
    Ok(planned.collect())
}

async fn choose_set(app: &App, page: &Page, query: &PracticeQuery) -> Result<Vec<PlannedExercise>> {
    let Query(choice) = Query::<Choice>::parse(&page.visit.query)?;
    let rules = match choice.rules()? {
        Some(rules) => Some(rules),
        None => chosen_rules(app, page).await,
    };
    let mut plan = plan(app, page).await?;
    if let Some(difficulty) = read_difficulty(&query.difficulty)? {
        plan.staircase = Staircase::at(difficulty);
    }
    if let Some(earlier) = &query.after {
        plan.seen.extend(Positions::parse(earlier)?.0);
        plan.due.clear();
    }
    Ok(app.service.next_set(page.visit.requester(), plan, rules).await?)
}

/// A blank choice lets practice pick the rules.
#[derive(Deserialize)]
pub struct Choice {
    rules: Option<String>,
}

impl Choice {
    fn rules(&self) -> Result<Option<Rules>> {
        Ok(given(&self.rules).map(str::parse).transpose()?)
    }
}

/// Saves the rule set that the reader has chosen, and starts a set of it.
pub async fn choose(
    State(app): Shared,
    page: Page,
    Form(choice): Form<Choice>,
) -> Result<Response> {
    app.limits.check(Limit::Actions, page.visit.client)?;
    let (browser, browsers) = (page.holder()?.key(), &app.service.browsers);
    match choice.rules()? {
        Some(rules) => {
            limit_new_learner(&app, &page).await?;
            browsers.remember(browser, Topic::PracticeRules, &rules.to_string()).await;
        }
        None => browsers.forget_value(browser, Topic::PracticeRules).await,
    }
    Ok(page.redirect(&page.link(ROUTE)))
}
