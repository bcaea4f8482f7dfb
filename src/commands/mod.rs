//! One module for each subcommand, with its arguments and its `run`.

pub mod analyse;
pub mod perft;
pub mod pgn;
pub mod position;
pub mod serve;
pub mod site;
