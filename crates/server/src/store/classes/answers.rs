//! Members' answers. Each is a row of its own, so answering does not change the class's row.
//!
//! An answer is stored only while its activity's row says that the question is open. The reveal
//! changes that row in the class's own commit, so no answer is stored after the tally is read.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use misere_class::{Grade, MemberId, Question, QuestionId};
use misere_rules::Move;
use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use super::activities::ALL_OPEN;
use crate::ids::ClassId;
use crate::store::connections::Pool;
use crate::store::row::encode;
use crate::store::statements::{Column, json_rows};
use crate::store::writer::{Batched, InBatch};
use crate::store::{Result, Store, unix_millis};

/// One member's tries at one exercise.
#[derive(Clone, PartialEq)]
pub struct Answer {
    pub question: QuestionId,
    pub member: MemberId,
    /// The moves in notation, set apart by spaces.
    pub tried: String,
    /// Whether they asked for the hint or the answer.
    pub was_helped: bool,
    /// Whether they asked for the answer before they had found it.
    pub gave_up: bool,
    pub is_solved: bool,
    /// The last write, in Unix time.
    pub since: i64,
    /// How many writes the database had when this was read.
    version: i64,
}

impl Answer {
    /// An answer with no tries, which is not stored yet.
    pub fn new(question: QuestionId, member: MemberId) -> Answer {
        Answer {
            question,
            member,
            tried: String::new(),
            was_helped: false,
            gave_up: false,
            is_solved: false,
            since: 0,
            version: 0,
        }
    }

    pub fn tries(&self) -> usize {
        self.tried.split_whitespace().count()
    }

    /// The first move in notation.
    pub fn first_try(&self) -> Option<&str> {
        self.tried.split_whitespace().next()
    }

    pub fn first_move(&self, question: &Question) -> Option<Move> {
        question.find_move(self.first_try()?)
    }

    /// Whether further tries would change nothing.
    pub fn is_final(&self) -> bool {
        self.is_solved || self.gave_up
    }

    pub fn grade(&self) -> Grade {
        match self.is_solved {
            true if self.tries() == 1 && !self.was_helped => Grade::RightAtOnce,
            true => Grade::SolvedLater,
            false if self.tried.is_empty() && !self.gave_up => Grade::NotTried,
            false => Grade::Failed,
        }
    }
}

/// Which of a class's answers to read.
#[derive(Clone, Copy)]
pub enum Answers {
    ToSet(u32),
    ToQuestion(QuestionId),
    /// A member's, in the activities with the first number, the last and all between.
    OfMember(MemberId, u32, u32),
}

/// An answer that waits for its commit.
pub struct NewAnswer {
    id: (ClassId, QuestionId, MemberId),
    /// The values of [`COLUMNS`].
    values: Value,
}

const COLUMNS: [Column; 10] = [
    ("class_id", "TEXT"),
    ("activity", "BIGINT"),
    ("question", "BIGINT"),
    ("member", "BIGINT"),
    ("version", "BIGINT"),
    ("tried", "TEXT"),
    ("helped", "BIGINT"),
    ("gave_up", "BIGINT"),
    ("solved", "BIGINT"),
    ("since", "BIGINT"),
];

/// The statement for SQLite, and the one for PostgreSQL. There the lock makes a reveal wait for the
/// answers that are being stored, and an answer is left out while a reveal is being stored.
static SAVE: LazyLock<[String; 2]> = LazyLock::new(|| {
    [(false, ""), (true, "FOR SHARE OF activities, members SKIP LOCKED")].map(|(is_postgres, lock)| {
        let (names, rows) = (COLUMNS.map(|(name, _)| name), json_rows(1, &COLUMNS, is_postgres));
        format!(
            "INSERT INTO answers ({}) SELECT change.* FROM ({rows}) AS change
             JOIN activities ON activities.class_id = change.class_id AND activities.number = activity
             JOIN members ON members.class_id = change.class_id AND members.number = member
             WHERE open_question IN (question, {ALL_OPEN}) ORDER BY 1, 2, 3, 4 {lock}
             ON CONFLICT (class_id, activity, question, member) DO UPDATE SET
                 version = excluded.version, tried = excluded.tried, helped = excluded.helped,
                 gave_up = excluded.gave_up, solved = excluded.solved, since = excluded.since
             WHERE answers.version = excluded.version - 1
             RETURNING class_id, activity, question, member",
            names.join(", ")
        )
    })
});

