//! An operator's tasks. All but [`copy`] can run beside a server.

mod classes;
mod names;

use std::fs;
use std::path::Path;

use crate::ids::RowId;
use crate::setup::{Database, SetupError};
use crate::store::{self, Opener, Row, Store, Stored, Written};

/// Writes a consistent copy of an SQLite database to a new file, which only its owner can read.
///
/// # Errors
/// If the database cannot be read, or the file exists or cannot be written.
pub async fn back_up(database: &Database, file: &Path) -> Result<(), SetupError> {
    let Database::Sqlite(path) = existing(database)? else {
        return Err(SetupError::Usage("back up PostgreSQL with pg_dump".into()));
    };
    store::check_log(database, path)?;
    let unwritable = |cause| SetupError::Backup(file.into(), cause);
    let created = store::private_file().create_new(true).open(file).map_err(unwritable)?;
    if let Err(error) = store::back_up(path, file).await {
        // Half a backup must not be mistaken for one.
        let _ = fs::remove_file(file);
        return Err(SetupError::of(database, error));
    }
    created.sync_all().map_err(unwritable)
}

/// Copies an SQLite database into an empty PostgreSQL one. Returns the number of game tables.
///
/// # Errors
/// If either database is of the wrong kind or unusable, a server is using the source, or the target
/// is not empty. Nothing is then copied.
pub async fn copy(from: &Database, to: &Database) -> Result<u64, SetupError> {
    to.check()?;
    if !matches!((existing(from)?, to), (Database::Sqlite(_), Database::Postgres(_))) {
        return Err(SetupError::Usage(
            "a copy goes from an SQLite file to a postgres:// URL".into(),
        ));
    }
    // Take the server's lock: a running server would store moves that the copy lacks.
    let source = Store::open(from, Opener::Server).await?;
    let target = Store::open(to, Opener::Operator).await?;
    let copied = source.copy_to(&target).await;
    source.close().await;
    target.close().await;
    let in_use = || {
        SetupError::Usage(format!(
            "{to} has tables or classes already: copy into an empty database"
        ))
    };
    copied.map_err(|error| SetupError::of(to, error))?.ok_or_else(in_use)
}

/// Deletes a table, given by its id or its link, with its names and earlier games.
///
/// # Errors
/// If there is no such table, or the database cannot be used.
pub async fn delete_table(database: &Database, table: &str) -> Result<(), SetupError> {
    let missing = || SetupError::Usage(format!("{database} has no table {table:?}"));
    let id = id_in(table).ok_or_else(missing)?;
    erase(database, missing(), async |store| store.delete_table(id.into()).await).await
}

/// Deletes a tournament or a class, given by its id or its link, with its tables, names and answers.
/// A tournament's link deletes only that tournament from a lasting class.
///
/// # Errors
/// If there is no such tournament or class, or the database cannot be used.
pub async fn delete_tournament(database: &Database, link: &str) -> Result<(), SetupError> {
    let missing = || SetupError::Usage(format!("{database} has no tournament or class {link:?}"));
    let id = id_in(link).ok_or_else(missing)?;
    // A class that was started as a tournament has that tournament's id.
    let is_class = link.to_lowercase().contains(&format!("/classes/{id}"));
    erase(database, missing(), async |store| classes::delete(store, id, is_class).await).await
}

/// Removes a player's name from a table, a tournament or a class, given by its id or its link. The
/// games and the answers stay.
///
/// # Errors
/// If nobody there has that name, in any case, or the database cannot be used.
pub async fn remove_name(database: &Database, place: &str, name: &str) -> Result<(), SetupError> {
    let missing = || {
        SetupError::Usage(format!(
            "{database} has no table, tournament or class {place:?} with {name:?} in it"
        ))
    };
    let id = id_in(place).ok_or_else(missing)?;
    erase(database, missing(), async |store| names::remove(store, id, name).await).await
}

/// Finds the id in a link, or reads an id alone.
fn id_in(link: &str) -> Option<RowId> {
    let path = link.split(['?', '#']).next()?;
    path.rsplit('/').find_map(RowId::parse)
}

/// Runs `delete`, and erases the remains from an SQLite file. `delete` returns false if it found
/// nothing.
async fn erase(
    database: &Database,
    missing: SetupError,
    delete: impl AsyncFnOnce(&Store) -> Result<bool, store::Error>,
) -> Result<(), SetupError> {
    let store = Store::open(existing(database)?, Opener::Operator).await?;
    let outcome = match delete(&store).await {
        Ok(true) => store.checkpoint().await.map_err(|error| {
            let cause = format!("it is deleted, but its names may be left in the file: {error}");
            SetupError::of(database, cause)
        }),
        Ok(false) => Err(missing),
        Err(error) => Err(SetupError::of(database, error)),
    };
    store.close().await;
    outcome
}

/// Stores an edit that does not count as activity, so the row's expiry is not postponed.
async fn rewrite<R: Row>(
    store: &Store,
    id: R::Id,
    before: &Stored<R>,
    after: R,
) -> Result<Written, store::Error> {
    let revision = Some(before.revision);
    let after = Stored { touched_at: before.touched_at, ..Stored::after(revision, after) };
    // Service time is unknown here. Passing 0 makes the row due early, which a server corrects.
    store.write(id, revision, &after, 0, Vec::new()).await
}

/// Refuses an SQLite file that does not exist, so that a mistyped path creates no database.
fn existing(database: &Database) -> Result<&Database, SetupError> {
    database.check()?;
    match database {
        Database::Sqlite(path) if !path.is_file() => Err(SetupError::Usage(format!(
            "there is no database at {database}: name it with --database"
        ))),
        _ => Ok(database),
    }
}
