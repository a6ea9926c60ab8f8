//! Moving the organiser to another device.

use axum::extract::State;
use axum::response::Response;

use crate::http::{Form, Limit, Result, Shared};
use crate::ids::TournamentId;
use crate::pages::Page;
use crate::pages::private_link::{Grant, PrivateLink, Redemption};
use crate::service::{self, LiveLink};

fn pages(page: &Page, id: TournamentId) -> PrivateLink<'_> {
    PrivateLink { page, grant: Grant::Tournament, home: page.site().tournament(id, "") }
}

pub async fn explain(State(app): Shared, page: Page, id: TournamentId) -> Result<Response> {
    let overview = app.service.tournaments.look_at(id, page.key()).await?.overview()?;
    let browser = page.visit.cookie.as_ref();
    let live = browser.and_then(|it| LiveLink::of(it, id.as_str(), &overview.stored.device_links));
    pages(&page, id).draw_device(live, None)
}

pub async fn issue(State(app): Shared, page: Page, id: TournamentId) -> Result<Response> {
    app.limits.check(Limit::Actions, page.visit.client)?;
    let hall = app.service.tournaments.look_at(id, page.key()).await?;
    let browser = page.visit.cookie.clone().ok_or(service::Error::NotOrganiser)?;
    app.service.tournaments.issue_device_link(&hall, browser).await?;
    Ok(pages(&page, id).redirect("/device"))
}

pub async fn ask(page: Page, id: TournamentId) -> Result<Response> {
    pages(&page, id).draw_resume()
}

pub async fn redeem(
    State(app): Shared,
    page: Page,
    id: TournamentId,
    Form(form): Form<Redemption>,
) -> Result<Response> {
    let hall = app.service.tournaments.look_at(id, page.key()).await?;
    let redeemed = async {
        app.limits.check(Limit::Actions, page.visit.client)?;
        let (link, device) = (form.secret()?.key(), page.holder()?.key());
        Ok(app.service.tournaments.redeem_device_link(&hall, link, device).await?)
    };
    match redeemed.await {
        Ok(()) => Ok(pages(&page, id).redirect("")),
        Err(error) => ask(page.with_error(error), id).await,
    }
}
