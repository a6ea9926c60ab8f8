//! What the service does unasked.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use super::Service;

impl Service {
    pub fn start_chores(self: &Arc<Self>, chores: &mut JoinSet<()>) {
        let service = self.clone();
        chores.spawn(async move {
            loop {
                tokio::time::sleep(Duration::from_secs(10)).await;
                service.rooms.lock().retain(|_, room| Arc::strong_count(room) > 1);
            }
        });
    }
}
