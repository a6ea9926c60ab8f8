//! The live parts of a tournament's pages.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::Response;

use super::query::ScreenQuery;
use super::view::TournamentView;
use crate::http::socket::Upgrade;
use crate::http::{App, Query, Result, Shared, SocketPermit};
use crate::ids::TournamentId;
use crate::pages::Page;
use crate::pages::live::{self, LivePage, Parts};
use crate::service::{ClassRow, Live};

struct LiveTournament {
    class: Arc<Live<ClassRow>>,
    id: TournamentId,
    query: ScreenQuery,
}

/// Takes the reader back to the class, which has gone on to something else.
#[derive(Template)]
#[template(path = "tournament/left.html")]
struct Left<'a> {
    page: &'a Page,
    live_address: String,
    onward: String,
}

impl LivePage for LiveTournament {
    fn admit(&self, app: &App, page: &Page) -> Result<SocketPermit> {
        SocketPermit::in_class(app, page.visit.client, &self.class, page.key())
    }

    async fn draw(&mut self, app: &App, page: &Page, parts: &mut Parts<'_>) -> Result<()> {
        let class = parts.triggers.follow(&self.class)?;
        if let Some(onward) = self.query.way_back(page, self.id, &class.stored) {
            let live_address = page.site().tournament(self.id, "/live") + &self.query.text();
            return parts.add(Left { page, live_address, onward });
        }
        let snapshot = app.service.classes.tournament(self.class.id, class, self.id).await?;
        TournamentView::new(app, page, &snapshot, &self.query).add_parts(app, parts).await
    }
}

pub async fn live(
    State(app): Shared,
    page: Page,
    id: TournamentId,
    Query(query): Query<ScreenQuery>,
    upgrade: Upgrade,
) -> Result<Response> {
    let class = query.load_class(&app, &page, id).await?;
    live::serve(app, page, upgrade, LiveTournament { class, id, query }).await
}
