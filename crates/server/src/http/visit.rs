//! Who is asking, from where and in which language.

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
use crate::service::Asker;
use crate::setup::{Config, PublicUrl};

pub const SECRET_COOKIE: &str = "misere";
pub const RENEWED_COOKIE: &str = "misere-renewed";
pub const LANGUAGE_COOKIE: &str = "misere-lang";

#[derive(Clone)]
pub struct Visit {
    pub config: Arc<Config>,
    pub client: Client,
    /// Cancelled if the client closes its side of the connection.
    pub hung_up: CancellationToken,
    pub site: Site,
    pub language: Language,
    /// The language was asked for by `?lang=`.
    pub language_in_query: bool,
    /// The path without the prefix, or the front page's if it lies outside.
    pub route: Arc<str>,
    /// The query without `lang`.
    pub query: Arc<str>,
    pub cookie: Option<Secret>,
    /// The request brought a secret. Otherwise a page's `cookie` is new, and may never be kept.
    pub sent_cookie: bool,
    /// The secret's cookie was set not long ago.
    pub cookie_is_fresh: bool,
    /// A browser sent this for a page of another site.
    pub cross_site: bool,
    /// It has a header that browsers add to every post, and other programs do not.
    pub is_browser: bool,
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
            let origin = own_origin(headers, trusted(peer), config.listen);
            PublicUrl { origin, prefix: String::new() }
        }));

        let pairs = uri.query().unwrap_or_default().split('&').filter(|pair| !pair.is_empty());
        let (asked, rest): (Vec<_>, Vec<_>) = pairs.partition(|pair| pair.starts_with("lang="));
        let asked = asked.last().and_then(|pair| Language::from_tag(pair.strip_prefix("lang=")?));
        // A page's script names the page's language, which another tab cannot change.
        let of_page = || Language::from_tag(text(headers, "misere-language")?);
        let saved = || Language::from_tag(&cookie(headers, LANGUAGE_COOKIE)?);
        let accepted = || negotiate(text(headers, "accept-language").unwrap_or_default());

        // A link from another site shows players their seats. A socket from one only watches.
        let cross_site = is_cross_site(headers, &site);
        let secret = cookie(headers, SECRET_COOKIE).and_then(|secret| Secret::parse(&secret));

        Visit {
            config: config.clone(),
            client: client(peer, headers, trusted).into(),
            language: asked.or_else(of_page).or_else(saved).unwrap_or_else(accepted),
            language_in_query: asked.is_some(),
            route: site.local_path(uri.path()).unwrap_or("/").into(),
            query: rest.join("&").into(),
            sent_cookie: secret.is_some(),
            cookie: secret.filter(|_| !(cross_site && headers.contains_key("upgrade"))),
            cookie_is_fresh: cookie(headers, RENEWED_COOKIE).is_some(),
            is_browser: headers.contains_key("origin") || headers.contains_key("sec-fetch-site"),
            hung_up,
            cross_site,
            site,
        }
    }

    pub fn asker(&self) -> Asker<Client> {
        Asker { client: self.client, hung_up: self.hung_up.clone() }
    }
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Visit, Error> {
        parts.extensions.get().cloned().ok_or_else(|| Error::Internal("no visit".into()))
    }
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    // Another program on the same host may have set a cookie that is not ASCII.
    let lines = headers.get_all("cookie").iter().map(|it| String::from_utf8_lossy(it.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
}

fn own_origin(headers: &HeaderMap, proxied: bool, listen: SocketAddr) -> String {
    let forwarded = |name| text(headers, name).filter(|_| proxied);
    let scheme = if forwarded("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let host = forwarded("x-forwarded-host").or(text(headers, "host"));
    match host.filter(|host| !host.contains('@') && host.parse::<Authority>().is_ok()) {
        Some(host) => format!("{scheme}://{host}"),
        None => format!("{scheme}://{listen}"),
    }
}

/// Each proxy appends the address that it saw, so the list is true from its end up to the first
/// address that is not a trusted proxy's. Anything before that is the client's own claim.
fn client(peer: IpAddr, headers: &HeaderMap, trusted: impl Fn(IpAddr) -> bool) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = peer;
    while trusted(client)
        && let Some(hop) = hops.next().and_then(|hop| str::from_utf8(hop).ok()).map(str::trim)
        && let Ok(ip) = hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip()))
    {
        client = IpAddr::to_canonical(&ip);
    }
    client
}

/// Browsers send `Sec-Fetch-Site` only to secure origins, and `Origin` with every post and
/// socket. A request with neither is not a browser's, and carries no cookie by accident.
fn is_cross_site(headers: &HeaderMap, site: &Site) -> bool {
    if let Some(relation) = headers.get("sec-fetch-site") {
        return relation != "same-origin" && relation != "none";
    }
    headers.get("origin").is_some_and(|origin| {
        let origin = origin.to_str().unwrap_or_default();
        let host = origin.split_once("://").map(|(_, host)| host);
        origin != site.origin() && (host.is_none() || host != text(headers, "host"))
    })
}
