//! Taking a seat along to another device. The private link's secret is in its fragment, which
//! browsers send neither to servers nor as a referrer.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_words::say;
use serde::Deserialize;

use super::Notice;
use crate::http::{Form, Limit, Result, Shared};
use crate::ids::{Secret, TableId};
use crate::pages::Page;
use crate::pages::share::Share;
use crate::service::{self, DEVICE_LINK_MINUTES, LinkFault, LiveLink, Room};

#[derive(Template)]
#[template(path = "table/device.html")]
struct Device<'a> {
    page: &'a Page,
    title: String,
    id: TableId,
    notice: Notice,
    help: String,
    share: Option<Share>,
}

pub async fn explain(State(app): Shared, page: Page, id: TableId) -> Result<Response> {
    let room = app.service.tables.look_at(id, page.key()).await?;
    draw_device(&page, &room)
}

pub async fn issue(State(app): Shared, page: Page, id: TableId) -> Result<Response> {
    let room = app.service.tables.open(id).await?;
    let issued = async {
        app.limits.check(Limit::Actions, page.visit.client)?;
        let browser = page.visit.cookie.as_ref().ok_or(service::Error::NotSeated)?;
        Ok(app.service.seats.issue_device_link(&room, browser).await?)
    };
    match issued.await {
        Ok(()) => Ok(redirect(&page, id, "/device")),
        Err(error) => draw_device(&page.with_error(error), &room),
    }
}

fn draw_device(page: &Page, room: &Room) -> Result<Response> {
    let browser = page.visit.cookie.as_ref();
    let live = browser.and_then(|browser| LiveLink::of(browser, room.id, &room.stored()));
    let minutes = live.as_ref().map_or(DEVICE_LINK_MINUTES, |live| live.minutes_left);
    let share = live.map(|live| {
        let link = page.site().table(room.id, &format!("/resume#{}", live.secret.reveal()));
        Share::new(page, "device-link", &link)
    });
    let help = say!(page.language(), "device-help", minutes = minutes);
    let notice = Notice::new(page, room.id, &room.stored());
    page.render(&Device { page, title: page.say("device"), id: room.id, notice, help, share })
}

#[derive(Template)]
#[template(path = "table/resume.html")]
struct Resume<'a> {
    page: &'a Page,
    title: String,
    id: TableId,
}

pub async fn ask(page: Page, id: TableId) -> Result<Response> {
    page.render(&Resume { page: &page, title: page.say("resume"), id })
}

#[derive(Deserialize)]
pub struct Redemption {
    /// The whole link, or its secret alone.
    link: String,
}

impl Redemption {
    /// Whatever text or punctuation was pasted along with it.
    fn secret(&self) -> Option<Secret> {
        let fragment = self.link.rsplit('#').next()?;
        fragment.split(|c: char| !c.is_ascii_alphanumeric()).find_map(Secret::parse)
    }
}

pub async fn redeem(
    State(app): Shared,
    page: Page,
    id: TableId,
    Form(form): Form<Redemption>,
) -> Result<Response> {
    let room = app.service.tables.open(id).await?;
    let redeemed = async {
        app.limits.check(Limit::Actions, page.visit.client)?;
        let secret = form.secret().ok_or(service::Error::BadDeviceLink(LinkFault::Unknown))?;
        Ok(app.service.seats.redeem_device_link(&room, &secret, page.holder()?).await?)
    };
    match redeemed.await {
        Ok(()) => Ok(redirect(&page, id, "")),
        Err(error) => ask(page.with_error(error), id).await,
    }
}

fn redirect(page: &Page, id: TableId, rest: &str) -> Response {
    Redirect::to(&page.onward(&page.site().table(id, rest))).into_response()
}
