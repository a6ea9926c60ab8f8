//! Taking a seat along to another device.

use axum::extract::State;
use axum::response::Response;

use super::Notice;
use crate::http::{Form, Limit, Result, Shared};
use crate::ids::TableId;
use crate::pages::Page;
use crate::pages::private_link::{Grant, PrivateLink, Redemption};
use crate::service::{self, LiveLink, Room};

fn pages(page: &Page, id: TableId) -> PrivateLink<'_> {
    PrivateLink { page, grant: Grant::Seat, home: page.site().table(id, "") }
}

pub async fn explain(State(app): Shared, page: Page, id: TableId) -> Result<Response> {
    let room = app.service.tables.look_at(id, page.key()).await?;
    draw(&page, &room)
}

pub async fn issue(State(app): Shared, page: Page, id: TableId) -> Result<Response> {
    let room = app.service.tables.open(id).await?;
    let issued = async {
        app.limits.check(Limit::Actions, page.visit.client)?;
        let browser = page.visit.cookie.as_ref().ok_or(service::Error::NotSeated)?;
        Ok(app.service.seats.issue_device_link(&room, browser).await?)
    };
    match issued.await {
        Ok(()) => Ok(pages(&page, id).redirect("/device")),
        Err(error) => draw(&page.with_error(error), &room),
    }
}

fn draw(page: &Page, room: &Room) -> Result<Response> {
    let (browser, stored) = (page.visit.cookie.as_ref(), room.stored());
    let live =
        browser.and_then(|browser| LiveLink::of(browser, room.id.as_str(), &stored.device_links));
    pages(page, room.id).draw_device(live, Some(Notice::new(page, room.id, &stored)))
}

pub async fn ask(page: Page, id: TableId) -> Result<Response> {
    pages(&page, id).draw_resume()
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
        Ok(app.service.seats.redeem_device_link(&room, &form.secret()?, page.holder()?).await?)
    };
    match redeemed.await {
        Ok(()) => Ok(pages(&page, id).redirect("")),
        Err(error) => ask(page.with_error(error), id).await,
    }
}
