//! Everybody's results, as a file for spreadsheets.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::response::Response;
use futures_util::{StreamExt, stream};
use misere_class::{Activity, Grade};
use misere_words::Language;

use super::load_as_teacher;
use crate::http::{App, Limit, Result, Shared, sheet};
use crate::ids::ClassId;
use crate::pages::Page;
use crate::service::{Answer, Answers, ClassRow, Stored};

/// Programs read these, so they are the same in every language.
const HEADINGS: [&str; 7] =
    ["set", "number", "name", "first_move", "right_at_once", "tries", "solved"];

/// A full class has millions of rows, so the file is sent one set at a time.
pub async fn download(State(app): Shared, page: Page, id: ClassId) -> Result<Response> {
    let (row, language) = (load_as_teacher(&app, &page, id).await?.stored(), page.language());
    app.limits.check(Limit::Analyses, page.visit.client)?;
    let sets = stream::iter(row.class.activities().to_vec())
        .then(move |activity| rows_of(app.clone(), id, row.clone(), activity, language));
    let file = stream::iter([sheet::headings(language, HEADINGS)]).chain(sets);
    Ok(sheet::download("results", id.as_str(), Body::from_stream(file)))
}

async fn rows_of(
    app: Arc<App>,
    id: ClassId,
    row: Arc<Stored<ClassRow>>,
    activity: Activity,
    language: Language,
) -> Result<Vec<u8>> {
    let Some((topic, _)) = activity.set() else { return Ok(Vec::new()) };
    let answers = app.service.classes.answers(id, Answers::ToSet(activity.number)).await?;
    let answers: HashMap<_, _> =
        answers.iter().map(|it| ((it.question.number, it.member), it)).collect();
    // Two sets may have the same topic.
    let set = format!("#{} {}", activity.number, language.topic(topic));
    let members = row.class.members_by_name().into_iter();
    let members: Vec<_> =
        members.map(|(member, name)| (member, sheet::as_text(name.as_str()))).collect();
    let mut rows = Vec::new();
    for number in 1..=activity.asked() {
        for (member, name) in &members {
            let answer = answers.get(&(number, *member)).copied();
            let first_move = answer.and_then(Answer::first_try).unwrap_or_default();
            let right_at_once = u8::from(answer.is_some_and(|it| it.grade() == Grade::RightAtOnce));
            let solved = u8::from(answer.is_some_and(|it| it.is_solved));
            rows.push((
                &set,
                number,
                name,
                first_move,
                right_at_once,
                answer.map_or(0, Answer::tries),
                solved,
            ));
        }
    }
    sheet::rows(language, rows)
}
