//! A socket at a table: it is told of every change, and may act.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use misere_table::Millis;
use misere_words::Language;
use tokio::time::{Instant, interval_at};

use super::limits::MAX_MESSAGE_BYTES;
use super::{Limit, Visit, parse_json};
use crate::api::{self, ActionBody};
use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::{Key, TableId};
use crate::service::{Attendee, Snapshot};

/// Well within the minute after which proxies close a silent connection.
const PULSE: Duration = Duration::from_secs(20);
/// A peer that has answered none of this many pulses is gone, or does not read.
const UNANSWERED_PULSES: u8 = 2;

pub type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

/// What a socket is sent: JSON for programs, HTML for our own page.
pub trait Feed: Send + Sync + 'static {
    /// What to send of a snapshot, if anything.
    fn message(&mut self, snapshot: &Snapshot, now: Millis) -> Result<Option<String>>;

    /// What to send besides a ping when nothing happens.
    fn pulse(&self) -> Option<&'static str> {
        None
    }
}

struct Connection<F> {
    app: Arc<App>,
    attendee: Attendee,
    client: IpAddr,
    language: Language,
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
    let slot = app.limits.open_socket(visit.client)?;
    let room = app.service.visit(id, key).await?;
    let upgrade = (upgrade.map_err(|cause| Error::Malformed(cause.body_text()))?)
        // The default buffers would cost an idle player over 100 KB.
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    let running = app.tasks.token();
    let (client, language) = (visit.client, visit.language);
    let attendee = app.service.attend(room, key);
    let mut connection = Connection { app, attendee, client, language, feed };
    Ok(upgrade.on_upgrade(async move |mut socket| {
        connection.app.service.metrics.sockets.inc();
        if let Ok(code) = connection.run(&mut socket).await {
            let _ = socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
        }
        connection.app.service.metrics.sockets.dec();
        drop((slot, running));
    }))
}

impl<F: Feed> Connection<F> {
    /// The code to close with.
    async fn run(&mut self, socket: &mut WebSocket) -> Result<u16, axum::Error> {
        let mut changes = self.attendee.room.watch();
        changes.mark_changed();
        let mut pulses = interval_at(Instant::now() + PULSE, PULSE);
        let mut unanswered = 0;
        // A token of its own, so that sockets do not contend for the lock of a shared one.
        let mut stopping = std::pin::pin!(self.app.stopping.child_token().cancelled_owned());
        loop {
            tokio::select! {
                biased;
                _ = changes.changed() => {
                    let snapshot = changes.borrow_and_update().clone();
                    if snapshot.closed {
                        self.refuse(socket, Error::NoTable).await?;
                        return Ok(close_code::NORMAL);
                    }
                    let message = self.feed.message(&snapshot, self.app.service.now());
                    if let Some(text) = message.map_err(axum::Error::new)? {
                        socket.send(Message::text(text)).await?;
                    }
                }
                () = &mut stopping => return Ok(close_code::RESTART),
                _ = pulses.tick() => {
                    if unanswered == UNANSWERED_PULSES {
                        return Ok(close_code::AWAY);
                    }
                    unanswered += 1;
                    socket.send(Message::Ping(Default::default())).await?;
                    if let Some(text) = self.feed.pulse() {
                        socket.send(Message::text(text)).await?;
                    }
                }
                message = socket.recv() => match message {
                    None | Some(Ok(Message::Close(_))) => return Ok(close_code::NORMAL),
                    // Any other failure to read has broken the socket, and nobody hears this.
                    Some(Err(_)) => {
                        self.refuse(socket, Error::TooLarge).await?;
                        return Ok(close_code::SIZE);
                    }
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => unanswered = 0,
                    Some(Ok(message)) => {
                        unanswered = 0;
                        // Boxed, so that an idle socket does not hold the room for this work.
                        if let Err(error) = Box::pin(self.act(&message.into_data())).await {
                            self.refuse(socket, error).await?;
                        }
                    }
                },
            }
        }
    }

    async fn act(&self, message: &[u8]) -> Result<()> {
        self.app.limits.check(Limit::Actions, self.client)?;
        let (action, guards) = parse_json::<ActionBody>(message)?.into_parts();
        let Attendee { room, key } = &self.attendee;
        self.app.service.act(room, *key, &action, guards).await.map(drop)
    }

    async fn refuse(&self, socket: &mut WebSocket, error: Error) -> Result<(), axum::Error> {
        self.app.count(&error);
        socket.send(Message::text(api::error_message(&error, self.language))).await
    }
}
