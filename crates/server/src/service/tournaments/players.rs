//! What players, and anybody else, can do.

use std::sync::Arc;

use misere_table::{Name, Round};
use misere_tournament::{Command, PlayerId};

use super::{Hall, Overview, Tournaments};
use crate::ids::{JoinCode, Key, TableId, TournamentId};
use crate::service::{Error, Holder, Result};
use crate::store::{self, MatchRow, StoredTable};

/// How many of a credential's latest tournaments are listed, and searched for a running match.
const MOST_RECENT: u32 = 12;
const MOST_OWN_GAMES: u32 = 200;

impl Tournaments {
    /// A tournament as it is stored now. If `key` is a player's, they are present.
    pub async fn look_at(&self, id: TournamentId, key: Option<Key>) -> Result<Arc<Hall>> {
        let hall = self.halls.open(id).await?;
        self.mark_seen(&hall, key);
        Ok(hall)
    }

    pub fn mark_seen(&self, hall: &Hall, key: Option<Key>) {
        let is_player = hall.overview().is_ok_and(|it| it.stored.player_of(key).is_some());
        if let Some(key) = key.filter(|_| is_player) {
            self.presence.roll.mark(hall.id, key, self.uptime.now());
        }
    }

    pub async fn find(&self, typed_code: &str) -> Result<TournamentId> {
        let code = JoinCode::parse(typed_code).ok_or(Error::NoCode)?;
        let id = self.store.tournament_with_code(&code).await?.ok_or(Error::NoCode)?;
        let is_open = self.halls.open(id).await?.overview()?.stored.open_code().is_some();
        if is_open { Ok(id) } else { Err(Error::NoCode) }
    }

    /// Somebody who has joined already stays who they are.
    pub async fn join(&self, hall: &Hall, holder: Holder, name: Name) -> Result<PlayerId> {
        let joined = self.halls.change(hall, move |stored, now| {
            if let Some(player) = stored.player_of(Some(holder.key())) {
                return Ok(player);
            }
            if stored.players.contains_key(&holder.key()) {
                // They have been removed.
                return Err(Error::NotPlayer);
            }
            let player = stored.tournament.join(name.clone(), now)?;
            stored.players.insert(holder.key(), player);
            if matches!(holder, Holder::Browser(_)) {
                stored.browsers.insert(player);
            }
            Ok(player)
        });
        let player = joined.await?;
        self.mark_seen(hall, Some(holder.key()));
        Ok(player)
    }

    /// `command` is [`Command::Leave`] or [`Command::Return`].
    pub async fn answer_for(
        &self,
        hall: &Hall,
        key: Option<Key>,
        command: fn(PlayerId) -> Command,
    ) -> Result<()> {
        let changed = self.halls.change(hall, move |stored, now| {
            let player = stored.player_of(key).ok_or(Error::NotPlayer)?;
            Ok(stored.tournament.command(&command(player), now)?)
        });
        changed.await
    }

    /// Those that a credential organises or plays in, the latest first.
    pub async fn of(&self, key: Key) -> Result<Vec<(TournamentId, Arc<Overview>)>> {
        let mut found = Vec::new();
        for id in self.store.tournaments_of(key, MOST_RECENT).await? {
            // One that is damaged, or has just gone, is left out.
            let overview = self.halls.open(id).await.and_then(|hall| hall.overview());
            found.extend(
                overview.ok().filter(|it| it.stored.member(Some(key)).is_some()).map(|it| (id, it)),
            );
        }
        Ok(found)
    }

    /// Whether a credential is a player's who has a match on. If that cannot be told, it is not.
    pub async fn has_match_on(&self, key: Key) -> bool {
        self.of(key).await.unwrap_or_default().iter().any(|(_, overview)| {
            overview.stored.player_of(Some(key)).is_some_and(|id| overview.place_of(id).is_some())
        })
    }

    pub async fn matches(&self, hall: &Hall, after: u32, limit: u32) -> Result<Vec<MatchRow>> {
        Ok(self.store.matches(hall.id, None, after, limit).await?)
    }

    /// A player's latest finished games.
    pub async fn games_of(&self, hall: &Hall, player: PlayerId) -> Result<Vec<(MatchRow, Round)>> {
        Ok(self.store.match_games(hall.id, Some(player), MOST_OWN_GAMES).await?)
    }

    /// Tables as they are stored now, in this order, without any that are gone or damaged.
    pub async fn tables(&self, ids: &[TableId]) -> Result<Vec<(TableId, StoredTable)>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut found = self.store.load_all(ids).await?;
        Ok(ids.iter().filter_map(|&id| Some((id, found.remove(&id)?.ok()?))).collect())
    }

    /// Ends a browser's part in all its tournaments. A player's results stay, under a number.
    pub(in crate::service) async fn forget(&self, browser: Key) -> Result<()> {
        for id in self.store.tournaments_of(browser, u32::MAX).await? {
            match self.forget_in(id, browser).await {
                Ok(()) | Err(Error::NoTournament) => self.store.remove_member(id, browser).await?,
                // Nobody can act there. The member stays, in case the row is mended.
                Err(Error::Store(store::Error::RowDamaged)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    async fn forget_in(&self, id: TournamentId, browser: Key) -> Result<()> {
        let hall = self.halls.open(id).await?;
        let changed = self.halls.change(&hall, move |stored, now| {
            if stored.is_organiser(Some(browser)) {
                stored.organisers.retain(|&key| key != browser);
                stored.device_links.clear();
            }
            if let Some(player) = stored.player_of(Some(browser)) {
                stored.tournament.command(&Command::Leave(player), now)?;
                stored.tournament.command(&Command::Unname(player), now)?;
            }
            stored.players.remove(&browser);
            Ok(())
        });
        changed.await
    }
}
