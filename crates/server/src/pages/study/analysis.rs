//! The analysis board.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_rules::{Position, Record, Rules};
use misere_solver::{Analysis, Value};
use misere_words::{Language, say};
use serde::Deserialize;

use super::proof_view::ProofView;
use super::review;
use super::setup_form::SetupForm;
use super::variation::{Variation, VariationQuery};
use crate::http::{App, Error, Form, Limit, Query, Result, Shared, given};
use crate::pages::Page;
use crate::pages::board::Board;
use crate::pages::language::{self, Switch};
use crate::pages::steps::Steps;

pub const ROUTE: &str = "/analysis";
pub const LANGUAGE_ROUTE: &str = "/analysis/language";

#[derive(Template)]
#[template(path = "study/analysis.html")]
struct AnalysisPage<'a> {
    page: &'a Page,
    title: String,
    variation: Variation,
    analysis: Arc<Analysis>,
    board: Board,
    form: SetupForm,
    /// The claim that is being explained, and its proof.
    why: Option<(String, ProofView)>,
}

impl AnalysisPage<'_> {
    /// Returns the link that explains the shown position, or `None` if every move draws.
    fn why_link(&self) -> Option<String> {
        let has_decisive_move =
            self.analysis.moves().iter().any(|&(_, value)| value != Value::Draw);
        has_decisive_move.then(|| self.why_address())
    }

    fn why_address(&self) -> String {
        let at_end = Variation::at_end(self.variation.game.clone());
        format!("{}&why={}", self.link(&at_end), self.variation.ply)
    }

    /// Returns the link to a variation, with the values shown or hidden as they are now.
    fn link(&self, variation: &Variation) -> String {
        self.form.link(self.page, variation)
    }

    fn steps(&self) -> Steps {
        let Variation { game, ply } = &self.variation;
        let address = self.link(&Variation::at_end(game.clone())) + "&";
        Steps::new(self.page.language(), game, *ply, address)
    }

    fn selected_rules(&self) -> Rules {
        self.form.selected_rules().unwrap_or(self.variation.game.rules())
    }

    /// Returns whether the page's error is about the text in the box.
    fn is_refused(&self) -> bool {
        self.page.error.is_some() && self.form.record.is_some()
    }
}

#[derive(Deserialize)]
pub struct AnalysisQuery {
    /// If present, plays the shown position to its end with best moves.
    best: Option<String>,
    /// If present, explains the position after this many moves, or the last position if blank.
    why: Option<String>,
    /// The number of moves shown of the explanation's example game.
    ply: Option<usize>,
}

pub async fn show(
    State(app): Shared,
    page: Page,
    Query(query): Query<VariationQuery>,
    Query(options): Query<AnalysisQuery>,
    Query(form): Query<SetupForm>,
) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    if form.record.is_some() {
        return draw_form(&app, page, form).await;
    }
    let variation = match query.read() {
        Ok(variation) => variation,
        // An address's position is read like the box, so it too may have another size.
        Err(Error::Position(_)) if given(&query.moves).is_none() => {
            let form = SetupForm { record: query.position, ..form };
            return match form.read() {
                Ok(record) => Ok(open(&page, &form, &record)),
                Err(_) => draw_form(&app, page, form).await,
            };
        }
        Err(error) => {
            return draw(&app, &page.with_error(error), form.earlier_variation(), form, None).await;
        }
    };
    let next = if let Some(text) = query.pressed_move() {
        variation.play(&text)?
    } else if options.best.is_some() {
        Variation::at(
            app.service.analyst.best_line(page.visit.requester(), variation.shown()).await?,
            variation.ply,
        )
    } else if !form.from.is_empty() {
        variation
    } else if let Some(moves) = &options.why {
        let variation = Variation::at(variation.game, moves.parse().unwrap_or(usize::MAX));
        let why = explain(&app, &page, variation.shown().position(), options.ply).await?;
        return draw(&app, &page, variation, form, why).await;
    } else {
        return draw(&app, &page, variation, form, None).await;
    };
    Ok(Redirect::to(&form.link(&page, &next)).into_response())
}

/// Returns a claim about `position`, and its proof. A draw has no proof, so for a draw the proof is
/// of the losing move that holds out longest.
async fn explain(
    app: &App,
    page: &Page,
    position: Position,
    ply: Option<usize>,
) -> Result<Option<(String, ProofView)>> {
    let (analyst, language) = (&app.service.analyst, page.language());
    let analysis = analyst.analyse(page.visit.requester(), position).await?;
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
    let illustration = analyst.illustrate(page.visit.requester(), position, first).await?;
    Ok(Some((claim, ProofView::new(language, illustration, ply))))
}

/// Opens what is in the box. A refusal redirects too, so that Back and a reload send nothing again.
pub async fn import(
    State(app): Shared,
    page: Page,
    Form(form): Form<SetupForm>,
) -> Result<Response> {
    match (form.read(), form.route()) {
        (Ok(record), _) => Ok(open(&page, &form, &record)),
        (Err(_), Some(route)) => Ok(page.redirect(&page.link(&route))),
        (Err(_), None) => draw_long_form(&app, page, form).await,
    }
}

/// Switches the language and keeps the form, for a browser without scripts.
pub async fn translate(
    State(app): Shared,
    mut page: Page,
    Query(mut switch): Query<Switch>,
    Form(form): Form<SetupForm>,
) -> Result<Response> {
    if form.is_edited() {
        let Some(route) = form.route() else {
            page.visit.language = Language::from_tag(&switch.to).unwrap_or(page.language());
            page.visit.language_in_query = true;
            return draw_long_form(&app, page, form).await;
        };
        switch.back = route;
    }
    Ok(language::switch(State(app), page.visit, Query(switch)).await)
}

/// Redirects to a game's review, or to the analysis of a record that has no moves.
fn open(page: &Page, form: &SetupForm, record: &Record) -> Response {
    let link = match record.game().moves() {
        [] => form.link(page, &Variation::new(record.game().start())),
        _ => review::link(page, record),
    };
    page.redirect(&link)
}

/// Draws the earlier board, with the form as it was sent and the cause if it cannot be read.
async fn draw_form(app: &App, page: Page, form: SetupForm) -> Result<Response> {
    let page = Page { error: form.read().err(), ..page };
    draw(app, &page, form.earlier_variation(), form, None).await
}

/// Answers a posted form whose text is too long for an address.
async fn draw_long_form(app: &App, mut page: Page, form: SetupForm) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    // The language links lead back to the board.
    page.visit.route = ROUTE.into();
    page.visit.query = form.earlier_variation().query().into();
    draw_form(app, page, form).await
}

async fn draw(
    app: &App,
    page: &Page,
    variation: Variation,
    form: SetupForm,
    why: Option<(String, ProofView)>,
) -> Result<Response> {
    let shown = variation.shown();
    let analysis = app.service.analyst.analyse(page.visit.requester(), shown.position()).await?;
    let board = match &why {
        Some((_, why)) => why.board(),
        None if form.hides_values() => Board::after(page.language(), &shown).for_both_sides(),
        None => Board::after(page.language(), &shown).for_both_sides().with_values(&analysis),
    };
    let title = page.say("analysis-title");
    page.render(&AnalysisPage { page, title, variation, analysis, board, form, why })
}
