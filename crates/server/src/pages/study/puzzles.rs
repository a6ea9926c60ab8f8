//! Puzzles. A puzzle's link is its position, so it stays good however puzzles come to be found.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_rules::{Game, Rules};
use misere_solver::{Difficulty, Mistake, Puzzle};
use misere_words::say;
use serde::Deserialize;

use super::analysis;
use super::line::{Line, LineQuery};
use crate::app::{App, Shared};
use crate::error::{Error, Result};
use crate::http::{Limit, Query, given, read_position};
use crate::pages::Page;
use crate::pages::board::Board;
use crate::store::unix_millis;

const ROUTE: &str = "/puzzles";
const DIFFICULTIES: [(&str, Difficulty); 3] =
    [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];

#[derive(Deserialize)]
pub struct Wish {
    difficulty: Option<String>,
}

#[derive(Template)]
#[template(path = "study/puzzle.html")]
struct PuzzlePage<'a> {
    page: &'a Page,
    title: String,
    puzzle: Puzzle,
    line: Line,
    /// The reader's wrong move. The line goes on with its refutation.
    mistake: Option<Mistake>,
}

impl PuzzlePage<'_> {
    fn is_solved(&self) -> bool {
        self.mistake.is_none() && self.line.game.position().outcome().is_some()
    }

    fn board(&self) -> Board {
        let (shown, turn) = (self.line.shown(), self.puzzle.position.turn());
        let board = Board::after(self.page.language(), &shown);
        match self.mistake {
            Some(mistake) => board.pointing_at(Some(mistake.played.0.cell), "cell-tried"),
            None => board.for_player(shown.position().turn() == turn),
        }
    }

    fn difficulty(&self) -> &'static str {
        DIFFICULTIES[self.puzzle.difficulty as usize].0
    }

    /// The task or the verdict, and what goes with it.
    fn status(&self) -> (String, String) {
        let (language, position) = (self.page.language(), self.puzzle.position);
        if let Some(mistake) = &self.mistake {
            let [change, cause, _] = language.mistake(mistake);
            let hidden = mistake.cause.reveals_better_move();
            let detail = if hidden { change } else { format!("{change} {cause}") };
            return (language.say("puzzle-wrong"), detail);
        }
        if self.is_solved() {
            return (language.say("puzzle-solved"), language.situation(self.line.game.position()));
        }
        let name = language.player(position.rules(), position.turn());
        let task = say!(language, &format!("puzzle-{}", self.puzzle.value.outcome()), name = name);
        let reply =
            self.line.shown().moves().last().map(|&mv| language.named_move(position.rules(), mv));
        let hint = reply.map(|reply| say!(language, "puzzle-right", reply = reply));
        (task, hint.unwrap_or_else(|| language.say("puzzle-one-move")))
    }

    /// The puzzle as it stood after this many moves.
    fn rewound(&self, ply: usize) -> Line {
        Line::at(self.line.game.truncated(ply), ply)
    }
}

pub async fn show(
    State(app): Shared,
    page: Page,
    Query(query): Query<LineQuery>,
    Query(wish): Query<Wish>,
) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let redirect = |line: Line| Ok(Redirect::to(&line.link(&page, ROUTE)).into_response());
    if given(&query.position).is_none() {
        if query.rules.is_none() && wish.difficulty.is_none() {
            let day = unix_millis() as u64 / 86_400_000;
            let puzzle = app.analyst.run(move |solver| solver.daily_puzzle(day)).await?;
            let puzzle = puzzle.ok_or(Error::NoPuzzle)?;
            let (title, line) = (page.say("puzzle-daily"), Line::new(puzzle.position));
            return page.render(&PuzzlePage { page: &page, title, puzzle, line, mistake: None });
        }
        let name = given(&wish.difficulty).unwrap_or("easy").trim();
        let known = DIFFICULTIES.iter().find(|known| known.0.eq_ignore_ascii_case(name));
        let difficulty = known.ok_or(Error::NoDifficulty)?.1;
        let rules = read_position(&query.rules, &None)?.rules();
        return redirect(Line::new(find(&app, rules, difficulty, rand::random()).await?.position));
    }

    let line = query.read()?;
    let puzzle =
        Puzzle::of(&*app.analyst.analyse(line.game.start()).await?).ok_or(Error::NoPuzzle)?;
    if let Some(text) = query.pressed() {
        return redirect(answer(&app, line.play(&text)?.shown()).await?);
    }
    let mistake = app.analyst.review(line.game.clone()).await?.mistakes().first().copied();
    if mistake.is_none() && line.ply % 2 == 1 && line.shown().position().outcome().is_none() {
        return redirect(answer(&app, line.shown()).await?);
    }
    page.render(&PuzzlePage { page: &page, title: page.say("puzzle-title"), puzzle, line, mistake })
}

async fn find(app: &App, rules: Rules, difficulty: Difficulty, seed: u64) -> Result<Puzzle> {
    app.analyst
        .run(move |solver| solver.puzzle(rules, difficulty, seed))
        .await?
        .ok_or(Error::NoPuzzle)
}

/// The line after the reader's move and the best defence. A wrong move is played out to its end.
async fn answer(app: &App, tried: Game) -> Result<Line> {
    let ply = tried.moves().len() + 1;
    let judgement = app.analyst.run(move |solver| solver.judge(&tried)).await?;
    Ok(Line::at(judgement.game, ply))
}
