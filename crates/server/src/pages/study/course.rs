//! The lessons.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::Topic;
use misere_solver::course::{self, Lesson};

use crate::http::{Error, Limit, Path, Result, Shared};
use crate::pages::board::Board;
use crate::pages::exercise::{Set, Submitted, Task};
use crate::pages::{Page, saved};
use crate::service::Progress;

const ROUTE: &str = "/lessons";

pub fn text(page: &Page, lesson: &Lesson, part: &str) -> String {
    page.language().lesson_text(lesson, part)
}

fn link(page: &Page, lesson: &Lesson) -> String {
    page.link(&format!("{ROUTE}/{}", lesson.name))
}

/// Returns the link to the lesson's first unsolved exercise.
pub fn resume_link(page: &Page, lesson: &'static Lesson, progress: &Progress) -> String {
    match progress.first_unsolved(lesson) {
        None | Some(1) => link(page, lesson),
        Some(number) => format!("{}?exercise={number}", link(page, lesson)),
    }
}

#[derive(Template)]
#[template(path = "study/course.html")]
struct CoursePage<'a> {
    page: &'a Page,
    title: String,
    progress: Progress,
}

impl CoursePage<'_> {
    fn picture(&self, lesson: &Lesson) -> Board {
        Board::picture(self.page.language(), lesson.exercises[1].game.position())
    }
}

pub async fn list(State(app): Shared, page: Page) -> Result<Response> {
    let progress = saved::progress(&app, &page).await;
    page.render(&CoursePage { page: &page, title: page.say("course-title"), progress })
}

#[derive(Template)]
#[template(path = "study/idea.html")]
struct Idea<'a> {
    page: &'a Page,
    lesson: &'a Lesson,
}

pub async fn show(
    State(app): Shared,
    page: Page,
    Path(name): Path<String>,
    submitted: Submitted,
) -> Result<Response> {
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let mut lessons = course::lessons().iter();
    let lesson = lessons.find(|lesson| lesson.name.eq_ignore_ascii_case(&name));
    let lesson = lesson.ok_or(Error::NoPage)?;
    let onward = match lessons.next() {
        Some(next) => (link(&page, next), "course-next-lesson"),
        None => (page.link(super::practice::ROUTE), "course-finish"),
    };
    let tasks = Task::of_lesson(&page, lesson);
    let set = Set {
        onward: Some(onward),
        has_summary: false,
        topic: Topic::Lesson(lesson.name.into()),
        notes: Idea { page: &page, lesson }.render()?,
        ..Set::new(&page, text(&page, lesson, "title"), link(&page, lesson), tasks)
    };
    set.serve(&app, page, &submitted).await
}
