//! The class's own address, which shows its teacher, a member and a newcomer each their own page.

use std::time::Duration;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_table::Name;

use super::form::ClassForm;
use super::frame::ClassPage;
use super::labels::Labels;
use super::member::{self, OwnAnswers};
use super::teacher::{self, ClassQuery};
use super::{LiveClass, load};
use crate::http::socket::Upgrade;
use crate::http::{App, Error, Form, Query, Result, Shared, SocketPermit};
use crate::ids::ClassId;
use crate::pages::Page;
use crate::pages::door::entrance;
use crate::pages::live::{self, LivePage, Parts};

/// Changes within this time share one update.
const PAUSE: Duration = Duration::from_millis(200);

struct LiveHome {
    class: LiveClass,
    query: ClassQuery,
    own_answers: OwnAnswers,
    /// The name that a newcomer has typed.
    typed_name: String,
}

#[derive(Template)]
#[template(path = "class/newcomer.html")]
struct Newcomer<'a> {
    page: &'a Page,
    class: Labels<'a>,
    name: &'a str,
    code: &'a str,
    /// Why nobody can join.
    refusal: Option<String>,
}

impl LiveHome {
    async fn new(app: &App, page: &Page, id: ClassId, query: ClassQuery) -> Result<LiveHome> {
        let class = load(app, page, id).await?;
        Ok(LiveHome { class, query, own_answers: OwnAnswers::default(), typed_name: String::new() })
    }

    async fn respond(mut self, app: &App, page: &Page) -> Result<Response> {
        let snapshot = self.class.snapshot()?;
        let (id, row) = (self.class.id, &snapshot.stored);
        let is_member = !row.is_teacher(page.key()) && row.member_of(page.key()).is_some();
        let elsewhere = match is_member {
            true => member::elsewhere(page, &snapshot),
            false if row.class.is_lasting() || row.is_teacher(page.key()) => None,
            false => Some(entrance(page.site(), id, row)),
        };
        if let Some(link) = elsewhere.filter(|_| page.error.is_none()) {
            return Ok(page.redirect(&link));
        }
        let mut parts = Parts::for_whole_page();
        self.draw(app, page, &mut parts).await?;
        let class = Labels { page, id, row };
        let watches = self.own_answers.open_wild_question(row).filter(|_| is_member);
        let reloads = is_member && self.query.pause.is_none() && watches.is_none();
        page.render(&ClassPage {
            page,
            title: class.title(),
            content: parts.assemble(),
            is_projected: false,
            reloads: reloads.then(|| class.link("")),
            watches: watches.map(|question| (id, question)),
        })
    }
}

impl LivePage for LiveHome {
    fn admit(&self, app: &App, page: &Page) -> Result<SocketPermit> {
        SocketPermit::in_class(app, page.visit.client, &self.class, page.key())
    }

    async fn draw(&mut self, app: &App, page: &Page, parts: &mut Parts<'_>) -> Result<()> {
        let snapshot = parts.triggers.follow(&self.class)?;
        parts.triggers.pause_for(PAUSE);
        let class = Labels { page, id: self.class.id, row: &snapshot.stored };
        if class.row.is_teacher(page.key()) {
            teacher::add_parts(app, class, &self.class, &self.query, parts).await
        } else if let Some(member) = class.row.member_of(page.key()) {
            let answers = self.own_answers.read(app, class, member).await?;
            member::add_parts(class, &snapshot, member, &answers, parts)
        } else {
            let refusal = class.row.check_can_join().err();
            let refusal = refusal.map(|refusal| page.language().class_refusal(&refusal));
            parts.add(Newcomer {
                page,
                class,
                name: &self.typed_name,
                code: self.query.code.as_deref().unwrap_or_default(),
                refusal,
            })
        }
    }

    async fn act(&self, app: &App, page: &Page, form: &[u8]) -> Result<()> {
        let form: ClassForm = serde_urlencoded::from_bytes(form).map_err(Error::malformed)?;
        self.own_answers.forget();
        form.carry_out(app, page, &self.class).await.map(drop)
    }
}

pub async fn show(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Query(query): Query<ClassQuery>,
) -> Result<Response> {
    LiveHome::new(&app, &page, id, query).await?.respond(&app, &page).await
}

/// Shows the class's page in place of another, with the reason why that cannot be shown.
pub async fn show_instead(app: &App, page: Page, id: ClassId, why: Error) -> Result<Response> {
    let home = LiveHome::new(app, &page, id, ClassQuery::default()).await?;
    home.respond(app, &page.with_error(why)).await
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Query(query): Query<ClassQuery>,
    Form(form): Form<ClassForm>,
) -> Result<Response> {
    let mut home = LiveHome::new(&app, &page, id, query).await?;
    match form.carry_out(&app, &page, &home.class).await {
        Ok(link) => Ok(page.redirect(&link.unwrap_or(page.site().class(id, &home.query.text())))),
        Err(error) => {
            (home.typed_name, home.query.code) = (form.name, Some(form.code));
            home.respond(&app, &page.with_error(error)).await
        }
    }
}

pub async fn live(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Query(query): Query<ClassQuery>,
    upgrade: Upgrade,
) -> Result<Response> {
    let home = LiveHome::new(&app, &page, id, query).await?;
    live::serve(app, page, upgrade, home).await
}
