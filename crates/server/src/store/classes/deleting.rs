//! Deleting a class, or a part of one. Each step is short, so that moves elsewhere do not wait long.

use std::time::Duration;

use misere_class::MemberId;

use crate::ids::ClassId;
use crate::store::{Result, Store, unix_millis};

const TABLES_AT_ONCE: u64 = 200;

/// Deletes some of the tables of one activity, or of all if `$2` is NULL.
const DELETE_TABLES: &str = "
    DELETE FROM tables WHERE id IN (
        SELECT id FROM activities JOIN matches USING (tournament_id) JOIN tables ON id = table_id
        WHERE class_id = $1 AND activities.number = coalesce($2, activities.number) LIMIT $3)";

impl Store {
    /// Deletes the classes of one kind that have not changed for longer than `age`, and counts
    /// them. A failure at one does not stop the others.
    pub async fn expire_classes(&self, are_lasting: bool, age: Duration) -> Result<usize> {
        let before = unix_millis().saturating_sub(age.as_millis().try_into().unwrap_or(i64::MAX));
        let query = "SELECT id FROM classes WHERE touched_at < $1 AND is_lasting = $2";
        let ids: Vec<String> = on_either!(self, Read, |pool| {
            let query = sqlx::query_scalar(query).bind(before).bind(i64::from(are_lasting));
            query.fetch_all(pool).await
        })
        .await?;
        let mut outcome = Ok(ids.len());
        for id in ids.iter().filter_map(|id| ClassId::parse(id)) {
            outcome = self.delete_class(id).await.and(outcome);
        }
        outcome
    }

    /// Deletes a class with its answers and tables. Returns false if there is no such class.
    pub async fn delete_class(&self, id: ClassId) -> Result<bool> {
        let one_sets_answers = "DELETE FROM answers WHERE class_id = $1 AND activity = (
                                    SELECT min(activity) FROM answers WHERE class_id = $1)";
        let delete_some_answers = || {
            on_either!(self, Write, |pool| {
                let done = sqlx::query(one_sets_answers).bind(id.as_str()).execute(pool).await?;
                Ok(done.rows_affected())
            })
        };
        while delete_some_answers().await? > 0 {}
        self.delete_with_tables(id, None).await
    }

    /// Deletes an activity with its answers or its tables.
    pub async fn delete_activity(&self, id: ClassId, number: u32) -> Result<()> {
        self.delete_with_tables(id, Some(number.into())).await.map(drop)
    }

    /// Deletes one activity, or with `None` the whole class. Returns false if there is no such row.
    async fn delete_with_tables(&self, id: ClassId, activity: Option<i64>) -> Result<bool> {
        let lock = "UPDATE classes SET due_at = due_at WHERE id = $1";
        loop {
            let ended = on_either!(self, Write, |pool| {
                let mut transaction = pool.begin().await?;
                // Lock first, so that no match is added after the last tables are deleted.
                sqlx::query(lock).bind(id.as_str()).execute(&mut *transaction).await?;
                let tables = sqlx::query(DELETE_TABLES).bind(id.as_str()).bind(activity);
                let tables = tables.bind(TABLES_AT_ONCE as i64).execute(&mut *transaction);
                let mut existed = None;
                if tables.await?.rows_affected() < TABLES_AT_ONCE {
                    let row = match activity {
                        Some(number) => {
                            let row = "DELETE FROM activities WHERE class_id = $1 AND number = $2";
                            sqlx::query(row).bind(id.as_str()).bind(number)
                        }
                        None => sqlx::query("DELETE FROM classes WHERE id = $1").bind(id.as_str()),
                    };
                    existed = Some(row.execute(&mut *transaction).await?.rows_affected() > 0);
                }
                transaction.commit().await.map(|()| existed)
            });
            if let Some(existed) = ended.await? {
                return Ok(existed);
            }
        }
    }

    /// Deletes a member's row, and with it their answers.
    pub async fn delete_member(&self, id: ClassId, member: MemberId) -> Result<()> {
        let query = "DELETE FROM members WHERE class_id = $1 AND number = $2";
        on_either!(self, Write, |pool| {
            let query = sqlx::query(query).bind(id.as_str()).bind(i64::from(member.0));
            query.execute(pool).await.map(drop)
        })
        .await
    }
}
