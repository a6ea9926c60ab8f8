//! A question on the projector: how many have answered, then the tally, and then the reasons.

use std::cmp::Reverse;

use misere_class::{Questions, Stage};
use misere_rules::Move;
use misere_solver::Detail;
use misere_words::say;

use super::labels::Labels;
use super::question::Shown;
use crate::http::{App, Error, Result};
use crate::pages::Page;
use crate::pages::board::{Board, Votes};
use crate::pages::exercise::{self, Explained, Task, View};
use crate::service::Answers;

/// How many of the commonest wrong moves get a button that explains them.
const WRONG_MOVES_EXPLAINED: usize = 2;

/// The question that is on, at its stage.
pub struct Projected<'a> {
    pub questions: &'a Questions,
    pub shown: Shown<'a>,
    pub board: Board,
    pub answered: usize,
    pub verdict: Option<&'static str>,
    pub headline: String,
    pub detail: String,
    /// The moves that the teacher can have explained, each with its button's label.
    pub to_explain: Vec<(&'static str, String)>,
}

impl<'a> Projected<'a> {
    pub async fn read(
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

    pub fn is_explaining(&self, played: &str) -> bool {
        matches!(self.questions.stage(), Stage::Explained(explained) if explained == played)
    }
}
