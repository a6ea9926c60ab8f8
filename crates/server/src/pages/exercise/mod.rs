//! The one page that asks for a move. Lessons, puzzles, practice, reviews and anybody's sets differ
//! only in where their [`Set`] comes from.
//!
//! The page carries every scene that a tap can lead to, so its script answers at once and offline.
//! Without a script, each tap is a post to the set's own address. So it is in homework, whose
//! page carries no scenes.

mod question;
mod scene;
mod sitting;
mod summary;

use askama::Template;
use axum::response::Response;
use misere_class::Topic;
use misere_rules::{Cell, Game, Position};
use misere_solver::course::{self, Lesson};
use misere_solver::{Detail, Exercise};

use self::question::Question;
pub use self::scene::Explained;
pub use self::sitting::{Press, Sitting, Submitted, View};
use self::summary::Summary;
use super::Page;
use super::positions::Positions;
use super::teaching::Offer;
use crate::http::{App, Error, Limit, Result};
use crate::service::{Attempt, Calendar, Day, Source};

/// A list of exercises, with what the page shows around them.
pub struct Set {
    pub title: String,
    /// The link that shows this same set again.
    pub address: String,
    pub tasks: Vec<Task>,
    /// What a class calls the set, if a teacher gives it to one.
    pub topic: Topic,
    pub way_back: String,
    /// The link to follow after the set, and the key of its label.
    pub onward: Option<(String, &'static str)>,
    /// Whether the set ends with what was learned.
    pub has_summary: bool,
    /// HTML below the buttons.
    pub notes: String,
    /// The `data-action` of the button that shows the answer.
    pub show_action: &'static str,
    /// The reader's earlier attempt at the set's first exercise, to go on from.
    pub resumed: Option<Attempt>,
    /// The absolute address of a picture for link previews.
    pub preview: Option<String>,
    /// Whether the set is chosen by the reader's own day.
    pub depends_on_today: bool,
    /// The page is in another site's frame, and stores nothing.
    pub is_embedded: bool,
    /// The server judges each tap, so the page holds no answers.
    pub is_homework: bool,
}

/// One exercise of a set.
pub struct Task {
    /// Ends in the position that is asked.
    pub game: Game,
    pub source: Source,
    /// A headline and a sentence that go with the question.
    pub caption: Option<(String, String)>,
    /// The cell that was played here in a game.
    pub played: Option<Cell>,
    /// A text that follows the reason for the right move.
    pub afterword: String,
}

impl Task {
    pub fn new(position: Position, source: Source) -> Task {
        let game = Game::new(position);
        Task { game, source, caption: None, played: None, afterword: String::new() }
    }

    pub fn of_lesson(page: &Page, lesson: &'static Lesson) -> Vec<Task> {
        let text = |part| page.language().lesson_text(lesson, part);
        let tasks = (1..).zip(&lesson.exercises).map(|(number, example)| Task {
            game: example.game.clone(),
            caption: Some((text("gist"), text("task"))),
            ..Task::new(example.game.position(), Source::Lesson(lesson, number))
        });
        tasks.collect()
    }

    /// The task for an exercise of a class's set. A lesson's keeps that lesson's texts.
    pub fn of_class(page: &Page, topic: &Topic, question: &misere_class::Question) -> Task {
        let is_topic =
            |lesson: &&Lesson| matches!(topic, Topic::Lesson(name) if name == lesson.name);
        let lessons = course::lessons().iter().filter(is_topic);
        let mut tasks = lessons.flat_map(|lesson| Task::of_lesson(page, lesson));
        tasks.find(|task| task.game == *question.game()).unwrap_or_else(|| Task {
            game: question.game().clone(),
            ..Task::new(question.position(), Source::Other)
        })
    }
}

impl Set {
    pub fn new(page: &Page, title: String, address: String, tasks: Vec<Task>) -> Set {
        Set {
            title,
            address,
            has_summary: tasks.len() > 1,
            tasks,
            topic: Topic::Own,
            way_back: page.link("/practice"),
            onward: None,
            notes: String::new(),
            show_action: "solution",
            resumed: None,
            preview: None,
            depends_on_today: false,
            is_embedded: false,
            is_homework: false,
        }
    }
}

#[derive(Template)]
#[template(path = "exercise/page.html")]
struct ExercisePage<'a> {
    page: &'a Page,
    title: &'a str,
    set: &'a Set,
    sitting: &'a Sitting,
    /// The HTML of what the reader sees now.
    shown: String,
    questions: &'a [Question<'a>],
    summary: Option<Summary<'a>>,
}

