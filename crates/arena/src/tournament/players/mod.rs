//! Asking each kind of player: a program, a UCI engine and a language model.

mod endpoint;
#[cfg(unix)]
mod group;
mod model;
mod outage;
mod process;
pub mod program;
mod prompts;
mod proxy;
pub mod reply;
mod secrets;
mod stopwatch;
mod turn;
mod uci;
mod usage;

pub use self::endpoint::Endpoint;
pub use self::model::{Conversation, CutOff, Model};
pub use self::process::{CommandLine, Process};
pub use self::prompts::Prompts;
pub use self::secrets::Secrets;
pub use self::stopwatch::timed;
pub use self::turn::{Answer, PlayerError, Turn, Venue};
pub use self::uci::UciEngine;
pub use self::usage::Prices;
