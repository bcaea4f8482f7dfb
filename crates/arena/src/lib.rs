//! Kibitzer's arena: a referee for agents over JSON and MCP, with tournaments and ratings.
//!
//! A game is its terms and a list of events in one SQLite file, which several processes may share.
//! Nothing is answered or shown before it is on disk. `docs/agents.md` describes the protocol.
//!
//! There are three ways in: a [`Server`], [`serve_mcp`] and a [`Tournament`]. Each needs a Tokio
//! runtime, and closes the file when it ends or is dropped.
//!
//! ```
//! use kibitzer_arena::{Tournament, verify};
//!
//! # #[tokio::main(flavor = "current_thread")]
//! # async fn main() -> anyhow::Result<()> {
//! let folder = tempfile::tempdir()?;
//! let (file, database) = (folder.path().join("cup.toml"), folder.path().join("arena.db"));
//! std::fs::write(&file, "accuracy_nodes = 0\nplayer = [{ level = 3 }, { random = true }]")?;
//!
//! let results = Tournament::read(&file)?.run(&database, &|_| {}).await?;
//! assert!(results.to_string().contains("Games: 2."));
//! assert!(verify(&database, |_, _| {})?.holds());
//! # Ok(())
//! # }
//! ```
#![deny(missing_docs)]

mod access;
mod error;
#[cfg(any(feature = "fuzzing", test))]
pub mod fuzzing;
mod game;
mod http;
mod json;
mod limits;
mod mcp;
mod protocol;
mod ratings;
mod referee;
mod store;
mod tournament;
mod verify;

pub use access::{Access, PublicUrl};
pub use http::Server;
pub use limits::Capacity;
pub use mcp::serve_mcp;
use ratings::Standings;
pub use ratings::{MatchResult, dollars, elo};
use referee::Arena;
pub use store::is_storage_failure;
pub use tournament::{Progress, Results, Stop, Tournament};
pub use verify::{Verification, verify};
