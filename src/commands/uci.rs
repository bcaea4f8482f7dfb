use std::io;

use kibitzer_engine::Engine;
use kibitzer_players::uci;

/// Speak UCI with a chess GUI, on standard input and output
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer uci < commands.txt\n\n\
    Give kibitzer-uci to a GUI that passes no arguments.")]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<()> {
    Ok(uci::run(Engine::default(), io::stdin().lock(), io::stdout())?)
}
