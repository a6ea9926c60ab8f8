//! Starting an activity: choosing a set, solving it, and giving it to the class.

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::{Activity, Question, Refusal, Set, Status, Topic};
use misere_rules::{Game, Position, Rules};
use misere_solver::course::{self, Lesson};
use misere_solver::{Difficulty, Goal};
use serde::Deserialize;

use super::labels::Labels;
use super::{LiveClass, load_as_teacher};
use crate::http::{
    App, Error, Form, Limit, Query, Result, Shared, given, read_difficulty, read_position,
};
use crate::ids::{ClassId, TournamentId};
use crate::pages::board::Board;
use crate::pages::positions::Positions;
use crate::pages::teaching::{self, topic_field};
use crate::pages::{Page, exercise};
use crate::service::{self, Day, NewActivity};

/// How many of the latest tournaments are offered for their mistakes.
const TOURNAMENTS_OFFERED: usize = 3;
const USUAL_COUNT: usize = 5;

#[derive(Template)]
#[template(path = "class/choose.html")]
struct ChoosePage<'a> {
    page: &'a Page,
    title: String,
    class: Labels<'a>,
    /// `ask` or `homework`.
    action: &'static str,
    /// The teacher came from the projector, which must not be led to the grid.
    is_projected: bool,
    /// The finished tournaments, the latest first.
    tournaments: Vec<(TournamentId, &'a Activity)>,
}

impl ChoosePage<'_> {
    fn picture(&self, game: &Game) -> Board {
        Board::picture(self.page.language(), game.position())
    }

    fn lesson_field(&self, lesson: &Lesson) -> String {
        topic_field(&Topic::Lesson(lesson.name.into()))
    }
}

fn choose(
    page: &Page,
    live: &LiveClass,
    is_homework: bool,
    is_projected: bool,
) -> Result<Response> {
    let row = live.stored();
    let is_unfinished = row.class.has_unfinished_tournament();
    let finished = row
        .tournaments
        .iter()
        .rev()
        .filter(|&(_, &id)| !is_unfinished || row.current_tournament() != Some(id));
    let tournaments = finished.filter_map(|(&number, &id)| Some((id, row.class.activity(number)?)));
    let action = if is_homework { "homework" } else { "ask" };
    page.render(&ChoosePage {
        page,
        title: page.say(&format!("choose-{action}")),
        class: Labels { page, id: live.id, row: &row },
        action,
        is_projected,
        tournaments: tournaments.take(TOURNAMENTS_OFFERED).collect(),
    })
}

#[derive(Deserialize)]
pub struct ChooseQuery {
    projected: Option<String>,
}

pub async fn choose_questions(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Query(query): Query<ChooseQuery>,
) -> Result<Response> {
    choose(&page, &load_as_teacher(&app, &page, id).await?, false, query.projected.is_some())
}