/// Solves a position of a set. `number` counts from 1.
pub async fn solve(app: &App, page: &Page, position: Position, number: usize) -> Result<Exercise> {
    let analysis = app.service.analyst.analyse(page.visit.requester(), position).await?;
    Exercise::of((*analysis).clone()).ok_or(Error::NoWrongMove(number))
}

pub async fn solve_all(app: &App, page: &Page, positions: &Positions) -> Result<Vec<Exercise>> {
    let mut exercises = Vec::new();
    for (number, &position) in (1..).zip(&positions.0) {
        exercises.push(solve(app, page, position, number).await?);
    }
    Ok(exercises)
}

/// Stores an attempt for the browser.
pub async fn record(app: &App, page: &Page, id: &str, attempt: &Attempt) -> Result<()> {
    let (browser, browsers) = (page.holder()?.key(), &app.service.browsers);
    limit_new_learner(app, page).await?;
    Ok(browsers.record(browser, id, attempt).await?)
}

/// Counts a browser for which nothing is stored yet against its client's limit.
pub async fn limit_new_learner(app: &App, page: &Page) -> Result<()> {
    match app.service.browsers.is_known(page.holder()?.key()).await? {
        true => Ok(()),
        false => app.limits.check(Limit::Learners, page.visit.client),
    }
}

/// A set after the reader's request has been applied to it.
pub struct Answered {
    pub page: Page,
    pub set: Set,
    pub exercises: Vec<Exercise>,
    pub sitting: Sitting,
}

impl Set {
    pub fn positions(&self) -> Positions {
        Positions(self.tasks.iter().map(|task| task.game.position()).collect())
    }

    /// Judges what the reader has submitted. A post stores the attempt.
    pub async fn answer(
        self,
        app: &App,
        mut page: Page,
        submitted: &Submitted,
    ) -> Result<Answered> {
        let exercises = solve_all(app, &page, &self.positions()).await?;
        let (sitting, has_new_try) = Sitting::read(&page, submitted, &self, &exercises)?;
        if has_new_try && submitted.is_post && !self.is_embedded {
            let (index, tries) = (sitting.number - 1, sitting.tries.clone());
            let attempt =
                Attempt::judge(self.tasks[index].source, &exercises[index], tries, sitting.begun);
            let id = format!("{}-{}", sitting.key, sitting.number);
            page.error = record(app, &page, &id, &attempt).await.err();
        }
        Ok(Answered { page, set: self, exercises, sitting })
    }

    pub async fn serve(self, app: &App, page: Page, submitted: &Submitted) -> Result<Response> {
        self.answer(app, page, submitted).await?.draw(app).await
    }
}

impl Answered {
    pub async fn draw(mut self, app: &App) -> Result<Response> {
        if !self.set.is_homework {
            let offer = Offer::read(app, &self.page, &self.set.topic, &self.set.positions()).await;
            self.set.notes.insert_str(0, &offer.render()?);
        }
        let Answered { page, set, exercises, sitting } = &self;
        // Homework's page carries only what it shows.
        let needs_all = !set.is_homework || sitting.view == View::Summary;
        let all = (1..).zip(set.tasks.iter().zip(exercises));
        let needed: Vec<_> =
            all.filter(|&(number, _)| needs_all || number == sitting.number).collect();
        let mut questions = Vec::new();
        for (number, (task, exercise)) in needed {
            let detail = match sitting.view {
                View::Verdict(mv) if number == sitting.number => Detail::Move(mv),
                View::Step(_) if number == sitting.number => Detail::Answer,
                _ => Detail::Quick,
            };
            let explanation =
                app.service.analyst.explain(page.visit.requester(), exercise, detail).await?;
            let explained = Explained { page, task, exercise, explanation };
            questions.push(Question { set, sitting, number, explained });
        }
        let summary =
            set.has_summary.then(|| Summary { page, set, sitting, questions: &questions });
        let current = questions.iter().find(|question| question.number == sitting.number);
        let shown = match &summary {
            Some(summary) if sitting.view == View::Summary => summary.render()?,
            _ => current.ok_or(Error::NoPage)?.draw(sitting.view)?,
        };
        let (title, questions) = (&*set.title, &*questions);
        page.render(&ExercisePage { page, title, set, sitting, shown, questions, summary })
    }
}

/// Checks the id that a page has chosen for its attempts.
pub fn check_id(id: &str) -> Result<()> {
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    match is_plain && (1..=32).contains(&id.len()) {
        true => Ok(()),
        false => Err(Error::malformed("an attempt's id is up to 32 letters, digits and hyphens")),
    }
}

/// Returns the day on which a reader says that they began, unless it has not begun anywhere.
pub fn plausible_day(day: Day) -> Day {
    day.min(Calendar::EARLIEST.today())
}
