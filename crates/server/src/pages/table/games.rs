//! The list of a table's finished games.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_words::say;
use serde::Deserialize;

use super::{Names, Notice};
use crate::http::{Query, Result, Shared};
use crate::ids::TableId;
use crate::pages::Page;
use crate::pages::diagram::Diagram;

const PER_PAGE: u32 = 20;

#[derive(Deserialize)]
pub struct Paging {
    last: Option<u32>,
}

#[derive(Template)]
#[template(path = "table/games.html")]
struct Games<'a> {
    page: &'a Page,
    title: String,
    id: TableId,
    notice: Notice,
    games: Vec<Entry>,
    /// The number of the latest game that did not fit.
    older: Option<u32>,
}

struct Entry {
    link: String,
    heading: String,
    /// Who won, and why.
    result: (String, String),
    picture: Diagram,
}

pub async fn games(
    State(app): Shared,
    page: Page,
    id: TableId,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let (room, language) = (app.service.tables.look_at(id, page.key()).await?, page.language());
    let rounds = app.service.tables.games(&room, paging.last.unwrap_or(u32::MAX), PER_PAGE).await?;
    let stored = room.stored();
    let notice = Notice::new(&page, id, &stored);
    let result = |round| Names::new(&page, &stored).of_game(round).result().unwrap_or_default();
    let games = rounds.iter().map(|round| Entry {
        link: page.site().table(id, &format!("/games/{}", round.number())),
        heading: say!(language, "game-number", number = round.number()),
        result: result(round),
        picture: Diagram::new(language, round.game().position()),
    });
    let older = rounds.last().map(|round| round.number() - 1).filter(|&number| number > 0);
    let title = page.say("games-title");
    page.render(&Games { page: &page, title, id, notice, games: games.collect(), older })
}
