//! A member's page. It follows whatever the teacher starts, and otherwise shows their homework and
//! their latest results.

use std::sync::Arc;

use askama::Template;
use misere_class::{Activity, MemberId, QuestionId, Questions, Stage, Status};
use misere_words::say;
use parking_lot::Mutex;

use super::grid::Grades;
use super::labels::Labels;
use super::question::Shown;
use crate::http::{App, Result};
use crate::pages::Page;
use crate::pages::board::Board;
use crate::pages::live::Parts;
use crate::pages::personal_code::CodeCard;
use crate::pages::tournament::is_urgent;
use crate::service::{Answer, Answers, ClassRow, Snapshot};

/// The page looks back over this much homework, and lists this many results. The member's year has
/// them all.
const SETS_SHOWN: usize = 12;

/// The member's answers that the page shows. A whole class's pages are redrawn at every change, so
/// they are read again only if the teacher has taken a step or the member has answered.
#[derive(Default)]
pub struct OwnAnswers(Mutex<Option<(ReadAt, Arc<Vec<Answer>>)>>);

/// Whose answers were read, which activities they cover, and which question was open.
type ReadAt = (MemberId, (u32, u32), Option<QuestionId>);

impl OwnAnswers {
    pub async fn read(
        &self,
        app: &App,
        class: Labels<'_>,
        member: MemberId,
    ) -> Result<Arc<Vec<Answer>>> {
        let number = |activity: Option<&Activity>| activity.map_or(0, |activity| activity.number);
        let latest = latest_activities(class.row);
        let (first, last) = match class.row.class.questions() {
            Some(questions) => (questions.id().activity, questions.id().activity),
            None => (number(latest.first()), number(latest.last())),
        };
        let now = (member, (first, last), class.row.class.open_question());
        if let Some((_, answers)) = self.0.lock().as_ref().filter(|(read_at, _)| *read_at == now) {
            return Ok(answers.clone());
        }
        let answers = app.service.classes.answers(class.id, Answers::OfMember(member, first, last));
        let answers = Arc::new(answers.await?);
        *self.0.lock() = Some((now, answers.clone()));
        Ok(answers)
    }

    pub fn forget(&self) {
        *self.0.lock() = None;
    }

    /// The question that the member has yet to answer, if it is under Wild. A reload would reset the
    /// mark that they have picked.
    pub fn open_wild_question(&self, row: &ClassRow) -> Option<QuestionId> {
        let question = row.class.questions().and_then(Questions::question);
        let has_answered = |open| {
            self.0.lock().iter().any(|(_, answers)| answers.iter().any(|it| it.question == open))
        };
        let is_wild = question?.position().rules().is_wild();
        row.class.open_question().filter(|&open| is_wild && !has_answered(open))
    }
}

fn latest_activities(row: &ClassRow) -> &[Activity] {
    let all = row.class.activities();
    let homework = (0..all.len()).rev().filter(|&index| all[index].is_homework());
    let oldest_homework = homework.take(SETS_SHOWN).last().unwrap_or(all.len());
    &all[oldest_homework.min(all.len().saturating_sub(SETS_SHOWN))..]
}

/// The link to the member's match, or to the standings while others play theirs.
pub fn elsewhere(page: &Page, snapshot: &Snapshot<ClassRow>) -> Option<String> {
    if let Some(table) = snapshot.table_of(page.key()) {
        return Some(page.site().table(table, ""));
    }
    let row = &snapshot.stored;
    let tournament = row.class.tournament().filter(|on| on.status() == Status::Playing)?;
    tournament.player(row.member_of(page.key())?).filter(|_| tournament.matches().len() > 0)?;
    Some(page.site().tournament(row.current_tournament()?, ""))
}

#[derive(Template)]
#[template(path = "class/member.html")]
struct MemberPart<'a> {
    page: &'a Page,
    class: Labels<'a>,
    member: MemberId,
    name: String,
    code_card: Option<CodeCard<'a>>,
    goes_to: Option<String>,
    is_urgent: bool,
    question: Option<OwnQuestion<'a>>,
    /// The homework that is not done, the oldest first.
    to_do: Vec<Grades<'a>>,
    /// The other sets, the latest first.
    done: Vec<Grades<'a>>,
}

/// The question that is on, as one member sees it.
struct OwnQuestion<'a> {
    shown: Shown<'a>,
    board: Board,
    /// `right` or `wrong`, once the answer has been revealed.
    verdict: Option<&'static str>,
    headline: String,
    detail: String,
}

impl<'a> OwnQuestion<'a> {
    fn new(
        page: &'a Page,
        questions: &'a Questions,
        answers: &[Answer],
    ) -> Option<OwnQuestion<'a>> {
        let (shown, language) = (Shown::new(page, questions)?, page.language());
        let answer = answers.iter().find(|answer| answer.question == questions.id());
        let chosen = answer.and_then(|answer| answer.first_move(shown.question));
        let chose = |mv| say!(language, "question-chose", played = shown.named(mv));
        let (board, look_up) = (shown.board(), page.say("question-look-up"));
        let (board, verdict, headline, detail) = match (chosen, questions.stage()) {
            (_, Stage::Asked) if questions.is_review() => (board, None, look_up, String::new()),
            (None, Stage::Asked) => (
                board.for_player(true),
                None,
                page.say("question-tap"),
                page.say("question-one-try"),
            ),
            (Some(mv), Stage::Asked) => {
                (board.with_choice(mv), None, chose(mv), page.say("question-wait"))
            }
            (None, _) => (board, None, page.say("question-no-answer"), look_up),
            (Some(mv), _) => {
                let is_right = shown.question.is_right(mv);
                let (verdict, headline) = match is_right {
                    true => ("right", page.say("exercise-right")),
                    false => ("wrong", say!(language, "exercise-wrong", played = shown.named(mv))),
                };
                (
                    board.with_choice(mv).with_try(mv.cell, is_right),
                    Some(verdict),
                    headline,
                    look_up,
                )
            }
        };
        Some(OwnQuestion { shown, board, verdict, headline, detail })
    }
}

impl MemberPart<'_> {
    /// The message key of what the tournament that is on is doing.
    fn tournament_news(&self) -> Option<&'static str> {
        Some(match self.class.row.tournament_status()? {
            Status::Waiting => "own-waiting",
            Status::Playing => "class-tournament-on",
            Status::Paused => "own-paused",
            Status::Finished => "own-finished",
        })
    }
}

pub fn add_parts(
    class: Labels<'_>,
    snapshot: &Snapshot<ClassRow>,
    member: MemberId,
    answers: &[Answer],
    parts: &mut Parts<'_>,
) -> Result<()> {
    let (page, row) = (class.page, class.row);
    let questions = row.class.questions();
    let activities = latest_activities(row).iter().filter(|_| questions.is_none());
    let sets = activities.filter_map(|activity| Grades::new(page, activity, answers));
    let (to_do, mut done): (Vec<_>, Vec<_>) = sets.partition(Grades::is_to_do);
    done.reverse();
    done.truncate(SETS_SHOWN);
    let is_urgent = questions.is_some() || row.class.tournament().is_some_and(is_urgent);
    parts.triggers.is_urgent = is_urgent;
    // Not cached, since it may hold the personal code.
    parts.add(MemberPart {
        page,
        class,
        member,
        name: row.class.name(member).as_str().to_owned(),
        code_card: CodeCard::new(page, row, class.link("")),
        goes_to: elsewhere(page, snapshot).map(|link| page.onward(&link)),
        is_urgent,
        question: questions.and_then(|questions| OwnQuestion::new(page, questions, answers)),
        to_do,
        done,
    })
}
