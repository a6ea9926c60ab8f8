//! A socket at a table: it is told of every change, and may act.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use misere_table::Millis;
use tokio::time::{Instant, interval_at};
use tungstenite::error::ProtocolError;

use super::{App, Error, Limit, MAX_MESSAGE_BYTES, Result, Visit};
use crate::ids::{Client, Key, TableId};
use crate::service::{self, Attendee, Request, Snapshot};

/// Well within the minute after which proxies close a silent connection.
const PULSE: Duration = Duration::from_secs(20);
/// A peer that has answered none of this many pulses is gone, or does not read.
const UNANSWERED_PULSES: u8 = 2;
/// How long to wait for the other half of a close handshake.
const CLOSE_PATIENCE: Duration = Duration::from_secs(1);

pub type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

/// What a socket is sent: JSON for programs, HTML for our own page.
pub trait Feed: Send + Sync + 'static {
    /// What to send of a snapshot, if anything.
    fn message(&mut self, snapshot: &Snapshot, now: Millis) -> Result<Option<String>>;

    fn read(&mut self, message: &[u8]) -> Result<Request>;

    fn refusal(&mut self, error: &Error) -> String;

    /// What to send besides a ping when nothing happens.
    fn pulse(&self) -> Option<&'static str> {
        None
    }
}

struct Connection<F> {
    app: Arc<App>,
    attendee: Attendee,
    client: Client,
    feed: F,
}

enum Ending {
    /// The peer has closed the socket, or is gone.
    ByPeer,
    /// With the code to close with.
    ByUs(u16),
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
    let room = app.service.tables.look_at(id, key).await?;
    let upgrade = (upgrade.map_err(|cause| Error::Malformed(cause.body_text()))?)
        // The default buffers would cost an idle player over 100 KB.
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    let running = app.tasks.token();
    let attendee = app.service.presence.attend(room, key);
    let mut connection = Connection { app, attendee, client: visit.client, feed };
    Ok(upgrade.on_upgrade(async move |mut socket| {
        connection.app.metrics.sockets.inc();
        if let Ok(ending) = connection.run(&mut socket).await {
            let _ =
                Box::pin(tokio::time::timeout(CLOSE_PATIENCE, close(&mut socket, ending))).await;
        }
        connection.app.metrics.sockets.dec();
        drop((slot, running));
    }))
}

async fn close(socket: &mut WebSocket, ending: Ending) {
    if let Ending::ByUs(code) = ending {
        let _ = socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
    }
    // Reading on sends our answer to the peer's close, or waits for theirs to ours.
    while let Some(Ok(_)) = socket.recv().await {}
}

impl<F: Feed> Connection<F> {
    async fn run(&mut self, socket: &mut WebSocket) -> Result<Ending, axum::Error> {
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
                    if let Some(why) = &snapshot.closed {
                        self.refuse(socket, service::Error::clone(why).into()).await?;
                        return Ok(Ending::ByUs(close_code::NORMAL));
                    }
                    let message = self.feed.message(&snapshot, self.app.service.uptime.now());
                    if let Some(text) = message.map_err(axum::Error::new)? {
                        socket.send(Message::text(text)).await?;
                    }
                }
                () = &mut stopping => return Ok(Ending::ByUs(close_code::RESTART)),
                _ = pulses.tick() => {
                    if unanswered == UNANSWERED_PULSES {
                        return Ok(Ending::ByUs(close_code::AWAY));
                    }
                    unanswered += 1;
                    socket.send(Message::Ping(Default::default())).await?;
                    if let Some(text) = self.feed.pulse() {
                        socket.send(Message::text(text)).await?;
                    }
                }
                message = socket.recv() => match message {
                    None | Some(Ok(Message::Close(_))) => return Ok(Ending::ByPeer),
                    Some(Err(cause)) => {
                        let Some((error, code)) = peers_fault(cause) else {
                            return Ok(Ending::ByPeer);
                        };
                        self.refuse(socket, error).await?;
                        return Ok(Ending::ByUs(code));
                    }
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => unanswered = 0,
                    Some(Ok(message)) => {
                        unanswered = 0;
                        // Boxed, so that an idle socket does not hold the memory for this work.
                        match Box::pin(self.act(&message.into_data())).await {
                            // The feed may owe an answer, even if nothing has changed.
                            Ok(()) => changes.mark_changed(),
                            Err(error) => self.refuse(socket, error).await?,
                        }
                    }
                },
            }
        }
    }

    async fn act(&mut self, message: &[u8]) -> Result<()> {
        let request = self.feed.read(message);
        self.app.limits.check(Limit::Actions, self.client)?;
        let Attendee { room, key } = &self.attendee;
        self.app.service.tables.act(room, *key, &request?).await?;
        Ok(())
    }

    async fn refuse(&mut self, socket: &mut WebSocket, error: Error) -> Result<(), axum::Error> {
        self.app.count(&error);
        socket.send(Message::text(self.feed.refusal(&error))).await
    }
}

/// What the peer sent wrong, and the code to close with. A dropped connection is no fault.
fn peers_fault(cause: axum::Error) -> Option<(Error, u16)> {
    match *cause.into_inner().downcast::<tungstenite::Error>().ok()? {
        tungstenite::Error::Capacity(_) => Some((Error::TooLarge, close_code::SIZE)),
        tungstenite::Error::Utf8(_) => Some((Error::malformed("not UTF-8"), close_code::INVALID)),
        tungstenite::Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        tungstenite::Error::Protocol(cause) => {
            Some((Error::malformed(cause), close_code::PROTOCOL))
        }
        _ => None,
    }
}
