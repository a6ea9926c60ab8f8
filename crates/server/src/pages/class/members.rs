//! The teacher's list of members, with the class's settings. It is not live, so nothing moves under
//! a press.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::MAX_TITLE_CHARS;

use super::form::ClassForm;
use super::labels::Labels;
use super::load_as_teacher;
use crate::http::{Form, Result, Shared};
use crate::ids::ClassId;
use crate::pages::Page;

#[derive(Template)]
#[template(path = "class/members.html")]
struct MembersPage<'a> {
    page: &'a Page,
    title: String,
    class: Labels<'a>,
}

pub async fn show(State(app): Shared, page: Page, id: ClassId) -> Result<Response> {
    let row = load_as_teacher(&app, &page, id).await?.stored();
    let class = Labels { page: &page, id, row: &row };
    page.render(&MembersPage { page: &page, title: page.say("class-members"), class })
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Form(form): Form<ClassForm>,
) -> Result<Response> {
    match form.submit(&app, &page, id, "/members").await {
        Ok(response) => Ok(response),
        Err(error) => show(State(app), page.with_error(error), id).await,
    }
}
