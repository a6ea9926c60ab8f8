//! A line of news for a page that is not the live table. Asking for it keeps a seat present.

use askama::Template;
use axum::extract::State;
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::response::{IntoResponse, Response};
use misere_table::Millis;
use serde::Deserialize;

use super::absence::sleep;
use crate::http::socket::Upgrade;
use crate::http::table_socket::{self, Feed};
use crate::http::{Error, Query, Result, Shared};
use crate::ids::{TableId, TournamentId};
use crate::pages::Page;
use crate::service::{Request, Snapshot, StoredTable};

/// Our own pages may frame it, which no other page allows.
const FRAME_POLICY: &str = "default-src 'none'; style-src 'self'; frame-ancestors 'self'";

/// Scripts keep it fresh by a socket. Without them, a frame reloads it.
#[derive(Template)]
#[template(path = "table/notice.html")]
pub struct Notice {
    page: Page,
    id: TableId,
    is_seated: bool,
    sleep: Option<&'static str>,
    tournament: Option<TournamentId>,
    /// The key of a message.
    news: Option<&'static str>,
}

impl Notice {
    pub fn new(page: &Page, id: TableId, stored: &StoredTable) -> Notice {
        let seat = stored.seat_of(page.key());
        let news = stored.table.turn().zip(seat).map(|(turn, seat)| match turn == seat {
            true => "notice-your-turn",
            false => "notice-running",
        });
        Notice {
            page: page.clone(),
            id,
            is_seated: seat.is_some(),
            sleep: sleep(page, stored),
            tournament: stored.tournament,
            news,
        }
    }

    fn link(&self, rest: &str) -> String {
        self.page.site().table(self.id, rest)
    }

    fn line(&self) -> Line<'_> {
        Line { notice: self }
    }
}

#[derive(Template)]
#[template(path = "table/notice-line.html")]
struct Line<'a> {
    notice: &'a Notice,
}

#[derive(Template)]
#[template(path = "table/notice-frame.html")]
struct Frame {
    notice: Notice,
}

#[derive(Deserialize)]
pub struct Shown {
    /// Of the table that the framing page shows, if it shows it.
    version: Option<u64>,
}

pub async fn frame(
    State(app): Shared,
    page: Page,
    id: TableId,
    Query(shown): Query<Shown>,
) -> Result<Response> {
    let stored = app.service.tables.look_at(id, page.key()).await?.stored();
    let mut notice = Notice::new(&page, id, &stored);
    if let Some(version) = shown.version {
        notice.news = (version != stored.table.version()).then_some("notice-changed");
    }
    Ok(([(CONTENT_SECURITY_POLICY, FRAME_POLICY)], page.render(&Frame { notice })?).into_response())
}

struct NoticeFeed {
    page: Page,
    id: TableId,
}

impl Feed for NoticeFeed {
    fn message(&mut self, snapshot: &Snapshot, _: Millis) -> Result<Option<String>> {
        Ok(Some(Notice::new(&self.page, self.id, &snapshot.stored).line().render()?))
    }

    fn read(&mut self, _: &[u8]) -> Result<Request> {
        Err(Error::malformed("this socket takes no actions"))
    }

    fn refusal(&mut self, _: &Error) -> String {
        String::new()
    }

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
    table_socket::open(app, upgrade, &visit, id, key, NoticeFeed { page, id }).await
}
