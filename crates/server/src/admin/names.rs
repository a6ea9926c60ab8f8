//! Taking one name out of a table or a class.

use misere_rules::tidy_name;
use misere_table::{Name, Seat};

use super::rewrite;
use crate::ids::{ClassId, RowId, TableId};
use crate::store::{ClassRow, Error, Store, TableRow, Topic, Written};

/// Removes a name from the table, tournament or class with this id. Returns false if nobody there
/// has it.
pub async fn remove(store: &Store, id: RowId, typed: &str) -> Result<bool, Error> {
    let table = TableId::from(id);
    let is_typed_name = |name: &Name| folded(name.as_str()) == folded(typed);
    let Some(stored) = store.load::<TableRow>(table).await? else {
        let class = store.class_of_tournament(id.into()).await?.unwrap_or(id.into());
        return remove_from_class(store, class, is_typed_name).await;
    };
    // A match's names are copies of its class's.
    let mut was_found = match stored.class {
        Some(class) => remove_from_class(store, class, is_typed_name).await?,
        None => false,
    };
    for seat in
        Seat::BOTH.into_iter().filter(|&seat| stored.table.name(seat).is_some_and(is_typed_name))
    {
        remove_from_seat(store, table, seat).await?;
        was_found = true;
    }
    Ok(was_found)
}

fn folded(name: &str) -> Option<String> {
    tidy_name(name).map(|name| name.to_lowercase())
}

/// Removes a seat's name. Its browsers forget the name too, so that no later form suggests it.
async fn remove_from_seat(store: &Store, id: TableId, seat: Seat) -> Result<(), Error> {
    while let Some(before) = store.load::<TableRow>(id).await? {
        for &browser in &before.keys[seat] {
            store.remove_saved_value(browser, Topic::Name).await?;
        }
        let after = before.with_table(before.table.with_name(seat, None));
        if rewrite(store, id, &before, after).await? == Written::Stored {
            break;
        }
    }
    Ok(())
}

async fn remove_from_class(
    store: &Store,
    id: ClassId,
    is_typed_name: impl Fn(&Name) -> bool,
) -> Result<bool, Error> {
    while let Some(stored) = store.load::<ClassRow>(id).await? {
        let Some((member, _)) = stored.class.stored_names().find(|(_, name)| is_typed_name(name))
        else {
            break;
        };
        let mut after = stored.row.clone();
        // This cannot be refused, since the name is stored.
        let _ = after.class.rename(member, member.as_name());
        if rewrite(store, id, &stored, after).await? == Written::Conflict {
            continue;
        }
        for device in stored.devices_of(member) {
            store.remove_saved_value(device.key, Topic::Name).await?;
        }
        for played in store.matches_of(id, member).await? {
            remove_from_seat(store, played.table, played.seat_of(member)).await?;
        }
        return Ok(true);
    }
    Ok(false)
}
