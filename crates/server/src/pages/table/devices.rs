//! Taking a seat along to another device. The private link's secret is in its fragment, which
//! browsers send neither to servers nor as a referrer.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_words::say;
use serde::Deserialize;

use crate::http::{Form, Limit, Result, Shared};
use crate::ids::{Secret, TableId};
use crate::pages::Page;
use crate::pages::share::Share;
use crate::service::{self, DEVICE_LINK_MINUTES};

#[derive(Template)]
#[template(path = "table/device.html")]
struct Device<'a> {
    page: &'a Page,
    title: String,
    id: TableId,
    help: String,
    share: Option<Share>,
}

fn draw_device(page: &Page, id: TableId, secret: Option<Secret>) -> Result<Response> {
    let share = secret.map(|secret| {
        let link = page.site().table(id, &format!("/resume#{}", secret.reveal()));
        Share::new(page, "device-link", &link)
    });
    let help = say!(page.language(), "device-help", minutes = DEVICE_LINK_MINUTES);
    page.render(&Device { page, title: page.say("device"), id, help, share })
}

pub async fn explain(page: Page, id: TableId) -> Result<Response> {
    draw_device(&page, id, None)
}

pub async fn issue(State(app): Shared, page: Page, id: TableId) -> Result<Response> {
    app.limits.check(Limit::Actions, page.visit.client)?;
    let room = app.service.tables.open(id).await?;
    let secret = app.service.seats.issue_device_link(&room, page.key()).await?;
    draw_device(&page, id, Some(secret))
}

#[derive(Template)]
#[template(path = "table/resume.html")]
struct Resume<'a> {
    page: &'a Page,
    title: String,
}

pub async fn ask(page: Page, _: TableId) -> Result<Response> {
    page.render(&Resume { page: &page, title: page.say("resume") })
}

#[derive(Deserialize)]
pub struct Redemption {
    /// The whole link, or its secret alone.
    link: String,
}

pub async fn redeem(
    State(app): Shared,
    page: Page,
    id: TableId,
    Form(form): Form<Redemption>,
) -> Result<Response> {
    app.limits.check(Limit::Actions, page.visit.client)?;
    let secret = form.link.rsplit('#').next().and_then(Secret::parse);
    let secret = secret.ok_or(service::Error::BadDeviceLink)?;
    let room = app.service.tables.open(id).await?;
    app.service.seats.redeem_device_link(&room, &secret, page.holder()?).await?;
    Ok(Redirect::to(&page.site().table(id, "")).into_response())
}
