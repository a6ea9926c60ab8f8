//! Finding a class: by a credential, by its code, or by a member's personal code.

use misere_class::MemberId;

use crate::ids::{ClassId, JoinCode, Key, RowId};
use crate::store::statements::Insert;
use crate::store::{Related, Result, Store};

pub const INSERT_KEY: Insert =
    Insert::new("class_keys", &[("class_id", "TEXT"), ("credential", "TEXT")]);

pub const INSERT_MEMBER: Insert = Insert {
    on_conflict: "(class_id, number) DO UPDATE SET code = excluded.code",
    ..Insert::new("members", &[("class_id", "TEXT"), ("number", "BIGINT"), ("code", "TEXT")])
};

impl Related {
    /// Puts a class on a credential's list.
    pub fn class_key(class: ClassId, key: Key) -> Related {
        Related::new(&INSERT_KEY, vec![class.as_str().into(), String::from(key).into()])
    }

    /// Adds a member's row, or gives it the hash of a new personal code.
    pub fn member(class: ClassId, member: MemberId, code: Option<Key>) -> Related {
        let values = vec![class.as_str().into(), member.0.into(), code.map(String::from).into()];
        Related::new(&INSERT_MEMBER, values)
    }
}

impl Store {
    /// Returns up to `limit` of a credential's lasting classes, and as many of its others. The
    /// latest come first.
    pub async fn classes_of(&self, key: Key, limit: u32) -> Result<Vec<RowId>> {
        let query = "
            SELECT id FROM (
                SELECT id, touched_at,
                    row_number() OVER (PARTITION BY is_lasting ORDER BY touched_at DESC) AS place
                FROM class_keys JOIN classes ON id = class_id WHERE credential = $1
            ) AS own WHERE place <= $2 ORDER BY touched_at DESC";
        let ids: Vec<String> = on_either!(self, Read, |pool| {
            let query = sqlx::query_scalar(query).bind(String::from(key));
            query.bind(i64::from(limit)).fetch_all(pool).await
        })
        .await?;
        Ok(ids.iter().filter_map(|id| RowId::parse(id)).collect())
    }

    pub async fn remove_class_key(&self, id: ClassId, key: Key) -> Result<()> {
        let query = "DELETE FROM class_keys WHERE class_id = $1 AND credential = $2";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(id.as_str()).bind(String::from(key));
            query.execute(pool).await.map(drop)
        })
        .await
    }

    pub async fn class_with_code(&self, code: &JoinCode) -> Result<Option<ClassId>> {
        self.find_class("SELECT id FROM classes WHERE code = $1", code.as_str()).await
    }

    pub async fn class_with_personal_code(&self, code: Key) -> Result<Option<ClassId>> {
        self.find_class("SELECT class_id FROM members WHERE code = $1", &String::from(code)).await
    }

    /// Runs a query that gives a class's id for one text.
    pub(super) async fn find_class(
        &self,
        query: &'static str,
        text: &str,
    ) -> Result<Option<ClassId>> {
        let id: Option<String> = on_either!(self, Read, |pool| {
            sqlx::query_scalar(query).bind(text).fetch_optional(pool).await
        })
        .await?;
        Ok(id.as_deref().and_then(ClassId::parse))
    }
}
