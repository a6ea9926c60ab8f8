//! The routes that a page of any site may call. None of them acts for a credential.

use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    ACCESS_CONTROL_EXPOSE_HEADERS, ACCESS_CONTROL_MAX_AGE,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::routing::options;

use crate::http::Router;

const OPEN_ROUTES: [&str; 3] = ["/api/v1/analysis", "/api/v1/review", "/api/v1/openapi.json"];

pub fn is_open_to_all(route: &str) -> bool {
    OPEN_ROUTES.contains(&route)
}

/// Lets any page read the answer.
pub fn open_to_all(headers: &mut HeaderMap) {
    headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    headers.insert(ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static("retry-after"));
}

/// A browser asks first whether it may send JSON.
pub fn with_preflights(router: Router) -> Router {
    let preflight = async || {
        let headers = [
            (ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
            (ACCESS_CONTROL_ALLOW_HEADERS, "content-type"),
            (ACCESS_CONTROL_MAX_AGE, "86400"),
        ];
        (StatusCode::NO_CONTENT, headers)
    };
    OPEN_ROUTES.iter().fold(router, |router, route| router.route(route, options(preflight)))
}
