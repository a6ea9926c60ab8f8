//! The web server of Misère: its pages, its API and its storage.
//!
//! ```no_run
//! use misere_server::{Config, Server};
//!
//! # async fn serve() -> Result<(), misere_server::SetupError> {
//! let server = Server::bind(Config::default()).await?;
//! println!("listening on http://{}", server.address());
//! server.run(std::future::pending()).await;
//! # Ok(())
//! # }
//! ```

pub mod admin;
mod api;
mod app;
mod config;
mod error;
mod http;
mod ids;
mod metrics;
mod pages;
mod server;
mod service;
mod setup_error;
mod store;

pub use api::analysis_json;
pub use config::{Config, Database, PublicUrl};
pub use misere_words::Language;
pub use server::Server;
pub use setup_error::SetupError;
