//! The front page: start a table, or return to one.

use askama::Template;
use axum::Extension;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_rules::{Position, Rules, Size};
use misere_solver::Level;
use misere_table::{Name, Opponent, Settings, Status};
use serde::Deserialize;

use super::diagram::Diagram;
use super::table::Names;
use super::{Page, clocks};
use crate::http::{
    App, Form, Limit, Query, Result, Shared, Starter, given, read_bot, read_name, read_position,
};
use crate::ids::{Secret, TableId};
use crate::service::{NewTable, StoredTable};

/// The settings form. Other pages send `rules` in place of the size and the three switches.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Choices {
    rules: Option<String>,
    size: Option<String>,
    misere: Option<String>,
    wild: Option<String>,
    gravity: Option<String>,
    position: Option<String>,
    starter: Starter,
    name: Option<String>,
    opponent: Against,
    level: Option<u8>,
    /// Seconds at the start and for each move: `60-2`.
    clock: Option<String>,
    hints: Option<String>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Against {
    #[default]
    Friend,
    Local,
    Bot,
}

const DEFAULT_LEVEL: u8 = 3;

impl Choices {
    fn rules_name(&self) -> Option<String> {
        let words = [&self.rules, &self.size, &self.misere, &self.wild, &self.gravity];
        Some(words.into_iter().filter_map(given).collect::<Vec<_>>().join("-"))
    }

    fn level(&self) -> u8 {
        self.level.unwrap_or(DEFAULT_LEVEL)
    }

    fn read(&self) -> Result<NewTable> {
        let mut settings = Settings::new(read_position(&self.rules_name(), &self.position)?);
        settings.opponent = match self.opponent {
            Against::Friend => Opponent::Invited,
            Against::Local => Opponent::Local,
            Against::Bot => read_bot(self.level())?,
        };
        settings.clock = given(&self.clock).map(clocks::read).transpose()?;
        settings.hints = self.hints.is_some();
        Ok(NewTable { settings, starter: self.starter.seat(), name: read_name(&self.name)? })
    }
}

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    page: &'a Page,
    title: String,
    picture: Diagram,
    choices: Choices,
    rules: Rules,
    recent: Vec<Recent>,
}

struct Recent {
    link: String,
    rules: String,
    opponent: String,
    state: String,
    my_turn: bool,
}

impl Recent {
    fn new(page: &Page, id: TableId, stored: &StoredTable) -> Option<Recent> {
        let (table, seat) = (&stored.table, stored.seat_of(page.key())?);
        let local = table.settings().opponent == Opponent::Local;
        let my_turn = table.turn().is_some_and(|turn| turn == seat || local);
        let state = match table.status() {
            Status::Waiting => "recent-waiting",
            Status::Playing if my_turn => "recent-your-turn",
            Status::Playing => "recent-their-turn",
            Status::Finished => "recent-finished",
        };
        let names = Names::new(page, stored);
        Some(Recent {
            link: page.site().table(id, ""),
            rules: page.language().rules_name(table.round().game().rules()),
            opponent: names
                .given(seat.other())
                .unwrap_or_else(|| page.say(if local { "recent-local" } else { "recent-friend" })),
            state: page.say(state),
            my_turn,
        })
    }
}

pub async fn show(
    State(app): Shared,
    mut page: Page,
    Query(choices): Query<Choices>,
) -> Result<Response> {
    page.error = choices.read().err();
    draw(&app, &page, choices).await
}

pub async fn create(
    State(app): Shared,
    page: Page,
    Form(choices): Form<Choices>,
) -> Result<Response> {
    let created = async {
        let new = choices.read()?;
        app.limits.check(Limit::Tables, page.visit.client)?;
        Ok(app.service.seats.host(new, page.holder()?).await?)
    };
    match created.await {
        Ok(room) => Ok(Redirect::to(&page.site().table(room.id, "")).into_response()),
        Err(error) => draw(&app, &page.with_error(error), choices).await,
    }
}

/// Makes this browser a stranger, with no seats and a new secret.
pub async fn forget(State(app): Shared, page: Page) -> Result<Response> {
    // It stores a lasting row, as a new table does.
    app.limits.check(Limit::Tables, page.visit.client)?;
    if let Some(key) = page.key() {
        app.service.browsers.forget(key).await?;
    }
    Ok((Extension(Secret::random()), Redirect::to(&page.link("/"))).into_response())
}

async fn draw(app: &App, page: &Page, choices: Choices) -> Result<Response> {
    let tables = match page.key() {
        Some(key) => app.service.browsers.recent_tables(key).await?,
        None => Vec::new(),
    };
    let lost = Position::parse(Rules::default(), "..o/xxx/o..")?;
    page.render(&Home {
        page,
        title: page.say("home-title"),
        picture: Diagram::new(page.language(), lost),
        rules: read_position(&choices.rules_name(), &None).map(Position::rules).unwrap_or_default(),
        recent: tables.iter().filter_map(|(id, stored)| Recent::new(page, *id, stored)).collect(),
        choices,
    })
}
