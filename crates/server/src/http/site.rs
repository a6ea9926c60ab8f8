//! Builds the site's links and cookies, which depend on its origin and path prefix.

use std::sync::Arc;
use std::time::Duration;

use cookie::{Cookie, SameSite};
use url::{Host, Url};

use crate::ids::{ClassId, TableId, TournamentId};
use crate::setup::PublicUrl;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Site(Arc<PublicUrl>);

impl Site {
    pub fn new(url: PublicUrl) -> Site {
        Site(Arc::new(url))
    }

    pub fn origin(&self) -> &str {
        &self.0.origin
    }

    /// Returns the link to a route, such as `/variants`.
    pub fn path(&self, route: &str) -> String {
        format!("{}{route}", self.0.prefix)
    }

    /// Returns the link to a table, followed by `rest`, such as `/join`.
    pub fn table(&self, id: TableId, rest: &str) -> String {
        format!("{}/t/{id}{rest}", self.0.prefix)
    }

    pub fn tournament(&self, id: TournamentId, rest: &str) -> String {
        format!("{}/tournaments/{id}{rest}", self.0.prefix)
    }

    pub fn class(&self, id: ClassId, rest: &str) -> String {
        format!("{}/classes/{id}{rest}", self.0.prefix)
    }

    /// Adds the origin to a link, so that the link can be shared.
    pub fn absolute(&self, link: &str) -> String {
        format!("{}{link}", self.0.origin)
    }

    /// Strips the prefix and a trailing slash from a path. Returns `None` outside the prefix.
    pub fn local_path<'a>(&self, path: &'a str) -> Option<&'a str> {
        match path.strip_prefix(&self.0.prefix)? {
            "" | "/" => Some("/"),
            route => route.starts_with('/').then(|| route.strip_suffix('/').unwrap_or(route)),
        }
    }

    /// Checks whether the site's links work only on this machine.
    pub fn is_loopback(&self) -> bool {
        Url::parse(self.origin()).is_ok_and(|url| match url.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
            Some(Host::Ipv6(ip)) => ip.is_loopback() || ip.is_unspecified(),
            Some(Host::Domain(name)) => name == "localhost",
            None => false,
        })
    }

    /// Builds a `Set-Cookie` value. Without a `lifetime`, the cookie ends when the browser closes.
    pub fn cookie(&self, name: &str, value: &str, lifetime: Option<Duration>) -> String {
        let mut cookie = Cookie::build((name, value))
            .path(if self.0.prefix.is_empty() { "/" } else { &self.0.prefix })
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.origin().starts_with("https:"))
            .build();
        cookie.set_max_age(lifetime.and_then(|lifetime| lifetime.try_into().ok()));
        cookie.to_string()
    }
}
