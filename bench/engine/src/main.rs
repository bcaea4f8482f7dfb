//! Measures the engine's strength and speed. It needs the arena, which is slow to build, so it is
//! apart from `cargo xtask`, which finds the other programs and then starts it.

mod args;
mod ladder;
mod matches;
mod perft_suite;
mod process;
mod search;
mod sprt;
mod tactics;

use std::path::PathBuf;

use clap::Parser;

#[derive(Debug, Parser)]
enum Command {
    Sprt(args::SprtArgs),
    Ladder {
        stockfish: PathBuf,
        #[command(flatten)]
        args: args::LadderArgs,
    },
    PerftSuite(args::PerftSuiteArgs),
    Search(search::Programs),
    Tactics {
        kibitzer: PathBuf,
        #[command(flatten)]
        args: args::TacticsArgs,
    },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Sprt(args) => sprt::run(&args),
        Command::Ladder { stockfish, args } => ladder::run(&stockfish, &args),
        Command::PerftSuite(args) => perft_suite::run(&args),
        Command::Search(programs) => search::run(&programs),
        Command::Tactics { kibitzer, args } => tactics::run(&kibitzer, &args),
    }
}
