//! A class's tournaments. The one that is on is in the class's row, and each earlier one is in its
//! activity's row.

mod allowance;
mod commands;
mod outsiders;
mod pairing;
mod pitfalls;

use misere_class::{MemberId, Player, Standing, Tournament};
use misere_table::{Name, NumberedGame, Seat};

pub use self::allowance::Allowance;
pub use self::pitfalls::{Pitfalls, PitfallsCache};
use super::{Classes, LiveClass};
use crate::ids::{ClassId, Key, RowId, TableId, TournamentId};
use crate::service::live::Snapshot;
use crate::service::{Error, Result};
use crate::store::{ClassRow, MatchRow};

const MOST_OWN_GAMES: u32 = 200;

/// All that is needed to draw one of a class's tournaments.
pub struct TournamentSnapshot {
    pub id: TournamentId,
    pub class_id: ClassId,
    pub class: Snapshot<ClassRow>,
    /// The tournament and its standings, if the class has gone on to something else.
    ended: Option<(Tournament, Vec<Standing>)>,
}

impl TournamentSnapshot {
    pub fn tournament(&self) -> &Tournament {
        match (&self.ended, self.class.stored.class.tournament()) {
            (Some(ended), _) => &ended.0,
            (None, current) => {
                current.expect("a snapshot is of the current tournament or has its own")
            }
        }
    }

    /// Whether this is the tournament that the class has on.
    pub fn is_current(&self) -> bool {
        self.ended.is_none()
    }

    pub fn standings(&self) -> &[Standing] {
        self.ended.as_ref().map_or(&self.class.summary.standings, |ended| &ended.1)
    }

    /// The players in rank order.
    pub fn players(&self) -> impl Iterator<Item = (Standing, &Player)> {
        let with_player =
            |&standing: &Standing| Some((standing, self.tournament().player(standing.id)?));
        self.standings().iter().filter_map(with_player)
    }

    /// The player that a key belongs to, unless they have been removed.
    pub fn player_of(&self, key: Option<Key>) -> Option<MemberId> {
        self.class.stored.member_of(key).filter(|&id| self.tournament().player(id).is_some())
    }

    /// The table and the seat of a player's running match.
    pub fn place_of(&self, player: MemberId) -> Option<(TableId, Seat)> {
        self.class.place_of(player).filter(|_| self.is_current())
    }

    pub fn is_public(&self) -> bool {
        self.class.stored.is_public(self.id)
    }

    /// Returns what gives a player's name, or their number if the key's holder may not read names.
    pub fn names_seen_by(&self, key: Option<Key>) -> impl Fn(MemberId) -> Name {
        let shows_names = self.class.stored.shows_names_to(key, self.id);
        move |id| if shows_names { self.class.stored.class.name(id) } else { id.as_name() }
    }
}

impl Classes {
    /// Returns a tournament's class, up to date. If `key` has a role there, marks it as present.
    pub async fn class_of(&self, id: TournamentId, key: Option<Key>) -> Result<LiveClass> {
        let class = match self.cache.cached(id.into()) {
            Some(_) => RowId::from(id).into(),
            None => self.store().class_of_tournament(id).await?.ok_or(Error::NoTournament)?,
        };
        let live = match self.cache.load_fresh(class, key).await {
            Err(Error::NoClass) => return Err(Error::NoTournament),
            loaded => loaded?,
        };
        live.stored().number_of(id).ok_or(Error::NoTournament)?;
        Ok(live)
    }

    /// Picks one tournament from a snapshot of its class.
    pub async fn tournament(
        &self,
        class_id: ClassId,
        class: Snapshot<ClassRow>,
        id: TournamentId,
    ) -> Result<TournamentSnapshot> {
        let row = &class.stored;
        let number = row.number_of(id).ok_or(Error::NoTournament)?;
        let mut ended = None;
        if row.current_tournament() != Some(id) || row.class.tournament().is_none() {
            let stored = self.store().activity(class_id, number).await?;
            let tournament: Tournament = stored.ok_or(Error::NoTournament)?;
            let standings = tournament.standings();
            ended = Some((tournament, standings));
        }
        Ok(TournamentSnapshot { id, class_id, class, ended })
    }

    /// Returns a tournament as it is now. If `key` has a role in its class, marks it as present.
    pub async fn load_tournament(
        &self,
        id: TournamentId,
        key: Option<Key>,
    ) -> Result<TournamentSnapshot> {
        let live = self.class_of(id, key).await?;
        self.tournament(live.id, live.snapshot()?, id).await
    }

    pub async fn matches(&self, id: TournamentId, after: u32, limit: u32) -> Result<Vec<MatchRow>> {
        Ok(self.store().matches(id, after, limit).await?)
    }

    /// Returns a player's latest finished games.
    pub async fn games_of(
        &self,
        id: TournamentId,
        player: MemberId,
    ) -> Result<Vec<(MatchRow, NumberedGame)>> {
        Ok(self.store().match_games(id, Some(player), MOST_OWN_GAMES).await?)
    }
}
