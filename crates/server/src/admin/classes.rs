//! Deleting a class, or one of its tournaments.

use super::rewrite;
use crate::ids::RowId;
use crate::store::{ClassRow, Cleanup, CleanupKind, Error, Store, Written};

/// Deletes the tournament with this id. If there is none, or with `is_class`, deletes the class with
/// this id. Returns false if there is neither.
pub async fn delete(store: &Store, id: RowId, is_class: bool) -> Result<bool, Error> {
    let class = store.class_of_tournament(id.into()).await?.filter(|_| !is_class);
    let Some(class) = class else { return store.delete_class(id.into()).await };
    loop {
        let before = match store.load::<ClassRow>(class).await {
            Ok(Some(before)) if before.class.is_lasting() => before,
            // The class is only this tournament. If it is damaged, its id tells that.
            Ok(_) => return store.delete_class(class).await,
            Err(Error::RowDamaged) if id == class.into() => return store.delete_class(class).await,
            Err(error) => return Err(error),
        };
        let Some(number) = before.number_of(id.into()) else { return Ok(false) };
        let mut after = before.row.clone();
        if after.current_tournament() == Some(id.into()) {
            after.tables.clear();
        }
        after.tournaments.remove(&number);
        // This cannot be refused, since the class is lasting.
        let _ = after.class.delete_activity(number);
        // A server finishes the deletion if this command is interrupted.
        after.cleanups.push(Cleanup { stamp: rand::random(), kind: CleanupKind::Activity(number) });
        if rewrite(store, class, &before, after).await? == Written::Stored {
            return store.delete_activity(class, number).await.map(|()| true);
        }
    }
}
