//! Flags fall and bots move whether or not anybody is connected, or ever was to this server.

use std::collections::HashSet;
use std::sync::Arc;

use tokio::task::JoinSet;

use super::write_path::{Author, Edit};
use super::{Result, Service};
use crate::ids::TableId;

/// Each due table gets a task of its own, so that one that is stuck holds up no other.
#[derive(Default)]
pub struct Deadlines {
    tasks: JoinSet<(TableId, Result<()>)>,
    in_hand: HashSet<TableId>,
}

impl Deadlines {
    /// Starts on the tables that have fallen due. Gives a failure among those started earlier.
    pub async fn attend(&mut self, service: &Arc<Service>) -> Result<()> {
        let mut outcome = Ok(());
        while let Some(ended) = self.tasks.try_join_next() {
            if let Ok((id, attended)) = ended {
                self.in_hand.remove(&id);
                outcome = outcome.and(attended);
            }
        }
        for id in service.store.due(service.uptime.now()).await? {
            if !service.bots.is_thinking(id) && self.in_hand.insert(id) {
                let service = service.clone();
                self.tasks.spawn(async move { (id, attend_to(&service, id).await) });
            }
        }
        outcome
    }
}

async fn attend_to(service: &Service, id: TableId) -> Result<()> {
    let room = service.rooms.open(id).await?;
    // The write path stores a fallen flag before any edit, even one that changes nothing.
    service.write_path.change(&room, Author::Server, |_, _| Ok(Edit::Unchanged)).await?;
    service.bots.start_turn(room);
    Ok(())
}
