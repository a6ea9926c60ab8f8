//! A page that lists positions or games, each with a small board.

use askama::Template;

use super::Page;
use super::board::Board;

#[derive(Template)]
#[template(path = "list.html")]
pub struct List<'a> {
    page: &'a Page,
    title: String,
    entries: Vec<Entry>,
    /// The message key of a note on the entry.
    pub note: Option<&'static str>,
    /// Whether a class reads the page from a projector.
    pub is_projected: bool,
    /// HTML below the entries.
    pub notes: String,
    /// Links, each with the message key of its label. The first leads back.
    pub links: Vec<(String, &'static str)>,
}

pub struct Entry {
    pub link: String,
    pub picture: Board,
    pub heading: String,
    pub detail: String,
}

impl<'a> List<'a> {
    /// `title` is the key of a message.
    pub fn new(page: &'a Page, title: &str, entries: Vec<Entry>) -> List<'a> {
        List {
            page,
            title: page.say(title),
            entries,
            note: None,
            is_projected: false,
            notes: String::new(),
            links: Vec::new(),
        }
    }
}
