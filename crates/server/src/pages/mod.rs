//! The pages. The server draws each one whole, and each works without JavaScript.

mod assets;
mod board;
mod class;
mod clocks;
mod cookies;
mod door;
mod exercise;
mod home;
mod install;
mod language;
mod levels;
mod list;
mod live;
mod notice;
mod notifications;
mod page;
mod personal_code;
mod picture;
mod place;
mod positions;
mod privacy;
mod private_link;
mod problem;
mod public;
mod saved;
mod share;
mod steps;
mod study;
mod table;
mod teaching;
mod tournament;

use std::sync::Arc;

use axum::middleware;
use axum::routing::{get, post};

use self::page::Page;
pub use self::problem::explain;
use self::study::{
    analysis, attempts, course, days, hub, overview, practice, puzzles, review, sets, variants,
};
use self::table::SeatLinks;
use self::tournament::OrganiserLinks;
use crate::http::{App, EMBED_ROUTE, Router};

pub fn router(app: &Arc<App>) -> Router {
    let closed_during_match = Router::new()
        .route("/t/{id}/games/{number}", get(review::played).post(review::played))
        .route("/review", get(review::pasted).post(review::pasted))
        .route("/analysis", get(analysis::show).post(analysis::import))
        .route(analysis::LANGUAGE_ROUTE, post(analysis::translate))
        .route("/puzzles", get(puzzles::show).post(puzzles::show))
        .route(practice::ROUTE, get(practice::next).post(practice::next))
        .route(sets::ROUTE, get(sets::show).post(sets::show))
        .route(sets::PRINT_ROUTE, get(sets::print))
        .route(sets::editor::ROUTE, get(sets::editor::show))
        .route("/lessons", get(course::list))
        .route("/lessons/{name}", get(course::show).post(course::show))
        .route("/variants", get(overview::show))
        .route("/tournaments/{id}/lesson", get(tournament::pitfalls).post(tournament::pitfalls))
        .merge(class::homework_routes())
        .route_layer(middleware::from_fn_with_state(app.clone(), tournament::refuse_during_match));
    Router::new()
        .route("/", get(home::show).post(home::create))
        .route("/forget", post(home::forget))
        .route("/t/{id}", get(table::show).post(table::act))
        .route("/t/{id}/games", get(table::games))
        .merge(private_link::routes::<SeatLinks>())
        .merge(class::routes())
        .route(hub::ROUTE, get(hub::show).post(practice::choose))
        .route("/puzzles/days", get(days::show))
        .route("/attempts", post(attempts::store))
        .merge(private_link::progress_routes())
        .route("/tournaments/{id}", get(tournament::show).post(tournament::act))
        .route("/tournaments/{id}/players", get(tournament::manage))
        .route("/tournaments/{id}/games", get(tournament::games))
        .merge(private_link::routes::<OrganiserLinks>())
        .merge(closed_during_match)
        .route("/variants/{name}", get(variants::show))
        .route("/privacy", get(privacy::show))
        .route_layer(middleware::from_fn_with_state(app.clone(), notice::check_for_rows))
        .route_layer(middleware::from_fn_with_state(app.clone(), cookies::keep))
        .route(EMBED_ROUTE, get(sets::show).post(sets::show))
        .route(language::ROUTE, get(language::switch).post(home::translate))
        .merge(class::live_routes())
        .route("/tournaments/{id}/live", get(tournament::live))
        .route("/tournaments/{id}/device/live", get(private_link::live::<OrganiserLinks>))
        .route("/t/{id}/device/live", get(private_link::live::<SeatLinks>))
        .route("/t/{id}/live", get(table::live))
        .route("/notice", get(notice::frame))
        .route("/notice/live", get(notice::live))
        .route("/t/{id}/preview.png", get(table::preview))
        .route("/lists", get(home::lists))
        .route("/notifications/key", get(notifications::key))
        .route("/notifications/on", post(notifications::turn_on))
        .route("/notifications/renew", post(notifications::renew))
        .route("/notifications/off", post(notifications::turn_off))
        .route("/robots.txt", get(public::robots))
        .route("/sitemap.xml", get(public::sitemap))
        .route("/preview.png", get(public::preview))
        .route("/manifest.webmanifest", get(install::manifest))
        .route("/icons/{file}", get(install::icon))
        .route("/offline", get(install::offline))
        .route("/worker.js", get(assets::worker))
        .route("/assets/{fingerprint}/{*path}", get(assets::show))
        .route("/favicon.ico", get(assets::favicon))
}
