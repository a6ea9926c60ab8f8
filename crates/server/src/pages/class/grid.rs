//! Who understood: one member's grades in a set, and the teacher's grid of everybody's.

use std::collections::HashMap;

use askama::Template;
use misere_class::{Activity, Grade, MemberId, QuestionId, Set, Total};
use misere_words::{Language, say};

use super::labels::{Labels, grade_name};
use crate::http::Result;
use crate::pages::Page;
use crate::pages::board::Board;
use crate::pages::live::Parts;
use crate::pages::positions::Positions;
use crate::service::{Answer, Day};

/// One member's grade at one exercise, as a small tile.
#[derive(Template, Hash)]
#[template(path = "class/grade.html")]
pub struct GradeMark {
    language: Language,
    grade: Grade,
    tries: usize,
}

impl GradeMark {
    fn description(&self) -> String {
        match self.grade {
            Grade::SolvedLater => say!(self.language, "grade-later-tries", tries = self.tries),
            grade => self.language.say(&format!("grade-{}", grade_name(grade))),
        }
    }
}

/// One member's grades in one set.
pub struct Grades<'a> {
    page: &'a Page,
    pub activity: &'a Activity,
    pub marks: Vec<GradeMark>,
    /// Whether every exercise is solved or given up.
    is_done: bool,
    /// The day of the latest answer.
    last_day: Option<Day>,
}

impl<'a> Grades<'a> {
    /// `answers` are one member's, and may be to other sets too. A tournament has no grades.
    pub fn new<'b>(
        page: &'a Page,
        activity: &'a Activity,
        answers: impl IntoIterator<Item = &'b Answer>,
    ) -> Option<Grades<'a>> {
        let ((_, size), language) = (activity.set()?, page.language());
        let own: Vec<_> =
            answers.into_iter().filter(|it| it.question.activity == activity.number).collect();
        let mark = |number| {
            let answer = own.iter().find(|answer| answer.question.number == number);
            let (grade, tries) = answer.map_or((Grade::NotTried, 0), |it| (it.grade(), it.tries()));
            GradeMark { language, grade, tries }
        };
        Some(Grades {
            page,
            activity,
            marks: (1..=size).map(mark).collect(),
            is_done: own.iter().filter(|answer| answer.is_final()).count() == size,
            last_day: own.iter().map(|answer| page.visit.calendar.day_at(answer.since)).max(),
        })
    }

    pub fn is_to_do(&self) -> bool {
        self.activity.is_homework() && !self.is_done
    }

    /// The message key that says that homework is overdue, or was done late.
    pub fn tag(&self) -> Option<&'static str> {
        let due = Day::new(self.activity.due()?);
        match self.is_done {
            true => (Some(due) < self.last_day).then_some("homework-late"),
            false => (due < self.page.visit.calendar.today()).then_some("homework-overdue"),
        }
    }

    fn right_at_once(&self) -> usize {
        Total::of(self.marks.iter().map(|mark| mark.grade)).right_at_once
    }

    pub fn summary(&self) -> String {
        say!(
            self.page.language(),
            "grades-summary",
            right = self.right_at_once(),
            all = self.activity.asked()
        )
    }
}

#[derive(Template)]
#[template(path = "class/grid.html")]
struct Grid<'a> {
    page: &'a Page,
    class: Labels<'a>,
    activity: &'a Activity,
    set: &'a Set,
    members: Vec<MemberId>,
    /// One for each exercise.
    totals: Vec<Total>,
    hardest: Option<QuestionId>,
}

#[derive(Template, Hash)]
#[template(path = "class/grid-row.html")]
struct GridRow<'a> {
    language: Language,
    member: MemberId,
    name: &'a str,
    link: String,
    marks: Vec<GradeMark>,
    right_at_once: usize,
    asked: usize,
    tag: Option<&'static str>,
}

fn share(language: Language, part: usize, all: usize) -> String {
    say!(language, "grid-share", part = part, all = all)
}

impl Grid<'_> {
    fn go_over_label(&self, number: usize) -> String {
        say!(self.page.language(), "grid-go-over", number = number)
    }

    /// The link to the set's own page, where the teacher can try it, print it or give it again.
    fn set_link(&self) -> String {
        let positions = Positions(self.set.questions().iter().map(|it| it.position()).collect());
        self.page.onward(&positions.link(self.page, "/exercises"))
    }
}

/// Adds the grid of one set. Each member's row is a part, so an answer sends only that again.
pub fn add_parts(
    class: Labels<'_>,
    activity: &Activity,
    set: &Set,
    answers: &[Answer],
    parts: &mut Parts<'_>,
) -> Result<()> {
    let mut by_member: HashMap<_, Vec<_>> = HashMap::new();
    answers.iter().for_each(|answer| by_member.entry(answer.member).or_default().push(answer));
    let rows = class.row.class.members_by_name().into_iter().filter_map(|(member, name)| {
        let grades =
            Grades::new(class.page, activity, by_member.remove(&member).unwrap_or_default())?;
        Some(GridRow {
            language: class.page.language(),
            member,
            name: name.as_str(),
            link: class.member_link(&member),
            right_at_once: grades.right_at_once(),
            asked: activity.asked(),
            tag: grades.tag(),
            marks: grades.marks,
        })
    });
    let rows: Vec<_> = rows.collect();
    let column = |index| {
        Total::of(rows.iter().filter_map(|row| row.marks.get(index)).map(|it: &GradeMark| it.grade))
    };
    let totals: Vec<_> = (0..set.questions().len()).map(column).collect();
    // Going over an exercise would end the questions.
    let questions = class.row.class.questions();
    let is_being_asked =
        questions.is_some_and(|on| on.id().activity == activity.number && on.is_midway());
    let hardest = Total::hardest(&totals)
        .filter(|_| !is_being_asked)
        .map(|number| QuestionId { activity: activity.number, number });
    let members = rows.iter().map(|row| row.member).collect();
    parts.add(Grid { page: class.page, class, activity, set, members, totals, hardest })?;
    rows.into_iter().try_for_each(|row| parts.add_cached(row))
}
