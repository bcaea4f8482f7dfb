//! Kibitzer's arena: a referee for agents over JSON and MCP, with tournaments and ratings.
//!
//! A game is its terms and a list of events in one SQLite file, which several processes may share.
//! Nothing is answered or shown before it is on disk. `docs/agents.md` describes the protocol.
#![deny(missing_docs)]

mod fault;
mod http;
mod limits;
mod mcp;
mod protocol;
mod ratings;
mod referee;
mod store;
mod table;
mod tournament;
mod verify;

pub use http::Access;
pub use limits::Capacity;
pub use ratings::Standings;
pub use referee::Arena;
pub use table::Host;
pub use tournament::{Progress, Results, Tournament};
pub use verify::{Verification, verify};
