//! Accepting connections, routing, turning an error into a page or JSON, and stopping.

mod accept;
mod front;
mod hang_up;
mod pasted;
mod server;

pub use self::server::Server;
