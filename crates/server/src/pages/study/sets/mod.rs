//! Anybody's set of positions: as a page, in another site's frame, and on paper. The address holds
//! the whole set, so nothing is stored.

pub mod editor;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_solver::Exercise;
use misere_words::say;

use crate::http::{EMBED_ROUTE, Limit, Result, Shared};
use crate::pages::Page;
use crate::pages::board::Board;
use crate::pages::exercise::{self, Set, Submitted, Task};
use crate::pages::positions::Positions;
use crate::service::Source;

pub const ROUTE: &str = "/exercises";
pub const PRINT_ROUTE: &str = "/exercises/print";
const BOARDS_PER_PAGE: usize = 6;

/// Serves both the set's own page and the one for frames.
pub async fn show(State(app): Shared, page: Page, submitted: Submitted) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let positions = Positions::to_solve(&app, &page, &page.visit.query)?;
    let tasks = positions.0.iter().map(|&position| Task::new(position, Source::Other));
    let address = positions.link(&page, &page.visit.route);
    let set = Set {
        is_embedded: &*page.visit.route == EMBED_ROUTE,
        has_summary: true,
        ..Set::new(&page, page.say("set-title"), address, tasks.collect())
    };
    set.serve(&app, page, &submitted).await
}

#[derive(Template)]
#[template(path = "study/worksheet.html")]
struct Worksheet<'a> {
    page: &'a Page,
    title: String,
    /// Each with its number.
    exercises: Vec<(usize, Exercise)>,
    editor: String,
}

impl Worksheet<'_> {
    fn board(&self, exercise: &Exercise) -> Board {
        Board::picture(self.page.language(), exercise.position())
    }

    fn answer(&self, exercise: &Exercise) -> String {
        let (language, rules) = (self.page.language(), exercise.position().rules());
        let moves: Vec<_> =
            exercise.right_moves().map(|mv| language.named_move(rules, mv)).collect();
        say!(language, "worksheet-right", moves = moves.join(", "), count = moves.len())
    }

    fn answer_board(&self, exercise: &Exercise) -> Board {
        self.board(exercise).pointing_at(exercise.right_moves().map(|mv| mv.cell), "exercise-right")
    }
}

pub async fn print(State(app): Shared, page: Page) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let positions = Positions::to_solve(&app, &page, &page.visit.query)?;
    let exercises = (1..).zip(exercise::solve_all(&app, &page, &positions).await?).collect();
    let editor = positions.link(&page, editor::ROUTE);
    page.render(&Worksheet { page: &page, title: page.say("worksheet-title"), exercises, editor })
}
