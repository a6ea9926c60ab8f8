//! The language switch. Nothing else saves a choice of language.

use axum::extract::State;
use axum::http::header::SET_COOKIE;
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use misere_words::Language;
use serde::Deserialize;

use crate::http::{LANGUAGE_COOKIE, Query, Shared, Visit};
use crate::service::LONGEST_COOKIE;

pub const ROUTE: &str = "/language";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Switch {
    /// The route to return to, with its query.
    pub back: String,
    pub to: String,
}

/// Returns the link that shows the current page in another language, by way of `switch_route`.
pub fn link(visit: &Visit, switch_route: &str, to: Language) -> String {
    let back = match (&*visit.route, &*visit.query) {
        // These routes have no page to return to.
        ("/forget" | ROUTE, _) => "/".to_owned(),
        ("/tournaments" | "/activities", _) => "/classes".to_owned(),
        (route, "") => route.to_owned(),
        (route, query) => format!("{route}?{query}"),
    };
    let query = serde_urlencoded::to_string([("back", back.as_str()), ("to", to.code())]);
    visit.site.path(&format!("{switch_route}?{}", query.unwrap_or_default()))
}

/// Adds `lang=` to a link, which overrides the visitor's saved language.
pub fn with_language(link: &str, language: Language) -> String {
    let (address, fragment) = link.split_at(link.find('#').unwrap_or(link.len()));
    let separator = if address.contains('?') { '&' } else { '?' };
    format!("{address}{separator}lang={}{fragment}", language.code())
}

pub async fn switch(State(app): Shared, visit: Visit, Query(switch): Query<Switch>) -> Response {
    let route = if is_local(&switch.back) { &switch.back } else { "/" };
    let mut back = visit.site.path(route);
    let Some(language) = Language::from_tag(&switch.to) else {
        return Redirect::to(&back).into_response();
    };
    // If the cookie will not be set, or may be blocked, the address must carry the language.
    if visit.cross_site || !visit.sent_cookie {
        back = with_language(&back, language);
    }
    // A position's last dot would be cut off if the address were pasted into a chat.
    if let Some(rest) = back.strip_suffix('.') {
        back = format!("{rest}%2E");
    }
    let browser = visit.cookie.as_ref().filter(|_| !visit.cross_site);
    if let Some((notifications, browser)) = app.service.notifications.as_ref().zip(browser)
        && let Err(error) = notifications.change_language(browser.key(), language).await
    {
        error.log();
    }
    let cookie = visit.site.cookie(LANGUAGE_COOKIE, language.code(), Some(LONGEST_COOKIE));
    let saved = (!visit.cross_site).then_some((SET_COOKIE, cookie));
    (AppendHeaders(saved), Redirect::to(&back)).into_response()
}

/// Checks that a redirect to `route` stays on this site. Browsers read `//` and `/\` as the start
/// of another host, and skip tabs and line breaks.
fn is_local(route: &str) -> bool {
    let leaves = route.starts_with("//") || route.starts_with("/\\");
    route.starts_with('/') && !leaves && !route.contains(char::is_control)
}
