//! The daily puzzle, and the result that a visitor can share.

use askama::Template;
use axum::response::Response;
use misere_rules::{Mark, Position};
use misere_words::say;

use crate::http::{App, Error, Result};
use crate::pages::exercise::{Set, Submitted, Task};
use crate::pages::{Page, saved};
use crate::service::{Attempt, Day, Source};

pub fn link(page: &Page, day: Day) -> String {
    page.link(&format!("/puzzles?day={day}"))
}

/// The visitor's result, which reveals no move. It is empty until the puzzle is solved.
#[derive(Template)]
#[template(path = "study/daily-result.html")]
pub struct DailyResult<'a> {
    page: &'a Page,
    text: Option<String>,
}

#[derive(Template)]
#[template(path = "study/daily-notes.html")]
struct Notes<'a> {
    page: &'a Page,
    address: String,
    result: DailyResult<'a>,
}

/// Shows the puzzle of a day, or of the reader's today.
pub async fn show(
    app: &App,
    page: Page,
    asked: Option<Day>,
    is_kept_for_later: bool,
    submitted: &Submitted,
) -> Result<Response> {
    let today = page.visit.calendar.today();
    let day = asked.unwrap_or(today);
    // The reader's today may be a day ahead of the one that we know of.
    if day > today.plus(if is_kept_for_later { 2 } else { 0 }) {
        return Err(Error::PuzzleNotOpen(day));
    }
    let position = app.service.analyst.daily_puzzle(page.visit.requester(), day).await?;
    let title = match day >= today {
        true => page.say("puzzle-daily"),
        false => day.in_words(page.language()),
    };
    let preview = page.site().absolute(&page.link(&format!("/preview.png?day={day}")));
    let set = Set {
        onward: Some((page.link(super::practice::ROUTE), "practice-more")),
        // A post brings its own tries.
        resumed: if submitted.is_post { None } else { attempt(app, &page, day).await },
        preview: asked.map(|_| preview),
        depends_on_today: !is_kept_for_later,
        ..Set::new(&page, title, link(&page, day), vec![Task::new(position, Source::Daily(day))])
    };
    let mut answered = set.answer(app, page.clone(), submitted).await?;
    let result = match submitted.is_post {
        true => DailyResult::read(app, &page, day).await,
        false => DailyResult::of(app, &page, day, answered.set.resumed.take()).await,
    };
    answered.set.notes = Notes { page: &page, address: link(&page, day), result }.render()?;
    answered.draw(app).await
}

async fn attempt(app: &App, page: &Page, day: Day) -> Option<Attempt> {
    app.service.browsers.daily_attempt(saved::browser(page)?, day).await
}

impl<'a> DailyResult<'a> {
    pub async fn read(app: &App, page: &'a Page, day: Day) -> DailyResult<'a> {
        DailyResult::of(app, page, day, attempt(app, page, day).await).await
    }

    async fn of(app: &App, page: &'a Page, day: Day, attempt: Option<Attempt>) -> DailyResult<'a> {
        let Some(attempt) = attempt.filter(|attempt| attempt.is_solved) else {
            return DailyResult { page, text: None };
        };
        let (language, tries) = (page.language(), &attempt.tries);
        let key = if tries.was_helped { "daily-helped" } else { "daily-tries" };
        let squares = format!(
            "{}{}🟩",
            "🟥".repeat(tries.moves.len().saturating_sub(1)),
            if tries.was_helped { "💡" } else { "" }
        );
        let progress = saved::progress(app, page).await;
        let streak = (progress.has_solved_on_time(day))
            .then(|| say!(language, "path-streak", days = progress.streak(day)));
        let lines = [
            Some(format!("{} · {}", page.site_name(), day.in_words(language))),
            Some(picture(attempt.position)),
            Some(format!("{squares} {}", say!(language, key, tries = tries.moves.len()))),
            streak,
            Some(page.site().absolute(&link(page, day))),
        ];
        let lines: Vec<_> = lines.into_iter().flatten().collect();
        DailyResult { page, text: Some(lines.join("\n")) }
    }
}

/// Draws the board as it was asked, in characters that chat apps show as equal squares.
fn picture(position: Position) -> String {
    let square = |cell| match position.mark_at(cell) {
        Some(Mark::X) => '❌',
        Some(Mark::O) => '⭕',
        None => '⬜',
    };
    let rows = position.rules().size().rows().map(|row| row.map(square).collect());
    rows.collect::<Vec<String>>().join("\n")
}
