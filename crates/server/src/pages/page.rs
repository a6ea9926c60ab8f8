//! What every page has: its reader, its language and its frame.

use askama::Template;
use axum::extract::{FromRequestParts, Request};
use axum::http::header::{SET_COOKIE, UPGRADE};
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};
use misere_words::Language;

use super::assets;
use crate::error::{Error, Result};
use crate::http::{LANGUAGE_COOKIE, SECRET_COOKIE, Site, Visit};
use crate::ids::{Key, Secret};
use crate::service::Holder;

#[derive(Clone)]
pub struct Page {
    pub visit: Visit,
    /// What was wrong with the reader's last request.
    pub error: Option<Error>,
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

    pub fn holder(&self) -> Result<Holder> {
        self.key().map(Holder::Browser).ok_or(Error::NotSeated)
    }

    pub fn say(&self, key: &str) -> String {
        self.language().say(key)
    }

    pub fn link(&self, route: &str) -> String {
        self.site().path(route)
    }

    pub fn asset(&self, path: &str) -> String {
        self.link(&assets::route(path))
    }

    /// The one that the switch leads to: the next in turn.
    pub fn other_language(&self) -> Language {
        Language::ALL[(self.language() as usize + 1) % Language::ALL.len()]
    }

    /// This page in the other language.
    pub fn translation(&self) -> String {
        let query = &self.visit.query;
        let separator = if query.is_empty() { "" } else { "&" };
        format!("?{query}{separator}lang={}", self.other_language().code())
    }

    pub fn alert(&self) -> String {
        self.error.as_ref().map(|error| error.message(self.language())).unwrap_or_default()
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
        let html = Html(template.render()?);
        Ok(match self.error.clone() {
            Some(error) => (error.status(), axum::Extension(error), html).into_response(),
            None => html.into_response(),
        })
    }
}

impl<S: Sync> FromRequestParts<S> for Page {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Page> {
        Ok(Page { visit: Visit::from_request_parts(parts, state).await?, error: None })
    }
}

/// Gives a new browser its secret, and renews the cookies of a known one.
pub async fn keep_cookies(mut visit: Visit, mut request: Request, next: Next) -> Response {
    // Another site's socket comes without its cookie, and a new one would replace that.
    if request.headers().contains_key(UPGRADE) && visit.cross_site {
        return Error::CrossSite.into_response();
    }
    let secret = visit.cookie.get_or_insert_with(Secret::random).clone();
    request.extensions_mut().insert(visit.clone());
    let mut response = next.run(request).await;

    // A handler replaces the secret by leaving another one on its response.
    let secret = response.extensions_mut().remove::<Secret>().unwrap_or(secret);
    let language = visit.language_chosen.then_some((LANGUAGE_COOKIE, visit.language.code()));
    for (name, value) in [(SECRET_COOKIE, secret.reveal())].into_iter().chain(language) {
        if let Ok(cookie) = visit.site.cookie(name, value).parse() {
            response.headers_mut().append(SET_COOKIE, cookie);
        }
    }
    response
}
