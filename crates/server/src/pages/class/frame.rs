//! The page around the live part of a class's pages.

use askama::Template;
use misere_class::QuestionId;

use crate::ids::ClassId;
use crate::pages::Page;

#[derive(Template)]
#[template(path = "class/page.html")]
pub struct ClassPage<'a> {
    pub page: &'a Page,
    pub title: String,
    pub content: String,
    pub is_projected: bool,
    /// The address to load again and again without JavaScript.
    pub reloads: Option<String>,
    /// Without JavaScript, a frame says when the class has gone on from this question.
    pub watches: Option<(ClassId, QuestionId)>,
}
