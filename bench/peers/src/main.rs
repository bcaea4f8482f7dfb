//! The peers in Kibitzer's benchmarks. A program of its own, so that it can be built for this CPU
//! and links GPL code into nothing that ships.

mod perft;
mod pgn;

use clap::Parser;

#[derive(Debug, Parser)]
enum Command {
    /// Perft by cozy-chess
    CozyChess(perft::Args),
    /// Perft by shakmaty
    Shakmaty(perft::Args),
    /// Checking games by pgn-reader and shakmaty
    PgnReader(pgn::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::CozyChess(args) => perft::by_cozy_chess(&args),
        Command::Shakmaty(args) => perft::by_shakmaty(&args),
        Command::PgnReader(args) => pgn::by_pgn_reader(&args),
    }
}
