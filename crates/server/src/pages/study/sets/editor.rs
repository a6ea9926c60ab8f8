//! Making a set: a board on which each tap turns a cell from empty to X to O, and the positions
//! that have been added.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_class::{Refusal, Set, Topic};
use misere_rules::{Cell, Mark, Position, Rules};
use misere_solver::Exercise;
use misere_words::{letter, say};
use serde::Deserialize;

use super::PRINT_ROUTE;
use crate::http::{App, EMBED_ROUTE, Error, Limit, Query, Result, Shared, read_position};
use crate::pages::board::Board;
use crate::pages::positions::Positions;
use crate::pages::share::Share;
use crate::pages::teaching::Offer;
use crate::pages::{Page, exercise};

pub const ROUTE: &str = "/exercises/new";

#[derive(Deserialize)]
pub struct EditorQuery {
    /// The rules of the board that is being set up.
    under: Option<String>,
    #[serde(default)]
    board: String,
    /// The cell that was just pressed.
    cell: Option<String>,
}

/// A board that is being set up, and need not be a legal position.
#[derive(Clone)]
struct Draft {
    rules: Rules,
    /// From the top left.
    cells: Vec<(Cell, Option<Mark>)>,
}

impl Draft {
    /// A text of another size gives the empty board.
    fn read(rules: Rules, text: &str) -> Draft {
        let mut marks: Vec<_> = text.chars().filter(|&character| character != '/').collect();
        if marks.len() != rules.size().cells().len() {
            marks = vec!['.'; rules.size().cells().len()];
        }
        let marks = marks.into_iter().map(|character| match character {
            'x' => Some(Mark::X),
            'o' => Some(Mark::O),
            _ => None,
        });
        Draft { rules, cells: rules.size().rows().flatten().zip(marks).collect() }
    }

    fn press(&mut self, name: &str) {
        for (_, mark) in self.cells.iter_mut().filter(|(cell, _)| cell.to_string() == name) {
            *mark = match mark {
                None => Some(Mark::X),
                Some(Mark::X) => Some(Mark::O),
                Some(Mark::O) => None,
            };
        }
    }

    fn rows(&self) -> impl Iterator<Item = &[(Cell, Option<Mark>)]> {
        self.cells.chunks(self.rules.size().side().into())
    }

    fn text(&self) -> String {
        let character = |(_, mark): &(_, Option<Mark>)| mark.map_or(".".into(), |m| m.to_string());
        let rows = self.rows().map(|row| row.iter().map(character).collect());
        rows.collect::<Vec<String>>().join("/")
    }

    fn link(&self, page: &Page, set: &Positions) -> String {
        let own = format!("board={}&under={}", self.text(), self.rules);
        let query = if set.0.is_empty() { own } else { format!("{}&{own}", set.query()) };
        page.onward(&page.link(&format!("{ROUTE}?{query}")))
    }
}

/// Returns the link that begins a set with this position on the board.
pub fn link(page: &Page, position: Position) -> String {
    Draft::read(position.rules(), &position.to_string()).link(page, &Positions(Vec::new()))
}

#[derive(Template)]
#[template(path = "study/editor.html")]
struct EditorPage<'a> {
    page: &'a Page,
    title: String,
    draft: Draft,
    set: Positions,
    /// The draft as an exercise, or why it cannot be added.
    exercise: Result<Exercise, String>,
    offer: Offer<'a>,
}

impl EditorPage<'_> {
    fn describe(&self, exercise: &Exercise) -> String {
        let language = self.page.language();
        let (right, all) = (exercise.right_moves().count(), exercise.analysis().moves().len());
        let moves = say!(language, "editor-moves", right = right, all = all);
        let situation = language.situation(exercise.position());
        format!("{situation}. {moves} {}.", language.difficulty(exercise.difficulty()))
    }

    fn link_adding(&self, exercise: &Exercise) -> String {
        let positions = self.set.0.iter().copied().chain([exercise.position()]);
        self.draft.link(self.page, &Positions(positions.collect()))
    }

    fn link_removing(&self, &index: &usize) -> String {
        let mut set = self.set.clone();
        set.0.remove(index);
        self.draft.link(self.page, &set)
    }

    fn link_clearing(&self) -> String {
        Draft::read(self.draft.rules, "").link(self.page, &self.set)
    }

    fn link_to(&self, route: &str) -> String {
        self.page.onward(&self.set.link(self.page, route))
    }

    fn share(&self) -> Share {
        Share::new(self.page, "editor-link", &self.link_to(super::ROUTE))
    }

    /// The HTML to paste into a blog or a learning platform.
    fn frame(&self) -> String {
        let language = self.page.language();
        let link = self.page.site().absolute(&self.set.link(self.page, EMBED_ROUTE));
        let source = format!("{link}&lang={}", language.code()).replace('&', "&amp;");
        let title = language.say("set-title");
        format!(r#"<iframe src="{source}" title="{title}" width="360" height="600"></iframe>"#)
    }
}

/// Returns the draft as an exercise, or a text that says why it is none or cannot be added.
async fn examine(
    app: &App,
    page: &Page,
    draft: &Draft,
    set: &Positions,
) -> Result<Result<Exercise, String>> {
    let language = page.language();
    let position = match Position::parse(draft.rules, &draft.text()) {
        Ok(position) => position,
        Err(cause) => return Ok(Err(language.position_error(&cause))),
    };
    if set.0.contains(&position) {
        return Ok(Err(language.say("editor-added")));
    }
    if set.0.len() == Set::MAX_SIZE {
        return Ok(Err(language.class_refusal(&Refusal::SetSize)));
    }
    match exercise::solve(app, page, position, 1).await {
        Err(Error::NoWrongMove(_)) => Ok(Err(language.say("editor-no-wrong-move"))),
        solved => solved.map(Ok),
    }
}

pub async fn show(
    State(app): Shared,
    page: Page,
    Query(query): Query<EditorQuery>,
) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let set = Positions::parse(&page.visit.query)?;
    let mut draft = Draft::read(read_position(&query.under, &None)?.rules(), &query.board);
    if let Some(cell) = &query.cell {
        draft.press(cell);
        return Ok(Redirect::to(&draft.link(&page, &set)).into_response());
    }
    let exercise = examine(&app, &page, &draft, &set).await?;
    let offer = Offer::read(&app, &page, &Topic::Own, &set).await;
    let title = page.say("editor-title");
    page.render(&EditorPage { page: &page, title, draft, set, exercise, offer })
}
