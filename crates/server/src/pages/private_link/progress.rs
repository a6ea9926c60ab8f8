//! The private link that lets two devices share their progress.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;

use super::{DevicePage, LinkPanel, PastedLink, ResumePage, Texts};
use crate::http::{Form, Limit, Result, Router, Shared};
use crate::pages::Page;
use crate::pages::exercise::limit_new_learner;

const HOME: &str = "/practice";
const DEVICE_ROUTE: &str = "/practice/device";
const TEXTS: &Texts = &Texts {
    device_help: "progress-device-help",
    resume_title: "progress-resume",
    resume_help: "progress-resume-help",
    resume_button: "progress-resume-button",
    back: "progress-back",
    explains_steps: false,
};

pub fn progress_routes() -> Router {
    Router::new()
        .route(DEVICE_ROUTE, get(show).post(issue))
        .route("/practice/resume", get(ask).post(redeem))
}

async fn show(State(app): Shared, page: Page) -> Result<Response> {
    let open = match &page.visit.cookie {
        Some(browser) => app.service.browsers.open_progress_link(browser).await?,
        None => None,
    };
    let content = LinkPanel::new(&page, TEXTS, page.link(HOME), open).render()?;
    page.render(&DevicePage { page: &page, title: page.say("device"), content })
}

async fn issue(State(app): Shared, page: Page) -> Result<Response> {
    app.limits.check(Limit::Actions, page.visit.client)?;
    limit_new_learner(&app, &page).await?;
    app.service.browsers.issue_progress_link(page.secret()?).await?;
    Ok(page.redirect(&page.link(DEVICE_ROUTE)))
}

async fn ask(page: Page) -> Result<Response> {
    let (title, home) = (page.say(TEXTS.resume_title), page.link(HOME));
    page.render(&ResumePage { page: &page, title, texts: TEXTS, home })
}

async fn redeem(State(app): Shared, page: Page, Form(form): Form<PastedLink>) -> Result<Response> {
    let redeemed = async {
        app.limits.check(Limit::Actions, page.visit.client)?;
        limit_new_learner(&app, &page).await?;
        let (link, device) = (form.secret()?.key(), page.holder()?.key());
        Ok(app.service.browsers.redeem_progress_link(link, device).await?)
    };
    match redeemed.await {
        Ok(()) => Ok(page.redirect(&page.link(HOME))),
        Err(error) => ask(page.with_error(error)).await,
    }
}
