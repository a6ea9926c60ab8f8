//! The live part of the front page: the browser's tables.

use std::time::Duration;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_table::{Opponent, Status};
use misere_words::say;
use serde::Deserialize;

use super::recent::{Age, TableItem};
use crate::http::socket::Upgrade;
use crate::http::{App, Query, Result, Shared, SocketPermit};
use crate::pages::Page;
use crate::pages::class::ClassItem;
use crate::pages::live::{self, LivePage, Parts};
use crate::service::{Lists, RecentTable};

const TABLES_PER_PAGE: usize = 20;
/// Changes within this time share one update.
const PAUSE: Duration = Duration::from_secs(1);
const REMATCH_LIKELY_FOR: Duration = Duration::from_secs(60 * 60);
/// The rows say in minutes how long ago their tables changed.
const REDRAW_EVERY: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Paging {
    /// How many tables come before the first one that is shown.
    skip: usize,
    /// Whether one row stands above the board. That is settled as the page loads, so that the
    /// board never moves.
    top: bool,
}

pub struct OwnLists {
    paging: Paging,
    /// `None` for a browser without a cookie.
    lists: Option<Lists>,
    /// Whether anything is stored for the browser, such as a name or progress.
    has_saved_values: bool,
}

#[derive(Template)]
#[template(path = "home/lists.html")]
struct ListsPart<'a> {
    page: &'a Page,
    title: String,
    /// The HTML of the start form. A socket sends none, and the page keeps its own.
    form: &'a str,
    paging: Paging,
    top: Option<&'a RecentTable>,
    top_class: Option<&'a ClassItem>,
    tables: &'a [RecentTable],
    from: usize,
    has_more: bool,
    can_forget: bool,
    /// Whether Forget would end a game or close an invitation.
    ends_games: bool,
    organises: bool,
}

impl OwnLists {
    pub async fn read(app: &App, page: &Page, paging: Paging) -> Result<OwnLists> {
        let Some(browser) = page.key() else {
            return Ok(OwnLists { paging, lists: None, has_saved_values: false });
        };
        let browsers = &app.service.browsers;
        let has_saved_values = browsers.is_known(browser).await.unwrap_or(true);
        Ok(OwnLists { paging, lists: Some(browsers.lists(browser).await?), has_saved_values })
    }

    pub fn tables(&self) -> Vec<RecentTable> {
        self.lists.as_ref().map(Lists::tables).unwrap_or_default()
    }

    /// The classes of which the reader is a member.
    fn classes(&self, page: &Page) -> Vec<ClassItem> {
        let classes = self.lists.iter().flat_map(|lists| &lists.classes);
        classes.filter_map(|live| ClassItem::new(page, live)).collect()
    }

    /// Keeps a row above the board if anything is unfinished, or a friend may ask for a rematch.
    pub fn with_top_row_if_needed(mut self, page: &Page) -> OwnLists {
        let is_open = |recent: &RecentTable| {
            let table = &recent.stored.table;
            let may_go_on = table.settings().opponent == Opponent::Invited
                && !table.is_match()
                && recent.age < REMATCH_LIKELY_FOR;
            table.status() != Status::Finished || recent.wants_answer() || may_go_on
        };
        self.paging.top = self.tables().iter().any(is_open)
            || self.classes(page).iter().any(|item| item.is_running);
        self
    }

    pub fn add_parts(&self, page: &Page, form: &str, parts: &mut Parts) -> Result<()> {
        let mut all = self.tables();
        let classes = self.classes(page);
        let can_forget = self.has_saved_values || !all.is_empty() || !classes.is_empty();
        let (title, ends_games) = (title(page, &all), all.iter().any(would_be_abandoned));

        let most_pressing = (0..all.len()).min_by_key(|&place| {
            let is_finished = all[place].stored.table.status() == Status::Finished;
            (!keeps_a_person_waiting(&all[place]), is_finished)
        });
        let top_class = classes.iter().find(|item| item.is_running);
        let top_class = top_class.filter(|_| !all.iter().any(keeps_a_person_waiting));
        let top = most_pressing.filter(|_| self.paging.top && top_class.is_none());
        let top = top.map(|place| all.remove(place));
        // A list that has become shorter shows its last page.
        let from =
            self.paging.skip.min(all.len().saturating_sub(1)) / TABLES_PER_PAGE * TABLES_PER_PAGE;
        let tables = &all[from..all.len().min(from + TABLES_PER_PAGE)];
        parts.add(ListsPart {
            page,
            title,
            form,
            paging: self.paging,
            top: top.as_ref(),
            top_class,
            tables,
            from,
            has_more: from + tables.len() < all.len(),
            can_forget,
            ends_games,
            organises: classes.iter().any(|item| item.is_teacher),
        })?;
        for table in top.iter().chain(tables) {
            parts.add_cached(TableItem::new(page, table))?;
            parts.add(Age::new(page.language(), table))?;
        }
        Ok(())
    }
}

fn keeps_a_person_waiting(recent: &RecentTable) -> bool {
    recent.waits_for_me() && recent.stored.table.settings().opponent == Opponent::Invited
}

/// Returns the tab's title, which counts the games where another person waits for the reader.
pub fn title(page: &Page, tables: &[RecentTable]) -> String {
    match tables.iter().filter(|recent| keeps_a_person_waiting(recent)).count() {
        0 => page.say("home-title"),
        count => format!("● {}", say!(page.language(), "home-turns", count = count)),
    }
}

impl LivePage for OwnLists {
    fn admit(&self, app: &App, page: &Page) -> Result<SocketPermit> {
        SocketPermit::new(app, page.visit.client)
    }

    async fn draw(&mut self, app: &App, page: &Page, parts: &mut Parts<'_>) -> Result<()> {
        if self.lists.as_ref().is_some_and(Lists::is_outdated) {
            *self = OwnLists::read(app, page, self.paging).await?;
        }
        parts.triggers.follow_all(self.lists.iter().flat_map(Lists::subscribe));
        parts.triggers.pause_for(PAUSE);
        parts.triggers.also_after(REDRAW_EVERY);
        self.add_parts(page, "", parts)
    }
}

fn would_be_abandoned(recent: &RecentTable) -> bool {
    let (table, devices) = (&recent.stored.table, recent.stored.keys[recent.seat].len());
    table.settings().opponent == Opponent::Invited
        && table.status() != Status::Finished
        && devices == 1
}

impl ListsPart<'_> {
    fn page_from(&self, from: usize) -> String {
        self.page.onward(&self.page.link(&format!("/?skip={from}"))) + "#own-tables"
    }
}

pub async fn live(
    State(app): Shared,
    page: Page,
    Query(paging): Query<Paging>,
    upgrade: Upgrade,
) -> Result<Response> {
    let lists = OwnLists::read(&app, &page, paging).await?;
    live::serve(app, page, upgrade, lists).await
}
