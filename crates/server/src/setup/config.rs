use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use ipnet::IpNet;

use super::{Contact, Database, PublicUrl, SetupError};

const MAX_SITE_NAME_CHARS: usize = 40;

/// The settings of a [`Server`](crate::Server).
#[derive(Clone, Debug)]
pub struct Config {
    /// Where to listen. Port 0 picks a free one.
    pub listen: SocketAddr,
    /// Where tables are stored.
    pub database: Database,
    /// The address that players see. Without it, links use each request's own host.
    pub public_url: Option<PublicUrl>,
    /// The proxies whose `X-Forwarded-*` headers are trusted.
    pub trusted_proxies: Vec<IpNet>,
    /// Whether the per-client limits apply.
    pub rate_limit: bool,
    /// The most sockets open at once. The limit on open files may allow fewer.
    pub max_sockets: usize,
    /// How long a table is kept after its last game has ended. `None` is for ever.
    pub keep_finished: Option<Duration>,
    /// How long a running game is kept after its last change. `None` is for ever.
    pub keep_idle: Option<Duration>,
    /// How long a tournament and its tables are kept after its last change.
    pub keep_tournaments: Duration,
    /// How long a lasting class is kept after its last activity.
    pub keep_classes: Duration,
    /// Where to serve Prometheus metrics, if anywhere.
    pub metrics_listen: Option<SocketAddr>,
    /// What the pages call the site: 1 to 40 characters.
    pub site_name: String,
    /// The owner's contact address, for the privacy page and for push services.
    pub contact: Option<Contact>,
    /// Whether players can turn on notifications. Requires `contact`.
    pub push: bool,
    /// The only push service to send to, instead of the browser makers' services.
    pub push_service: Option<PublicUrl>,
}

impl Config {
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        if self.push && !self.contact.as_ref().is_some_and(Contact::suits_push_services) {
            let cause = "--push needs --contact with a mail or https address at a public domain, \
                         as in owner@example.org. Apple's push service refuses any other sender";
            return Err(SetupError::Usage(cause.into()));
        }
        if !(1..=MAX_SITE_NAME_CHARS).contains(&self.site_name.trim().chars().count()) {
            let cause = format!("--site-name takes 1 to {MAX_SITE_NAME_CHARS} characters");
            return Err(SetupError::Usage(cause));
        }
        Ok(())
    }

    /// How long a class is kept after its last activity.
    pub(crate) fn keep_class(&self, is_lasting: bool) -> Duration {
        if is_lasting { self.keep_classes } else { self.keep_tournaments }
    }

    pub(crate) fn trusts(&self, proxy: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|network| network.contains(&proxy))
    }
}

impl Default for Config {
    fn default() -> Config {
        Config {
            listen: (Ipv4Addr::LOCALHOST, 8080).into(),
            database: Database::Sqlite("misere.db".into()),
            public_url: None,
            trusted_proxies: Vec::new(),
            rate_limit: true,
            max_sockets: 50_000,
            keep_finished: None,
            keep_idle: None,
            keep_tournaments: Duration::from_secs(30 * 24 * 60 * 60),
            keep_classes: Duration::from_secs(180 * 24 * 60 * 60),
            metrics_listen: None,
            site_name: "Misère".into(),
            contact: None,
            push: false,
            push_service: None,
        }
    }
}
