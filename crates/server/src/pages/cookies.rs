//! Gives a browser its secret, and keeps its cookies from running out.

use axum::extract::{Request, State};
use axum::http::header::{SET_COOKIE, UPGRADE};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::http::{App, Error, RENEWED_COOKIE, SECRET_COOKIE, Shared, Visit};
use crate::ids::Secret;

/// As long as browsers allow.
pub const LASTING_DAYS: i64 = 400;
/// The secret is set again only this often. If every answer set it, a late one could bring back a
/// secret that the browser has just forgotten.
const RENEWAL_DAYS: i64 = 30;

pub async fn keep(
    State(app): Shared,
    mut visit: Visit,
    mut request: Request,
    next: Next,
) -> Response {
    // Another site's socket comes without its cookie, and a new one would replace that.
    if request.headers().contains_key(UPGRADE) && visit.cross_site {
        return Error::CrossSite.into_response();
    }
    let secret_to_set = secret_to_set(&app, &visit, !request.method().is_safe()).await;
    let is_post_with_cookie = !request.method().is_safe() && visit.cookie.is_some();
    visit.cookie = secret_to_set.clone().or(visit.cookie);
    request.extensions_mut().insert(visit.clone());
    let mut response = next.run(request).await;

    // A refused post has taken no seat. If it is a late one, its cookie would replace a newer.
    let was_refused = response.status().is_client_error();
    let secret_to_set = secret_to_set.filter(|_| !(is_post_with_cookie && was_refused));
    // A handler replaces the secret by leaving another one on its response.
    let secret_to_set = response.extensions_mut().remove::<Secret>().or(secret_to_set);
    let mut set = |name, value, days| {
        if let Ok(cookie) = visit.site.cookie(name, value, days).parse() {
            response.headers_mut().append(SET_COOKIE, cookie);
        }
    };
    if let Some(secret) = &secret_to_set {
        set(SECRET_COOKIE, secret.reveal(), LASTING_DAYS);
        set(RENEWED_COOKIE, "1", RENEWAL_DAYS);
    }
    response
}

/// A new secret for a browser that has none or a forgotten one, or its own if that is due.
async fn secret_to_set(app: &App, visit: &Visit, may_take_a_seat: bool) -> Option<Secret> {
    let Some(secret) = &visit.cookie else { return Some(Secret::random()) };
    if visit.cookie_is_fresh && !may_take_a_seat {
        return None;
    }
    match app.service.browsers.is_forgotten(secret.key()).await {
        Ok(true) => Some(Secret::random()),
        Ok(false) if !visit.cookie_is_fresh => Some(secret.clone()),
        // If the database is down, the handler says so.
        Ok(false) | Err(_) => None,
    }
}
