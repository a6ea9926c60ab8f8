//! A socket at a table: it is told of every change, and may act.

use std::sync::Arc;

use axum::response::Response;
use misere_table::Millis;
use tokio::sync::watch;

use super::socket::{self, Channel, Upgrade};
use super::{App, Error, Limit, Result, Visit};
use crate::ids::{Client, Key, TableId};
use crate::service::{Attendee, Request, Snapshot};

/// What a socket is sent: JSON for programs, HTML for our own pages.
pub trait Feed: Send + Sync + 'static {
    /// What to send of a snapshot, if anything.
    fn message(&mut self, snapshot: &Snapshot, now: Millis) -> Result<Option<String>>;

    fn read(&mut self, message: &[u8]) -> Result<Request>;

    fn refusal(&mut self, error: &Error) -> String;

    /// As [`Channel::pulse`].
    fn pulse(&self) -> Option<&'static str> {
        None
    }
}

struct AtTable<F> {
    attendee: Attendee,
    changes: watch::Receiver<Snapshot>,
    client: Client,
    feed: F,
}

pub async fn open(
    app: Arc<App>,
    upgrade: Upgrade,
    visit: &Visit,
    id: TableId,
    key: Option<Key>,
    feed: impl Feed,
) -> Result<Response> {
    let room = app.service.tables.look_at(id, key).await?;
    let slot = app.limits.open_socket(visit.client, room.stored().member(key))?;
    let mut changes = room.watch();
    changes.mark_changed();
    let attendee = app.service.presence.attend(room, key);
    socket::open(app, upgrade, slot, AtTable { attendee, changes, client: visit.client, feed })
}

impl<F: Feed> Channel for AtTable<F> {
    async fn changed(&mut self) {
        // It cannot fail while the attendee holds the room.
        let _ = self.changes.changed().await;
    }

    async fn message(&mut self, app: &App) -> Result<Option<String>> {
        let snapshot = self.changes.borrow_and_update().clone().unless_closed()?;
        self.feed.message(&snapshot, app.service.uptime.now())
    }

    async fn receive(&mut self, app: &App, message: &[u8]) -> Result<()> {
        let request = self.feed.read(message);
        let Attendee { room, key } = &self.attendee;
        app.limits.check_as(Limit::Actions, self.client, room.stored().member(*key))?;
        app.service.tables.act(room, *key, &request?).await?;
        // The feed may owe an answer, even if nothing has changed.
        self.changes.mark_changed();
        Ok(())
    }

    fn refusal(&mut self, error: &Error) -> String {
        self.feed.refusal(error)
    }

    fn pulse(&self) -> Option<&'static str> {
        self.feed.pulse()
    }

    fn heard(&self, app: &App) {
        app.service.presence.mark_seen(&self.attendee.room, self.attendee.key);
    }
}
