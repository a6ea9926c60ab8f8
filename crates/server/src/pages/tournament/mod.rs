//! A tournament's pages, for the projector, the organiser and the players.

mod boards;
mod form;
mod games;
mod live;
mod manage;
mod own;
mod pitfalls;
mod query;
mod standings;
mod view;

use askama::Template;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

pub use self::form::act;
pub use self::games::games;
pub use self::live::live;
pub use self::manage::manage;
pub use self::pitfalls::pitfalls;
use self::query::ScreenQuery;
pub use self::standings::ARRIVALS_SHOWN;
pub use self::view::is_urgent;
use self::view::{Screen, TournamentView};
use super::Page;
use super::live::Parts;
use super::private_link::{LinkPages, Texts};
use crate::http::{App, Query, Result, Shared};
use crate::ids::TournamentId;
use crate::service::{ClassRow, Live};

#[derive(Template)]
#[template(path = "tournament/page.html")]
struct TournamentPage<'a> {
    page: &'a Page,
    title: String,
    view: TournamentView<'a>,
    content: String,
}

pub async fn show(
    State(app): Shared,
    page: Page,
    id: TournamentId,
    Query(query): Query<ScreenQuery>,
) -> Result<Response> {
    let live = query.load_class(&app, &page, id).await?;
    draw(&app, &page, &live, id, &query, None).await
}

async fn draw(
    app: &App,
    page: &Page,
    live: &Live<ClassRow>,
    id: TournamentId,
    query: &ScreenQuery,
    typed_name: Option<String>,
) -> Result<Response> {
    if let Some(onward) = query.way_back(page, id, &live.stored()) {
        return Ok(Redirect::to(&onward).into_response());
    }
    let snapshot = app.service.classes.tournament(live.id, live.snapshot()?, id).await?;
    app.note_member(page.visit.client, live, page.key());
    let mut view = TournamentView::new(app, page, &snapshot, query);
    let stays_at_projector = view.is_organiser && view.screen == Screen::Projector;
    if let Some(link) = view.own_match().filter(|_| page.error.is_none() && !stays_at_projector) {
        return Ok(Redirect::to(&link).into_response());
    }
    if let Some(name) = typed_name {
        view.name = name;
    } else if let Some(browser) = page.key().filter(|_| view.screen == Screen::Joining)
        && let Some(name) = app.service.browsers.name(browser).await
    {
        view.name = name.as_str().to_owned();
    }
    let mut parts = Parts::for_whole_page();
    view.add_parts(app, &mut parts).await?;
    page.render(&TournamentPage { page, title: view.title(), view, content: parts.assemble() })
}

/// The pages of an organiser's private link. A class that is only a tournament has its id.
pub struct OrganiserLinks;

impl LinkPages for OrganiserLinks {
    type Row = ClassRow;

    const PATH: &'static str = "/tournaments";
    const TEXTS: &'static Texts = &Texts {
        device_help: "organise-device-help",
        resume_title: "organise-resume-title",
        resume_help: "organise-resume-help",
        resume_button: "organise-resume-button",
        back: "back-to-tournament",
        explains_steps: false,
    };
}

pub async fn refuse_during_match(
    State(app): Shared,
    page: Page,
    request: Request,
    next: Next,
) -> Result<Response> {
    app.refuse_during_match(page.key()).await?;
    Ok(next.run(request).await)
}
