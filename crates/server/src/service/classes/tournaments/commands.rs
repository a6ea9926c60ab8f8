//! What a tournament's organiser and its players can do.

use misere_class::{Command, MemberId};
use misere_table::Table;

use crate::ids::{Key, TableId, TournamentId};
use crate::service::classes::{Classes, LiveClass};
use crate::service::live::{Author, Worker};
use crate::service::{Error, Result};

fn number_of(live: &LiveClass, id: TournamentId) -> Result<u32> {
    live.stored().number_of(id).ok_or(Error::NoTournament)
}

impl Classes {
    /// Carries out the organiser's command.
    pub async fn command(
        &self,
        live: &LiveClass,
        id: TournamentId,
        key: Option<Key>,
        command: Command,
    ) -> Result<()> {
        let number = number_of(live, id)?;
        self.lead(live, key, |class, now| class.command(number, &command, now)).await
    }

    /// Carries out [`Command::Leave`] or [`Command::Return`] for the player who has this key.
    pub async fn player_command(
        &self,
        live: &LiveClass,
        id: TournamentId,
        key: Option<Key>,
        command: fn(MemberId) -> Command,
    ) -> Result<()> {
        let number = number_of(live, id)?;
        let changed = self.change(live, Author::Person(key), |row, now| {
            let player = row.member_of(key).ok_or(Error::NotPlayer)?;
            Ok(row.class.command(number, &command(player), now)?)
        });
        changed.await.map(drop)
    }

    /// Says whether people who are not members may read the tournament's names.
    pub async fn set_public(
        &self,
        live: &LiveClass,
        id: TournamentId,
        key: Option<Key>,
        is_public: bool,
    ) -> Result<()> {
        let number = number_of(live, id)?;
        let set = self.lead(live, key, |class, _| {
            class.set_public(number, is_public);
            Ok(())
        });
        set.await
    }

    /// Ends the running matches at these tables early.
    pub async fn end_matches(
        &self,
        live: &LiveClass,
        key: Option<Key>,
        tables: &[TableId],
    ) -> Result<()> {
        let stored = live.stored();
        stored.check_teacher(key)?;
        let mut outcome = Ok(());
        for table in tables {
            if !stored.tables.values().any(|running| running == table) {
                return Err(Error::NoMatch);
            }
            outcome = outcome.and(self.change_match(*table, Table::called_off).await);
        }
        self.work(live).await.and(outcome)
    }

    /// Deletes a tournament. A class that is only that tournament goes with it. If the class no
    /// longer has the tournament, nothing changes.
    pub async fn delete_tournament(
        &self,
        live: &LiveClass,
        id: TournamentId,
        key: Option<Key>,
    ) -> Result<()> {
        let row = live.stored();
        let Some(number) = row.number_of(id) else { return row.check_teacher(key) };
        match row.class.is_lasting() {
            true => self.lead(live, key, |class, _| class.delete_activity(number)).await,
            false => self.delete(live, key).await,
        }
    }
}
