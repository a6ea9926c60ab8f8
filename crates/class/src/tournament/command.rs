use misere_table::Millis;

use crate::{Attendance, MemberId, Plan, Player, Refusal, Status, Tournament};

/// Something that the organiser or a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Changes the plan, before the start.
    Replan(Plan),
    /// Begins pairing.
    Start,
    /// Stops new pairings, and the clocks.
    Pause,
    /// Ends a pause.
    Resume,
    /// Stops new pairings for good. Running matches finish.
    Finish,
    /// Starts the round with this number, if it is the one that waits.
    StartRound(u32),
    /// Takes a player out. Their opponents keep their points.
    Remove(MemberId),
    /// Lets a removed player back in, with their points.
    Readmit(MemberId),
    /// Marks a player as away, so that they forfeit their running match.
    MarkAway(MemberId),
    /// A player takes a break after their running match.
    Leave(MemberId),
    /// A player comes back after a break or a forfeit.
    Return(MemberId),
}

impl Tournament {
    /// Carries out a command. Repeating a command changes nothing.
    ///
    /// # Errors
    /// If the command makes no sense now. Nothing is then changed.
    pub fn command(&mut self, command: &Command, now: Millis) -> Result<(), Refusal> {
        match (command, self.status) {
            (Command::Replan(plan), Status::Waiting) => self.plan = plan.clone().checked()?,
            (Command::Replan(_), _) => return Err(Refusal::Started),
            (Command::Start | Command::Pause | Command::Resume, _) if self.is_closing => {
                return Err(Refusal::Over);
            }
            (Command::Pause | Command::Resume, Status::Waiting) => return Err(Refusal::NotStarted),
            (Command::Start, Status::Waiting) | (Command::Resume, Status::Paused) => {
                self.status = Status::Playing;
                self.resumed_at = now;
            }
            (Command::Start | Command::Resume, _) => {}
            (Command::Pause, _) => {
                self.played = self.time_played(now);
                self.status = Status::Paused;
            }
            (Command::Finish, _) => self.close(),
            (Command::Remove(_) | Command::Readmit(_), Status::Finished) => {
                return Err(Refusal::Over);
            }
            // The other commands could no longer have any effect.
            (_, Status::Finished) => {}
            (Command::StartRound(round), _) => {
                if self.awaited_round() == Some(*round) {
                    self.released_round = *round;
                }
            }
            (Command::Remove(id), _) => {
                let player = self.players.remove(id).ok_or(Refusal::NoPlayer)?;
                self.removed.insert(*id, player);
            }
            (Command::Readmit(id), _) => self.readmit(*id)?,
            (Command::MarkAway(id), _) => self.player_mut(*id)?.mark_away(),
            (Command::Leave(id), _) => self.player_mut(*id)?.attendance = Attendance::Left,
            (Command::Return(id), _) => self.player_mut(*id)?.attendance = Attendance::Playing,
        }
        Ok(())
    }

    /// Ends pairing, and the tournament too if no match is running.
    pub(crate) fn close(&mut self) {
        self.is_closing = true;
        self.status = if self.running.is_empty() { Status::Finished } else { Status::Playing };
        if self.status == Status::Finished {
            self.removed.clear();
            self.players.values_mut().for_each(Player::lose_unseen_bye);
        }
    }

    fn readmit(&mut self, id: MemberId) -> Result<(), Refusal> {
        if self.players.contains_key(&id) {
            return Ok(());
        }
        let player = self.removed.remove(&id).ok_or(Refusal::NoPlayer)?;
        self.players.insert(id, Player { attendance: Attendance::Playing, ..player });
        Ok(())
    }

    fn player_mut(&mut self, id: MemberId) -> Result<&mut Player, Refusal> {
        self.players.get_mut(&id).ok_or(Refusal::NoPlayer)
    }
}
