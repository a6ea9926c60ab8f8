//! The review of a game: one from a table, or one that was pasted.

mod notes;
mod whole_game;

use askama::Template;
use axum::extract::State;
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::{IntoResponse, Response};
use misere_rules::{Player, Record};
use misere_solver::{Mistake, Review};
use serde::Deserialize;

use self::notes::{Notes, TableInfo};
use self::whole_game::WholeGame;
use super::variation::Variation;
use crate::http::{App, Error, Limit, Path, Query, Result, Shared};
use crate::ids::TableId;
use crate::pages::Page;
use crate::pages::exercise::{Set, Submitted, Task};
use crate::pages::table::Names;
use crate::service::{LiveRow, Source, TableRow};

#[derive(Deserialize)]
pub struct ReviewQuery {
    #[serde(default)]
    record: String,
    /// The ply of the mistake to ask about.
    mistake: Option<usize>,
    /// The number of moves shown of the whole game.
    ply: Option<usize>,
    download: Option<String>,
}

/// Returns the link to a review that carries the whole record in its address.
pub fn link(page: &Page, record: &Record) -> String {
    let query = serde_urlencoded::to_string([("record", record.to_string())]).unwrap_or_default();
    page.link(&format!("/review?{query}"))
}

/// Shows the review of the record in the query.
pub async fn pasted(
    State(app): Shared,
    page: Page,
    Query(query): Query<ReviewQuery>,
    submitted: Submitted,
) -> Result<Response> {
    let record: Record = query.record.parse()?;
    if query.download.is_some() {
        return Ok(download(&record, &record.game().notation().collect::<String>()));
    }
    draw(&app, &page, &record, (&query, &submitted), link(&page, &record) + "&", None).await
}

/// Shows the review of a table's finished game. A running game has none, so players cannot look up
/// its values.
pub async fn played(
    State(app): Shared,
    page: Page,
    id: TableId,
    Path((_, number)): Path<(String, u32)>,
    Query(query): Query<ReviewQuery>,
    submitted: Submitted,
) -> Result<Response> {
    let live = app.load_fresh::<TableRow>(id, page.key()).await?;
    let games = app.service.tables.games(id, number, 1).await?;
    let stored = app.service.classes.table_seen_by(page.key(), id, live.snapshot()?).await?.stored;
    let game =
        &games.iter().find(|finished| finished.game.number() == number).ok_or(Error::NoPage)?.game;
    let names = Names::new(&page, &stored).of_game(game);
    if query.download.is_some() {
        return Ok(download(&names.record(), &format!("{}-game-{number}", &id.as_str()[..6])));
    }
    let (verdict, reason) = names.result().unwrap_or_default();
    let table = TableInfo {
        id,
        member: stored.member(page.key()),
        labels: [Player::First, Player::Second].map(|player| names.label(game.seat_of(player))),
        reader: names.reader.map(|seat| game.player_at(seat)),
        result: format!("{verdict} {reason}"),
    };
    let base = page.site().table(id, &format!("/games/{number}?"));
    draw(&app, &page, &names.record(), (&query, &submitted), base, Some(table)).await
}

/// Sends a record as a file. `game` goes into the file's name, so it must not hold text that a
/// player typed.
fn download(record: &Record, game: &str) -> Response {
    let name = format!("{}-{game}", record.game().rules());
    let attachment = format!("attachment; filename=\"{}.txt\"", name.trim_end_matches('-'));
    ([(CONTENT_DISPOSITION, attachment)], record.to_string()).into_response()
}

async fn draw(
    app: &App,
    page: &Page,
    record: &Record,
    (query, submitted): (&ReviewQuery, &Submitted),
    base: String,
    table: Option<TableInfo>,
) -> Result<Response> {
    app.limits.check_as(
        Limit::Analyses,
        page.visit.client,
        table.as_ref().and_then(|table| table.member),
    )?;
    let review = app.service.analyst.review(page.visit.requester(), record.game().clone()).await?;
    let reader = table.as_ref().and_then(|table| table.reader);
    let mistake = chosen_mistake(&review, query, reader)?;
    let ply = mistake.map(|mistake| mistake.ply).or(query.ply).unwrap_or(usize::MAX);
    let variation = Variation::at(record.game().clone(), ply);
    let notes = Notes { page, record, review, mistake, variation, base, table };
    let title = page.say("review-title");
    let Some(mistake) = mistake else { return page.render(&WholeGame { page, title, notes }) };

    let task = Task {
        game: notes.variation.shown(),
        caption: Some((notes.heading(&mistake), notes.effect(&mistake))),
        played: Some(mistake.played.0.cell),
        ..Task::new(mistake.position, Source::Other)
    };
    let set = Set {
        way_back: notes.way_back(),
        onward: Some((notes.whole_game(), "review-onward")),
        notes: notes.render()?,
        show_action: "why",
        ..Set::new(page, title, notes.address_of(&mistake), vec![task])
    };
    set.serve(app, page.clone(), submitted).await
}

/// Chooses the mistake to show: the one in the query, or the visitor's own last one, or the game's
/// last one. Returns `None` to show the whole game.
fn chosen_mistake(
    review: &Review,
    query: &ReviewQuery,
    reader: Option<Player>,
) -> Result<Option<Mistake>> {
    let mut mistakes = review.mistakes().iter().copied();
    match query.mistake {
        Some(ply) => mistakes.find(|mistake| mistake.ply == ply).map(Some).ok_or(Error::NoPage),
        None if query.ply.is_some() => Ok(None),
        None => {
            let own = mistakes.clone().rfind(|mistake| Some(mistake.position.turn()) == reader);
            Ok(own.or(mistakes.next_back()))
        }
    }
}
