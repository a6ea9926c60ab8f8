use std::collections::HashSet;

use sqlx::PgPool;

use super::notices::CHANNEL;
use crate::ids::TableId;
use crate::store::change::Columns;

/// Gives the ids of the tables that were stored. The other servers hear of them.
pub async fn commit(
    pool: &PgPool,
    server: i64,
    rows: &[&Columns],
) -> sqlx::Result<HashSet<TableId>> {
    fn column<'a, T>(rows: &[&'a Columns], field: impl Fn(&'a Columns) -> T) -> Vec<T> {
        rows.iter().map(|row| field(row)).collect()
    }
    // All rows, since the commit comes after the last, and may yet fail.
    let stored: Vec<Vec<String>> = sqlx::query_scalar(include_str!("commit.sql"))
        .bind(column(rows, |row| row.id.as_str()))
        .bind(column(rows, |row| row.version))
        .bind(column(rows, |row| row.state.as_str()))
        .bind(column(rows, |row| row.stamp))
        .bind(column(rows, |row| row.old_stamp))
        .bind(column(rows, |row| row.due_at))
        .bind(column(rows, |row| row.touched_at))
        .bind(column(rows, |row| row.waiting_since))
        .bind(column(rows, |row| row.finished_since))
        .bind(column(rows, |row| row.game_number))
        .bind(column(rows, |row| row.finished_game.as_deref()))
        .bind(column(rows, |row| row.finished_at))
        .bind(column(rows, |row| row.joined_browser.as_deref()))
        .bind(column(rows, |row| row.news))
        .bind(column(rows, |row| row.browsers_to_tell.join(" ")))
        .bind(column(rows, |row| row.changed_at))
        .bind(CHANNEL)
        .bind(server.to_string())
        .fetch_all(pool)
        .await?;
    Ok(stored.iter().flatten().filter_map(|id| TableId::parse(id)).collect())
}
