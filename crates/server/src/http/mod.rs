//! What pages and the API share: who is asking, limits, extractors, sockets and errors.

mod actions;
mod app;
pub mod codes;
mod error;
mod extract;
mod language;
mod limits;
pub mod sheet;
mod site;
mod slots;
pub mod socket;
mod socket_permit;
mod triggers;
mod visit;

pub use actions::{ActionBody, ClockSetting, RematchSettings, Starter};
pub use app::{App, Router, Shared};
pub use error::{Error, Result};
pub use extract::{
    Form, Json, Path, Query, given, parse_json, pressed_move, read_bot, read_difficulty,
    read_level, read_name, read_position,
};
pub use limits::{CLIENT_TIMEOUT, Limit, Limits, MAX_HEADER_BYTES, MAX_MESSAGE_BYTES};
pub use site::Site;
pub use socket_permit::SocketPermit;
pub use triggers::Triggers;
pub use visit::{EMBED_ROUTE, LANGUAGE_COOKIE, RENEWED_COOKIE, SECRET_COOKIE, Visit};
