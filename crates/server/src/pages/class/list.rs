//! The Class tab: this browser's classes, joining one, and starting a class or a tournament.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::{Class, MAX_TITLE_CHARS, Plan, Status};
use misere_rules::Rules;
use misere_words::say;
use serde::Deserialize;

use crate::http::{App, Form, Limit, Result, Shared, read_position};
use crate::ids::ClassId;
use crate::pages::Page;
use crate::pages::door::entrance;
use crate::pages::teaching::class_title;
use crate::service::{ClassRow, Live};

pub const ROUTE: &str = "/classes";

#[derive(Template)]
#[template(path = "class/list.html")]
struct ListPage<'a> {
    page: &'a Page,
    title: String,
    classes: Vec<ClassItem>,
}

#[derive(Template)]
#[template(path = "class/item.html")]
pub struct ClassItem {
    id: ClassId,
    link: String,
    title: String,
    detail: String,
    state: String,
    pub is_teacher: bool,
    pub is_running: bool,
}

impl ClassItem {
    /// Returns `None` if the class is gone, or the reader has no role in it.
    pub fn new(page: &Page, live: &Live<ClassRow>) -> Option<ClassItem> {
        let row = live.snapshot().ok().filter(|it| it.stored.has_role(page.key()))?.stored;
        let (language, class, is_teacher) =
            (page.language(), &row.class, row.is_teacher(page.key()));
        let (detail, state) = match class.tournament().filter(|_| !class.is_lasting()) {
            Some(tournament) => {
                let plan = tournament.plan();
                let state = match tournament.status() {
                    Status::Finished => "recent-finished",
                    _ if is_teacher => "tournament-organised",
                    _ => "tournament-entered",
                };
                (
                    [language.rules_name(plan.start.rules()), language.pace(plan.pace)].join(" · "),
                    state,
                )
            }
            None => match row.member_of(page.key()).filter(|_| !is_teacher) {
                Some(member) => (class.name(member).as_str().to_owned(), "class-joined"),
                None => {
                    (say!(language, "class-count", count = class.members().len()), "class-taught")
                }
            },
        };
        Some(ClassItem {
            id: live.id,
            link: page.onward(&entrance(page.site(), live.id, &row)),
            title: class_title(page, class),
            detail,
            state: page.say(state),
            is_teacher,
            is_running: class.is_running(),
        })
    }
}

pub async fn show(State(app): Shared, page: Page) -> Result<Response> {
    let own = match page.key() {
        Some(browser) => app.service.classes.of(browser).await?,
        None => Vec::new(),
    };
    let classes = own.iter().filter_map(|live| ClassItem::new(&page, live)).collect();
    page.render(&ListPage { page: &page, title: page.say("tab-class"), classes })
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewClass {
    title: String,
    rules: Option<String>,
    /// A nonce that is new each time the form is drawn, so that a double press makes one class.
    once: Option<String>,
}

pub async fn create_class(
    State(app): Shared,
    page: Page,
    Form(form): Form<NewClass>,
) -> Result<Response> {
    let once = form.once.map(|once| format!("{once} class {}", form.title));
    let created = async { create(&app, &page, Class::new(&form.title)?, once).await };
    match created.await {
        Ok(response) => Ok(response),
        Err(error) => show(State(app), page.with_error(error)).await,
    }
}

pub async fn create_tournament(
    State(app): Shared,
    page: Page,
    Form(form): Form<NewClass>,
) -> Result<Response> {
    let created = async {
        let plan = Plan { start: read_position(&form.rules, &None)?, ..Plan::default() };
        let once = form.once.as_ref().map(|once| format!("{once} {}", plan.start.rules()));
        let (today, now) = (page.visit.calendar.today().number(), app.service.uptime.now());
        create(&app, &page, Class::for_tournament(plan, today, now)?, once).await
    };
    match created.await {
        Ok(response) => Ok(response),
        Err(error) => show(State(app), page.with_error(error)).await,
    }
}

async fn create(app: &App, page: &Page, class: Class, once: Option<String>) -> Result<Response> {
    let (teacher, browser) = (page.holder()?, page.secret()?);
    app.limits.check(Limit::Classes, page.visit.client)?;
    let live = app.service.classes.create(class, teacher, Some(browser), once.as_deref()).await?;
    app.note_member(page.visit.client, &live, page.key());
    Ok(page.redirect(&entrance(page.site(), live.id, &live.stored())))
}
