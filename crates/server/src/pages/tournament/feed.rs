//! What a tournament's page is sent: the parts that have changed, a few times a second at most.

use std::sync::Arc;
use std::time::Duration;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_tournament::Status;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::view::{Screen, TournamentView, Wish};
use crate::http::socket::{self, Channel, Upgrade};
use crate::http::{App, Query, Result, Shared};
use crate::ids::TournamentId;
use crate::pages::Page;
use crate::pages::patch::Patch;
use crate::service::{Hall, Overview};

const LEAST_PAUSE: Duration = Duration::from_millis(400);
/// For what changes while the tournament does not: its live boards, and a wait that grows long.
const REDRAW_EVERY: Duration = Duration::from_secs(1);

struct TournamentFeed {
    page: Page,
    wish: Wish,
    hall: Arc<Hall>,
    changes: watch::Receiver<Option<Arc<Overview>>>,
    hashes: Vec<u64>,
    drawn_at: Option<Instant>,
    changes_by_itself: bool,
}

impl Channel for TournamentFeed {
    async fn changed(&mut self) {
        let Some(drawn_at) = self.drawn_at else { return };
        sleep_until(drawn_at + LEAST_PAUSE).await;
        // It cannot fail while the hall is held.
        if self.changes_by_itself {
            let _ = timeout_at(drawn_at + REDRAW_EVERY, self.changes.changed()).await;
        } else {
            let _ = self.changes.changed().await;
        }
    }

    async fn message(&mut self, app: &App) -> Result<Option<String>> {
        self.changes.mark_unchanged();
        self.drawn_at = Some(Instant::now());
        let overview = self.hall.overview()?;
        let view =
            TournamentView::new(app, &self.page, self.hall.id, &overview, &self.wish).await?;
        let is_running = view.tournament().matches().len() > 0;
        self.changes_by_itself = match is_running {
            true => view.screen == Screen::Projector,
            false => view.status() == Status::Playing,
        };

        let mut patch = Patch::since(&self.hashes);
        patch.add_if_changed(view.as_lead())?;
        if self.wish.lead.is_none() {
            patch.add_if_changed(view.as_heading())?;
            patch.add_if_changed(view.as_progress())?;
            patch.add_if_changed(view.as_own())?;
            patch.add_if_changed(view.as_podium())?;
            patch.add_if_changed(view.as_standings())?;
        }
        if view.screen == Screen::Projector {
            patch.add_if_changed(view.as_door())?;
            patch.add_if_changed(view.as_controls())?;
            patch.add_if_changed(view.as_boards())?;
        }
        let Patch { mut html, hashes, .. } = patch;
        self.hashes = hashes;
        if html.is_empty() {
            return Ok(None);
        }
        // The page counts down from when it last heard.
        view.countdown().render_into(&mut html)?;
        Ok(Some(html))
    }

    fn heard(&self, app: &App) {
        app.service.tournaments.mark_seen(&self.hall, self.page.key());
    }
}

pub async fn live(
    State(app): Shared,
    page: Page,
    id: TournamentId,
    Query(wish): Query<Wish>,
    upgrade: Upgrade,
) -> Result<Response> {
    let hall = app.service.tournaments.look_at(id, page.key()).await?;
    let slot =
        app.limits.open_socket(page.visit.client, hall.overview()?.stored.member(page.key()))?;
    let changes = hall.watch();
    let feed = TournamentFeed {
        page,
        wish,
        hall,
        changes,
        hashes: Vec::new(),
        drawn_at: None,
        changes_by_itself: false,
    };
    socket::open(app, upgrade, slot, feed)
}
