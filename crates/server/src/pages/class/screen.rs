//! The projector's page: the lobby and the questions. A tournament has a projector's page of its
//! own, to which this one leads. No name is ever shown beside an answer.

use std::time::Duration;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::MemberId;
use misere_table::Name;
use misere_words::say;
use serde::Deserialize;

use super::form::ClassForm;
use super::frame::ClassPage;
use super::labels::Labels;
use super::projected::Projected;
use super::{LiveClass, load, load_as_teacher};
use crate::http::socket::Upgrade;
use crate::http::{App, Error, Form, Query, Result, Shared, SocketPermit};
use crate::ids::ClassId;
use crate::pages::Page;
use crate::pages::door::Door;
use crate::pages::live::{self, LivePage, Parts};
use crate::pages::tournament::ARRIVALS_SHOWN;

/// Changes within this time share one update.
const PAUSE: Duration = Duration::from_millis(100);
/// Neither an answer nor an arrival changes the class's row, so they are counted this often.
const COUNT_ANSWERS_EVERY: Duration = Duration::from_millis(400);
const COUNT_ARRIVALS_EVERY: Duration = Duration::from_secs(2);

struct LiveScreen(LiveClass);

#[derive(Template)]
#[template(path = "class/screen.html")]
struct ScreenPart<'a> {
    page: &'a Page,
    class: Labels<'a>,
    /// How many members have their pages open.
    here: usize,
    /// The latest of them to have joined.
    arrivals: Vec<(MemberId, &'a Name)>,
    question: Option<Projected<'a>>,
}

impl ScreenPart<'_> {
    /// Names the homework, if giving it today was the teacher's latest step.
    fn new_homework(&self) -> Option<String> {
        let today = self.page.visit.calendar.today().number();
        let latest = self.class.row.class.activities().last()?;
        let title = self.class.activity_title(latest);
        (latest.is_homework() && latest.day == today)
            .then(|| format!("{title} · {}", self.class.activity_detail(latest)))
    }

    fn here_note(&self) -> String {
        let all = self.class.row.class.members().len();
        say!(self.page.language(), "screen-here", here = self.here, all = all)
    }
}

impl LivePage for LiveScreen {
    fn admit(&self, app: &App, page: &Page) -> Result<SocketPermit> {
        SocketPermit::in_class(app, page.visit.client, &self.0, page.key())
    }

    async fn draw(&mut self, app: &App, page: &Page, parts: &mut Parts<'_>) -> Result<()> {
        let snapshot = parts.triggers.follow(&self.0)?;
        let class = Labels { page, id: self.0.id, row: &snapshot.stored };
        if !class.row.is_teacher(page.key()) {
            return parts.add(SignedOut { class });
        }
        let awake = app.service.classes.awake_members(&self.0);
        let members = class.row.class.members().filter(|(member, _)| awake.contains(member));
        let mut arrivals: Vec<_> = members.collect();
        let here = arrivals.len();
        arrivals.drain(..here.saturating_sub(ARRIVALS_SHOWN));
        let question = match class.row.class.questions() {
            Some(questions) => Some(Projected::read(app, class, questions, here).await?),
            None => None,
        };
        parts.triggers.pause_for(PAUSE);
        parts.triggers.is_urgent = question.is_some();
        if class.row.class.open_question().is_some() {
            parts.triggers.also_after(COUNT_ANSWERS_EVERY);
        } else if question.is_none() {
            parts.triggers.also_after(COUNT_ARRIVALS_EVERY);
        }
        parts.add(ScreenPart { page, class, here, arrivals, question })?;
        parts.add_cached(Door::new(page, class.id, class.row))
    }

    async fn act(&self, app: &App, page: &Page, form: &[u8]) -> Result<()> {
        let form: ClassForm = serde_urlencoded::from_bytes(form).map_err(Error::malformed)?;
        form.carry_out(app, page, &self.0).await.map(drop)
    }
}

/// Takes the names off a screen whose device has been signed out. Its address differs from the
/// page's, so the script loads the page again, and that is refused.
#[derive(Template)]
#[template(ext = "html", source = r#"<div id="screen" data-live="{{ class.link("") }}"></div>"#)]
struct SignedOut<'a> {
    class: Labels<'a>,
}

#[derive(Deserialize)]
pub struct ScreenQuery {
    /// Without JavaScript, do not reload.
    pause: Option<String>,
}

async fn respond(app: &App, page: &Page, live: LiveClass, is_paused: bool) -> Result<Response> {
    let row = live.stored();
    let class = Labels { page, id: live.id, row: &row };
    if let Some(tournament) = row.current_tournament().filter(|_| page.error.is_none()) {
        return Ok(page.redirect(&page.site().tournament(tournament, "")));
    }
    let mut parts = Parts::for_whole_page();
    LiveScreen(live).draw(app, page, &mut parts).await?;
    page.render(&ClassPage {
        page,
        title: class.title(),
        content: parts.assemble(),
        is_projected: true,
        reloads: (!is_paused && page.error.is_none()).then(|| class.link("/screen")),
        watches: None,
    })
}

pub async fn show(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Query(query): Query<ScreenQuery>,
) -> Result<Response> {
    respond(&app, &page, load_as_teacher(&app, &page, id).await?, query.pause.is_some()).await
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Form(form): Form<ClassForm>,
) -> Result<Response> {
    let live = load_as_teacher(&app, &page, id).await?;
    match form.carry_out(&app, &page, &live).await {
        Ok(link) => Ok(page.redirect(&link.unwrap_or(page.site().class(id, "/screen")))),
        Err(error) => respond(&app, &page.with_error(error), live, true).await,
    }
}

pub async fn live(
    State(app): Shared,
    page: Page,
    id: ClassId,
    upgrade: Upgrade,
) -> Result<Response> {
    let screen = LiveScreen(load(&app, &page, id).await?);
    live::serve(app, page, upgrade, screen).await
}
