//! Questions that the whole class looks at together.
//!
//! Each of the teacher's steps names the question that it is for. So a press that is repeated, or
//! that comes from a page which has fallen behind, changes nothing.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::activity::Current;
use crate::{Class, Kind, Question, Refusal, Set};

/// Names one exercise of one of a class's activities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct QuestionId {
    /// The activity's number.
    pub activity: u32,
    /// The exercise's number in the set, from 1.
    pub number: usize,
}

impl fmt::Display for QuestionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.activity, self.number)
    }
}

impl FromStr for QuestionId {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<QuestionId, Refusal> {
        let read = |(activity, number): (&str, &str)| {
            Some(QuestionId { activity: activity.parse().ok()?, number: number.parse().ok()? })
        };
        text.split_once('-').and_then(read).ok_or(Refusal::NoActivity)
    }
}

/// How much of a question's answer the class has been shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Only the position.
    Asked,
    /// The right moves, and how many chose each move.
    Revealed,
    /// Why the move with this notation is right or wrong.
    Explained(String),
}

/// A set that is on the projector, and how far the class has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Questions {
    id: QuestionId,
    set: Set,
    stage: Stage,
    is_review: bool,
}

impl Questions {
    pub(crate) fn live(activity: u32, set: Set) -> Questions {
        Questions { is_review: false, ..Questions::review(activity, set, 1) }
    }

    pub(crate) fn review(activity: u32, set: Set, number: usize) -> Questions {
        Questions { id: QuestionId { activity, number }, set, stage: Stage::Asked, is_review: true }
    }

    /// Names the question that is shown.
    pub fn id(&self) -> QuestionId {
        self.id
    }

    /// The whole set.
    pub fn set(&self) -> &Set {
        &self.set
    }

    /// The question that is shown. It is `None` only if stored data has been damaged.
    pub fn question(&self) -> Option<&Question> {
        self.set.question(self.id.number)
    }

    /// How much of the answer is shown.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Whether the teacher goes over one exercise that has been answered earlier.
    pub fn is_review(&self) -> bool {
        self.is_review
    }

    /// Whether ending the questions now would cut them short.
    pub fn is_midway(&self) -> bool {
        !self.is_review && (self.stage == Stage::Asked || !self.is_last())
    }

    /// Whether no question follows this one.
    pub fn is_last(&self) -> bool {
        self.is_review || self.id.number >= self.set.questions().len()
    }
}

impl Class {
    /// The question that takes answers now.
    pub fn open_question(&self) -> Option<QuestionId> {
        let is_open =
            |questions: &&Questions| questions.stage == Stage::Asked && !questions.is_review;
        self.questions().filter(is_open).map(Questions::id)
    }

    /// Shows the tally of a question, which then takes no more answers.
    pub fn reveal(&mut self, id: QuestionId) {
        if let Some(questions) = self.questions_at(id) {
            questions.stage = Stage::Revealed;
        }
    }

    /// Shows why the move with this notation is right or wrong, if the question has been revealed.
    pub fn explain(&mut self, id: QuestionId, notation: &str) {
        if let Some(questions) = self.questions_at(id).filter(|found| found.stage != Stage::Asked)
            && questions.question().and_then(|question| question.find_move(notation)).is_some()
        {
            questions.stage = Stage::Explained(notation.to_owned());
        }
    }

    /// Goes on from a question to the next. After the last one, the questions end.
    pub fn go_on(&mut self, id: QuestionId) {
        match self.questions_at(id) {
            Some(questions) if questions.is_last() => self.current = None,
            Some(questions) => {
                questions.id.number += 1;
                questions.stage = Stage::Asked;
                let activity = self.activities.iter_mut().find(|it| it.number == id.activity);
                if let Some(Kind::Questions { asked, .. }) = activity.map(|it| &mut it.kind) {
                    *asked += 1;
                }
            }
            None => {}
        }
    }

    fn questions_at(&mut self, id: QuestionId) -> Option<&mut Questions> {
        match &mut self.current {
            Some(Current::Questions(questions)) if questions.id == id => Some(questions),
            _ => None,
        }
    }
}
