//! One exercise of a set, as a whole or as the scenes that a script lays over it.

use std::ops::Deref;

use askama::Template;
use misere_words::say;

use super::Set;
use super::scene::{Explained, Scene};
use super::sitting::{Sitting, View};
use crate::pages::Page;

pub struct Question<'a> {
    pub set: &'a Set,
    pub sitting: &'a Sitting,
    /// From 1.
    pub number: usize,
    pub explained: Explained<'a>,
}

impl<'a> Deref for Question<'a> {
    type Target = Explained<'a>;

    fn deref(&self) -> &Explained<'a> {
        &self.explained
    }
}

#[derive(Template)]
#[template(path = "exercise/question.html")]
struct Whole<'a> {
    question: &'a Question<'a>,
    scene: Scene,
}

/// What stands below the board: the verdict and the buttons.
#[derive(Template)]
#[template(path = "exercise/reply.html")]
struct Reply<'a> {
    page: &'a Page,
    question: &'a Question<'a>,
    scene: &'a Scene,
}

/// Each scene as the parts in which it differs from the question.
#[derive(Template)]
#[template(path = "exercise/scenes.html")]
struct Scenes<'a> {
    question: &'a Question<'a>,
    asked: Scene,
    scenes: Vec<Scene>,
}

impl Question<'_> {
    pub fn draw(&self, view: View) -> askama::Result<String> {
        Whole { question: self, scene: self.scene(view) }.render()
    }

    pub fn draw_scenes(&self) -> askama::Result<String> {
        let verdicts = self.position().legal_moves().map(View::Verdict);
        let views =
            [View::Hint].into_iter().chain(verdicts).chain((1..=self.steps()).map(View::Step));
        let scenes = views.map(|view| self.scene(view)).collect();
        Scenes { question: self, asked: self.scene(View::Question), scenes }.render()
    }

    fn reply(&self, scene: &Scene) -> askama::Result<String> {
        Reply { page: self.page, question: self, scene }.render()
    }

    pub fn goal(&self) -> String {
        self.page.say(&format!("exercise-{}", self.exercise.goal().name()))
    }

    fn counter(&self) -> String {
        let (number, all) = (self.number, self.set.tasks.len());
        say!(self.page.language(), "exercise-number", number = number, all = all)
    }

    fn situation(&self) -> String {
        self.page.language().task(self.position())
    }

    /// Whether "Next" stays on this page.
    fn has_next(&self) -> bool {
        self.number < self.set.tasks.len() || self.set.has_summary
    }
}
