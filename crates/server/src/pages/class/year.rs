//! One member's year, which only they and the teacher can read. The teacher also renames, signs out
//! and removes the member here.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::{Activity, MemberId, Refusal, Status};
use misere_table::Name;
use misere_words::say;

use super::form::ClassForm;
use super::grid::Grades;
use super::labels::Labels;
use super::{LiveClass, load};
use crate::http::{App, Form, Limit, Path, Result, Shared};
use crate::ids::ClassId;
use crate::pages::Page;
use crate::service::Answers;

/// How many of the latest tournaments are read for the member's rank. Earlier ones are only linked.
const TOURNAMENTS_READ: usize = 20;

#[derive(Template)]
#[template(path = "class/year.html")]
struct YearPage<'a> {
    page: &'a Page,
    title: String,
    class: Labels<'a>,
    member: MemberId,
    is_teacher: bool,
    /// The latest come first.
    entries: Vec<Entry<'a>>,
}

enum Entry<'a> {
    Set(Grades<'a>),
    /// With the member's rank and points, if they are known.
    Tournament(&'a Activity, Option<String>),
}

pub async fn show(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Path((_, member)): Path<(String, MemberId)>,
) -> Result<Response> {
    let live = load(&app, &page, id).await?;
    let row = live.stored();
    if row.member_of(page.key()) != Some(member) {
        row.check_teacher(page.key())?;
    }
    app.limits.check_as(Limit::Analyses, page.visit.client, page.key())?;
    let (is_teacher, name) =
        (row.is_teacher(page.key()), row.class.member(member).ok_or(Refusal::NoPlayer)?);
    let mut answers =
        app.service.classes.answers(id, Answers::OfMember(member, 0, u32::MAX)).await?;
    // A pupil sees no verdict before the reveal.
    answers.retain(|answer| is_teacher || row.class.open_question() != Some(answer.question));

    let (mut entries, mut tournaments) = (Vec::new(), 0);
    for activity in row.class.activities().iter().rev() {
        entries.push(match Grades::new(&page, activity, &answers) {
            Some(grades) => Entry::Set(grades),
            None if tournaments >= TOURNAMENTS_READ => Entry::Tournament(activity, None),
            None => {
                tournaments += 1;
                Entry::Tournament(activity, standing(&app, &page, &live, activity, member).await)
            }
        });
    }
    let (class, title) = (Labels { page: &page, id, row: &row }, name.as_str().to_owned());
    page.render(&YearPage { page: &page, title, class, member, is_teacher, entries })
}

/// Says how a member did in a finished tournament. Returns `None` if they played no game in it.
async fn standing(
    app: &App,
    page: &Page,
    live: &LiveClass,
    activity: &Activity,
    member: MemberId,
) -> Option<String> {
    let class = live.snapshot().ok()?;
    let id = *class.stored.tournaments.get(&activity.number)?;
    let snapshot = app.service.classes.tournament(live.id, class, id).await.ok()?;
    let (standing, player) = snapshot.players().find(|(standing, _)| standing.id == member)?;
    let has_played = player.wins + player.draws + player.losses + player.byes > 0;
    let (rank, all, points) = (standing.rank, snapshot.standings().len(), player.points());
    (has_played && snapshot.tournament().status() == Status::Finished)
        .then(|| say!(page.language(), "own-standing", rank = rank, all = all, points = points))
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: ClassId,
    path: Path<(String, MemberId)>,
    Form(form): Form<ClassForm>,
) -> Result<Response> {
    let Path((_, member)) = path;
    match form.submit(&app, &page, id, &format!("/members/{member}")).await {
        Ok(response) => Ok(response),
        Err(error) => show(State(app), page.with_error(error), id, path).await,
    }
}

impl YearPage<'_> {
    fn devices_note(&self) -> String {
        say!(
            self.page.language(),
            "year-devices",
            count = self.class.row.devices_of(self.member).count()
        )
    }
}
