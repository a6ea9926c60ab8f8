//! A tournament's pages: the projector's, a player's, and those around them.

mod boards;
pub mod code;
pub mod devices;
mod feed;
mod form;
mod games;
mod lesson;
mod manage;
mod own;
mod standings;
mod view;

use askama::Template;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use misere_rules::Rules;
use misere_table::Name;
use misere_tournament::{Pace, Plan, Status};
use misere_words::say;

pub use self::feed::live;
pub use self::form::act;
pub use self::games::games;
pub use self::lesson::lesson;
pub use self::manage::manage;
use self::view::{Screen, TournamentView, Wish};
use super::{Page, clocks};
use crate::http::{App, Query, Result, Shared};
use crate::ids::TournamentId;
use crate::service::Hall;

#[derive(Template)]
#[template(path = "tournament/page.html")]
struct TournamentPage<'a> {
    page: &'a Page,
    title: String,
    view: TournamentView<'a>,
    /// For the form that joins: what was typed, or else what is remembered.
    name: String,
    /// Says how long the tournament is kept.
    keeping: String,
    /// Without JavaScript.
    reloads: bool,
    shows_settings: bool,
}

impl TournamentPage<'_> {
    /// Whether the pace is open, and the minutes and the rounds for the form to show.
    fn lengths(&self) -> (bool, u32, u32) {
        match self.view.plan().pace {
            Pace::Rounds(rounds) => (false, Pace::USUAL_MINUTES, rounds),
            Pace::Open(minutes) => (true, minutes, Pace::USUAL_ROUNDS),
            _ => (true, Pace::USUAL_MINUTES, Pace::USUAL_ROUNDS),
        }
    }
}

pub async fn show(
    State(app): Shared,
    page: Page,
    id: TournamentId,
    Query(wish): Query<Wish>,
) -> Result<Response> {
    let hall = app.service.tournaments.look_at(id, page.key()).await?;
    draw(&app, &page, &hall, &wish, None).await
}

async fn draw(
    app: &App,
    page: &Page,
    hall: &Hall,
    wish: &Wish,
    typed_name: Option<String>,
) -> Result<Response> {
    let overview = hall.overview()?;
    if overview.stored.member(page.key()).is_some() {
        app.limits.note_school(page.visit.client);
    }
    let view = TournamentView::new(app, page, hall.id, &overview, wish).await?;
    // A script that polls is told by the page, and goes by itself.
    let may_lead = page.error.is_none() && wish.poll.is_none();
    let stays_at_projector = view.is_organiser && view.screen == Screen::Projector;
    if let Some(link) = view.own_match().filter(|_| may_lead && !stays_at_projector) {
        return Ok(Redirect::to(&link).into_response());
    }
    let mut name = typed_name;
    if let Some(browser) = page.key().filter(|_| name.is_none() && view.screen == Screen::Door) {
        name = app.service.browsers.name(browser).await.map(|name| name.as_str().to_owned());
    }
    let is_still = view.screen == Screen::Door
        || view.status() == Status::Finished
        || wish.pause.is_some()
        || page.error.is_some();
    let days_kept = app.config.keep_tournaments.as_secs() / (24 * 60 * 60);
    page.render(&TournamentPage {
        page,
        title: view.title(),
        view,
        name: name.unwrap_or_default(),
        keeping: say!(page.language(), "tournament-kept", days = days_kept),
        reloads: !is_still,
        shows_settings: wish.pause.is_some() || page.error.is_some(),
    })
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
