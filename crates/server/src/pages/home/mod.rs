//! The front page: start a table, or return to one.

mod choices;
mod lists;
mod recent;
mod start_form;

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_table::Opponent;

use self::choices::{Choices, FormError};
pub use self::lists::live as lists;
use self::lists::{OwnLists, Paging};
use self::start_form::StartForm;
use super::language::{self, Switch};
use super::live::Parts;
use super::{Page, saved};
use crate::http::{App, Form, Limit, Query, Result, Shared, Visit, read_name};
use crate::ids::{Key, Secret, TableId};
use crate::service::{self, Holder, Topic};

#[derive(Template)]
#[template(path = "home/page.html")]
struct Home<'a> {
    page: &'a Page,
    title: String,
    tab_title: String,
    content: String,
}

impl Home<'_> {
    /// Whether the reader has just come from Forget.
    fn was_forgotten(&self) -> bool {
        &*self.page.visit.query == "forgotten"
    }
}

pub async fn show(
    State(app): Shared,
    page: Page,
    Query(choices): Query<Choices>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    draw(&app, page, choices, None, paging).await
}

pub async fn create(
    State(app): Shared,
    page: Page,
    Form(choices): Form<Choices>,
) -> Result<Response> {
    if choices.is_tap_on_outdated_board() {
        return Ok(page.redirect(&page.link(&choices.into_route())));
    }
    match start_table(&app, &page, &choices).await {
        Ok(id) => Ok(page.redirect(&page.site().table(id, ""))),
        Err(complaint) => draw(&app, page, choices, Some(complaint), Paging::default()).await,
    }
}

async fn start_table(app: &App, page: &Page, choices: &Choices) -> Result<TableId, FormError> {
    let mut new = choices.read()?;
    // A script may start tables without ever keeping a cookie.
    if page.visit.is_browser && !page.visit.sent_cookie {
        return Err(page.missing_cookie().into());
    }
    app.limits.check(Limit::Tables, page.visit.client)?;
    let browser = page.key().ok_or(service::Error::NotSeated)?;
    if matches!(new.settings.opponent, Opponent::Bot(_)) {
        app.refuse_during_match(Some(browser)).await?;
    }
    if choices.name.is_none() {
        new.name = app.service.browsers.name(browser).await;
    }
    new.language = Some(page.language().code().to_owned());
    let form = choices.once.as_ref().map(|_| choices.to_query());
    let table = app.service.tables.create(new, Holder::Browser(browser), form.as_deref()).await?;
    if page.visit.sent_cookie {
        remember(app, browser, choices).await;
    }
    Ok(table.id)
}

async fn remember(app: &App, browser: Key, choices: &Choices) {
    let browsers = &app.service.browsers;
    match read_name(&choices.name) {
        Ok(Some(name)) => browsers.remember_name(browser, &name).await,
        Ok(None) if choices.name.is_some() => browsers.forget_value(browser, Topic::Name).await,
        Ok(None) | Err(_) => {}
    }
    if choices.is_full_form() {
        browsers.remember(browser, Topic::Settings, &choices.to_remember().to_query()).await;
    }
}

/// Without JavaScript, the language switch sends the form along, so that nothing in it is lost.
pub async fn translate(
    app: Shared,
    visit: Visit,
    Query(mut switch): Query<Switch>,
    Form(choices): Form<Choices>,
) -> Response {
    switch.back = choices.into_route();
    language::switch(app, visit, Query(switch)).await
}

/// Erases this browser's seats and saved values, and gives the browser a new secret.
pub async fn forget(State(app): Shared, page: Page) -> Result<Response> {
    // Forgetting stores a long-lived row, so it shares the limit on new tables.
    app.limits.check(Limit::Tables, page.visit.client)?;
    if let Some(key) = page.key() {
        app.service.browsers.forget(key).await?;
    }
    Ok((Extension(Secret::random()), Redirect::to(&page.link("/?forgotten"))).into_response())
}

/// Draws the page. `refusal` is why the form could not start a table, if it was just sent.
async fn draw(
    app: &App,
    mut page: Page,
    choices: Choices,
    refusal: Option<FormError>,
    paging: Paging,
) -> Result<Response> {
    let values = saved::values(app, &page).await;
    let lists = OwnLists::read(app, &page, paging).await?.with_top_row_if_needed(&page);
    let tables = lists.tables();
    let beaten = saved::progress(app, &page).await;
    let choices = choices.or_remembered(&values, &beaten);

    let complaint = refusal.or_else(|| choices.read().err());
    let faulty = complaint.as_ref().and_then(|complaint| complaint.field);
    page.error = complaint.map(|complaint| complaint.error);
    let form = StartForm { page: &page, choices, faulty, beaten }.render()?;
    let mut parts = Parts::for_whole_page();
    lists.add_parts(&page, &form, &mut parts)?;
    page.render(&Home {
        page: &page,
        title: page.say("home-title"),
        tab_title: lists::title(&page, &tables),
        content: parts.assemble(),
    })
}
