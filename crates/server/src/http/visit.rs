//! Finds out who sent a request, from where and in which language.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};
use cookie::Cookie;
use misere_words::Language;
use tokio_util::sync::CancellationToken;

use super::language::negotiate;
use super::{Error, Site};
use crate::ids::{Client, Secret};
use crate::service::{Calendar, Requester};
use crate::setup::{Config, PublicUrl};

pub const SECRET_COOKIE: &str = "misere";
pub const RENEWED_COOKIE: &str = "misere-renewed";
pub const LANGUAGE_COOKIE: &str = "misere-lang";
/// The minutes by which the reader's clock is ahead of UTC. A script sets it.
const ZONE_COOKIE: &str = "misere-zone";
/// The page for frames on other sites. It reads and sets no cookie.
pub const EMBED_ROUTE: &str = "/embed";

/// What handlers need to know about a request and its sender.
#[derive(Clone)]
pub struct Visit {
    pub config: Arc<Config>,
    pub client: Client,
    /// Cancelled if the client closes its side of the connection.
    pub hung_up: CancellationToken,
    pub site: Site,
    pub language: Language,
    pub calendar: Calendar,
    /// Whether `?lang=` chose the language.
    pub language_in_query: bool,
    /// The path without the site's prefix, or `/` if the path is outside the prefix.
    pub route: Arc<str>,
    /// The query without `lang`.
    pub query: Arc<str>,
    /// The browser's secret. Pages generate a new one if the request had none.
    pub cookie: Option<Secret>,
    /// Whether the request carried a secret. A newly generated secret may never be sent back.
    pub sent_cookie: bool,
    /// Whether the secret's cookie was set recently enough to need no renewal.
    pub cookie_is_fresh: bool,
    /// Whether a browser sent the request on behalf of another site's page.
    pub cross_site: bool,
    /// Whether the request has a header that browsers add to every post and other programs do not.
    pub is_browser: bool,
    /// Whether the request was posted from a page that was not opened at the site's own address.
    pub has_other_origin: bool,
    /// Whether the browser is known to have no running class or timed game, apart from its page's own.
    pub has_nothing_running: bool,
}

impl Visit {
    pub fn new(
        config: &Arc<Config>,
        peer: IpAddr,
        hung_up: CancellationToken,
        uri: &Uri,
        headers: &HeaderMap,
    ) -> Visit {
        let trusted = |ip| config.trusts(ip);
        let site = Site::new(config.public_url.clone().unwrap_or_else(|| {
            let origin = request_origin(headers, trusted(peer) || is_local(peer), config.listen);
            PublicUrl { origin, prefix: String::new() }
        }));

        let route = site.local_path(uri.path()).unwrap_or("/");
        let cookie = |name| cookie(headers, name).filter(|_| route != EMBED_ROUTE);
        let zone = cookie(ZONE_COOKIE).and_then(|minutes| Calendar::new(minutes.parse().ok()?));

        let pairs = uri.query().unwrap_or_default().split('&').filter(|pair| !pair.is_empty());
        let (from_query, rest): (Vec<_>, Vec<_>) =
            pairs.partition(|pair| pair.starts_with("lang="));
        let from_query =
            from_query.last().and_then(|pair| Language::from_tag(pair.strip_prefix("lang=")?));
        // Scripts send their page's language, since another tab may have changed the cookie. A
        // socket cannot set a header.
        let from_socket = rest.iter().find_map(|pair| pair.strip_prefix("page-lang="));
        let from_script =
            || Language::from_tag(header_text(headers, "misere-language").or(from_socket)?);
        let from_cookie = || Language::from_tag(&cookie(LANGUAGE_COOKIE)?);
        let from_browser =
            || negotiate(header_text(headers, "accept-language").unwrap_or_default());

        // A cross-site WebSocket gets no credential, so it can only watch. A cross-site link keeps
        // its credential, so that players see their own seats.
        let cross_site = is_cross_site(headers, &site);
        let secret = cookie(SECRET_COOKIE).and_then(|secret| Secret::parse(&secret));

        Visit {
            config: config.clone(),
            client: find_client(peer, headers, trusted),
            language: from_query
                .or_else(from_script)
                .or_else(from_cookie)
                .unwrap_or_else(from_browser),
            language_in_query: from_query.is_some(),
            calendar: zone.unwrap_or_default(),
            route: route.into(),
            query: rest.join("&").into(),
            sent_cookie: secret.is_some(),
            cookie: secret.clone().filter(|_| !(cross_site && headers.contains_key("upgrade"))),
            cookie_is_fresh: cookie(RENEWED_COOKIE).is_some(),
            is_browser: headers.contains_key("origin") || headers.contains_key("sec-fetch-site"),
            has_other_origin: header_text(headers, "origin").is_some_and(|at| at != site.origin()),
            has_nothing_running: secret.is_none(),
            hung_up,
            cross_site,
            site,
        }
    }

    /// Identifies the request's client to the solver's queue.
    pub fn requester(&self) -> Requester<Client> {
        Requester { client: self.client, hung_up: self.hung_up.clone() }
    }
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Visit, Error> {
        parts.extensions.get().cloned().ok_or_else(|| Error::Internal("no visit".into()))
    }
}

fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    // Another program on the same host may have set a cookie that is not ASCII.
    let lines =
        headers.get_all("cookie").iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}

/// Returns the origin that the client used, as the `Host` header or a proxy reports it.
fn request_origin(headers: &HeaderMap, proxied: bool, listen: SocketAddr) -> String {
    let forwarded = |name| header_text(headers, name).filter(|_| proxied);
    let scheme = if forwarded("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let host = forwarded("x-forwarded-host").or(header_text(headers, "host"));
    match host.filter(|host| !host.contains('@') && host.parse::<Authority>().is_ok()) {
        Some(host) => format!("{scheme}://{host}"),
        None => format!("{scheme}://{listen}"),
    }
}

/// Finds the client: the last address in `X-Forwarded-For` that is not a trusted proxy's. The client
/// could have forged any earlier address in the list.
fn find_client(peer: IpAddr, headers: &HeaderMap, trusted: impl Fn(IpAddr) -> bool) -> Client {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut hops = hops.map_while(read_address);
    if !trusted(peer) {
        let reported = hops.next().filter(|_| is_local(peer));
        return reported.map_or(peer.into(), |address| Client::behind(peer, address));
    }
    let mut client = peer;
    while trusted(client)
        && let Some(address) = hops.next()
    {
        client = address;
    }
    client.into()
}

fn read_address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let address = hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()));
    address.ok().as_ref().map(IpAddr::to_canonical)
}

/// Whether the address is on this machine or a private network, where a proxy is likely to be.
fn is_local(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

/// Checks whether another site's page sent the request. Browsers send `Sec-Fetch-Site` only to
/// secure origins, and `Origin` with every post and socket. A request with neither header is not a
/// browser's post, so it cannot carry a cookie by accident.
fn is_cross_site(headers: &HeaderMap, site: &Site) -> bool {
    if let Some(relation) = headers.get("sec-fetch-site") {
        return relation != "same-origin" && relation != "none";
    }
    headers.get("origin").is_some_and(|origin| {
        let origin = origin.to_str().unwrap_or_default();
        let host = origin.split_once("://").map(|(_, host)| host);
        origin != site.origin() && (host.is_none() || host != header_text(headers, "host"))
    })
}
