//! A table's page, and the socket that keeps it live.

mod absence;
mod form;
mod frame;
mod games;
mod in_match;
mod names;
mod news;
mod next;
mod players;
mod sentence;
mod view;

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_table::{Action, Seat, Status};
use misere_words::Language;
use serde::Deserialize;

pub use self::absence::sleep_condition;
use self::form::{Confirmation, Intent, TableForm};
pub use self::games::games;
pub use self::names::Names;
use self::view::TableView;
use super::live::{self, LivePage, Parts};
use super::picture::Picture;
use super::private_link::{LinkPages, Texts};
use super::{Page, saved};
use crate::http::socket::Upgrade;
use crate::http::{App, Error, Form, Query, Result, Shared, SocketPermit, Visit};
use crate::ids::TableId;
use crate::service::{Live, Progress, TableRow};

#[derive(Template)]
#[template(path = "table/page.html")]
struct TablePage<'a> {
    page: &'a Page,
    title: String,
    view: TableView<'a>,
    content: String,
    /// Whether the page reloads itself without JavaScript. If not, an iframe reports changes.
    reloads: bool,
    /// The host's language, since a chat app fetches the preview in no reader's language.
    preview_language: Language,
}

/// The query parameters of a table's page.
#[derive(Default, Deserialize)]
pub struct TableQuery {
    /// The earlier move that the reader has stepped to, in the game with the number `game`.
    ply: Option<usize>,
    game: Option<u32>,
    /// Without JavaScript, do not reload.
    pause: Option<String>,
    ask: Option<Confirmation>,
}

pub async fn show(
    State(app): Shared,
    page: Page,
    id: TableId,
    Query(query): Query<TableQuery>,
) -> Result<Response> {
    let live = app.load_fresh(id, page.key()).await?;
    draw(&app, &page, &live, query).await
}

/// The picture that a chat app shows for a pasted link.
pub async fn preview(State(app): Shared, visit: Visit, id: TableId) -> Result<Response> {
    let stored = app.load_fresh::<TableRow>(id, None).await?.stored();
    Picture::Board(stored.table.game().position()).send(&app, &visit, 60).await
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: TableId,
    Form(form): Form<TableForm>,
) -> Result<Response> {
    let live = app.service.tables.cache.open(id).await?;
    match carry_out(&app, &page, &live, form).await {
        Ok(query) => Ok(page.redirect(&page.site().table(id, &query))),
        Err(error) => draw(&app, &page.with_error(error), &live, TableQuery::default()).await,
    }
}

/// Performs the form's action, and returns the query of the page to show next.
async fn carry_out(
    app: &App,
    page: &Page,
    live: &Arc<Live<TableRow>>,
    form: TableForm,
) -> Result<String> {
    app.limit_action(page.visit.client, live, page.key())?;
    let own_name = match form.read()? {
        Intent::Ask(confirmation) => return Ok(format!("?ask={}", confirmation.name())),
        Intent::Join(name) => {
            app.service.tables.join(live, page.holder()?, name.clone()).await?;
            name
        }
        Intent::Act(request) => {
            let stored = app.act_at_table(live, page.key(), &request).await?;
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

async fn draw(
    app: &App,
    page: &Page,
    live: &Live<TableRow>,
    query: TableQuery,
) -> Result<Response> {
    let snapshot = app.service.classes.table_seen_by(page.key(), live.id, live.snapshot()?).await?;
    let mut view = TableView::new(page, live.id, &snapshot, app.service.uptime.now());
    view.beaten = beaten_levels(app, page, &snapshot.stored).await;
    if let Some(browser) = page.key().filter(|_| view.is_waiting() && view.seat.is_none()) {
        view.remembered_name = app.service.browsers.name(browser).await;
    }
    let current = view.table.current_game();
    if let Some(ply) = query.ply.filter(|_| query.game == Some(current.number())) {
        view.past = (ply < current.game().moves().len()).then(|| current.game().truncated(ply));
    }
    view.confirmation =
        query.ask.filter(|confirmation| view.confirmations().contains(confirmation));

    // A reload would undo what the reader is doing, so only a waiting reader's page reloads.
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
    let is_busy = view.past.is_some() || view.confirmation.is_some() || query.pause.is_some();
    let reloads = is_waiting && !is_busy;
    let host_language = snapshot.stored.host_language.as_deref().and_then(Language::from_tag);
    let preview_language = host_language.unwrap_or(page.language());
    let mut parts = Parts::for_whole_page();
    view.add_parts(&mut parts)?;
    let content = parts.assemble();
    page.render(&TablePage { page, title: view.title(), view, content, reloads, preview_language })
}

/// Returns the reader's progress, if they have just finished a game against the computer.
async fn beaten_levels(app: &App, page: &Page, row: &TableRow) -> Option<Progress> {
    row.seat_of(page.key()).filter(|_| row.has_bot() && row.table.turn().is_none())?;
    // Boxed, so that the future of every open socket does not grow by a query's size.
    Some(Box::pin(saved::progress(app, page)).await)
}

struct LiveTable(Arc<Live<TableRow>>);

impl LivePage for LiveTable {
    fn admit(&self, app: &App, page: &Page) -> Result<SocketPermit> {
        SocketPermit::at(app, page.visit.client, &self.0, page.key())
    }

    async fn draw(&mut self, app: &App, page: &Page, parts: &mut Parts<'_>) -> Result<()> {
        let snapshot = parts.triggers.follow(&self.0)?;
        let snapshot = app.service.classes.table_seen_by(page.key(), self.0.id, snapshot).await?;
        let beaten = beaten_levels(app, page, &snapshot.stored).await;
        let view = TableView::new(page, self.0.id, &snapshot, app.service.uptime.now());
        TableView { beaten, ..view }.add_parts(parts)
    }

    async fn act(&self, app: &App, page: &Page, form: &[u8]) -> Result<()> {
        let key = page.key();
        app.limit_action(page.visit.client, &self.0, key)?;
        let form: TableForm = serde_urlencoded::from_bytes(form).map_err(Error::malformed)?;
        let Intent::Act(request) = form.read()? else {
            return Err(Error::malformed("this must be posted"));
        };
        app.act_at_table(&self.0, key, &request).await?;
        Ok(())
    }
}

pub async fn live(
    State(app): Shared,
    page: Page,
    id: TableId,
    upgrade: Upgrade,
) -> Result<Response> {
    let content = LiveTable(app.load_fresh(id, page.key()).await?);
    live::serve(app, page, upgrade, content).await
}

/// The pages of a seat's private link.
pub struct SeatLinks;

impl LinkPages for SeatLinks {
    type Row = TableRow;

    const PATH: &'static str = "/t";
    const TEXTS: &'static Texts = &Texts {
        device_help: "device-help",
        resume_title: "resume",
        resume_help: "resume-help",
        resume_button: "resume-button",
        back: "back-to-table",
        explains_steps: true,
    };
}
