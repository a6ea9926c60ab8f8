//! Taking one name out of a table or a tournament.

use misere_rules::tidy_name;
use misere_table::{Name, Seat};
use misere_tournament::Command;

use crate::ids::{TableId, TournamentId};
use crate::store::{Error, Store, Topic, Written};

/// `id` is a table's or a tournament's. Says whether anybody there had the name.
pub async fn remove(store: &Store, id: &str, typed: &str) -> Result<bool, Error> {
    let (Some(table), Some(tournament)) = (TableId::parse(id), TournamentId::parse(id)) else {
        return Ok(false);
    };
    let is_it = |name: &Name| folded(name.as_str()) == folded(typed);
    let Some(stored) = store.load(table).await? else {
        return remove_from_tournament(store, tournament, is_it).await;
    };
    // A match's names are copies of its tournament's.
    let mut was_found = match stored.tournament {
        Some(tournament) => remove_from_tournament(store, tournament, is_it).await?,
        None => false,
    };
    for seat in Seat::BOTH.into_iter().filter(|&seat| stored.table.name(seat).is_some_and(is_it)) {
        remove_from_seat(store, table, seat).await?;
        was_found = true;
    }
    Ok(was_found)
}

fn folded(name: &str) -> Option<String> {
    tidy_name(name).map(|name| name.to_lowercase())
}

/// The seat's browsers also forget the name, or they would offer it at the next table.
async fn remove_from_seat(store: &Store, id: TableId, seat: Seat) -> Result<(), Error> {
    while let Some(before) = store.load(id).await? {
        for &browser in &before.keys[seat] {
            store.remove_memory(browser, Topic::Name).await?;
        }
        let after = before.with_table(before.table.with_name(seat, None));
        if store.rewrite_table(id, &before, &after).await? == Written::Stored {
            break;
        }
    }
    Ok(())
}

async fn remove_from_tournament(
    store: &Store,
    id: TournamentId,
    is_it: impl Fn(&Name) -> bool,
) -> Result<bool, Error> {
    while let Some(mut stored) = store.tournament(id).await? {
        let mut players = stored.tournament.standings().into_iter().map(|standing| standing.id);
        let has_it = |&id: &_| stored.tournament.player(id).is_some_and(|it| is_it(&it.name));
        let Some(player) = players.find(has_it) else { break };
        // It cannot be refused, since the player is there.
        let _ = stored.tournament.command(&Command::Unname(player), 0);
        if store.rewrite_tournament(id, &stored).await? == Written::Overtaken {
            continue;
        }
        for (&browser, _) in stored.players.iter().filter(|&(_, &id)| id == player) {
            store.remove_memory(browser, Topic::Name).await?;
        }
        for played in store.matches(id, Some(player), 0, u32::MAX).await? {
            let seat = if played.players.host == player { Seat::Host } else { Seat::Guest };
            remove_from_seat(store, played.table, seat).await?;
        }
        return Ok(true);
    }
    Ok(false)
}
