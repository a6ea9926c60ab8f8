//! The pages that make and take a private link. Its secret is in its fragment, which browsers send
//! neither to servers nor as a referrer.

use askama::Template;
use axum::response::{IntoResponse, Redirect, Response};
use misere_words::say;
use serde::Deserialize;

use super::Page;
use super::share::Share;
use super::table::Notice;
use crate::http::Result;
use crate::ids::Secret;
use crate::service::{self, DEVICE_LINK_MINUTES, LinkFault, LiveLink};

/// What a link gives.
pub enum Grant {
    Seat,
    Tournament,
}

/// The pages `/device` and `/resume` under a table's or a tournament's own.
pub struct PrivateLink<'a> {
    pub page: &'a Page,
    pub grant: Grant,
    /// The table's or the tournament's address.
    pub home: String,
}

#[derive(Template)]
#[template(path = "private-link/device.html")]
struct Device<'a> {
    page: &'a Page,
    title: String,
    link: &'a PrivateLink<'a>,
    notice: Option<Notice>,
    help: String,
    share: Option<Share>,
}

#[derive(Template)]
#[template(path = "private-link/resume.html")]
struct Resume<'a> {
    page: &'a Page,
    title: String,
    link: &'a PrivateLink<'a>,
}

impl PrivateLink<'_> {
    /// Of two messages, the one for this grant.
    fn key(&self, for_seat: &'static str, for_tournament: &'static str) -> &'static str {
        match self.grant {
            Grant::Seat => for_seat,
            Grant::Tournament => for_tournament,
        }
    }

    fn address(&self, rest: &str) -> String {
        self.page.onward(&format!("{}{rest}", self.home))
    }

    pub fn redirect(&self, rest: &str) -> Response {
        Redirect::to(&self.address(rest)).into_response()
    }

    pub fn draw_device(&self, live: Option<LiveLink>, notice: Option<Notice>) -> Result<Response> {
        let page = self.page;
        let minutes = live.as_ref().map_or(DEVICE_LINK_MINUTES, |live| live.minutes_left);
        let share = live.map(|live| {
            Share::new(
                page,
                "device-link",
                &format!("{}/resume#{}", self.home, live.secret.reveal()),
            )
        });
        let help = say!(
            page.language(),
            self.key("device-help", "organise-device-help"),
            minutes = minutes
        );
        page.render(&Device { page, title: page.say("device"), link: self, notice, help, share })
    }

    pub fn draw_resume(&self) -> Result<Response> {
        let title = self.page.say(self.key("resume", "organise-resume-title"));
        self.page.render(&Resume { page: self.page, title, link: self })
    }
}

#[derive(Deserialize)]
pub struct Redemption {
    /// The whole link, or its secret alone.
    link: String,
}

impl Redemption {
    /// Whatever text or punctuation was pasted along with it.
    pub fn secret(&self) -> Result<Secret> {
        let fragment = self.link.rsplit('#').next().unwrap_or_default();
        let secret = fragment.split(|c: char| !c.is_ascii_alphanumeric()).find_map(Secret::parse);
        Ok(secret.ok_or(service::Error::BadDeviceLink(LinkFault::Unknown))?)
    }
}
