use std::convert::Infallible;
use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use ipnet::IpNet;
use url::Url;

use crate::SetupError;

/// How a [`Server`](crate::Server) runs. Start from the default and change what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// Where to listen. Port 0 picks a free one.
    pub listen: SocketAddr,
    /// Where tables are stored.
    pub database: Database,
    /// The address that players see. Without it, links use each request's own host.
    pub public_url: Option<PublicUrl>,
    /// Whose forwarding headers to believe.
    pub trusted_proxies: Vec<IpNet>,
    /// Whether the per-client limits apply.
    pub rate_limit: bool,
    /// The most sockets open at once. The limit on open files may allow fewer.
    pub max_sockets: usize,
    /// How long a table is kept after its last game has ended. `None` is for ever.
    pub keep_finished: Option<Duration>,
    /// Where to serve Prometheus metrics, if anywhere.
    pub metrics_listen: Option<SocketAddr>,
}

impl Config {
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
            metrics_listen: None,
        }
    }
}

/// A place to store tables. It is shown without its password.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Database {
    /// A file, for one server.
    Sqlite(PathBuf),
    /// A `postgres://` URL, for any number of servers.
    Postgres(String),
}

impl FromStr for Database {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Database, Infallible> {
        let scheme = text.trim().split_once("://").map(|(scheme, _)| scheme.to_lowercase());
        Ok(match scheme.as_deref() {
            Some("postgres" | "postgresql") => Database::Postgres(text.trim().to_owned()),
            _ => Database::Sqlite(text.into()),
        })
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Database::Sqlite(path) => write!(f, "{}", path.display()),
            Database::Postgres(url) => match Url::parse(url) {
                Ok(url) => write!(f, "postgres://{}{}", url.host_str().unwrap_or(""), url.path()),
                Err(_) => f.write_str("postgres://…"),
            },
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// An `http` or `https` address, which may have a path: `https://example.org/games/misere`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    pub(crate) origin: String,
    /// Empty, or a path with no slash at its end.
    pub(crate) prefix: String,
}

impl FromStr for PublicUrl {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<PublicUrl, SetupError> {
        let url = Url::parse(text).map_err(|_| SetupError::PublicUrl)?;
        let plain = url.query().is_none() && url.fragment().is_none() && url.username().is_empty();
        // The prefix becomes a cookie's path, which a semicolon would end.
        if !plain || !matches!(url.scheme(), "http" | "https") || url.path().contains(';') {
            return Err(SetupError::PublicUrl);
        }
        let prefix = url.path().trim_end_matches('/').to_owned();
        Ok(PublicUrl { origin: url.origin().ascii_serialization(), prefix })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.prefix)
    }
}
