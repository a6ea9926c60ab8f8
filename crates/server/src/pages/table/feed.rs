//! What the table's page is sent: the whole table, and from then on only the parts that changed.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_table::{Millis, Seat};
use serde::Deserialize;

use super::form::{Intent, TableForm};
use super::view::TableView;
use crate::http::socket::Upgrade;
use crate::http::table_socket::{self, Feed};
use crate::http::{Error, Query, Result, Shared};
use crate::ids::TableId;
use crate::pages::Page;
use crate::pages::board::Board;
use crate::pages::patch::Patch;
use crate::pages::steps::Steps;
use crate::service::{Request, Snapshot};

struct PageFeed {
    page: Page,
    id: TableId,
    /// A page of version 0.1.0 reads only whole tables.
    reads_parts: bool,
    shown: Option<Box<Shown>>,
    /// The count of the action that has yet to be answered.
    unanswered: Option<u32>,
}

/// What the page has.
struct Shown {
    snapshot: Snapshot,
    board: Board,
    steps: Steps,
    /// A hash of each of the other parts, in the order in which they are drawn.
    hashes: Vec<u64>,
}

fn add_parts(
    patch: &mut Patch,
    view: &TableView,
    board: &Board,
    steps: &Steps,
) -> askama::Result<()> {
    patch.add_if_changed(view.as_state())?;
    for seat in Seat::BOTH {
        patch.add_if_changed(view.note(seat))?;
        // The page counts down from when it last heard, so it always needs the time.
        view.timer(seat).render_into(&mut patch.html)?;
    }
    patch.add_if_changed(view.as_score())?;
    patch.add_if_changed(board.as_strikes())?;
    patch.add_if_changed(view.as_status())?;
    patch.add_if_changed(view.as_remark())?;
    patch.add_if_changed(view.as_news())?;
    patch.add_if_changed(view.as_answers())?;
    patch.add_if_changed(view.as_actions())?;
    patch.add_if_changed(view.propose())?;
    patch.add_if_changed(view.as_audience())?;
    patch.add_if_changed(steps.as_back())?;
    patch.add_if_changed(steps.as_forward())
}

#[derive(Template)]
#[template(path = "table/answer.html")]
struct Answer {
    sent: u32,
    refusal: String,
    /// The same action may yet succeed.
    is_worth_repeating: bool,
}

impl Feed for PageFeed {
    fn message(&mut self, snapshot: &Snapshot, now: Millis) -> Result<Option<String>> {
        let view = TableView::new(&self.page, self.id, snapshot, now);
        let (board, steps) = (view.board(), view.steps());
        let old = self.shown.take().filter(|old| view.has_the_frame_of(&old.snapshot.stored));
        let mut patch = Patch::since(old.as_ref().map_or(&[], |old| &old.hashes));
        add_parts(&mut patch, &view, &board, &steps)?;
        let Patch { mut html, hashes, .. } = patch;
        match &old {
            Some(old) => {
                board.changed_since(&old.board).try_for_each(|cell| cell.render_into(&mut html))?;
                steps.changed_since(&old.steps).try_for_each(|step| step.render_into(&mut html))?;
            }
            None => html = view.render()?,
        }
        if let Some(sent) = self.unanswered.take() {
            let answer = Answer { sent, refusal: String::new(), is_worth_repeating: false };
            answer.render_into(&mut html)?;
        }
        if self.reads_parts {
            self.shown = Some(Box::new(Shown { snapshot: snapshot.clone(), board, steps, hashes }));
        }
        Ok((!html.is_empty()).then_some(html))
    }

    fn read(&mut self, message: &[u8]) -> Result<Request> {
        let form: TableForm = serde_urlencoded::from_bytes(message).map_err(Error::malformed)?;
        self.unanswered = form.sent;
        match form.read()? {
            Intent::Act(request) => Ok(request),
            Intent::Join(_) | Intent::Ask(_) => Err(Error::malformed("this must be posted")),
        }
    }

    /// The page learns of a closed table by asking for it.
    fn refusal(&mut self, error: &Error) -> String {
        let Some(sent) = self.unanswered.take() else { return String::new() };
        let refusal = self.page.clone().with_error(error.clone()).alert();
        let answer = Answer { sent, refusal, is_worth_repeating: error.retry_after().is_some() };
        answer.render().unwrap_or_default()
    }

    /// A script cannot see pings, and needs something to tell a quiet socket from a dead one.
    fn pulse(&self) -> Option<&'static str> {
        Some("")
    }
}

#[derive(Deserialize)]
pub struct Wish {
    parts: Option<String>,
}

pub async fn live(
    State(app): Shared,
    page: Page,
    id: TableId,
    Query(wish): Query<Wish>,
    upgrade: Upgrade,
) -> Result<Response> {
    let (visit, key) = (page.visit.clone(), page.key());
    let feed =
        PageFeed { page, id, reads_parts: wish.parts.is_some(), shown: None, unanswered: None };
    table_socket::open(app, upgrade, &visit, id, key, feed).await
}
