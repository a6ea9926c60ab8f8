//! The teacher's lasting private link.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_words::say;

use super::form::ClassForm;
use super::labels::Labels;
use super::load_as_teacher;
use crate::http::{Form, Result, Shared};
use crate::ids::ClassId;
use crate::pages::Page;
use crate::pages::private_link::{LinkPages, Texts};
use crate::pages::share::Share;
use crate::service::{ClassRow, lasting_link};

/// The page that redeems the link.
pub struct TeacherLinks;

impl LinkPages for TeacherLinks {
    type Row = ClassRow;

    const PATH: &'static str = "/classes";
    const TEXTS: &'static Texts = &Texts {
        device_help: "class-link-help",
        resume_title: "class-resume-title",
        resume_help: "class-resume-help",
        resume_button: "class-resume-button",
        back: "back-to-class",
        explains_steps: false,
    };
}

#[derive(Template)]
#[template(path = "class/link.html")]
struct LinkPage<'a> {
    page: &'a Page,
    title: String,
    class: Labels<'a>,
    /// Only the browser that made the link can show it.
    share: Option<Share>,
    devices_note: String,
}

pub async fn show(State(app): Shared, page: Page, id: ClassId) -> Result<Response> {
    let row = load_as_teacher(&app, &page, id).await?.stored();
    let secret = lasting_link(page.secret()?, id, &row.links);
    let link = secret.map(|secret| page.site().class(id, &format!("/resume#{}", secret.reveal())));
    page.render(&LinkPage {
        page: &page,
        title: page.say("class-link"),
        class: Labels { page: &page, id, row: &row },
        share: link.map(|link| Share::new(&page, "device-link", &link)),
        devices_note: say!(page.language(), "class-link-devices", count = row.teachers.len()),
    })
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Form(form): Form<ClassForm>,
) -> Result<Response> {
    match form.submit(&app, &page, id, "/link").await {
        Ok(response) => Ok(response),
        Err(error) => show(State(app), page.with_error(error), id).await,
    }
}
