//! A table's page, and the socket that keeps it live.

pub mod devices;
mod form;
mod games;
mod names;
mod players;
mod preview;
mod status;
mod view;

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_table::Millis;
use serde::Deserialize;

use self::form::{Intent, TableForm};
pub use self::games::games;
pub use self::names::Names;
pub use self::preview::preview;
use self::view::TableView;
use super::Page;
use crate::http::socket::{self, Feed, Upgrade};
use crate::http::{App, Error, Form, Limit, Query, Result, Shared};
use crate::ids::TableId;
use crate::service::{Room, Snapshot};

#[derive(Template)]
#[template(path = "table/page.html")]
struct TablePage<'a> {
    page: &'a Page,
    title: String,
    view: TableView<'a>,
    refresh_seconds: Option<u8>,
}

/// How the reader looks at the table.
#[derive(Default, Deserialize)]
pub struct Step {
    ply: Option<usize>,
    version: Option<u64>,
    /// Without JavaScript, do not reload.
    pause: Option<String>,
}

pub async fn show(
    State(app): Shared,
    page: Page,
    id: TableId,
    Query(step): Query<Step>,
) -> Result<Response> {
    let room = app.service.tables.look_at(id, page.key()).await?;
    draw(&app, &page, &room, step)
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: TableId,
    Form(form): Form<TableForm>,
) -> Result<Response> {
    let room = app.service.tables.open(id).await?;
    let acted = async {
        app.limits.check(Limit::Actions, page.visit.client)?;
        Ok(match form.read()? {
            Intent::Join(name) => app.service.seats.join(&room, page.holder()?, name).await?,
            Intent::Act(action, guards) => {
                app.service.tables.act(&room, page.key(), &action, guards).await?
            }
        })
    };
    match acted.await {
        Ok(_) => Ok(Redirect::to(&page.site().table(id, "")).into_response()),
        Err(error) => draw(&app, &page.with_error(error), &room, Step::default()),
    }
}

fn draw(app: &App, page: &Page, room: &Room, step: Step) -> Result<Response> {
    let snapshot = room.snapshot();
    let mut view = TableView::new(page, room.id, &snapshot, app.service.uptime.now());
    if let Some(ply) = step.ply.filter(|_| step.version == Some(view.table.version())) {
        view.shown = view.shown.truncated(ply);
    }
    let refresh_seconds = view.refresh_seconds().filter(|_| step.pause.is_none());
    page.render(&TablePage { page, title: view.title(), view, refresh_seconds })
}

struct HtmlFeed {
    page: Page,
    id: TableId,
}

impl Feed for HtmlFeed {
    fn message(&mut self, snapshot: &Snapshot, now: Millis) -> Result<Option<String>> {
        Ok(Some(TableView::new(&self.page, self.id, snapshot, now).render()?))
    }

    /// The page sends no actions here, and learns of a closed table by asking for it.
    fn refusal(&self, _: &Error) -> String {
        String::new()
    }

    /// A script cannot see pings, and needs something to tell a quiet socket from a dead one.
    fn pulse(&self) -> Option<&'static str> {
        Some("")
    }
}

pub async fn live(
    State(app): Shared,
    page: Page,
    id: TableId,
    upgrade: Upgrade,
) -> Result<Response> {
    let (visit, key) = (page.visit.clone(), page.key());
    socket::open(app, upgrade, &visit, id, key, HtmlFeed { page, id }).await
}
