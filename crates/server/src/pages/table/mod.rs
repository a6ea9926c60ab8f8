//! A table's page, and the socket that keeps it live.

mod absence;
pub mod devices;
mod feed;
mod form;
mod games;
mod in_match;
mod names;
mod news;
mod next;
pub mod notice;
mod players;
mod sentence;
mod view;

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_table::{Action, Seat, Status};
use misere_words::Language;
use serde::Deserialize;

pub use self::feed::live;
use self::form::{Intent, Question, TableForm};
pub use self::games::games;
pub use self::names::Names;
pub use self::notice::Notice;
use self::view::TableView;
use super::Page;
use super::picture::Picture;
use crate::http::{App, Form, Limit, Query, Result, Shared, Visit};
use crate::ids::TableId;
use crate::service::Room;

#[derive(Template)]
#[template(path = "table/page.html")]
struct TablePage<'a> {
    page: &'a Page,
    title: String,
    view: TableView<'a>,
    /// Without JavaScript, the page reloads itself. If it does not, a frame tells of changes.
    reloads: bool,
    /// The host's, since a chat app fetches the preview in no reader's language.
    preview_language: Language,
}

/// How the reader looks at the table.
#[derive(Default, Deserialize)]
pub struct Viewpoint {
    /// The move stepped to, and in which game.
    ply: Option<usize>,
    game: Option<u32>,
    /// Without JavaScript, do not reload.
    pause: Option<String>,
    ask: Option<Question>,
}

pub async fn show(
    State(app): Shared,
    page: Page,
    id: TableId,
    Query(viewpoint): Query<Viewpoint>,
) -> Result<Response> {
    let room = app.service.tables.look_at(id, page.key()).await?;
    draw(&app, &page, &room, viewpoint).await
}

/// The picture that a chat app shows for a pasted link.
pub async fn preview(State(app): Shared, visit: Visit, id: TableId) -> Result<Response> {
    let stored = app.service.tables.look_at(id, None).await?.stored();
    Picture::Board(stored.table.round().game().position()).send(&app, &visit, 60).await
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: TableId,
    Form(form): Form<TableForm>,
) -> Result<Response> {
    let room = app.service.tables.open(id).await?;
    match carry_out(&app, &page, &room, form).await {
        Ok(query) => Ok(Redirect::to(&page.onward(&page.site().table(id, &query))).into_response()),
        Err(error) => draw(&app, &page.with_error(error), &room, Viewpoint::default()).await,
    }
}

/// Gives the query of the page to show next.
async fn carry_out(app: &App, page: &Page, room: &Arc<Room>, form: TableForm) -> Result<String> {
    app.limits.check_as(Limit::Actions, page.visit.client, room.stored().member(page.key()))?;
    let own_name = match form.read()? {
        Intent::Ask(question) => return Ok(format!("?ask={}", question.name())),
        Intent::Join(name) => {
            app.service.seats.join(room, page.holder()?, name.clone()).await?;
            name
        }
        Intent::Act(request) => {
            let stored = app.service.tables.act(room, page.key(), &request).await?;
            // On one device, the second name is somebody else's.
            let is_own = stored.seat_of(page.key()) == request.local_seat.or(Some(Seat::Host));
            match request.action {
                Action::Rename(name) if is_own => Some(name),
                _ => None,
            }
        }
    };
    if let (Some(browser), Some(name)) = (page.key(), own_name) {
        app.service.browsers.remember_name(browser, &name).await;
    }
    Ok(String::new())
}

async fn draw(app: &App, page: &Page, room: &Room, viewpoint: Viewpoint) -> Result<Response> {
    let snapshot = room.snapshot();
    let mut view = TableView::new(page, room.id, &snapshot, app.service.uptime.now());
    if let Some(browser) = page.key().filter(|_| view.is_waiting() && view.seat.is_none()) {
        view.remembered_name = app.service.browsers.name(browser).await;
    }
    let round = view.table.round();
    if let Some(ply) = viewpoint.ply.filter(|_| viewpoint.game == Some(round.number())) {
        view.past = (ply < round.game().moves().len()).then(|| round.game().truncated(ply));
    }
    view.question = viewpoint.ask.filter(|question| view.questions().contains(question));

    // A reload would undo what the reader is doing, so it is only for those who wait.
    let is_waiting = match view.table.status() {
        Status::Waiting => view.seat.is_some(),
        Status::Playing => !view.is_my_turn(),
        Status::Finished if view.table.is_match() => !view.table.is_match_over(),
        Status::Finished => {
            let is_paused =
                view.seat.is_some_and(|seat| view.table.was_just_declined(seat, view.now));
            view.my_offer().is_some() || is_paused
        }
    };
    let is_busy = view.past.is_some() || view.question.is_some() || viewpoint.pause.is_some();
    let reloads = is_waiting && !is_busy;
    let host_language = snapshot.stored.host_language.as_deref().and_then(Language::from_tag);
    let preview_language = host_language.unwrap_or(page.language());
    page.render(&TablePage { page, title: view.title(), view, reloads, preview_language })
}