pub async fn choose_homework(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Query(query): Query<ChooseQuery>,
) -> Result<Response> {
    choose(&page, &load_as_teacher(&app, &page, id).await?, true, query.projected.is_some())
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct StartForm {
    class: String,
    /// `tournament`, `ask` or `homework`.
    #[serde(rename = "do")]
    command: String,
    topic: String,
    /// The query of a set's address.
    positions: String,
    rules: Option<String>,
    difficulty: Option<String>,
    count: Option<String>,
    due: Option<String>,
    once: Option<String>,
    projected: Option<String>,
}

pub async fn begin(
    State(app): Shared,
    page: Page,
    Form(form): Form<StartForm>,
) -> Result<Response> {
    let id = ClassId::parse(&form.class).ok_or(service::Error::NoClass)?;
    let live = load_as_teacher(&app, &page, id).await?;
    let (is_homework, is_projected) = (form.command == "homework", form.projected.is_some());
    match form.begin(&app, &page, &live).await {
        Ok(()) if is_homework && !is_projected => Ok(page.redirect(&page.site().class(id, ""))),
        Ok(()) => Ok(page.redirect(&page.site().class(id, "/screen"))),
        Err(error) if form.command == "tournament" => Err(error),
        Err(error) => choose(&page.with_error(error), &live, is_homework, is_projected),
    }
}

impl StartForm {
    async fn begin(&self, app: &App, page: &Page, live: &LiveClass) -> Result<()> {
        app.limit_command(page.visit.client, live, page.key())?;
        let new = match self.command.as_str() {
            "tournament" => NewActivity::Tournament,
            "ask" => NewActivity::Questions(self.set(app, page, live).await?),
            "homework" => {
                let due = given(&self.due)
                    .map(|date| Day::parse(date).ok_or(Error::NoDate))
                    .transpose()?;
                NewActivity::Homework(self.set(app, page, live).await?, due)
            }
            unknown => return Err(Error::malformed(format!("do={unknown}"))),
        };
        let StartForm { command, topic, positions, rules, difficulty, count, due, .. } = self;
        let once = self.once.clone().unwrap_or_else(|| page.nonce());
        let form =
            format!("{:?}", (once, command, topic, positions, rules, difficulty, count, due));
        Ok(app
            .service
            .classes
            .begin(live, page.key(), &new, page.visit.calendar.today(), &form)
            .await?)
    }

    /// Finds the set's positions, and has the solver mark them.
    async fn set(&self, app: &App, page: &Page, live: &LiveClass) -> Result<Set> {
        app.refuse_during_match(page.key()).await?;
        app.limits.check_as(Limit::Analyses, page.visit.client, page.key())?;
        let (mut topic, games) = self.games(app, page, live).await?;
        let positions = Positions(games.iter().map(Game::position).collect());
        let exercises = exercise::solve_all(app, page, &positions).await?;
        if let (Topic::Difficulty(number), Some(first)) = (&mut topic, exercises.first()) {
            // The rules may lack the difficulty that was asked for.
            *number = first.difficulty().number();
        }
        let questions = games.into_iter().zip(&exercises).map(|(game, exercise)| {
            Question::new(game, exercise.goal() == Goal::Win, exercise.right_moves())
        });
        Ok(Set::new(topic, questions.collect())?)
    }

    async fn games(&self, app: &App, page: &Page, live: &LiveClass) -> Result<(Topic, Vec<Game>)> {
        let given_positions =
            || Positions::to_solve(app, page, &self.positions).map(|given| given.0);
        let (topic, positions) = match self.topic.split_once(' ').unwrap_or((&self.topic, "")) {
            ("mirror", _) => return Ok((Topic::Mirror, course::mirror_set())),
            ("lesson", name) => {
                let lesson = course::lessons().iter().find(|lesson| lesson.name == name);
                let examples = lesson.ok_or(Error::NoPage)?.exercises.iter();
                return Ok((
                    Topic::Lesson(name.into()),
                    examples.map(|it| it.game.clone()).collect(),
                ));
            }
            ("difficulty", _) => self.at_one_difficulty(app, page).await?,
            ("tournament", id) => (Topic::Pitfalls, pitfalls(app, page, live, id).await?),
            ("pitfalls", _) => (Topic::Pitfalls, given_positions()?),
            _ => (Topic::Own, given_positions()?),
        };
        Ok((topic, positions.into_iter().map(Game::new).collect()))
    }

    async fn at_one_difficulty(&self, app: &App, page: &Page) -> Result<(Topic, Vec<Position>)> {
        let rules = given(&self.rules).map(|_| read_position(&self.rules, &None)).transpose()?;
        let difficulty = read_difficulty(&self.difficulty)?.unwrap_or(Difficulty::EASY);
        let count = given(&self.count).map_or(Some(USUAL_COUNT), |count| count.trim().parse().ok());
        let count =
            count.filter(|count| (1..=Set::MAX_SIZE).contains(count)).ok_or(Refusal::SetSize)?;
        let found = app.service.analyst.practice_set(
            page.visit.requester(),
            rules.map(Position::rules),
            vec![difficulty; count],
            Vec::new(),
        );
        Ok((Topic::Difficulty(difficulty.number()), found.await?))
    }
}

/// The positions in which the class went wrong in one of its finished tournaments.
async fn pitfalls(app: &App, page: &Page, live: &LiveClass, id: &str) -> Result<Vec<Position>> {
    let (service, id) =
        (&app.service, TournamentId::parse(id).ok_or(service::Error::NoTournament)?);
    let snapshot = service.classes.tournament(live.id, live.snapshot()?, id).await?;
    if snapshot.tournament().status() != Status::Finished {
        return Err(Refusal::TournamentOn.into());
    }
    let found = service.classes.pitfalls(id, &service.analyst, page.visit.requester()).await?;
    match found.positions.is_empty() {
        true => Err(Error::NoPitfalls),
        false => Ok(found.positions.iter().map(|pitfall| pitfall.position).collect()),
    }
}
