//! A member's homework, on the exercise page. The stored answers say how far they have got, and the
//! form's fields do not. A verdict is shown only once its try is stored.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::{Activity, Grade, MemberId, QuestionId, Refusal};
use misere_solver::Exercise;

use super::form::check_same_member;
use super::labels::Labels;
use super::{LiveClass, home, load};
use crate::http::{App, Error, Limit, Path, Result, Shared};
use crate::ids::ClassId;
use crate::pages::Page;
use crate::pages::exercise::{self, Answered, Press, Set, Sitting, Submitted, Task, View};
use crate::service::{self, Answer, Answers, Tries};

/// Says whose homework this is, since the computer may be shared.
#[derive(Template)]
#[template(path = "class/whose.html")]
struct Whose<'a> {
    class: Labels<'a>,
    member: MemberId,
}

pub async fn show(
    State(app): Shared,
    mut page: Page,
    id: ClassId,
    Path((_, activity)): Path<(String, u32)>,
    submitted: Submitted,
) -> Result<Response> {
    let (classes, live) = (&app.service.classes, load(&app, &page, id).await?);
    let row = live.stored();
    let Some(member) = row.member_of(page.key()) else {
        if submitted.is_post {
            return home::show_instead(&app, page, id, service::Error::NotPlayer.into()).await;
        }
        // The class's page shows a teacher the grid, and asks anybody else who they are.
        return Ok(page.redirect(&page.site().class(id, &format!("?set={activity}"))));
    };
    app.limits.check_as(Limit::Analyses, page.visit.client, page.key())?;
    if !row.class.activity(activity).is_some_and(Activity::is_homework) {
        return home::show_instead(&app, page, id, Refusal::NoActivity.into()).await;
    }
    let mut set = page_of(&page, id, activity, &classes.set(&live, activity).await?);
    let exercises = exercise::solve_all(&app, &page, &set.positions()).await?;

    let stored = classes.answers(id, Answers::OfMember(member, activity, activity)).await?;
    let answers = (1..=exercises.len()).map(|number| {
        let question = QuestionId { activity, number };
        let answer = stored.iter().find(|answer| answer.question == question).cloned();
        answer.unwrap_or_else(|| Answer::new(question, member))
    });
    let mut answers: Vec<_> = answers.collect();

    page.error = check_same_member(&live, &page, submitted.key()).err();
    let mut place =
        submitted.number().filter(|_| page.error.is_none()).map(|number| (number, View::Question));
    if let Some((number, _)) = place {
        let index = number.wrapping_sub(1);
        let exercise = exercises.get(index).ok_or(Error::NoPage)?;
        // A link must show no verdict, since it stores no try.
        let press = if submitted.is_post { submitted.press(exercise)? } else { Press::Nothing };
        let known_tries = submitted.known_tries();
        match store(&app, &page, &live, &answers[index], exercise, (press, known_tries)).await {
            Ok(answer) => {
                answers[index] = answer;
                place = (!matches!(press, Press::Next)).then_some((number, press.view()));
            }
            Err(error) => page.error = Some(error),
        }
    }
    // The summary shows every answer, so it waits until each exercise is solved or given up.
    let unfinished = answers.iter().position(|answer| !answer.is_final());
    let resumed =
        unfinished.map_or((answers.len(), View::Summary), |index| (index + 1, View::Question));
    let (number, view) = place.unwrap_or(resumed);
    let sitting = Sitting {
        key: member.to_string(),
        begun: page.visit.calendar.today(),
        number,
        tries: tries_of(&answers[number - 1], &exercises[number - 1]),
        view,
        results: answers.iter().map(result_of).collect(),
    };
    let class = Labels { page: &page, id, row: &row };
    set.notes = Whose { class, member }.render()?;
    Answered { page, set, exercises, sitting }.draw(&app).await
}

fn page_of(page: &Page, id: ClassId, activity: u32, set: &misere_class::Set) -> Set {
    let tasks = set.questions().iter().map(|question| Task::of_class(page, set.topic(), question));
    let address = page.site().class(id, &format!("/homework/{activity}"));
    Set {
        way_back: page.site().class(id, ""),
        has_summary: true,
        is_homework: true,
        ..Set::new(page, page.language().topic(set.topic()), address, tasks.collect())
    }
}

fn tries_of(answer: &Answer, exercise: &Exercise) -> Tries {
    Tries::parse(exercise, &answer.tried, answer.was_helped).unwrap_or_default()
}

/// The character that [`Sitting::results`] has for an answer.
fn result_of(answer: &Answer) -> char {
    match answer.grade() {
        Grade::RightAtOnce => '1',
        _ if answer.is_final() => '0',
        _ => '-',
    }
}

/// Stores what a press changes, and returns the answer as it then is. `known_tries` is how many
/// tries the page knew of, which tells a request that is sent again from a new try.
async fn store(
    app: &App,
    page: &Page,
    live: &LiveClass,
    answer: &Answer,
    exercise: &Exercise,
    (press, known_tries): (Press, usize),
) -> Result<Answer> {
    if matches!(press, Press::Next | Press::Nothing) {
        return Ok(answer.clone());
    }
    let edit = |answer: &mut Answer| match press {
        Press::Try(mv) => {
            let (mut tries, rules) = (tries_of(answer, exercise), exercise.position().rules());
            if tries.moves.get(known_tries) != Some(&mv) {
                tries.add(exercise, mv);
            }
            answer.is_solved = tries.solve(exercise);
            answer.tried =
                tries.moves.iter().map(|mv| mv.notation(rules)).collect::<Vec<_>>().join(" ");
        }
        _ => (answer.was_helped, answer.gave_up) = (true, matches!(press, Press::Step(_))),
    };
    Ok(app.service.classes.answer_homework(live, page.key(), answer.question, edit).await?)
}
