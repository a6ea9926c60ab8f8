//! A tournament's commands as its class carries them out, since the class owns the names.

use misere_table::Millis;

use crate::activity::Current;
use crate::{Class, Command, Kind, MemberId, Refusal, Status, Tournament};

impl Class {
    /// Says whether people who are not members may read the names in a tournament.
    pub fn set_public(&mut self, number: u32, is_public: bool) {
        let tournaments = self.activities.iter_mut().filter(|activity| activity.set().is_none());
        for activity in tournaments.filter(|activity| activity.number == number) {
            activity.kind = Kind::Tournament { is_public };
        }
    }

    /// Lets `run` change the tournament that is on, if there is one.
    pub fn run_tournament(&mut self, run: impl FnOnce(&mut Tournament)) {
        if let Some(Current::Tournament { tournament, .. }) = &mut self.current {
            run(tournament);
            if tournament.status() == Status::Finished {
                self.removed.clear();
            }
        }
    }

    /// Carries out a command in the tournament with this activity's number.
    ///
    /// If the class is only its tournament, removing a player takes them out of the class too.
    /// After the finish it replaces their name with their number.
    ///
    /// # Errors
    /// If the command makes no sense now. Nothing is then changed.
    pub fn command(&mut self, number: u32, command: &Command, now: Millis) -> Result<(), Refusal> {
        let is_current = self.current_activity() == Some(number);
        let Some(status) = self.tournament().filter(|_| is_current).map(Tournament::status) else {
            return if *command == Command::Finish { Ok(()) } else { Err(Refusal::Over) };
        };
        match *command {
            Command::Remove(id) if status == Status::Finished && !self.is_lasting => {
                return self.rename(id, id.as_name());
            }
            Command::Readmit(id) if status != Status::Finished => self.check_can_readmit(id)?,
            _ => {}
        }
        let mut outcome = Ok(());
        self.run_tournament(|tournament| outcome = tournament.command(command, now));
        outcome?;
        match *command {
            Command::Remove(id) if !self.is_lasting => {
                self.removed.extend(self.members.remove_entry(&id));
            }
            Command::Readmit(id) => {
                let name = self.removed.remove(&id).map(|name| self.unique_name(name, id));
                self.members.extend(name.map(|name| (id, name)));
            }
            _ => {}
        }
        Ok(())
    }

    fn check_can_readmit(&self, id: MemberId) -> Result<(), Refusal> {
        if self.members.contains_key(&id) {
            Ok(())
        } else if !self.removed.contains_key(&id) {
            Err(Refusal::NoPlayer)
        } else if self.members.len() >= Class::MAX_MEMBERS {
            Err(Refusal::Full)
        } else {
            Ok(())
        }
    }
}
