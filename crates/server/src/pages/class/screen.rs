//! The projector's page: the lobby and the questions. A tournament has a projector's page of its
//! own, to which this one leads. No name is ever shown beside an answer.

use std::cmp::Reverse;
use std::time::Duration;

use askama::Template;
use axum::extract::State;
use axum::response::Response;
use misere_class::{MemberId, Questions, Stage};
use misere_rules::Move;
use misere_solver::Detail;
use misere_table::Name;
use misere_words::say;
use serde::Deserialize;

use super::form::ClassForm;
use super::home::ClassPage;
use super::labels::Labels;
use super::question::Shown;
use super::{LiveClass, load, load_as_teacher};
use crate::http::socket::Upgrade;
use crate::http::{App, Error, Form, Query, Result, Shared, SocketPermit};
use crate::ids::ClassId;
use crate::pages::Page;
use crate::pages::board::{Board, Votes};
use crate::pages::door::Door;
use crate::pages::exercise::{self, Explained, Task, View};
use crate::pages::live::{self, LivePage, Parts};
use crate::pages::tournament::ARRIVALS_SHOWN;
use crate::service::Answers;

/// Changes within this time share one update.
const PAUSE: Duration = Duration::from_millis(100);
/// Neither an answer nor an arrival changes the class's row, so they are counted this often.
const COUNT_ANSWERS_EVERY: Duration = Duration::from_millis(400);
const COUNT_ARRIVALS_EVERY: Duration = Duration::from_secs(2);
/// How many of the commonest wrong moves get a button that explains them.
const WRONG_MOVES_EXPLAINED: usize = 2;

struct LiveScreen(LiveClass);

#[derive(Template)]
#[template(path = "class/screen.html")]
struct ScreenPart<'a> {
    page: &'a Page,
    class: Labels<'a>,
    /// How many members have their pages open.
    here: usize,
    /// The latest of them to have joined.
    arrivals: Vec<(MemberId, &'a Name)>,
    question: Option<Projected<'a>>,
}

/// The question that is on, at its stage.
struct Projected<'a> {
    questions: &'a Questions,
    shown: Shown<'a>,
    board: Board,
    answered: usize,
    verdict: Option<&'static str>,
    headline: String,
    detail: String,
    /// The moves that the teacher can have explained, each with its button's label.
    to_explain: Vec<(&'static str, String)>,
}

impl<'a> Projected<'a> {
    async fn read(
        app: &App,
        class: Labels<'a>,
        questions: &'a Questions,
        here: usize,
    ) -> Result<Projected<'a>> {
        let (page, language) = (class.page, class.page.language());
        let shown = Shown::new(page, questions).ok_or(Error::NoPage)?;
        let answers = app.service.classes.answers(class.id, Answers::ToQuestion(shown.id)).await?;
        let answers =
            answers.iter().filter(|answer| class.row.class.member(answer.member).is_some());
        let chosen: Vec<_> =
            answers.filter_map(|answer| answer.first_move(shown.question)).collect();
        let answered = chosen.len();
        let (headline, detail) = match questions.is_review() {
            true => (page.say("pitfall-question"), String::new()),
            false => {
                let count =
                    say!(language, "screen-answered", count = answered, here = here.max(answered));
                (count, page.say("screen-tap"))
            }
        };
        let board = shown.board();
        let mut projected = Projected {
            questions,
            shown,
            board,
            answered,
            verdict: None,
            headline,
            detail,
            to_explain: Vec::new(),
        };
        if *questions.stage() != Stage::Asked {
            projected.show_tally(page, &chosen);
        }
        if let Stage::Explained(played) = questions.stage()
            && let Some(mv) = projected.shown.question.find_move(played)
        {
            projected.show_reason(app, page, mv).await?;
        }
        Ok(projected)
    }

    fn show_tally(&mut self, page: &Page, chosen: &[Move]) {
        let (language, shown) = (page.language(), &self.shown);
        let votes = shown.position().legal_moves().map(|mv| Votes {
            mv,
            count: chosen.iter().filter(|&&other| other == mv).count(),
            is_right: shown.question.is_right(mv),
        });
        let mut votes: Vec<_> = votes.collect();
        votes.sort_by_key(|votes| Reverse(votes.count));
        let (right, wrong): (Vec<Votes>, Vec<Votes>) =
            votes.iter().partition(|votes| votes.is_right);

        let key = if shown.question.is_win() { "screen-wins" } else { "screen-draws" };
        let first_right = right.first().map(|votes| shown.named(votes.mv)).unwrap_or_default();
        self.headline = say!(language, key, count = right.len(), played = first_right);
        let found: usize = right.iter().map(|votes| votes.count).sum();
        self.detail = say!(language, "screen-found", count = found, all = chosen.len());

        // Even if everybody was right, one wrong move is worth a look.
        let mistakes =
            wrong.iter().filter(|votes| votes.count > 0).count().clamp(1, WRONG_MOVES_EXPLAINED);
        let explained = wrong.iter().take(mistakes).chain(right.first()).map(|votes| {
            let key = if votes.is_right { "screen-why" } else { "screen-why-not" };
            (
                votes.mv.notation(shown.position().rules()),
                say!(language, key, played = shown.named(votes.mv)),
            )
        });
        self.to_explain = explained.collect();
        votes.retain(|votes| votes.is_right || votes.count > 0);
        self.board = shown.board().with_votes(votes);
    }

    async fn show_reason(&mut self, app: &App, page: &Page, mv: Move) -> Result<()> {
        let task = &Task::of_class(page, self.questions.set().topic(), self.shown.question);
        let exercise =
            &exercise::solve(app, page, self.shown.position(), self.shown.id.number).await?;
        let explanation =
            app.service.analyst.explain(page.visit.requester(), exercise, Detail::Move(mv));
        let explained = Explained { page, task, exercise, explanation: explanation.await? };
        let scene = explained.scene(View::Verdict(mv));
        self.board = scene.board.without_picker();
        (self.verdict, self.headline, self.detail) = (scene.verdict, scene.headline, scene.detail);
        Ok(())
    }

    fn is_explaining(&self, played: &str) -> bool {
        matches!(self.questions.stage(), Stage::Explained(explained) if explained == played)
    }
}

