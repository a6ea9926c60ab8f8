//! The buttons with which a teacher gives any set to a class.

use askama::Template;
use misere_class::{Class, Topic};

use super::positions::Positions;
use super::{Page, saved};
use crate::http::App;
use crate::ids::ClassId;

pub const ROUTE: &str = "/activities";

/// Draws nothing unless the reader teaches a lasting class.
#[derive(Template)]
#[template(path = "offer.html")]
pub struct Offer<'a> {
    page: &'a Page,
    /// Each with its title. The latest comes first.
    classes: Vec<(ClassId, String)>,
    topic: String,
    positions: String,
}

/// A class's title, or the word for a class or a tournament if it has none.
pub fn class_title(page: &Page, class: &Class) -> String {
    let word = if class.is_lasting() { "class-untitled" } else { "tournament" };
    class.title().map_or_else(|| page.say(word), String::from)
}

/// Names a topic in a form.
pub fn topic_field(topic: &Topic) -> String {
    match topic {
        Topic::Lesson(name) => format!("lesson {name}"),
        Topic::Mirror => "mirror".into(),
        Topic::Difficulty(_) => "difficulty".into(),
        Topic::Pitfalls => "pitfalls".into(),
        Topic::Own => "own".into(),
    }
}

impl<'a> Offer<'a> {
    /// The set's page works without the offer, so a failure of the database only leaves that out.
    pub async fn read(
        app: &App,
        page: &'a Page,
        topic: &Topic,
        positions: &Positions,
    ) -> Offer<'a> {
        let mut classes = Vec::new();
        if let Some(key) = saved::browser(page).filter(|_| !positions.0.is_empty()) {
            for live in app.service.classes.of(key).await.unwrap_or_default() {
                let row = live.stored();
                if row.class.is_lasting() && row.is_teacher(Some(key)) {
                    classes.push((live.id, class_title(page, &row.class)));
                }
            }
        }
        Offer { page, classes, topic: topic_field(topic), positions: positions.query() }
    }

    /// Puts this class first.
    pub fn preferring(mut self, class: ClassId) -> Offer<'a> {
        self.classes.sort_by_key(|&(id, _)| id != class);
        self
    }
}
