//! What is stored and for how long, from the settings and limits that the server runs by.

use std::time::Duration;

use askama::Template;
use axum::response::Response;
use misere_words::say;

use super::Page;
use crate::http::Result;
use crate::service::{KEEP_WAITING, LONGEST_COOKIE};
use crate::setup::Config;

#[derive(Template)]
#[template(path = "privacy.html")]
struct Privacy<'a> {
    page: &'a Page,
    title: String,
    config: &'a Config,
}

impl Privacy<'_> {
    fn lasting(&self, key: &str, time: &Duration) -> String {
        say!(self.page.language(), key, days = time.as_secs().div_ceil(24 * 60 * 60))
    }

    fn lasting_if_limited(&self, key: &str, time: &Option<Duration>) -> String {
        match time {
            Some(time) => self.lasting(key, time),
            None => self.page.say(&format!("{key}-kept")),
        }
    }
}

pub async fn show(page: Page) -> Result<Response> {
    page.render(&Privacy { page: &page, title: page.say("privacy"), config: &page.visit.config })
}
