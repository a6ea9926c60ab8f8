//! The pages. The server draws each one whole, and each works without JavaScript.

mod assets;
mod board;
mod clocks;
mod cookies;
mod diagram;
mod home;
mod language;
mod page;
mod problem;
mod share;
mod steps;
mod study;
mod table;

use std::sync::Arc;

use axum::middleware;
use axum::routing::{get, post};

use self::page::Page;
pub use self::problem::explain;
use self::study::{analysis, overview, puzzles, review, variants};
use crate::http::{App, Router};

pub fn router(app: &Arc<App>) -> Router {
    Router::new()
        .route("/", get(home::show).post(home::create))
        .route("/forget", post(home::forget))
        .route("/t/{id}", get(table::show).post(table::act))
        .route("/t/{id}/games", get(table::games))
        .route("/t/{id}/device", get(table::devices::explain).post(table::devices::issue))
        .route("/t/{id}/resume", get(table::devices::ask).post(table::devices::redeem))
        .route("/t/{id}/games/{number}", get(review::played))
        .route("/review", get(review::pasted))
        .route("/analysis", get(analysis::show).post(analysis::import))
        .route("/puzzles", get(puzzles::show))
        .route("/variants", get(overview::show))
        .route("/variants/{name}", get(variants::show))
        .route_layer(middleware::from_fn_with_state(app.clone(), cookies::keep))
        .route(language::ROUTE, get(language::switch).post(home::translate))
        .route("/t/{id}/live", get(table::live))
        .route("/t/{id}/notice", get(table::notice::frame))
        .route("/t/{id}/notice/live", get(table::notice::live))
        .route("/t/{id}/preview.png", get(table::preview))
        .route("/assets/{fingerprint}/{*path}", get(assets::show))
        .route("/favicon.ico", get(assets::favicon))
}
