//! The row of each activity, which holds a set or a tournament that has ended.

use misere_class::{Set, Tournament};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::ids::{ClassId, TournamentId};
use crate::store::row::encode;
use crate::store::statements::Insert;
use crate::store::{Related, Result, Store};

/// Stands in `open_question` for homework, in which every exercise takes answers.
pub(super) const ALL_OPEN: usize = 0;

pub const INSERT_ACTIVITY: Insert = Insert {
    on_conflict: "(class_id, number) DO UPDATE SET open_question = excluded.open_question,
                      state = coalesce(excluded.state, activities.state)",
    ..Insert::new(
        "activities",
        &[
            ("class_id", "TEXT"),
            ("number", "BIGINT"),
            ("tournament_id", "TEXT"),
            ("state", "TEXT"),
            ("open_question", "BIGINT"),
        ],
    )
};

impl Related {
    /// Adds a tournament's row, or stores the tournament in it once that has `ended`.
    pub fn tournament(
        class: ClassId,
        number: u32,
        id: TournamentId,
        ended: Option<&Tournament>,
    ) -> Related {
        activity(class, number, [id.as_str().into(), ended.map(encode).into(), Value::Null])
    }

    pub fn homework(class: ClassId, number: u32, set: &Set) -> Related {
        activity(class, number, [Value::Null, encode(set).into(), ALL_OPEN.into()])
    }

    /// Says which question takes answers. `set` is given when the row is new.
    pub fn questions(
        class: ClassId,
        number: u32,
        set: Option<&Set>,
        open: Option<usize>,
    ) -> Related {
        activity(class, number, [Value::Null, set.map(encode).into(), open.into()])
    }
}

fn activity(class: ClassId, number: u32, rest: [Value; 3]) -> Related {
    let values = [class.as_str().into(), number.into()].into_iter().chain(rest);
    Related::new(&INSERT_ACTIVITY, values.collect())
}

impl Store {
    pub async fn class_of_tournament(&self, id: TournamentId) -> Result<Option<ClassId>> {
        self.find_class("SELECT class_id FROM activities WHERE tournament_id = $1", id.as_str())
            .await
    }

    /// Reads an activity's [`Set`], or its [`Tournament`] if that has ended.
    pub async fn activity<T: DeserializeOwned>(
        &self,
        id: ClassId,
        number: u32,
    ) -> Result<Option<T>> {
        let query = "SELECT state FROM activities WHERE class_id = $1 AND number = $2";
        let state: Option<Option<String>> = on_either!(self, Read, |pool| {
            let query = sqlx::query_scalar(query).bind(id.as_str()).bind(i64::from(number));
            query.fetch_optional(pool).await
        })
        .await?;
        state.flatten().map(|state| self.decode("class", id.into(), state.as_bytes())).transpose()
    }
}