impl ScreenPart<'_> {
    fn here_note(&self) -> String {
        let all = self.class.row.class.members().len();
        say!(self.page.language(), "screen-here", here = self.here, all = all)
    }
}

impl LivePage for LiveScreen {
    fn admit(&self, app: &App, page: &Page) -> Result<SocketPermit> {
        SocketPermit::in_class(app, page.visit.client, &self.0, page.key())
    }

    async fn draw(&mut self, app: &App, page: &Page, parts: &mut Parts<'_>) -> Result<()> {
        let snapshot = parts.triggers.follow(&self.0)?;
        let class = Labels { page, id: self.0.id, row: &snapshot.stored };
        if !class.row.is_teacher(page.key()) {
            return parts.add(SignedOut { class });
        }
        let awake = app.service.classes.awake_members(&self.0);
        let members = class.row.class.members().filter(|(member, _)| awake.contains(member));
        let mut arrivals: Vec<_> = members.collect();
        let here = arrivals.len();
        arrivals.drain(..here.saturating_sub(ARRIVALS_SHOWN));
        let question = match class.row.class.questions() {
            Some(questions) => Some(Projected::read(app, class, questions, here).await?),
            None => None,
        };
        parts.triggers.pause_for(PAUSE);
        parts.triggers.is_urgent = question.is_some();
        if class.row.class.open_question().is_some() {
            parts.triggers.also_after(COUNT_ANSWERS_EVERY);
        } else if question.is_none() {
            parts.triggers.also_after(COUNT_ARRIVALS_EVERY);
        }
        parts.add(ScreenPart { page, class, here, arrivals, question })?;
        parts.add_cached(Door::new(page, class.id, class.row))
    }

    async fn act(&self, app: &App, page: &Page, form: &[u8]) -> Result<()> {
        let form: ClassForm = serde_urlencoded::from_bytes(form).map_err(Error::malformed)?;
        form.carry_out(app, page, &self.0).await.map(drop)
    }
}

/// Takes the names off a screen whose device has been signed out. Its address differs from the
/// page's, so the script loads the page again, and that is refused.
#[derive(Template)]
#[template(ext = "html", source = r#"<div id="screen" data-live="{{ class.link("") }}"></div>"#)]
struct SignedOut<'a> {
    class: Labels<'a>,
}

#[derive(Deserialize)]
pub struct ScreenQuery {
    /// Without JavaScript, do not reload.
    pause: Option<String>,
}

async fn respond(app: &App, page: &Page, live: LiveClass, is_paused: bool) -> Result<Response> {
    let row = live.stored();
    let class = Labels { page, id: live.id, row: &row };
    if let Some(tournament) = row.current_tournament().filter(|_| page.error.is_none()) {
        return Ok(page.redirect(&page.site().tournament(tournament, "")));
    }
    let mut parts = Parts::for_whole_page();
    LiveScreen(live).draw(app, page, &mut parts).await?;
    page.render(&ClassPage {
        page,
        title: class.title(),
        content: parts.assemble(),
        projected_from: Some(class.link("")),
        reloads: (!is_paused && page.error.is_none()).then(|| class.link("/screen")),
    })
}

pub async fn show(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Query(query): Query<ScreenQuery>,
) -> Result<Response> {
    respond(&app, &page, load_as_teacher(&app, &page, id).await?, query.pause.is_some()).await
}

pub async fn act(
    State(app): Shared,
    page: Page,
    id: ClassId,
    Form(form): Form<ClassForm>,
) -> Result<Response> {
    let live = load_as_teacher(&app, &page, id).await?;
    match form.carry_out(&app, &page, &live).await {
        Ok(link) => Ok(page.redirect(&link.unwrap_or(page.site().class(id, "/screen")))),
        Err(error) => respond(&app, &page.with_error(error), live, true).await,
    }
}

pub async fn live(
    State(app): Shared,
    page: Page,
    id: ClassId,
    upgrade: Upgrade,
) -> Result<Response> {
    let screen = LiveScreen(load(&app, &page, id).await?);
    live::serve(app, page, upgrade, screen).await
}
