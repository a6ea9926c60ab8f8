//! What every page has: its reader, its language and its frame.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Redirect, Response};
use misere_words::Language;

use super::place::Place;
use super::public::PublicPage;
use super::{assets, language};
use crate::http::{Error, Result, Site, Visit};
use crate::ids::{Key, Secret};
use crate::service::Holder;

#[derive(Clone)]
pub struct Page {
    pub visit: Visit,
    /// What was wrong with the reader's last request.
    pub error: Option<Error>,
}

/// Hashes everything that a template can read, so that no reader gets another's cached part.
impl Hash for Page {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Visit { site, language, language_in_query, cookie, route, query, config, .. } =
            &self.visit;
        (site, language, language_in_query, route, query).hash(state);
        (cookie.as_ref().map(Secret::reveal), self.alert(), Arc::as_ptr(config)).hash(state);
    }
}

impl Page {
    pub fn language(&self) -> Language {
        self.visit.language
    }

    pub fn site(&self) -> &Site {
        &self.visit.site
    }

    pub fn key(&self) -> Option<Key> {
        self.visit.cookie.as_ref().map(Secret::key)
    }

    /// Returns the browser as a seat's future holder. Fails if the browser sent no cookie.
    pub fn holder(&self) -> Result<Holder> {
        Ok(Holder::Browser(self.secret()?.key()))
    }

    /// Returns the browser's secret. Fails if the browser sent no cookie.
    pub fn secret(&self) -> Result<&Secret> {
        let sent = self.visit.cookie.as_ref().filter(|_| self.visit.sent_cookie);
        sent.ok_or_else(|| self.missing_cookie())
    }

    /// Says why a post came without a cookie.
    pub fn missing_cookie(&self) -> Error {
        // A cookie for an https address is not kept on plain http.
        match self.visit.has_other_origin && self.visit.config.public_url.is_some() {
            true => Error::WrongAddress(self.site().absolute(&self.link("/"))),
            false => Error::NoCookie,
        }
    }

    pub fn say(&self, key: &str) -> String {
        self.language().say(key)
    }

    pub fn link(&self, route: &str) -> String {
        self.site().path(route)
    }

    /// Adds `?lang=` to a link or a form's action, if this page's own address has it.
    pub fn onward(&self, link: &str) -> String {
        if self.visit.language_in_query {
            language::with_language(link, self.language())
        } else {
            link.to_owned()
        }
    }

    /// Sends the reader on to a link, in this page's language.
    pub fn redirect(&self, link: &str) -> Response {
        Redirect::to(&self.onward(link)).into_response()
    }

    /// A random value that tells one copy of a form from another.
    pub fn nonce(&self) -> String {
        format!("{:016x}", rand::random::<u64>())
    }

    pub fn asset(&self, path: &str) -> String {
        self.link(&assets::route(path))
    }

    /// The link that switches this page to another language.
    pub fn translation(&self, switch_route: &str, language: &Language) -> String {
        language::link(&self.visit, switch_route, *language)
    }

    pub fn place(&self) -> Option<Place> {
        Place::of(&self.visit.route)
    }

    pub fn site_name(&self) -> &str {
        self.visit.config.site_name.trim()
    }

    pub fn offers_notifications(&self) -> bool {
        self.visit.config.push
    }

    /// The page's entry in the sitemap, if search engines may list it.
    pub fn public(&self) -> Option<&'static PublicPage> {
        PublicPage::at(&self.visit.route).filter(|_| self.error.is_none())
    }

    pub fn alert(&self) -> String {
        match &self.error {
            // The parser's words are for programmers, and only in English.
            Some(Error::Malformed(_)) => self.say("error-malformed-page"),
            Some(error) => error.message(self.language()),
            None => String::new(),
        }
    }

    pub fn version(&self) -> String {
        match env!("MISERE_SHORT_COMMIT") {
            "" => format!("v{}", env!("CARGO_PKG_VERSION")),
            commit => format!("v{} · {commit}", env!("CARGO_PKG_VERSION")),
        }
    }

    /// The same page, showing what went wrong.
    pub fn with_error(self, error: Error) -> Page {
        Page { error: Some(error), ..self }
    }

    pub fn render(&self, template: &impl Template) -> Result<Response> {
        Ok(self.respond(template.render()?))
    }

    pub fn respond(&self, html: String) -> Response {
        // The fingerprint tells a script whether a deploy has made it outdated.
        let html = ([("misere-assets", assets::FINGERPRINT.as_str())], Html(html));
        match self.error.clone() {
            Some(error) => (error.status(), axum::Extension(error), html).into_response(),
            None => html.into_response(),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Page {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Page> {
        Ok(Page { visit: Visit::from_request_parts(parts, state).await?, error: None })
    }
}
