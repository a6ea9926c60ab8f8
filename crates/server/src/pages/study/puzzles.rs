//! Puzzles. A puzzle's link is its position, so it stays good however puzzles come to be found.

use askama::Template;
use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};
use misere_rules::{Game, Rules};
use misere_solver::{Difficulty, Mistake, Puzzle, Value};
use misere_words::say;
use serde::Deserialize;

use super::analysis;
use super::line::{Line, LineQuery};
use crate::http::{Error, Limit, Query, Result, Shared, given, read_position};
use crate::pages::Page;
use crate::pages::board::Board;

const ROUTE: &str = "/puzzles";
const DIFFICULTIES: [(&str, Difficulty); 3] =
    [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];

#[derive(Deserialize)]
pub struct Wish {
    difficulty: Option<String>,
}

impl Wish {
    fn difficulty(&self) -> Result<Difficulty> {
        let asked = given(&self.difficulty).unwrap_or("easy").trim();
        let known = DIFFICULTIES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(asked));
        known.map(|(_, difficulty)| difficulty).ok_or(Error::NoDifficulty)
    }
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
            Some(Mistake { played: (tried, _), .. }) => {
                board.pointing_at(Some(tried.cell), "cell-tried")
            }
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
        let key = if self.puzzle.value == Value::Draw { "puzzle-draw" } else { "puzzle-win" };
        let task = say!(language, key, name = name);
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
    let analyst = &app.service.analyst;
    let redirect = |line: Line| Ok(Redirect::to(&line.link(&page, ROUTE)).into_response());
    if given(&query.position).is_none() {
        if query.rules.is_none() && wish.difficulty.is_none() {
            let puzzle = analyst.daily_puzzle(page.visit.asker()).await?.ok_or(Error::NoPuzzle)?;
            let (title, line) = (page.say("puzzle-daily"), Line::new(puzzle.position));
            return page.render(&PuzzlePage { page: &page, title, puzzle, line, mistake: None });
        }
        let rules = read_position(&query.rules, &None)?.rules();
        let puzzle = analyst.random_puzzle(page.visit.asker(), rules, wish.difficulty()?).await?;
        return redirect(Line::new(puzzle.ok_or(Error::NoPuzzle)?.position));
    }

    let line = query.read()?;
    let analysis = analyst.analyse(page.visit.asker(), line.game.start()).await?;
    let puzzle = Puzzle::of(&analysis).ok_or(Error::NoPuzzle)?;
    // The page after a try shows the defence to it.
    let answer = async |attempt: Game| {
        let ply = attempt.moves().len() + 1;
        redirect(Line::at(analyst.judge(page.visit.asker(), attempt).await?.game.clone(), ply))
    };
    if let Some(text) = query.pressed() {
        return answer(line.play(&text)?.shown()).await;
    }
    let mistake = analyst.judge(page.visit.asker(), line.game.clone()).await?.mistake;
    let awaits_defence = line.ply % 2 == 1 && line.shown().position().outcome().is_none();
    if mistake.is_none() && awaits_defence {
        return answer(line.shown()).await;
    }
    page.render(&PuzzlePage { page: &page, title: page.say("puzzle-title"), puzzle, line, mistake })
}
