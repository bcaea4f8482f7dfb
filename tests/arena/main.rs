//! The arena through the real binary. Scripted players are shell scripts, and crashes are signals.
#![cfg(unix)]

mod clients;
mod durability;
mod guard;
mod interruptions;
mod limits;
mod mcp;
mod mock_model;
mod model;
mod model_proxy;
mod play;
mod ratings;
mod support;
mod tournament;
mod tournament_book;
mod tournament_file;
mod versions;
mod watch;
