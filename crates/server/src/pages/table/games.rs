//! The list of a table's finished games.

use axum::extract::State;
use axum::response::Response;
use misere_words::say;
use serde::Deserialize;

use super::Names;
use crate::http::{Query, Result, Shared};
use crate::ids::TableId;
use crate::pages::Page;
use crate::pages::board::Board;
use crate::pages::list::{Entry, List};
use crate::service::TableRow;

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
    let (table, language) = (app.load_fresh::<TableRow>(id, page.key()).await?, page.language());
    let stored = app.service.classes.table_seen_by(page.key(), id, table.snapshot()?).await?.stored;
    let games = app.service.tables.games(id, paging.last.unwrap_or(u32::MAX), PER_PAGE).await?;
    let entries = games.iter().map(|finished| &finished.game).map(|game| {
        let (verdict, reason) =
            Names::new(&page, &stored).of_game(game).result().unwrap_or_default();
        Entry {
            link: page.site().table(id, &format!("/games/{}", game.number())),
            picture: Board::picture(language, game.game().position()),
            heading: say!(language, "game-number", number = game.number()),
            detail: format!("{verdict} {reason}"),
        }
    });
    let mut list = List::new(&page, "games-title", entries.collect());
    list.note = games.is_empty().then_some("games-none");
    list.links.push((page.site().table(id, ""), "back-to-table"));
    let older = games.last().map(|oldest| oldest.game.number() - 1).filter(|&number| number > 0);
    list.links.extend(older.map(|last| (format!("?last={last}"), "games-older")));
    page.render(&list)
}
