//! The analysis board.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_rules::{Position, Record, Rules};
use misere_solver::{Analysis, Value};
use misere_words::say;
use serde::Deserialize;

use super::line::{Line, LineQuery};
use super::review;
use super::why::Why;
use crate::http::{App, Form, Limit, Query, Result, Shared};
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
    /// What is being explained, and its proof.
    why: Option<(String, Why)>,
}

impl AnalysisPage<'_> {
    /// The address that explains the position on the board, if there is anything to explain.
    fn why_link(&self) -> Option<String> {
        let has_loser = self.analysis.moves().iter().any(|&(_, value)| value != Value::Draw);
        has_loser.then(|| self.why_address())
    }

    fn why_address(&self) -> String {
        let whole = Line::whole(self.line.game.clone());
        format!("{}&why={}", whole.link(self.page, ROUTE), self.line.ply)
    }

    fn chosen_rules(&self) -> Rules {
        self.typed.rules.parse().unwrap_or(self.line.game.rules())
    }
}

/// What was refused, to be put right.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Typed {
    rules: String,
    position: String,
    record: String,
    /// The query of the board that the form was on.
    from: String,
}

impl Typed {
    /// The board as it was before the typing.
    fn earlier_line(&self) -> Line {
        let earlier = serde_urlencoded::from_str::<LineQuery>(&self.from)
            .ok()
            .filter(|_| !self.from.is_empty());
        let empty = || Line::new(Position::new(self.rules.parse().unwrap_or_default()));
        earlier.and_then(|query| query.read().ok()).unwrap_or_else(empty)
    }
}

#[derive(Deserialize)]
pub struct Wish {
    /// Fill in the best line from here.
    best: Option<String>,
    /// Explain the position after so many moves, or else after all.
    why: Option<String>,
    /// How far the reader has stepped in the explanation.
    ply: Option<usize>,
}

pub async fn show(
    State(app): Shared,
    page: Page,
    Query(query): Query<LineQuery>,
    Query(wish): Query<Wish>,
    Query(typed): Query<Typed>,
) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let line = match query.read() {
        Ok(line) => line,
        Err(error) => {
            return draw(&app, &page.with_error(error), typed.earlier_line(), typed, None).await;
        }
    };
    let next = if let Some(text) = query.pressed() {
        line.play(&text)?
    } else if wish.best.is_some() {
        Line::at(app.service.analyst.best_line(page.visit.asker(), line.shown()).await?, line.ply)
    } else if !typed.from.is_empty() {
        line
    } else if let Some(moves) = &wish.why {
        let line = Line::at(line.game, moves.parse().unwrap_or(usize::MAX));
        let why = explain(&app, &page, line.shown().position(), wish.ply).await?;
        return draw(&app, &page, line, Typed::default(), why).await;
    } else {
        return draw(&app, &page, line, Typed::default(), None).await;
    };
    Ok(Redirect::to(&next.link(&page, ROUTE)).into_response())
}

/// A draw has no proof, so there it explains the losing move that holds out longest.
async fn explain(
    app: &App,
    page: &Page,
    position: Position,
    ply: Option<usize>,
) -> Result<Option<(String, Why)>> {
    let (analyst, language) = (&app.service.analyst, page.language());
    let analysis = analyst.analyse(page.visit.asker(), position).await?;
    let named = |mv| language.named_move(position.rules(), mv);
    let losing = analysis.moves().iter().filter(|&&(_, value)| value < Value::Draw);
    let (claim, first) = match (
        analysis.value(),
        analysis.best_moves().next(),
        losing.max_by_key(|(_, value)| value),
    ) {
        (Value::Win(_), Some(best), _) => {
            (say!(language, "why-wins", played = named(best)), Some(best))
        }
        (Value::Draw, Some(best), Some(&(wrong, _))) => {
            (say!(language, "why-draws", better = named(best), played = named(wrong)), Some(wrong))
        }
        (Value::Loss(_), Some(_), _) => (
            say!(language, "why-loses", name = language.player(position.rules(), position.turn())),
            None,
        ),
        _ => return Ok(None),
    };
    let illustration = analyst.illustrate(page.visit.asker(), position, first).await?;
    Ok(Some((claim, Why::new(language, illustration, ply))))
}

/// Reads a game record.
pub async fn import(State(app): Shared, page: Page, Form(typed): Form<Typed>) -> Result<Response> {
    match typed.record.parse::<Record>() {
        Ok(record) => Ok(Redirect::to(&review::link(&page, &record)).into_response()),
        Err(error) => {
            draw(&app, &page.with_error(error.into()), typed.earlier_line(), typed, None).await
        }
    }
}

async fn draw(
    app: &App,
    page: &Page,
    line: Line,
    typed: Typed,
    why: Option<(String, Why)>,
) -> Result<Response> {
    let shown = line.shown();
    let analysis = app.service.analyst.analyse(page.visit.asker(), shown.position()).await?;
    let board = match &why {
        Some((_, why)) => why.board(),
        None => Board::after(page.language(), &shown).for_both_sides().with_values(&analysis),
    };
    let title = page.say("analysis-title");
    page.render(&AnalysisPage { page, title, line, analysis, board, typed, why })
}
