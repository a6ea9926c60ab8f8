//! The server does what its manual, its settings and its description say.

mod connecting;
mod manual;
mod monitoring;
mod openapi;
mod settings;
mod sockets;
mod statuses;
