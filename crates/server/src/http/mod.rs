//! What pages and the API share: connections, who is asking, limits and sockets.

mod accept;
mod extract;
pub mod front;
mod language;
mod limits;
mod site;
mod slots;
pub mod socket;
mod visit;

pub use accept::{accept, listen};
pub use extract::{Form, Json, Path, Query, given, parse_json, read_name, read_position};
pub use limits::{Limit, Limits, MAX_MESSAGE_BYTES};
pub use site::Site;
pub use visit::{LANGUAGE_COOKIE, SECRET_COOKIE, Visit};
