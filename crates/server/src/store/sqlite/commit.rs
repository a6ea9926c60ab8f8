//! A batch of changes, as one transaction of multi-row statements.

use std::collections::HashSet;

use sqlx::{QueryBuilder, Sqlite, SqliteConnection, SqlitePool};

use crate::ids::TableId;
use crate::store::change::Columns;

/// Each number of rows is a statement of its own to prepare, and a connection keeps 100.
const ROWS_PER_STATEMENT: usize = 32;

// Each of these follows a list of rows that is named `change`.
const INSERT: &str = "
    INSERT INTO tables (id, version, state, stamp, due_at, touched_at, waiting_since, finished_since)
    SELECT id, version, state, stamp, due_at, touched_at, waiting_since, finished_since FROM change
    WHERE true ON CONFLICT DO NOTHING";
const UPDATE: &str = "
    UPDATE tables SET version = change.version, state = change.state, stamp = change.stamp,
        due_at = change.due_at, touched_at = change.touched_at, waiting_since = change.waiting_since,
        finished_since = CASE WHEN change.finished_since IS NOT NULL
            THEN coalesce(tables.finished_since, change.finished_since) END
    FROM change
    WHERE tables.id = change.id AND tables.version = change.version - 1 AND tables.stamp = old_stamp";
/// `RETURNING` would say the same, but sqlx wakes a thread for each row that SQLite returns.
const NOT_STORED: &str =
    "SELECT change.id FROM change LEFT JOIN tables USING (id, stamp) WHERE tables.id IS NULL";

fn with_rows(statement: &str, rows: &[&Columns]) -> QueryBuilder<Sqlite> {
    let mut query = QueryBuilder::new(
        "WITH change (id, version, state, stamp, old_stamp, due_at, touched_at, waiting_since,
             finished_since) AS (",
    );
    query.push_values(rows, |mut values, row| {
        values.push_bind(row.id.as_str()).push_bind(row.version).push_bind(&row.state);
        values.push_bind(row.stamp).push_bind(row.old_stamp).push_bind(row.due_at);
        values.push_bind(row.touched_at).push_bind(row.waiting_since).push_bind(row.finished_since);
    });
    query.push(") ").push(statement);
    query
}

/// Gives the ids of the tables that were stored.
pub async fn commit(pool: &SqlitePool, rows: &[&Columns]) -> sqlx::Result<HashSet<TableId>> {
    let mut stored: HashSet<TableId> = rows.iter().map(|row| row.id).collect();
    let (new, changed): (Vec<&Columns>, Vec<&Columns>) =
        rows.iter().partition(|row| row.old_stamp.is_none());

    // Its first statement writes, so SQLite waits for the lock instead of failing midway.
    let mut transaction = pool.begin().await?;
    for (statement, rows) in [(INSERT, new), (UPDATE, changed)] {
        for rows in rows.chunks(ROWS_PER_STATEMENT) {
            for id in write_tables(&mut transaction, statement, rows).await? {
                stored.remove(&id);
            }
        }
    }
    let rows: Vec<&Columns> = rows.iter().copied().filter(|row| stored.contains(&row.id)).collect();
    add_games(&mut transaction, &rows).await?;
    add_sittings(&mut transaction, &rows).await?;
    add_notifications(&mut transaction, &rows).await?;
    transaction.commit().await?;
    Ok(stored)
}

/// Gives the ids of the rows that were left out.
async fn write_tables(
    connection: &mut SqliteConnection,
    statement: &str,
    rows: &[&Columns],
) -> sqlx::Result<Vec<TableId>> {
    let done = with_rows(statement, rows).build().execute(&mut *connection).await?;
    if done.rows_affected() == rows.len() as u64 {
        return Ok(Vec::new());
    }
    let ids: Vec<String> =
        with_rows(NOT_STORED, rows).build_query_scalar().fetch_all(connection).await?;
    Ok(ids.iter().filter_map(|id| TableId::parse(id)).collect())
}

async fn add_games(connection: &mut SqliteConnection, rows: &[&Columns]) -> sqlx::Result<()> {
    let ending: Vec<_> = rows.iter().filter(|row| row.finished_game.is_some()).collect();
    for rows in ending.chunks(ROWS_PER_STATEMENT) {
        let mut query =
            QueryBuilder::new("INSERT INTO rounds (table_id, number, state, finished_at) ");
        query.push_values(rows, |mut values, row| {
            values.push_bind(row.id.as_str()).push_bind(row.game_number);
            values.push_bind(&row.finished_game).push_bind(row.finished_at);
        });
        query.push(" ON CONFLICT DO NOTHING").build().execute(&mut *connection).await?;
    }
    Ok(())
}

async fn add_sittings(connection: &mut SqliteConnection, rows: &[&Columns]) -> sqlx::Result<()> {
    let joining: Vec<_> = rows.iter().filter(|row| row.joined_browser.is_some()).collect();
    for rows in joining.chunks(ROWS_PER_STATEMENT) {
        let mut query = QueryBuilder::new("INSERT INTO sittings (table_id, browser, since) ");
        query.push_values(rows, |mut values, row| {
            values.push_bind(row.id.as_str()).push_bind(&row.joined_browser);
            values.push_bind(row.touched_at);
        });
        query.push(" ON CONFLICT DO NOTHING").build().execute(&mut *connection).await?;
    }
    Ok(())
}

async fn add_notifications(
    connection: &mut SqliteConnection,
    rows: &[&Columns],
) -> sqlx::Result<()> {
    let told = rows.iter().flat_map(|row| row.browsers_to_tell.iter().map(move |key| (row, key)));
    for told in told.collect::<Vec<_>>().chunks(ROWS_PER_STATEMENT) {
        let mut query =
            QueryBuilder::new("WITH told (table_id, browser, version, news, happened_at) AS (");
        query.push_values(told, |mut values, &(row, browser)| {
            values.push_bind(row.id.as_str()).push_bind(browser).push_bind(row.version);
            values.push_bind(row.news).push_bind(row.changed_at);
        });
        query.push(
            ") INSERT OR REPLACE INTO notifications (table_id, browser, version, news, happened_at)
             SELECT told.* FROM told JOIN subscriptions USING (browser)",
        );
        query.build().execute(&mut *connection).await?;
    }
    Ok(())
}
