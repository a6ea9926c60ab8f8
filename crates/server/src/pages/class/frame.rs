//! The page around the live part of a class's pages.

use askama::Template;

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
}
