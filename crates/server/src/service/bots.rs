//! A bot acts through the same path as a person, so it acts once however many servers notice.

use std::sync::Arc;
use std::time::Duration;

use misere_solver::Level;
use misere_table::{Action, Guards, Offer, Opponent, Proposal, Seat, Table};

use super::{Room, Service};
use crate::error::{Error, Result};

/// So that a player sees their own move land before the answer does.
const PAUSE: Duration = Duration::from_millis(300);

/// The level of the table's bot, if it has a move to make or an offer to answer.
pub fn awaited(table: &Table) -> Option<Level> {
    let Opponent::Bot(level) = table.settings().opponent else { return None };
    Level::new(level).filter(|_| table.offer().is_some() || table.turn() == Some(Seat::Guest))
}

impl Service {
    /// Sets the table's bot to work, if it has any and is not at it already.
    pub(super) fn summon_bot(self: &Arc<Self>, room: &Arc<Room>) {
        if awaited(&room.record().table).is_none() {
            return;
        }
        let (service, room) = (self.clone(), room.clone());
        tokio::spawn(async move {
            let Ok(_thinking) = room.thinking.try_lock() else { return };
            // After a failure the table is still due, and is found again.
            if let Err(error) = service.play_bot(&room).await {
                error.log();
            }
        });
    }

    async fn play_bot(self: &Arc<Self>, room: &Arc<Room>) -> Result<()> {
        loop {
            let asked = room.record();
            let Some(level) = awaited(&asked.table) else { return Ok(()) };
            let pause = tokio::time::sleep(PAUSE);
            let action = self.decide(&asked.table, level).await?;
            if matches!(action, Action::Move(_)) {
                pause.await;
            }
            self.change(room, None, |record, moment| {
                if record.table.version() != asked.table.version() {
                    return Ok(record.clone());
                }
                let table = record.table.apply(Seat::Guest, &action, Guards::default(), moment)?;
                Ok(record.with_table(table))
            })
            .await?;
        }
    }

    async fn decide(&self, table: &Table, level: Level) -> Result<Action> {
        let position = table.round().game().position();
        match table.offer() {
            Some(Offer { what: what @ Proposal::Draw, .. }) => {
                let side = table.round().player_at(Seat::Guest);
                let accepts = self.bots.run(move |it| it.accepts_draw(position, side)).await?;
                Ok(if accepts { Action::Accept(what) } else { Action::Decline(what) })
            }
            Some(offer) => Ok(Action::Accept(offer.what)),
            None => {
                let chosen =
                    self.bots.run(move |solver| solver.choose(position, level, rand::random()));
                let mv =
                    chosen.await?.ok_or_else(|| Error::Internal("a bot has no move".into()))?;
                Ok(Action::Move(mv.notation(position.rules()).into()))
            }
        }
    }
}
