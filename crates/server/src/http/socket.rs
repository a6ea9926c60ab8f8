//! What every socket does: it sends news, takes messages, notices silence, and closes cleanly.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::time::{Instant, interval_at};
use tungstenite::error::ProtocolError;

use super::slots::Slot;
use super::{App, Error, MAX_MESSAGE_BYTES, Result};

/// Well within the minute after which proxies close a silent connection.
const PULSE: Duration = Duration::from_secs(20);
/// A peer that has answered none of this many pulses is gone, or does not read.
const UNANSWERED_PULSES: u8 = 2;
/// How long to wait for the other half of a close handshake.
const CLOSE_PATIENCE: Duration = Duration::from_secs(1);

/// The close code of a hidden page, whose reader has not seen what it was last sent.
const UNSEEN: u16 = 4000;

pub type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

/// One kind of socket.
pub trait Channel: Send + 'static {
    /// Waits until there may be something to send. At first there is.
    fn changed(&mut self) -> impl Future<Output = ()> + Send;

    /// What to send now, if anything. An error ends the socket.
    fn message(&mut self, app: &App) -> impl Future<Output = Result<Option<String>>> + Send;

    fn receive(&mut self, _: &App, _: &[u8]) -> impl Future<Output = Result<()>> + Send {
        async { Err(Error::malformed("this socket takes no messages")) }
    }

    /// A page learns the cause by asking for itself again.
    fn refusal(&mut self, _: &Error) -> String {
        String::new()
    }

    /// What to send besides a ping when nothing happens. A script cannot see pings, and needs
    /// something to tell a quiet socket from a dead one.
    fn pulse(&self) -> Option<&'static str> {
        Some("")
    }

    /// The peer has answered a ping, or said goodbye.
    fn heard(&self, _: &App) {}
}

struct Connection<C> {
    app: Arc<App>,
    channel: C,
}

enum Ending {
    /// The peer has closed the socket, or is gone.
    ByPeer,
    /// With the code to close with.
    ByUs(u16),
}

pub fn open(
    app: Arc<App>,
    upgrade: Upgrade,
    slot: Slot,
    channel: impl Channel,
) -> Result<Response> {
    let upgrade = (upgrade.map_err(|cause| Error::Malformed(cause.body_text()))?)
        // The default buffers would cost an idle player over 100 KB.
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    let running = app.tasks.token();
    let mut connection = Connection { app, channel };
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

impl<C: Channel> Connection<C> {
    async fn run(&mut self, socket: &mut WebSocket) -> Result<Ending, axum::Error> {
        let mut pulses = interval_at(Instant::now() + PULSE, PULSE);
        let mut unanswered = 0;
        // A token of its own, so that sockets do not contend for the lock of a shared one.
        let mut stopping = std::pin::pin!(self.app.stopping.child_token().cancelled_owned());
        loop {
            tokio::select! {
                biased;
                () = self.channel.changed() => match self.channel.message(&self.app).await {
                    Ok(Some(text)) => socket.send(Message::text(text)).await?,
                    Ok(None) => {}
                    Err(error) => {
                        self.refuse(socket, error).await?;
                        return Ok(Ending::ByUs(close_code::NORMAL));
                    }
                },
                () = &mut stopping => return Ok(Ending::ByUs(close_code::RESTART)),
                _ = pulses.tick() => {
                    if unanswered == UNANSWERED_PULSES {
                        return Ok(Ending::ByUs(close_code::AWAY));
                    }
                    unanswered += 1;
                    socket.send(Message::Ping(Default::default())).await?;
                    if let Some(text) = self.channel.pulse() {
                        socket.send(Message::text(text)).await?;
                    }
                }
                message = socket.recv() => match message {
                    None => return Ok(Ending::ByPeer),
                    Some(Ok(Message::Close(frame))) => {
                        if frame.is_none_or(|frame| frame.code != UNSEEN) {
                            self.channel.heard(&self.app);
                        }
                        return Ok(Ending::ByPeer);
                    }
                    Some(Err(cause)) => {
                        let Some((error, code)) = peers_fault(cause) else {
                            return Ok(Ending::ByPeer);
                        };
                        self.refuse(socket, error).await?;
                        return Ok(Ending::ByUs(code));
                    }
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {
                        unanswered = 0;
                        self.channel.heard(&self.app);
                    }
                    Some(Ok(message)) => {
                        unanswered = 0;
                        let data = message.into_data();
                        // Boxed, so that an idle socket does not hold the memory for this work.
                        if let Err(error) = Box::pin(self.channel.receive(&self.app, &data)).await {
                            self.refuse(socket, error).await?;
                        }
                    }
                },
            }
        }
    }

    async fn refuse(&mut self, socket: &mut WebSocket, error: Error) -> Result<(), axum::Error> {
        self.app.count(&error);
        socket.send(Message::text(self.channel.refusal(&error))).await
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
