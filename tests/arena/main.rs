//! The arena through the real binary. Scripted players are shell scripts, and crashes are signals.
#![cfg(unix)]

mod budget;
mod clients;
mod durability;
mod guard;
mod interruptions;
mod limits;
mod matches;
mod mcp;
mod mock_model;
mod model;
mod model_proxy;
mod opponents;
mod play;
mod puzzles;
mod ratings;
mod report;
mod requests;
mod scoring;
mod support;
mod tournament;
mod tournament_book;
mod tournament_file;
mod versions;
mod watch;
