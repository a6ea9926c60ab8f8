//! An exercise page, as a browser without scripts reads and answers it.

use misere_rules::{Move, Position};
use misere_solver::{Exercise, Solver};

use super::{Browser, Reply, between};

pub struct ExercisePage<'a> {
    browser: &'a Browser<'a>,
    pub status: u16,
    /// The page without the scenes that it carries for its script.
    pub shown: String,
    pub scenes: String,
}

impl<'a> ExercisePage<'a> {
    pub async fn open(browser: &'a Browser<'a>, path: &str) -> ExercisePage<'a> {
        ExercisePage::new(browser, browser.get(path).await)
    }

    fn new(browser: &'a Browser<'a>, reply: Reply) -> ExercisePage<'a> {
        let parts = reply.text.split_once(r#"<div id="set""#);
        let (shown, scenes) = parts.unwrap_or_else(|| panic!("no set in {}", reply.text));
        ExercisePage { browser, status: reply.status, shown: shown.into(), scenes: scenes.into() }
    }

    pub fn exercise(&self) -> Exercise {
        let rules = between(&self.shown, r#"data-rules=""#, "\"").parse().unwrap();
        let position = Position::parse(rules, between(&self.shown, r#"data-position=""#, "\""));
        Exercise::of(Solver::new().analyse(position.unwrap())).unwrap()
    }

    pub fn wrong_move(&self) -> Move {
        let exercise = self.exercise();
        exercise.position().legal_moves().find(|&mv| !exercise.is_right(mv)).unwrap()
    }

    pub fn verdict(&self) -> &str {
        between(&self.shown, r#"data-verdict=""#, "\"")
    }

    /// The source of each exercise of the set.
    pub fn sources(&self) -> Vec<&str> {
        let after = self.scenes.split(r#"data-source=""#).skip(1);
        after.map(|rest| rest.split_once('"').unwrap().0).collect()
    }

    pub async fn press(&self, name: &str, value: &str) -> ExercisePage<'a> {
        let form = between(&self.shown, r#"<form id="move""#, "</div>");
        let action = between(form, r#"action=""#, "\"").replace("&#38;", "&");
        let fields = form
            .split(r#"<input type="hidden" name=""#)
            .skip(1)
            .map(|input| (input.split_once('"').unwrap().0, between(input, r#"value=""#, "\"")));
        let fields: Vec<_> = fields.chain([(name, value)]).collect();
        ExercisePage::new(self.browser, self.browser.press(&action, &fields).await)
    }

    pub async fn tap(&self, mv: Move) -> ExercisePage<'a> {
        self.press("cell", &format!("{}{}", mv.mark, mv.cell)).await
    }

    pub async fn solve(&self) -> ExercisePage<'a> {
        self.tap(self.exercise().best_move()).await
    }

    pub async fn miss_and_solve(&self) -> ExercisePage<'a> {
        self.tap(self.wrong_move()).await.press("do", "again").await.solve().await
    }

    pub async fn next(&self) -> ExercisePage<'a> {
        self.press("do", "next").await
    }
}
