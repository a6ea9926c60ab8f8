//! A line of news at the top of every page: a match is ready, or a clock is running elsewhere.
//! While it is open, its reader counts as present at those games and classes.

use std::sync::Arc;
use std::time::Duration;

use askama::Template;
use axum::extract::{Request, State};
use axum::http::header::CONTENT_SECURITY_POLICY;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

use super::Page;
use super::live::{self, LivePage, Parts};
use super::table::sleep_condition;
use super::tournament::is_urgent;
use crate::http::socket::Upgrade;
use crate::http::{App, Query, Result, Shared, SocketPermit, Triggers};
use crate::ids::{ClassId, RowId, TableId};
use crate::service::{Live, Running, TableRow};

/// Unlike every other page, the notice may be framed by our own pages.
const FRAME_POLICY: &str = "default-src 'none'; style-src 'self'; frame-ancestors 'self'";
/// A large tournament changes often, so changes within this time share one update.
const PAUSE: Duration = Duration::from_millis(200);
const IDLE_UPDATE_AFTER: Duration = Duration::from_secs(60 * 60);

/// What the page around the notice shows.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Surroundings {
    /// The page is a table's, a class's or a tournament's own, so that row needs no notice.
    shows: Option<String>,
    /// The page belongs to this table, as its reviews do.
    table: Option<String>,
    /// The page belongs to this class, as its homework does.
    class: Option<String>,
    /// The version of `table` that the page shows, if the page cannot follow it.
    version: Option<u64>,
    /// The open question of `class` that the page shows, if the page cannot follow it.
    question: Option<String>,
}

impl Surroundings {
    fn of(route: &str) -> Surroundings {
        let none = Surroundings::default();
        match route.split('/').collect::<Vec<_>>()[..] {
            ["", "t" | "tournaments" | "classes", id] | ["", "classes", id, "screen"] => {
                Surroundings { shows: Some(id.into()), ..none }
            }
            ["", "classes", id, ..] => Surroundings { class: Some(id.into()), ..none },
            ["", "t", id, "games" | "device", ..] => {
                Surroundings { table: Some(id.into()), ..none }
            }
            _ => none,
        }
    }

    fn link(&self, page: &Page, route: &str) -> String {
        format!("{}?{}", page.link(route), serde_urlencoded::to_string(self).unwrap_or_default())
    }
}

/// The notice as a page is loaded. A script fills it in, or else a frame does.
#[derive(Template)]
#[template(path = "notice/place.html")]
pub struct NoticePlace<'a> {
    page: &'a Page,
    around: Surroundings,
    line: NoticeLine,
}

impl NoticePlace<'_> {
    pub fn new(page: &Page) -> NoticePlace<'_> {
        let around = Surroundings::of(&page.visit.route);
        let is_dormant = page.visit.has_nothing_running;
        NoticePlace {
            page,
            line: NoticeLine { is_dormant, ..NoticeLine::empty(page, &around) },
            around,
        }
    }
}

#[derive(Template)]
#[template(path = "notice/line.html")]
struct NoticeLine {
    live_address: String,
    news: Option<News>,
    is_dormant: bool,
    is_urgent: bool,
    sleep: Option<&'static str>,
}

impl NoticeLine {
    fn empty(page: &Page, around: &Surroundings) -> NoticeLine {
        let live_address = around.link(page, "/notice/live");
        NoticeLine { live_address, news: None, is_dormant: false, is_urgent: false, sleep: None }
    }
}

struct News {
    text: String,
    link: String,
    /// Whether the page follows the link by itself.
    goes: bool,
}

/// The rows that a notice follows.
struct Notice {
    around: Surroundings,
    running: Running,
    /// The table that the page belongs to, if the reader sits there.
    table: Option<Arc<Live<TableRow>>>,
    /// What each class had on already. The reader has chosen to be elsewhere than at that.
    already_on: Vec<(ClassId, Option<u32>)>,
}

