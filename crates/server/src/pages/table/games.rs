//! The list of a table's finished games.

use axum::extract::State;
use axum::response::Response;
use misere_words::say;
use serde::Deserialize;

use super::{Names, Notice};
use crate::http::{Query, Result, Shared};
use crate::ids::TableId;
use crate::pages::Page;
use crate::pages::diagram::Diagram;
use crate::pages::list::{Entry, List};

const PER_PAGE: u32 = 20;

#[derive(Deserialize)]
pub struct Paging {
    last: Option<u32>,
}

pub async fn games(
    State(app): Shared,
    page: Page,
    id: TableId,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let (room, language) = (app.service.tables.look_at(id, page.key()).await?, page.language());
    let games = app.service.tables.games(&room, paging.last.unwrap_or(u32::MAX), PER_PAGE).await?;
    let stored = room.stored();
    let entries = games.iter().map(|game| &game.round).map(|round| {
        let (verdict, reason) =
            Names::new(&page, &stored).of_game(round).result().unwrap_or_default();
        Entry {
            link: page.site().table(id, &format!("/games/{}", round.number())),
            picture: Diagram::new(language, round.game().position()),
            heading: say!(language, "game-number", number = round.number()),
            detail: format!("{verdict} {reason}"),
        }
    });
    let mut list = List::new(&page, "games-title", entries.collect());
    list.notice = Some(Notice::new(&page, id, &stored));
    list.note = games.is_empty().then_some("games-none");
    list.links.push((page.site().table(id, ""), "back-to-table"));
    let older = games.last().map(|game| game.round.number() - 1).filter(|&number| number > 0);
    list.links.extend(older.map(|last| (format!("?last={last}"), "games-older")));
    page.render(&list)
}
