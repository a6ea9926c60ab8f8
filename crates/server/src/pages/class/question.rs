//! The question that is on, as the projector and the members' phones both show it.

use askama::Template;
use misere_class::{Question, QuestionId, Questions};
use misere_rules::{Move, Position};
use misere_words::say;

use crate::pages::Page;
use crate::pages::board::Board;

/// Draws the task above the board.
#[derive(Template)]
#[template(path = "class/task.html")]
pub struct Shown<'a> {
    page: &'a Page,
    pub id: QuestionId,
    pub question: &'a Question,
    /// How many questions the set has.
    all: usize,
}

impl<'a> Shown<'a> {
    pub fn new(page: &'a Page, questions: &'a Questions) -> Option<Shown<'a>> {
        let (id, all) = (questions.id(), questions.set().questions().len());
        Some(Shown { page, id, question: questions.question()?, all })
    }

    pub fn position(&self) -> Position {
        self.question.position()
    }

    pub fn board(&self) -> Board {
        Board::after(self.page.language(), self.question.game())
    }

    pub fn counter(&self) -> String {
        say!(self.page.language(), "question-number", number = self.id.number, all = self.all)
    }

    pub fn named(&self, mv: Move) -> String {
        self.page.language().named_move(self.position().rules(), mv)
    }
}
