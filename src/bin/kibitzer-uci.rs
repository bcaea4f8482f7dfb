//! The engine alone, for GUIs that pass no arguments, and for OpenBench.

#[path = "../timed.rs"]
mod timed;

use std::io::{self, Write};

use clap::Parser;
use kibitzer_engine::uci;

/// Kibitzer's engine. Without a command, it speaks UCI on standard input and output.
#[derive(Debug, Parser)]
#[command(name = "kibitzer-uci", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Run a fixed search, whose node count is the engine's signature
    Bench,
}

fn main() -> io::Result<()> {
    match Cli::parse().command {
        Some(Command::Bench) => writeln!(io::stdout(), "{}", timed::engine().bench()),
        None => uci::run(timed::engine(), io::stdin().lock(), io::stdout()),
    }
}
