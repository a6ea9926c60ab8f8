//! Members' answers to questions and to homework.

use std::time::Duration;

use misere_class::{MemberId, QuestionId, Refusal, Set};

use super::{Classes, LiveClass};
use crate::ids::{ClassId, Key};
use crate::service::live::Author;
use crate::service::{Calendar, Error, Result};
use crate::store::{self, Answer, Answers, ClassRow};

/// An answer that was left out of its commit is tried again this many times, with growing pauses.
const MOST_TRIES: u32 = 10;
const FIRST_PAUSE: Duration = Duration::from_millis(2);

impl Classes {
    /// Reads the set of an activity.
    pub async fn set(&self, live: &LiveClass, activity: u32) -> Result<Set> {
        live.stored()
            .class
            .activity(activity)
            .and_then(|it| it.set())
            .ok_or(Refusal::NoActivity)?;
        let set: Option<Set> = self.store().activity(live.id, activity).await?;
        Ok(set.filter(|set| !set.questions().is_empty()).ok_or(Refusal::NoActivity)?)
    }

    pub async fn answers(&self, id: ClassId, which: Answers) -> Result<Vec<Answer>> {
        Ok(self.store().answers(id, which).await?)
    }

    /// Returns a member's answer to one exercise. It has no tries if none is stored.
    async fn answer_of(
        &self,
        id: ClassId,
        question: QuestionId,
        member: MemberId,
    ) -> Result<Answer> {
        let own = self.answers(id, Answers::OfMember(member, question.activity, question.activity));
        let stored = own.await?.into_iter().find(|answer| answer.question == question);
        Ok(stored.unwrap_or_else(|| Answer::new(question, member)))
    }

    /// Stores a member's one move in answer to a live question. If this succeeds, the answer is in
    /// the tally. Sending the same move again succeeds too, even after the reveal.
    pub async fn answer_question(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        id: QuestionId,
        typed_move: &str,
    ) -> Result<()> {
        let answer = |row: &ClassRow, stored: Answer| {
            let questions = row.class.questions().filter(|on| on.id().activity == id.activity);
            let Some(question) =
                questions.and_then(|questions| questions.set().question(id.number))
            else {
                // The questions have ended, so a repeat can no longer be told from another move.
                return if stored.tries() > 0 { Ok(None) } else { Err(Refusal::Late.into()) };
            };
            let position = question.position();
            let mv = position.parse_move(typed_move).map_err(misere_table::Refusal::Move)?;
            match stored.first_move(question) {
                Some(first) if first == mv => Ok(None),
                Some(_) => Err(Refusal::Answered.into()),
                None if row.class.open_question() != Some(id) => Err(Refusal::Late.into()),
                None => {
                    let mut new = stored;
                    new.tried = mv.notation(position.rules()).to_owned();
                    new.is_solved = question.is_right(mv);
                    Ok(Some(new))
                }
            }
        };
        self.change_answer(live, key, id, answer).await.map(drop)
    }

    /// Lets `edit` change a member's answer to an exercise of their homework, unless that is final.
    /// Returns the answer as it is then stored.
    pub async fn answer_homework(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        id: QuestionId,
        edit: impl Fn(&mut Answer) + Sync,
    ) -> Result<Answer> {
        let answer = |row: &ClassRow, stored: Answer| {
            row.class
                .activity(id.activity)
                .filter(|it| it.is_homework())
                .ok_or(Refusal::NoActivity)?;
            let mut new = stored.clone();
            if !stored.is_final() {
                edit(&mut new);
            }
            Ok((new != stored).then_some(new))
        };
        let answer = self.change_answer(live, key, id, answer).await?;

        // Homework puts off the class's deletion too. One change a day is enough for that.
        let utc = Calendar::default();
        let is_due = || utc.day_at(live.stored().touched_at) < utc.today();
        if is_due() {
            let touch = |row: &ClassRow, _| Ok(is_due().then(|| row.clone()));
            self.cache.change(live, Author::Person(key), &touch).await?;
        }
        Ok(answer)
    }

    /// Stores what `edit` makes of a member's answer, unless that is `None`. If the answer or the
    /// class turns out to have changed meanwhile, `edit` runs again.
    async fn change_answer(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        id: QuestionId,
        edit: impl Fn(&ClassRow, Answer) -> Result<Option<Answer>> + Sync,
    ) -> Result<Answer> {
        for tries in 0..MOST_TRIES {
            // The cached class may lag behind another server's changes.
            self.cache.reload(live).await?;
            let row = live.stored();
            let member = row.member_of(key).ok_or(Error::NotPlayer)?;
            let stored = self.answer_of(live.id, id, member).await?;
            let Some(new) = edit(&row, stored.clone())? else { return Ok(stored) };
            if self.store().save_answer(live.id, &new).await? {
                return Ok(new);
            }
            tokio::time::sleep(FIRST_PAUSE * (1 << tries)).await;
        }
        Err(store::Error::RowLocked.into())
    }
}
