//! What a class's pages call its activities, grades and dates.

use misere_class::{Activity, Grade, Kind, MemberId};
use misere_words::say;

use crate::ids::ClassId;
use crate::pages::Page;
use crate::pages::teaching::class_title;
use crate::service::{ClassRow, Day, Stored};

/// A class as one reader sees it. Every template of a class has this.
#[derive(Clone, Copy)]
pub struct Labels<'a> {
    pub page: &'a Page,
    pub id: ClassId,
    pub row: &'a Stored<ClassRow>,
}

impl Labels<'_> {
    pub fn title(&self) -> String {
        class_title(self.page, &self.row.class)
    }

    /// The link to the class's page, followed by `rest`.
    pub fn link(&self, rest: &str) -> String {
        self.page.onward(&self.page.site().class(self.id, rest))
    }

    pub fn member_link(&self, member: &MemberId) -> String {
        self.link(&format!("/members/{member}"))
    }

    pub fn tournament_link(&self, activity: &Activity) -> Option<String> {
        let id = *self.row.tournaments.get(&activity.number)?;
        Some(self.page.onward(&self.page.site().tournament(id, "")))
    }

    /// The link to the tournament that is on.
    pub fn current_tournament_link(&self) -> Option<String> {
        Some(self.page.onward(&self.page.site().tournament(self.row.current_tournament()?, "")))
    }

    pub fn member_count(&self) -> String {
        say!(self.page.language(), "class-count", count = self.row.class.members().len())
    }

    /// Says on which day the class is deleted if nothing happens in it.
    pub fn deletion(&self) -> String {
        let kept_for = self.page.visit.config.keep_class(self.row.class.is_lasting());
        let kept_millis = kept_for.as_millis().try_into().unwrap_or(i64::MAX);
        let day = self.page.visit.calendar.day_at(self.row.touched_at.saturating_add(kept_millis));
        say!(self.page.language(), "class-deleted-on", date = day.in_words(self.page.language()))
    }

    pub fn activity_title(&self, activity: &Activity) -> String {
        match activity.set() {
            Some((topic, _)) => self.page.language().topic(topic),
            None => self.page.say("tournament"),
        }
    }

    /// The activity's kind and day, and when it is due.
    pub fn activity_detail(&self, activity: &Activity) -> String {
        let language = self.page.language();
        let date = |day| Day::new(day).in_words(language);
        match activity.kind {
            Kind::Tournament { .. } => date(activity.day),
            Kind::Questions { .. } => {
                say!(language, "activity-questions", date = date(activity.day))
            }
            Kind::Homework { due: Some(due), .. } => {
                say!(language, "activity-due", date = date(due))
            }
            Kind::Homework { .. } => say!(language, "activity-homework", date = date(activity.day)),
        }
    }

    /// Returns the message `key`, with a name as its value.
    pub fn naming(&self, key: &str, name: &str) -> String {
        say!(self.page.language(), key, name = name)
    }
}

/// Names a grade's CSS class, and its message after `grade-`.
pub fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::RightAtOnce => "at-once",
        Grade::SolvedLater => "later",
        Grade::Failed => "failed",
        Grade::NotTried => "not-tried",
    }
}