impl Notice {
    async fn read(app: &App, page: &Page, around: Surroundings) -> Result<Notice> {
        let Some(browser) = page.key() else {
            let running = Running::default();
            return Ok(Notice { around, running, table: None, already_on: Vec::new() });
        };
        let mut running = app.service.browsers.running(browser).await?;
        let (tables, classes) = (&app.service.tables.cache, &app.service.classes.cache);
        // The page's own row may be gone. An error would make the page reload without end.
        if let Some(id) = around.class.as_deref().and_then(ClassId::parse)
            && running.classes.iter().all(|live| live.id != id)
            && let Some(live) = classes.load_all_fresh(&[id.into()]).await?.pop()
        {
            running.classes.extend(live.stored().member_of(page.key()).map(|_| live));
        }
        let shown = around.shows.as_deref().and_then(RowId::parse);
        running.timed_games.retain(|live| Some(live.id.into()) != shown);
        running.classes.retain(|live| {
            let own_match = live.snapshot().ok().and_then(|row| row.table_of(page.key()));
            let tournament = live.stored().current_tournament().map(RowId::from);
            let own_pages = [Some(live.id.into()), tournament, own_match.map(RowId::from)];
            shown.is_none() || !own_pages.contains(&shown)
        });
        let mut table = None;
        if let Some(id) = around.table.as_deref().and_then(TableId::parse)
            && let Some(live) = tables.load_all_fresh(&[id.into()]).await?.pop()
        {
            let is_seated = live.stored().seat_of(page.key()).is_some();
            table = (is_seated || around.version.is_some()).then_some(live);
        }
        running
            .timed_games
            .iter()
            .chain(&table)
            .for_each(|live| tables.hear_from(live, page.key()));
        running.classes.iter().for_each(|live| classes.hear_from(live, page.key()));
        let already_on =
            running.classes.iter().map(|live| (live.id, live.stored().class.current_activity()));
        let already_on = already_on.collect();
        Ok(Notice { around, running, table, already_on })
    }

    fn has_rows_elsewhere(&self) -> bool {
        !self.running.timed_games.is_empty() || !self.running.classes.is_empty()
    }

    fn is_empty(&self) -> bool {
        !self.has_rows_elsewhere() && self.table.is_none()
    }

    /// Finds the most pressing news, and follows the rows. A row that has been deleted has none.
    fn line(&self, page: &Page, triggers: &mut Triggers) -> NoticeLine {
        let mut line =
            NoticeLine { is_dormant: self.is_empty(), ..NoticeLine::empty(page, &self.around) };
        let mut news = Vec::new();
        for live in &self.running.classes {
            let Ok(snapshot) = triggers.follow(live) else { continue };
            let (row, site) = (&snapshot.stored, page.site());
            line.is_urgent |= row.class.tournament().is_some_and(is_urgent);
            // A teacher who takes part may be showing this page to the class.
            let goes = !row.is_teacher(page.key());
            let own_match = snapshot.table_of(page.key());
            news.extend(own_match.map(|id| (Kind::MatchReady, site.table(id, ""), goes)));
            let is_own = self.around.class.as_deref() == Some(live.id.as_str());
            if let Some(shown) = self.around.question.as_ref().filter(|_| is_own) {
                if shown.parse().ok() != row.class.open_question() {
                    news.push((Kind::ClassWentOn, site.class(live.id, ""), false));
                }
            } else if row.class.questions().is_some() && row.member_of(page.key()).is_some() {
                let is_new = !self.already_on.contains(&(live.id, row.class.current_activity()));
                let goes = goes && is_new && self.running.timed_games.is_empty();
                news.push((Kind::Questions, site.class(live.id, ""), goes));
            }
        }
        for live in self.running.timed_games.iter().chain(&self.table) {
            let Ok(snapshot) = triggers.follow(live) else { continue };
            line.is_urgent |= snapshot.stored.table.deadline().is_some();
            if !self.has_rows_elsewhere() {
                line.sleep = sleep_condition(page, &snapshot.stored);
            }
            news.extend(
                self.news_at(page, live.id, &snapshot.stored)
                    .map(|kind| (kind, page.site().table(live.id, ""), false)),
            );
        }
        line.news = news.into_iter().min_by_key(|&(kind, ..)| kind).map(|(kind, link, goes)| {
            News { text: page.say(kind.message()), link: page.onward(&link), goes }
        });
        line
    }

