//! One module for each subcommand, with its arguments and its `run`.

pub mod analyse;
pub mod bench;
pub mod castling;
pub mod completions;
pub mod exercises;
pub mod explain;
pub mod insights;
pub mod manual;
pub mod mcp;
pub mod perft;
pub mod pgn;
pub mod position;
pub mod predict;
pub mod review;
pub mod serve;
pub mod site;
pub mod tournament;
pub mod uci;
pub mod verify;
