//! Gives a browser its secret. The cookie lasts only once something is stored for it.

use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::header::{SET_COOKIE, UPGRADE};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::http::{App, Error, RENEWED_COOKIE, SECRET_COOKIE, Shared, Visit};
use crate::ids::Secret;
use crate::service::LONGEST_COOKIE;

/// A lasting secret is set again only this often. If every answer set it, a late one could bring
/// back a secret that the browser has just forgotten.
const RENEWAL: Duration = Duration::from_secs(30 * 24 * 60 * 60);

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
    let is_post = !request.method().is_safe();
    let new_secret = needs_new_secret(&app, &visit, is_post).await.then(Secret::random);
    let is_post_with_cookie = is_post && visit.cookie.is_some();
    visit.cookie = new_secret.clone().or(visit.cookie);
    request.extensions_mut().insert(visit.clone());
    let mut response = next.run(request).await;

    // A refused post has taken no seat. If it is a late one, its cookie would replace a newer.
    if is_post_with_cookie && response.status().is_client_error() {
        return response;
    }
    // A handler replaces the secret by leaving another one on its response.
    let new_secret = response.extensions_mut().remove::<Secret>().or(new_secret);
    let is_new = new_secret.is_some();
    let is_due = is_new || !visit.cookie_is_fresh;
    let Some(secret) = new_secret.or(visit.cookie).filter(|_| is_due) else { return response };
    // Reading stores nothing for a new secret. If the database cannot tell, a post may have.
    let is_lasting = (is_post || !is_new)
        && app.service.browsers.is_known(secret.key()).await.unwrap_or(is_post);

    let mut set = |name, value, lifetime| {
        if let Ok(cookie) = visit.site.cookie(name, value, lifetime).parse() {
            response.headers_mut().append(SET_COOKIE, cookie);
        }
    };
    if is_lasting {
        set(SECRET_COOKIE, secret.reveal(), Some(LONGEST_COOKIE));
        set(RENEWED_COOKIE, "1", Some(RENEWAL));
    } else if is_new {
        set(SECRET_COOKIE, secret.reveal(), None);
        if visit.cookie_is_fresh {
            set(RENEWED_COOKIE, "", Some(Duration::ZERO));
        }
    }
    response
}

/// Whether the browser has none, or a forgotten one.
async fn needs_new_secret(app: &App, visit: &Visit, may_take_a_seat: bool) -> bool {
    let Some(secret) = &visit.cookie else { return true };
    if visit.cookie_is_fresh && !may_take_a_seat {
        return false;
    }
    // If the database is down, the handler says so.
    app.service.browsers.is_forgotten(secret.key()).await.unwrap_or(false)
}
