//! Typing a code: a class's, to join it, or a personal one, to take one's place on this device.
//!
//! The forms are posts, so that a personal code stays out of a shared computer's history.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_words::say;
use serde::Deserialize;

use crate::http::{App, Form, Path, Query, Result, Shared, given};
use crate::pages::Page;
use crate::pages::door::entrance_with_code;
use crate::service::Found;

#[derive(Template)]
#[template(path = "class/code.html")]
struct CodePage<'a> {
    page: &'a Page,
    title: String,
    typed: &'a str,
    /// The label of the button, if the code is a member's and only a press is missing.
    continue_as: Option<String>,
}

#[derive(Deserialize)]
pub struct Typed {
    code: Option<String>,
}

pub async fn ask(State(app): Shared, page: Page, Query(typed): Query<Typed>) -> Result<Response> {
    match given(&typed.code) {
        Some(code) => look_up(&app, page, code).await,
        None => draw(&page, "", None),
    }
}

pub async fn follow(State(app): Shared, page: Page, Path(code): Path<String>) -> Result<Response> {
    look_up(&app, page, &code).await
}

/// A GET takes no place, so for a personal code it asks first.
async fn look_up(app: &App, page: Page, code: &str) -> Result<Response> {
    match find(app, &page, code).await {
        Ok(Found { class, personal: Some((_, member)) }) => {
            let name = class.stored().class.name(member);
            draw(&page, code, Some(say!(page.language(), "code-continue-as", name = name.as_str())))
        }
        Ok(found) => Ok(go_to(&page, &found)),
        Err(error) => draw(&page.with_error(error), code, None),
    }
}

pub async fn enter(State(app): Shared, page: Page, Form(typed): Form<Typed>) -> Result<Response> {
    let code = typed.code.unwrap_or_default();
    let entered = async {
        let found = find(&app, &page, &code).await?;
        if let Some((code, _)) = found.personal {
            let (browser, members) =
                (page.holder()?.key(), found.class.stored().class.members().len());
            // The code stands for its member, so that one pupil cannot use up the school's allowance.
            app.limits.check_class_change(page.visit.client, Some(code), members)?;
            app.service.classes.sign_in(&found.class, code, browser).await?;
        }
        Ok(go_to(&page, &found))
    };
    match entered.await {
        Ok(response) => Ok(response),
        Err(error) => draw(&page.with_error(error), &code, None),
    }
}

async fn find(app: &App, page: &Page, code: &str) -> Result<Found> {
    app.limits.find_by_code(page.visit.client, app.service.classes.find(code, page.key())).await
}

fn go_to(page: &Page, found: &Found) -> Response {
    page.redirect(&entrance_with_code(page.site(), found.class.id, &found.class.stored()))
}

fn draw(page: &Page, typed: &str, continue_as: Option<String>) -> Result<Response> {
    page.render(&CodePage { page, title: page.say("code-title"), typed, continue_as })
}
