//! What an organiser can do.

use std::sync::Arc;

use misere_table::{Name, Seat, Table};
use misere_tournament::{Command, Plan, PlayerId, Progress, Refusal, Status, Tournament};

use super::{Hall, Tournaments};
use crate::ids::{Key, Secret, TableId, TournamentId};
use crate::service::device_links::{add_device, add_link, check_link, spend_link};
use crate::service::{Error, LiveLink, Result};
use crate::store::{self, Revision, StoredTournament};

/// Private links are made for seats, and the organiser's are stored as the host's.
const ORGANISER: Seat = Seat::Host;

impl Tournaments {
    /// `form` tells one press from another: the same one gives the same tournament until it starts.
    pub async fn create(
        &self,
        plan: Plan,
        organiser: Key,
        form: Option<&str>,
    ) -> Result<Arc<Hall>> {
        let tournament = Tournament::new(plan)?;
        let derived = form.map(|form| TournamentId::derive(&[&String::from(organiser), form]));
        let mut id = derived.unwrap_or_else(TournamentId::random);
        loop {
            let mut new = StoredTournament::new(tournament.clone(), organiser);
            new.revision = Revision { version: 1, stamp: rand::random() };
            self.store.add_tournament(id, &new).await?;
            match self.halls.open(id).await {
                Ok(hall) if hall.overview()?.stored.tournament.status() == Status::Waiting => {
                    return Ok(hall);
                }
                Ok(_) => id = TournamentId::random(),
                // Its code was taken.
                Err(Error::NoTournament) => {}
                Err(error) => return Err(error),
            }
        }
    }

    pub async fn command(&self, hall: &Hall, key: Option<Key>, command: Command) -> Result<()> {
        let renamed = match command {
            Command::Rename(player, _) | Command::Remove(player) => Some(player),
            _ => None,
        };
        let changed = self.halls.change(hall, move |stored, now| {
            check_organiser(stored, key)?;
            Ok(stored.tournament.command(&command, now)?)
        });
        let changed = changed.await;
        // Also after a repeated removal, which so completes one that was cut short.
        if let (Some(player), Ok(()) | Err(Error::Tournament(Refusal::NoPlayer))) =
            (renamed, &changed)
        {
            self.copy_name_to_tables(hall, player).await?;
        }
        changed?;
        self.step(hall).await
    }

    /// A removed player's tables lose the name. A failure at one does not spare the others.
    async fn copy_name_to_tables(&self, hall: &Hall, player: PlayerId) -> Result<()> {
        let name: Option<Name> =
            hall.overview()?.stored.tournament.player(player).map(|it| it.name.clone());
        let mut outcome = Ok(());
        for played in self.store.matches(hall.id, Some(player), 0, u32::MAX).await? {
            let seat = if played.players.host == player { Seat::Host } else { Seat::Guest };
            let rename = |table: &Table, _| {
                (table.name(seat) != name.as_ref()).then(|| table.with_name(seat, name.clone()))
            };
            outcome = outcome.and(self.change_table(played.table, rename).await);
        }
        outcome
    }

    /// Ends these running matches where they stand.
    pub async fn end_matches(
        &self,
        hall: &Hall,
        key: Option<Key>,
        tables: &[TableId],
    ) -> Result<()> {
        let overview = hall.overview()?;
        check_organiser(&overview.stored, key)?;
        let mut outcome = Ok(());
        for &table in tables {
            let running = overview.stored.tables.iter().find(|&(_, &id)| id == table);
            let (&number, _) = running.ok_or(Error::NoMatch)?;
            outcome = outcome.and(match self.change_table(table, Table::called_off).await {
                // Its table will never say that it is over.
                Err(Error::Store(store::Error::RowDamaged)) => self.drop_match(hall, number).await,
                other => other,
            });
        }
        self.step(hall).await.and(outcome)
    }

    async fn drop_match(&self, hall: &Hall, number: u32) -> Result<()> {
        let dropped = self.halls.change(hall, move |stored, now| {
            stored.tournament.record(number, Progress::new(Default::default(), true, None), now);
            stored.tables.remove(&number);
            Ok(())
        });
        dropped.await
    }

    pub async fn delete(&self, hall: &Hall, key: Option<Key>) -> Result<()> {
        check_organiser(&hall.overview()?.stored, key)?;
        self.store.delete_tournament(hall.id).await?;
        // This closes the hall, and so fails.
        let _ = self.halls.reload(hall).await;
        Ok(())
    }

    /// Makes a private link for another device, unless this one has a [`LiveLink`] already.
    pub async fn issue_device_link(&self, hall: &Hall, browser: Secret) -> Result<()> {
        let id = hall.id;
        let issued = self.halls.change(hall, move |stored, _| {
            check_organiser(stored, Some(browser.key()))?;
            if LiveLink::of(&browser, id.as_str(), &stored.device_links).is_none() {
                add_link(&mut stored.device_links, &browser, id.as_str(), ORGANISER);
            }
            Ok(())
        });
        issued.await
    }

    pub async fn redeem_device_link(&self, hall: &Hall, link: Key, device: Key) -> Result<()> {
        let redeemed = self.halls.change(hall, move |stored, _| {
            if !stored.is_organiser(Some(device)) {
                check_link(&stored.device_links, link).map_err(Error::BadDeviceLink)?;
                spend_link(&mut stored.device_links, link);
                add_device(&mut stored.organisers, device);
            }
            Ok(())
        });
        redeemed.await
    }
}

fn check_organiser(stored: &StoredTournament, key: Option<Key>) -> Result<()> {
    if stored.is_organiser(key) { Ok(()) } else { Err(Error::NotOrganiser) }
}
