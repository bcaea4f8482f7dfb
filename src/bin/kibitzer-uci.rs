//! The engine alone, for GUIs that pass no arguments, and for OpenBench.

#[path = "../uci_cli.rs"]
mod uci_cli;

use std::io::{self, Write};

use kibitzer_engine::Engine;
use kibitzer_players::uci;

fn main() -> io::Result<()> {
    match uci_cli::command().get_matches().subcommand_name() {
        Some(_bench) => writeln!(io::stdout(), "{}", Engine::default().bench()),
        None => uci::run(Engine::default(), io::stdin().lock(), io::stdout()),
    }
}
