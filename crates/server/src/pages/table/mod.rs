//! A table's page, and the socket that keeps it live.

mod form;
mod games;
mod names;
mod view;

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};

use self::form::{Intent, TableForm};
pub use self::games::games;
use self::view::TableView;
use super::Page;
use crate::app::Shared;
use crate::error::Result;
use crate::http::Form;
use crate::http::socket::{self, Feed, Upgrade};
use crate::ids::TableId;
use crate::service::{Room, Snapshot};

#[derive(Template)]
#[template(path = "table/page.html")]
struct TablePage<'a> {
    page: &'a Page,
    title: String,
    view: TableView<'a>,
}

pub async fn show(State(app): Shared, page: Page, id: TableId) -> Result<Response> {
    draw(&page, &*app.service.fresh_room(id).await?)
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: TableId,
    Form(form): Form<TableForm>,
) -> Result<Response> {
    let room = app.service.room(id).await?;
    let acted = async {
        match form.read()? {
            Intent::Join(name) => app.service.join(&room, page.holder()?, name).await,
            Intent::Act(action, guards) => {
                app.service.act(&room, page.key(), &action, guards).await
            }
        }
    };
    match acted.await {
        Ok(_) => Ok(Redirect::to(&page.site().table(id, "")).into_response()),
        Err(error) => draw(&page.with_error(error), &room),
    }
}

fn draw(page: &Page, room: &Room) -> Result<Response> {
    let snapshot = room.snapshot();
    let view = TableView::new(page, room.id, &snapshot);
    page.render(&TablePage { page, title: view.title(), view })
}

struct HtmlFeed {
    page: Page,
    id: TableId,
}

impl Feed for HtmlFeed {
    fn messages(&mut self, snapshot: &Snapshot) -> Result<Vec<String>> {
        Ok(vec![TableView::new(&self.page, self.id, snapshot).render()?])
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