impl Batched for NewAnswer {
    type Id = (ClassId, QuestionId, MemberId);

    fn id(&self) -> Self::Id {
        self.id
    }

    async fn commit(pool: &Pool, _: i64, batch: &[&NewAnswer]) -> sqlx::Result<HashSet<Self::Id>> {
        let rows = encode(&batch.iter().map(|answer| &answer.values).collect::<Vec<_>>());
        let stored: Vec<(String, i64, i64, i64)> = match pool {
            Pool::Sqlite(pool) => sqlx::query_as(&*SAVE[0]).bind(rows).fetch_all(pool).await?,
            Pool::Postgres(pool) => sqlx::query_as(&*SAVE[1]).bind(rows).fetch_all(pool).await?,
        };
        let ids = stored.into_iter().filter_map(|(class, activity, number, member)| {
            Some((ClassId::parse(&class)?, question_id(activity, number), MemberId(member as u16)))
        });
        Ok(ids.collect())
    }
}

fn question_id(activity: i64, number: i64) -> QuestionId {
    QuestionId { activity: activity as u32, number: number as usize }
}

impl Store {
    /// Stores an answer durably. Returns false, and stores nothing, if the question is closed, the
    /// member is gone, a row is locked, or the stored answer has changed since this one was read.
    pub async fn save_answer(&self, class: ClassId, answer: &Answer) -> Result<bool> {
        let Answer { question, member, .. } = *answer;
        let values = json!([
            class,
            question.activity,
            question.number,
            member,
            answer.version + 1,
            answer.tried,
            i64::from(answer.was_helped),
            i64::from(answer.gave_up),
            i64::from(answer.is_solved),
            unix_millis(),
        ]);
        let new = Arc::new(NewAnswer { id: (class, question, member), values });
        Ok(self.answer_writer.commit(new).await? == InBatch::Stored)
    }

    pub async fn answers(&self, class: ClassId, which: Answers) -> Result<Vec<Answer>> {
        let (condition, numbers): (_, Vec<i64>) = match which {
            Answers::ToSet(activity) => ("activity = $2", vec![activity.into()]),
            Answers::ToQuestion(id) => {
                ("activity = $2 AND question = $3", vec![id.activity.into(), id.number as i64])
            }
            Answers::OfMember(member, first, last) => (
                "member = $2 AND activity BETWEEN $3 AND $4",
                vec![member.0.into(), first.into(), last.into()],
            ),
        };
        let query = format!(
            "SELECT activity, question, member, version, tried, helped, gave_up, solved, since
             FROM answers WHERE class_id = $1 AND {condition}"
        );
        type Columns = (i64, i64, i64, i64, String, i64, i64, i64, i64);
        let rows: Vec<Columns> = on_either!(self, Read, |pool| {
            let query = sqlx::query_as(AssertSqlSafe(query)).bind(class.as_str());
            numbers
                .into_iter()
                .fold(query, |query, number| query.bind(number))
                .fetch_all(pool)
                .await
        })
        .await?;
        let read = |columns: Columns| {
            let (activity, number, member, version, tried, helped, gave_up, solved, since) =
                columns;
            Answer {
                question: question_id(activity, number),
                member: MemberId(member as u16),
                tried,
                was_helped: helped == 1,
                gave_up: gave_up == 1,
                is_solved: solved == 1,
                since,
                version,
            }
        };
        Ok(rows.into_iter().map(read).collect())
    }
}