    fn news_at(&self, page: &Page, id: TableId, row: &TableRow) -> Option<Kind> {
        let table = &row.table;
        if let Some(version) =
            self.around.version.filter(|_| self.table.iter().any(|own| own.id == id))
        {
            return (version != table.version()).then_some(Kind::Changed);
        }
        Some(match table.turn()? == row.seat_of(page.key())? {
            true if table.deadline().is_some() => Kind::ClockRuns,
            true => Kind::YourTurn,
            false => Kind::GameOn,
        })
    }
}

/// The most pressing kind of news comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Changed,
    ClassWentOn,
    MatchReady,
    ClockRuns,
    Questions,
    YourTurn,
    GameOn,
}

impl Kind {
    fn message(self) -> &'static str {
        match self {
            Kind::Changed => "notice-changed",
            Kind::ClassWentOn => "notice-class-went-on",
            Kind::MatchReady => "notice-match",
            Kind::Questions => "notice-questions",
            Kind::ClockRuns => "notice-clock",
            Kind::YourTurn => "notice-your-turn",
            Kind::GameOn => "notice-running",
        }
    }
}

/// Middleware that finds out whether a page's notice has anything to follow. If it has not, the
/// page opens no socket for it.
pub async fn check_for_rows(
    State(app): Shared,
    mut page: Page,
    mut request: Request,
    next: Next,
) -> Response {
    if page.visit.sent_cookie && request.method().is_safe() {
        let notice = Notice::read(&app, &page, Surroundings::of(&page.visit.route)).await;
        page.visit.has_nothing_running = notice.is_ok_and(|notice| notice.is_empty());
        request.extensions_mut().insert(page.visit);
    }
    next.run(request).await
}

impl LivePage for Notice {
    fn admit(&self, app: &App, page: &Page) -> Result<SocketPermit> {
        let (client, key) = (page.visit.client, page.key());
        let mut classes = self.running.classes.iter();
        let mut permit = match classes.next() {
            Some(live) => SocketPermit::at(app, client, live, key)?,
            None => SocketPermit::new(app, client)?,
        };
        classes.for_each(|live| permit.also_at(app, live, key));
        let tables = self.running.timed_games.iter().chain(&self.table);
        tables.for_each(|live| permit.also_at(app, live, key));
        Ok(permit)
    }

    async fn draw(&mut self, _: &App, page: &Page, parts: &mut Parts<'_>) -> Result<()> {
        let line = self.line(page, &mut parts.triggers);
        parts.triggers.is_urgent = line.is_urgent;
        parts.triggers.pause_for(PAUSE);
        // A socket needs some trigger, even with no row to follow.
        parts.triggers.also_after(IDLE_UPDATE_AFTER);
        parts.add(line)
    }
}

pub async fn live(
    State(app): Shared,
    page: Page,
    Query(around): Query<Surroundings>,
    upgrade: Upgrade,
) -> Result<Response> {
    let notice = Notice::read(&app, &page, around).await?;
    live::serve(app, page, upgrade, notice).await
}

#[derive(Template)]
#[template(path = "notice/frame.html")]
struct NoticeFrame<'a> {
    page: &'a Page,
    line: NoticeLine,
}

/// Without JavaScript, the notice is in a frame that reloads itself.
pub async fn frame(
    State(app): Shared,
    page: Page,
    Query(around): Query<Surroundings>,
) -> Result<Response> {
    let line = Notice::read(&app, &page, around).await?.line(&page, &mut Triggers::default());
    let frame = page.render(&NoticeFrame { page: &page, line })?;
    Ok(([(CONTENT_SECURITY_POLICY, FRAME_POLICY)], frame).into_response())
}
