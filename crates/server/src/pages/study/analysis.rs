//! The analysis board.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_rules::{Position, Record, Rules};
use misere_solver::Analysis;
use serde::Deserialize;

use super::line::{Line, LineQuery};
use super::review;
use crate::http::{App, Form, Limit, Query, Result, Shared, read_position};
use crate::pages::Page;
use crate::pages::board::Board;

pub const ROUTE: &str = "/analysis";

#[derive(Template)]
#[template(path = "study/analysis.html")]
struct AnalysisPage<'a> {
    page: &'a Page,
    title: String,
    line: Line,
    analysis: Arc<Analysis>,
    board: Board,
    typed: Typed,
}

/// What was refused, to be put right.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Typed {
    position: String,
    record: String,
}

#[derive(Deserialize)]
pub struct Wish {
    /// Fill in the best line from here.
    best: Option<String>,
}

pub async fn show(
    State(app): Shared,
    page: Page,
    Query(query): Query<LineQuery>,
    Query(wish): Query<Wish>,
) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let line = match query.read() {
        Ok(line) => line,
        Err(error) => {
            let empty =
                read_position(&query.rules, &None).unwrap_or(Position::new(Rules::default()));
            let typed = Typed { position: query.position.unwrap_or_default(), ..Typed::default() };
            return draw(&app, &page.with_error(error), Line::new(empty), typed).await;
        }
    };
    let next = match (query.pressed(), wish.best) {
        (Some(text), _) => line.play(&text)?,
        (None, Some(_)) => Line::at(
            app.service.analyst.best_line(page.visit.asker(), line.shown()).await?,
            line.ply,
        ),
        (None, None) => return draw(&app, &page, line, Typed::default()).await,
    };
    Ok(Redirect::to(&next.link(&page, ROUTE)).into_response())
}

/// Reads a game record.
pub async fn import(State(app): Shared, page: Page, Form(typed): Form<Typed>) -> Result<Response> {
    match typed.record.parse::<Record>() {
        Ok(record) => Ok(Redirect::to(&review::link(&page, &record)).into_response()),
        Err(error) => {
            let line = Line::new(Position::new(Rules::default()));
            draw(&app, &page.with_error(error.into()), line, typed).await
        }
    }
}

async fn draw(app: &App, page: &Page, line: Line, typed: Typed) -> Result<Response> {
    let shown = line.shown();
    let analysis = app.service.analyst.analyse(page.visit.asker(), shown.position()).await?;
    let board = Board::after(page.language(), &shown).for_both_sides().with_values(&analysis);
    page.render(&AnalysisPage {
        page,
        title: page.say("analysis-title"),
        line,
        analysis,
        board,
        typed,
    })
}
