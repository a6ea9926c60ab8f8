//! A class's pages, for its teacher, its members, a newcomer and the projector.

mod cards;
mod code;
mod form;
mod frame;
mod grid;
mod home;
mod homework;
mod labels;
mod link;
mod list;
mod member;
mod members;
mod projected;
mod question;
mod results;
mod screen;
mod start;
mod teacher;
mod year;

use std::sync::Arc;

use axum::routing::{get, post};

pub use self::list::ClassItem;
use super::{Page, private_link, teaching};
use crate::http::{App, Result, Router};
use crate::ids::ClassId;
use crate::service::{ClassRow, Live};

type LiveClass = Arc<Live<ClassRow>>;

pub fn routes() -> Router {
    Router::new()
        .route(list::ROUTE, get(list::show).post(list::create_class))
        .route("/tournaments", post(list::create_tournament))
        .route("/join", get(code::ask).post(code::enter))
        .route("/join/{code}", get(code::follow))
        .route(teaching::ROUTE, post(start::begin))
        .route("/classes/{id}", get(home::show).post(home::act))
        .route("/classes/{id}/screen", get(screen::show).post(screen::act))
        .route("/classes/{id}/ask", get(start::choose_questions))
        .route("/classes/{id}/homework", get(start::choose_homework))
        .route("/classes/{id}/members", get(members::show).post(members::act))
        .route("/classes/{id}/members/{member}", get(year::show).post(year::act))
        .route("/classes/{id}/cards", get(cards::show))
        .route("/classes/{id}/link", get(link::show).post(link::act))
        .route("/classes/{id}/results.csv", get(results::download))
        .merge(private_link::resume_routes::<link::TeacherLinks>())
}

/// These pages show the solver's reasons, and so are closed during a match.
pub fn homework_routes() -> Router {
    Router::new().route("/classes/{id}/homework/{number}", get(homework::show).post(homework::show))
}

pub fn live_routes() -> Router {
    Router::new()
        .route("/classes/{id}/live", get(home::live))
        .route("/classes/{id}/screen/live", get(screen::live))
}

/// Returns an up-to-date class. If the reader has a role in it, their address counts as a school's.
async fn load(app: &App, page: &Page, id: ClassId) -> Result<LiveClass> {
    let live = app.load_fresh::<ClassRow>(id, page.key()).await?;
    app.note_member(page.visit.client, &live, page.key());
    Ok(live)
}

/// As [`load`], but fails unless the reader is the teacher.
async fn load_as_teacher(app: &App, page: &Page, id: ClassId) -> Result<LiveClass> {
    let live = load(app, page, id).await?;
    live.stored().check_teacher(page.key())?;
    Ok(live)
}
