//! The review of a game: one from a table, or one that was pasted.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::http::header::CONTENT_DISPOSITION;
use axum::response::{IntoResponse, Response};
use misere_rules::{Player, Position, Record};
use misere_solver::{Mistake, Review};
use misere_words::say;
use serde::Deserialize;

use super::analysis;
use super::chart::Chart;
use super::line::Line;
use crate::http::{App, Error, Limit, Path, Query, Result, Shared};
use crate::ids::{Key, TableId};
use crate::pages::Page;
use crate::pages::board::Board;
use crate::pages::steps::Steps;
use crate::pages::table::{Names, Notice};

#[derive(Deserialize)]
pub struct ReviewQuery {
    #[serde(default)]
    record: String,
    ply: Option<usize>,
    download: Option<String>,
}

#[derive(Template)]
#[template(path = "study/review.html")]
struct ReviewPage<'a> {
    page: &'a Page,
    title: String,
    record: &'a Record,
    review: Arc<Review>,
    line: Line,
    /// This page's own address, to which a query's pairs can be added.
    base: String,
    table: Option<AtTable>,
}

/// What is known of a game that was played at one of our tables.
struct AtTable {
    id: TableId,
    notice: Notice,
    /// The reader, if they played it in a tournament.
    member: Option<Key>,
    /// The first player's and the second's.
    labels: [String; 2],
    result: String,
}

impl ReviewPage<'_> {
    fn step(&self, ply: &usize) -> String {
        format!("{}ply={ply}", self.base)
    }

    fn steps(&self) -> Steps {
        Steps::new(self.page.language(), &self.line.game, self.line.ply, self.base.clone())
    }

    fn position(&self) -> Position {
        self.line.shown().position()
    }

    fn board(&self) -> Board {
        let board = Board::after(self.page.language(), &self.line.shown());
        let next = self.line.game.moves().get(self.line.ply).map(|mv| mv.cell);
        board.with_values(&self.review.analyses()[self.line.ply]).pointing_at(next, "cell-played")
    }

    fn chart(&self) -> Chart {
        Chart::new(self.page.language(), self.line.game.rules(), &self.review, self.line.ply)
    }

    fn player(&self, player: Player) -> String {
        let side = self.page.language().player(self.line.game.rules(), player);
        let label = self.table.as_ref().map(|table| table.labels[player as usize].as_str());
        label.or(self.record.name(player)).map_or(side.clone(), |name| format!("{name} ({side})"))
    }

    fn heading(&self, mistake: &Mistake) -> String {
        let name = self.player(mistake.position.turn());
        say!(self.page.language(), "mistake-heading", number = mistake.ply + 1, name = name)
    }

    /// What the board is showing.
    fn caption(&self) -> String {
        let (language, position) = (self.page.language(), self.position());
        match self.line.game.moves().get(self.line.ply) {
            Some(&mv) => say!(
                language,
                "review-next",
                number = self.line.ply + 1,
                name = self.player(position.turn()),
                played = language.named_move(position.rules(), mv),
            ),
            None if let Some(table) = &self.table => table.result.clone(),
            None => language.result(self.record),
        }
    }
}

/// The address of a review that needs no table.
pub fn link(page: &Page, record: &Record) -> String {
    let query = serde_urlencoded::to_string([("record", record.to_string())]).unwrap_or_default();
    page.link(&format!("/review?{query}"))
}

pub async fn pasted(
    State(app): Shared,
    page: Page,
    Query(query): Query<ReviewQuery>,
) -> Result<Response> {
    let record: Record = query.record.parse()?;
    draw(&app, &page, &record, &query, link(&page, &record) + "&", None).await
}

/// Only a finished game has one, so a running game shows no values.
pub async fn played(
    State(app): Shared,
    page: Page,
    id: TableId,
    Path((_, number)): Path<(String, u32)>,
    Query(query): Query<ReviewQuery>,
) -> Result<Response> {
    let room = app.service.tables.look_at(id, page.key()).await?;
    let (rounds, stored) = (app.service.tables.games(&room, number, 1).await?, room.stored());
    let round = rounds.iter().find(|round| round.number() == number).ok_or(Error::NoPage)?;
    let names = Names::new(&page, &stored).of_game(round);
    let (verdict, reason) = names.result().unwrap_or_default();
    let table = AtTable {
        id,
        notice: Notice::new(&page, id, &stored),
        member: stored.member(page.key()),
        labels: [Player::First, Player::Second].map(|player| names.label(round.seat_of(player))),
        result: format!("{verdict} {reason}"),
    };
    let base = page.site().table(id, &format!("/games/{number}?"));
    draw(&app, &page, &names.record(), &query, base, Some(table)).await
}

async fn draw(
    app: &App,
    page: &Page,
    record: &Record,
    query: &ReviewQuery,
    base: String,
    table: Option<AtTable>,
) -> Result<Response> {
    if query.download.is_some() {
        let attachment = format!("attachment; filename=\"{}.txt\"", record.game().rules());
        return Ok(([(CONTENT_DISPOSITION, attachment)], record.to_string()).into_response());
    }
    app.limits.check_as(
        Limit::Analyses,
        page.visit.client,
        table.as_ref().and_then(|it| it.member),
    )?;
    let review = app.service.analyst.review(page.visit.asker(), record.game().clone()).await?;
    let ply = query.ply.or(review.mistakes().first().map(|mistake| mistake.ply));
    let line = Line::at(record.game().clone(), ply.unwrap_or(usize::MAX));
    page.render(&ReviewPage {
        page,
        title: page.say("review-title"),
        record,
        review,
        line,
        base,
        table,
    })
}
