//! The pages that make and redeem a private link, under the address of a table, a tournament, a
//! class or the Practise tab.
//!
//! The link's secret is in its fragment, which browsers send neither to servers nor as a referrer.

mod progress;

use std::sync::Arc;
use std::time::Duration;

use askama::Template;
use axum::extract::{FromRequestParts, State};
use axum::response::Response;
use axum::routing::get;
use misere_words::say;
use serde::Deserialize;

pub use self::progress::progress_routes;
use super::Page;
use super::live::{self, LivePage, Parts};
use super::share::Share;
use crate::http::socket::Upgrade;
use crate::http::{App, Error, Form, Limit, Result, Router, Shared, SocketPermit};
use crate::ids::Secret;
use crate::service::{self, HasLinks, LINK_MINUTES, LinkFault, Live, LiveRow, OpenLink, Row};

/// The page says how many minutes the link has left.
const REDRAW_EVERY: Duration = Duration::from_secs(10);

/// What differs between the kinds of private link.
pub trait LinkPages: 'static {
    type Row: HasLinks<Id: FromRequestParts<Arc<App>, Rejection = Error>>;

    /// The part of the path before the row's id.
    const PATH: &'static str;
    const TEXTS: &'static Texts;
}

type Id<P> = <<P as LinkPages>::Row as Row>::Id;

/// The message keys of the pages' texts.
pub struct Texts {
    pub device_help: &'static str,
    pub resume_title: &'static str,
    pub resume_help: &'static str,
    pub resume_button: &'static str,
    pub back: &'static str,
    /// Whether the page that redeems a link also explains how to make one.
    pub explains_steps: bool,
}

pub fn routes<P: LinkPages>() -> Router {
    let device = get(show::<P>).post(issue::<P>);
    resume_routes::<P>().route(&format!("{}/{{id}}/device", P::PATH), device)
}

/// The page that redeems a link, for a kind of link that is made elsewhere.
pub fn resume_routes<P: LinkPages>() -> Router {
    Router::new().route(&format!("{}/{{id}}/resume", P::PATH), get(ask::<P>).post(redeem::<P>))
}

fn link<P: LinkPages>(page: &Page, id: Id<P>, rest: &str) -> String {
    page.link(&format!("{}/{id}{rest}", P::PATH))
}

#[derive(Template)]
#[template(path = "private-link/device.html")]
struct DevicePage<'a> {
    page: &'a Page,
    title: String,
    content: String,
}

#[derive(Template)]
#[template(path = "private-link/link.html")]
struct LinkPanel<'a> {
    page: &'a Page,
    texts: &'static Texts,
    /// The address of the table, the tournament or the Practise tab.
    home: String,
    is_live: bool,
    minutes: i64,
    share: Option<Share>,
}

#[derive(Template)]
#[template(path = "private-link/resume.html")]
struct ResumePage<'a> {
    page: &'a Page,
    title: String,
    texts: &'static Texts,
    home: String,
}

struct LiveLink<P: LinkPages>(Arc<Live<P::Row>>);

impl<P: LinkPages> LivePage for LiveLink<P> {
    fn admit(&self, app: &App, page: &Page) -> Result<SocketPermit> {
        SocketPermit::at(app, page.visit.client, &self.0, page.key())
    }

    async fn draw(&mut self, _: &App, page: &Page, parts: &mut Parts<'_>) -> Result<()> {
        let (id, stored) = (self.0.id, parts.triggers.follow(&self.0)?.stored);
        let browser = page.visit.cookie.as_ref();
        let open =
            browser.and_then(|browser| OpenLink::made_by(browser, &id.to_string(), stored.links()));
        if open.is_some() {
            parts.triggers.also_after(REDRAW_EVERY);
        }
        let panel = LinkPanel::new(page, P::TEXTS, link::<P>(page, id, ""), open);
        // Not cached, since it holds a secret.
        parts.add(LinkPanel { is_live: true, ..panel })
    }
}

pub async fn live<P: LinkPages>(
    State(app): Shared,
    page: Page,
    id: Id<P>,
    upgrade: Upgrade,
) -> Result<Response> {
    let content = LiveLink::<P>(app.load_fresh(id, page.key()).await?);
    live::serve(app, page, upgrade, content).await
}

async fn show<P: LinkPages>(State(app): Shared, page: Page, id: Id<P>) -> Result<Response> {
    let row = app.load_fresh::<P::Row>(id, page.key()).await?;
    let mut parts = Parts::for_whole_page();
    LiveLink::<P>(row).draw(&app, &page, &mut parts).await?;
    let content = parts.assemble();
    page.render(&DevicePage { page: &page, title: page.say("device"), content })
}

async fn issue<P: LinkPages>(State(app): Shared, page: Page, id: Id<P>) -> Result<Response> {
    let issued = async {
        app.limits.check(Limit::Actions, page.visit.client)?;
        let browser = page.visit.cookie.as_ref().ok_or(P::Row::NO_ROLE)?;
        let cache = P::Row::cache(&app.service);
        Ok(cache.issue_link(&cache.open(id).await?, browser).await?)
    };
    match issued.await {
        Ok(()) => Ok(page.redirect(&link::<P>(&page, id, "/device"))),
        Err(error) => show::<P>(State(app), page.with_error(error), id).await,
    }
}

async fn ask<P: LinkPages>(page: Page, id: Id<P>) -> Result<Response> {
    let (title, home) = (page.say(P::TEXTS.resume_title), link::<P>(&page, id, ""));
    page.render(&ResumePage { page: &page, title, texts: P::TEXTS, home })
}

async fn redeem<P: LinkPages>(
    State(app): Shared,
    page: Page,
    id: Id<P>,
    Form(form): Form<PastedLink>,
) -> Result<Response> {
    let cache = P::Row::cache(&app.service);
    let row = cache.open(id).await?;
    let redeemed = async {
        app.limits.check(Limit::Actions, page.visit.client)?;
        Ok(cache.redeem_link(&row, form.secret()?.key(), page.holder()?).await?)
    };
    match redeemed.await {
        Ok(()) => Ok(page.redirect(&link::<P>(&page, id, ""))),
        Err(error) => ask::<P>(page.with_error(error), id).await,
    }
}

#[derive(Deserialize)]
struct PastedLink {
    /// The whole link, or its secret alone.
    link: String,
}

impl PastedLink {
    /// Finds the secret, whatever text or punctuation was pasted along with it.
    fn secret(&self) -> Result<Secret> {
        let fragment = self.link.rsplit('#').next().unwrap_or_default();
        let secret = fragment.split(|c: char| !c.is_ascii_alphanumeric()).find_map(Secret::parse);
        Ok(secret.ok_or(service::Error::BadLink(LinkFault::Unknown))?)
    }
}

impl<'a> LinkPanel<'a> {
    fn new(page: &'a Page, texts: &'static Texts, home: String, open: Option<OpenLink>) -> Self {
        let minutes = open.as_ref().map_or(LINK_MINUTES, |open| open.minutes_left);
        let address = open.map(|open| format!("{home}/resume#{}", open.secret.reveal()));
        let share = address.map(|address| Share::new(page, "device-link", &address));
        LinkPanel { page, texts, home, is_live: false, minutes, share }
    }

    fn help(&self) -> String {
        say!(self.page.language(), self.texts.device_help, minutes = self.minutes)
    }
}
