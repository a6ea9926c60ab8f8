//! The steps that every request goes through before and after its handler.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use http_body_util::LengthLimitError;
use hyper::body::Incoming;
use tokio_util::sync::CancellationToken;
use tower::{Layer, ServiceExt, service_fn};

use super::pasted;
use crate::http::{
    App, CLIENT_TIMEOUT, EMBED_ROUTE, Error, Limit, MAX_MESSAGE_BYTES, Result, Visit,
};
use crate::{api, pages};

/// Ends in `connect-src`, so that the origin of the site's sockets can be added.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; frame-src 'self'; manifest-src 'self'; worker-src 'self'; form-action 'self'; \
    base-uri 'none'; frame-ancestors 'none'; connect-src 'self'";

/// Turns a request into its response, and counts and logs the response.
pub async fn respond(
    app: Arc<App>,
    router: Router,
    peer: IpAddr,
    hung_up: CancellationToken,
    mut request: Request<Incoming>,
) -> Response {
    if let Some(repaired) = repaired_uri(&app, &request) {
        *request.uri_mut() = repaired;
    }
    let visit = Visit::new(&app.config, peer, hung_up, request.uri(), request.headers());
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let request = request.map(Body::new);
    let mut response = if api::cors::allows_any_origin(&visit.route) {
        let service = service_fn(|request| {
            handle(&app, router.clone(), &visit, request).map(Ok::<_, Infallible>)
        });
        api::cors::layer().layer(service).oneshot(request).await.into_response()
    } else {
        handle(&app, router, &visit, request).await
    };
    add_security_headers(response.headers_mut(), &visit);
    let status = response.status().as_u16();
    app.metrics.responses(status).inc();
    // The rest of such a path may be a personal code.
    let path = if visit.route.starts_with("/join/") { "/join/…" } else { uri.path() };
    tracing::debug!(%method, path, status, "answered");
    response
}

/// Checks and routes a request, and turns an error into a page or JSON.
async fn handle(app: &App, router: Router, visit: &Visit, request: Request) -> Response {
    let uri = request.uri().clone();
    let mut response = match prepare(app, visit, request).await {
        Ok(request) => route(app, router, request).await,
        Err(error) => error.into_response(),
    };
    if let Some(error) = response.extensions_mut().remove::<Error>() {
        let path = visit.site.local_path(uri.path()).unwrap_or(uri.path());
        app.record_error(&error);
        complete_error_response(&error, visit, path, &mut response);
    }
    response
}

/// Repairs a page's address that a chat app has damaged, or that was typed with capitals. API
/// addresses are never changed.
fn repaired_uri(app: &App, request: &Request<Incoming>) -> Option<Uri> {
    let uri = request.uri();
    let prefix = app.config.public_url.as_ref().map_or("", |url| &url.prefix);
    let (typed_prefix, route) = uri.path().split_at_checked(prefix.len())?;
    let is_page = typed_prefix.eq_ignore_ascii_case(prefix) && !route.starts_with("/api/");
    if !request.method().is_safe() || !is_page {
        return None;
    }
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    let address = format!("{prefix}{}{query}", route.to_ascii_lowercase());
    pasted::repair(&address).unwrap_or(address).parse().ok()
}

/// Calls the request's handler. A request that may write runs in its own task, so that a broken
/// connection cannot cancel it between storing a change and announcing the change.
async fn route(app: &App, router: Router, request: Request) -> Response {
    if request.method().is_safe() {
        return router.oneshot(request).await.into_response();
    }
    let answered = app.tasks.spawn(router.oneshot(request)).await;
    answered.map_err(|cause| Error::Internal(cause.to_string())).into_response()
}

/// Applies the limit on requests, refuses cross-site posts, strips the path prefix and reads the
/// whole body.
async fn prepare(app: &App, visit: &Visit, request: Request) -> Result<Request> {
    let (mut parts, body) = request.into_parts();
    if parts.uri.path() == "/healthz" || &*visit.route == "/healthz" {
        // A limit of its own, so that a probe which shares an address with visitors is not refused.
        app.limits.check(Limit::HealthChecks, visit.client)?;
    } else if !visit.route.starts_with("/assets/") {
        app.limits.check_request(visit.client)?;
    }
    if !parts.method.is_safe() && visit.cross_site && !api::cors::allows_any_origin(&visit.route) {
        return Err(Error::CrossSite);
    }
    // A load balancer's probe need not know the prefix.
    if parts.uri.path() != "/healthz" {
        let path = visit.site.local_path(parts.uri.path()).ok_or(Error::NoPage)?;
        let query = parts.uri.query().map(|query| format!("?{query}")).unwrap_or_default();
        parts.uri = Uri::try_from(format!("{path}{query}")).map_err(|_| Error::NoPage)?;
    }
    let body = read_body(body, &visit.hung_up).await?;
    parts.extensions.insert(visit.clone());
    Ok(Request::from_parts(parts, body.into()))
}

async fn read_body(body: Body, hung_up: &CancellationToken) -> Result<Bytes> {
    if body.size_hint().lower() > MAX_MESSAGE_BYTES as u64 {
        return Err(Error::TooLarge);
    }
    let cut_short = || Error::malformed("its body is cut short, or badly chunked");
    tokio::select! {
        biased;
        read = axum::body::to_bytes(body, MAX_MESSAGE_BYTES) => read.map_err(|cause| {
            if cause.into_inner().is::<LengthLimitError>() { Error::TooLarge } else { cut_short() }
        }),
        () = hung_up.cancelled() => Err(cut_short()),
        () = tokio::time::sleep(CLIENT_TIMEOUT) => Err(Error::TooSlow),
    }
}

/// Adds an error's headers, and its page or JSON unless the handler has already drawn a body.
fn complete_error_response(error: &Error, visit: &Visit, path: &str, response: &mut Response) {
    if response.body().is_end_stream() {
        let (explained, body) = if path.starts_with("/api/") || path == "/healthz" {
            api::explain(error, visit.language).into_parts()
        } else {
            pages::explain(error, visit).into_parts()
        };
        response.headers_mut().remove(header::CONTENT_LENGTH);
        response.headers_mut().extend(explained.headers);
        *response.body_mut() = body;
    }
    if let Some(seconds) = error.retry_after() {
        response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
    }
    if matches!(error, Error::NoToken) {
        response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
}

/// Returns the policy with the site's own sockets named, since Safari 15 does not count them as
/// `'self'`. Returns `None` for a host that a policy cannot name, such as an IPv6 address.
fn policy_with_sockets(origin: &str) -> Option<HeaderValue> {
    let (scheme, host) = origin.split_once("://")?;
    // The host may come from the request, and must not add anything else to the policy.
    if !host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c)) {
        return None;
    }
    let policy = match scheme {
        "https" => format!("{CONTENT_SECURITY_POLICY} wss://{host}"),
        // A proxy may have added TLS without our knowing.
        _ => format!("{CONTENT_SECURITY_POLICY} ws://{host} wss://{host}"),
    };
    policy.try_into().ok()
}

fn add_security_headers(headers: &mut HeaderMap, visit: &Visit) {
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert_with(|| {
        let policy = match &*visit.route {
            EMBED_ROUTE => {
                CONTENT_SECURITY_POLICY.replace("frame-ancestors 'none'; ", "").try_into().ok()
            }
            _ => policy_with_sockets(visit.site.origin()),
        };
        policy.unwrap_or(HeaderValue::from_static(CONTENT_SECURITY_POLICY))
    });
    for (name, value) in [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // With `no-referrer`, browsers would also hide the Origin of our own forms.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
}
