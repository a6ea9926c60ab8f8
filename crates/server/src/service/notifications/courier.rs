//! Hands a message to a push service, as in RFC 8030. It is the server's only outbound traffic.

use std::time::Duration;

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::{Request, StatusCode};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};

use super::encryption::Recipient;
use super::push_services::{Endpoint, PushServices};
use super::signer::Signer;
use crate::store::Mailbox;

const PATIENCE: Duration = Duration::from_secs(10);
/// How long a push service keeps a message for a device that is off.
const SECONDS_TO_LIVE: u32 = 7 * 24 * 60 * 60;

pub struct Courier {
    pub signer: Signer,
    services: PushServices,
    /// It follows no redirect, and uses no proxy.
    client: Client<HttpsConnector<HttpConnector>, Full<Bytes>>,
}

/// A mailbox that has been checked.
pub struct Address {
    pub endpoint: Endpoint,
    recipient: Recipient,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Sent,
    /// Another try may succeed.
    Failed,
    Refused,
    /// The subscription has ended.
    Gone,
}

impl Outcome {
    pub const ALL: [Outcome; 4] = [Outcome::Sent, Outcome::Failed, Outcome::Refused, Outcome::Gone];

    /// As the metrics name it.
    pub fn label(self) -> &'static str {
        match self {
            Outcome::Sent => "sent",
            Outcome::Failed => "failed",
            Outcome::Refused => "refused",
            Outcome::Gone => "gone",
        }
    }

    fn of(status: StatusCode) -> Outcome {
        match status.as_u16() {
            200..300 => Outcome::Sent,
            404 | 410 => Outcome::Gone,
            408 | 429 | 500.. => Outcome::Failed,
            _ => Outcome::Refused,
        }
    }
}

impl Courier {
    #[allow(deprecated, reason = "it lacks post-quantum keys, but the database driver has it too")]
    pub fn new(signer: Signer, services: PushServices) -> Courier {
        let with_tls = HttpsConnectorBuilder::new()
            .with_provider_and_webpki_roots(rustls::crypto::ring::default_provider())
            .expect("ring supports the default versions of TLS");
        let connector = with_tls.https_or_http().enable_http1().build();
        let client =
            Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(connector);
        Courier { signer, services, client }
    }

    pub fn address(&self, mailbox: &Mailbox) -> Option<Address> {
        let endpoint = self.services.allow(&mailbox.endpoint)?;
        Some(Address { endpoint, recipient: Recipient::read(&mailbox.p256dh, &mailbox.auth)? })
    }

    /// A message replaces an undelivered one of the same `topic`. This takes a millisecond of CPU.
    pub fn pack(&self, to: &Address, topic: &str, message: &str) -> Option<Request<Full<Bytes>>> {
        let url = &to.endpoint.url;
        let request = Request::post(url.as_str())
            .header("Authorization", self.signer.authorization(&url.origin().ascii_serialization()))
            .header("Content-Encoding", "aes128gcm")
            .header("Content-Type", "application/octet-stream")
            .header("TTL", SECONDS_TO_LIVE)
            .header("Topic", topic)
            .header("Urgency", "high");
        request.body(to.recipient.encrypt(message.as_bytes())?.into()).ok()
    }

    /// The log never names the endpoint, which is a secret.
    pub async fn send(&self, request: Request<Full<Bytes>>) -> Outcome {
        let host = request.uri().host().unwrap_or_default().to_owned();
        let (outcome, cause) =
            match tokio::time::timeout(PATIENCE, self.client.request(request)).await {
                Ok(Ok(response)) => (Outcome::of(response.status()), response.status().to_string()),
                Ok(Err(error)) => (Outcome::Failed, format!("{error:?}")),
                Err(_) => (Outcome::Failed, "no answer in time".to_owned()),
            };
        if matches!(outcome, Outcome::Failed | Outcome::Refused) {
            tracing::warn!(host, cause, "a push service did not take a notification");
        }
        outcome
    }
}
