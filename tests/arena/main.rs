//! The arena through the real binary. Scripted players are shell scripts, and crashes are signals.
#![cfg(unix)]

mod clients;
mod durability;
mod guard;
mod limits;
mod mcp;
mod model;
mod play;
mod support;
mod tournament;
mod tournament_book;
mod tournament_file;
mod watch;
