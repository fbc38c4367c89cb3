//! Introduces the two players of a room to each other. It stores nothing: all that it knows of a
//! room, the players can tell it again.
//!
//! The `mangala-server` binary adds the web app's files and metrics. The game embeds this library
//! to host a room on its own Wi-Fi.
//!
//! ```no_run
//! use mangala_signalling::{Rooms, ServerConfig};
//!
//! # async fn run() -> std::io::Result<()> {
//! let listener = std::net::TcpListener::bind("127.0.0.1:8080")?;
//! Rooms::new(ServerConfig::default()).serve(listener, std::future::pending()).await
//! # }
//! ```

mod config;
mod connection;
mod http;
mod ice;
mod limits;
mod outbox;
mod registry;
mod rooms;
mod server_room;
#[cfg(feature = "simulation")]
#[doc(hidden)]
pub mod simulation;
mod topology;
mod websocket;

pub use config::ServerConfig;
pub use registry::Metrics;
pub use rooms::Rooms;
