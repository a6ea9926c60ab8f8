//! Tournaments. A [`Hall`] is to a tournament what a room is to a table.

mod director;
mod hall;
mod halls;
mod lesson;
mod organiser;
mod players;

use std::sync::Arc;

pub(super) use self::director::direct;
pub use self::hall::{Hall, Overview};
use self::halls::Halls;
pub use self::lesson::Lesson;
use super::{Presence, Rooms, Uptime, WritePath};
use crate::store::Store;

/// What organisers and players can do is in the files named for them.
pub struct Tournaments {
    halls: Halls,
    store: Arc<Store>,
    uptime: Arc<Uptime>,
    presence: Arc<Presence>,
    rooms: Arc<Rooms>,
    write_path: Arc<WritePath>,
}

impl Tournaments {
    pub(super) fn new(
        store: &Arc<Store>,
        uptime: &Arc<Uptime>,
        presence: &Arc<Presence>,
        rooms: &Arc<Rooms>,
        write_path: &Arc<WritePath>,
    ) -> Tournaments {
        Tournaments {
            halls: Halls::new(store, uptime),
            store: store.clone(),
            uptime: uptime.clone(),
            presence: presence.clone(),
            rooms: rooms.clone(),
            write_path: write_path.clone(),
        }
    }
}
