//! A batch of changes, as one transaction of multi-row statements.

use std::collections::HashSet;

use sqlx::{QueryBuilder, Sqlite, SqliteConnection, SqlitePool};

use crate::ids::TableId;
use crate::store::writer::Columns;

/// Each number of rows is a statement of its own to prepare, and a connection keeps 100.
const ROWS_PER_STATEMENT: usize = 32;

/// The text before and after a list of rows, whose columns SQLite calls `column1` and so on.
struct Statement {
    head: &'static str,
    tail: &'static str,
}

const INSERT: Statement = Statement {
    head: "INSERT INTO tables (id, version, state, stamp, due_at, touched_at, waiting_since,
               finished_since)
           SELECT column1, column2, column3, column4, column5, column6, column7, column8 FROM (",
    tail: ") WHERE true ON CONFLICT DO NOTHING",
};
const UPDATE: Statement = Statement {
    head: "UPDATE tables SET version = column2, state = column3, stamp = column4, due_at = column5,
               touched_at = column6, waiting_since = column7, finished_since = column8 FROM (",
    tail: ") WHERE id = column1 AND version = column2 - 1 AND stamp = column9",
};
/// `RETURNING` would say the same, but sqlx wakes a thread for each row that SQLite returns.
const NOT_STORED: Statement = Statement {
    head: "SELECT column1 FROM (",
    tail: ") LEFT JOIN tables ON id = column1 AND stamp = column4 WHERE id IS NULL",
};

impl Statement {
    fn with(&self, rows: &[&Columns]) -> QueryBuilder<Sqlite> {
        let mut query = QueryBuilder::new(self.head);
        query.push_values(rows, |mut values, row| {
            values.push_bind(row.id.as_str()).push_bind(row.version).push_bind(&row.state);
            values.push_bind(row.stamp).push_bind(row.due_at).push_bind(row.touched_at);
            values.push_bind(row.waiting_since).push_bind(row.finished_since);
            values.push_bind(row.old_stamp);
        });
        query.push(self.tail);
        query
    }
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
            for id in write_tables(&mut transaction, &statement, rows).await? {
                stored.remove(&id);
            }
        }
    }
    let rows: Vec<&Columns> = rows.iter().copied().filter(|row| stored.contains(&row.id)).collect();
    add_games(&mut transaction, &rows).await?;
    add_sittings(&mut transaction, &rows).await?;
    transaction.commit().await?;
    Ok(stored)
}

/// Gives the ids of the rows that were left out.
async fn write_tables(
    connection: &mut SqliteConnection,
    statement: &Statement,
    rows: &[&Columns],
) -> sqlx::Result<Vec<TableId>> {
    let done = statement.with(rows).build().execute(&mut *connection).await?;
    if done.rows_affected() == rows.len() as u64 {
        return Ok(Vec::new());
    }
    let ids: Vec<String> = NOT_STORED.with(rows).build_query_scalar().fetch_all(connection).await?;
    Ok(ids.iter().filter_map(|id| TableId::parse(id)).collect())
}

async fn add_games(connection: &mut SqliteConnection, rows: &[&Columns]) -> sqlx::Result<()> {
    let ending: Vec<_> = rows.iter().filter(|row| row.finished_game.is_some()).collect();
    for rows in ending.chunks(ROWS_PER_STATEMENT) {
        let mut query =
            QueryBuilder::new("INSERT INTO rounds (table_id, number, state, finished_at) ");
        query.push_values(rows, |mut values, row| {
            values.push_bind(row.id.as_str()).push_bind(row.game_number);
            values.push_bind(&row.finished_game).push_bind(row.touched_at);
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
