//! Self-play, and training on it. See `docs/engine.md`.

mod calibrate;
mod human;
mod learn;
mod margins;
mod network;
mod opening;
mod playout;
mod priority;
mod selfplay;
mod tune;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::{fs, io};

use anyhow::Context;
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use kibitzer_engine::{Engine, Network};
use kibitzer_players::uci;

#[derive(Debug, Parser)]
#[command(about = "Makes and uses the evaluation's training data")]
struct Cli {
    /// Search with this network, and not with the embedded one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Without one, the engine speaks UCI, so that a network can be tried in a match
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Add games of the engine against itself to a file
    Selfplay(selfplay::Args),
    /// Train the network on such games
    Network(network::Args),
    /// Fit the search's margins to the network by playing games, and print them
    Margins(margins::Args),
    /// Fit the hand-crafted evaluation's weights to such games, and write them into its source
    Tune(tune::Args),
    /// Fit the meaning of a score: its scale, and its chances of a win, a draw and a loss
    Calibrate(calibrate::Args),
    /// Fit the weights of the coach's priority to strong players' moves, and print them
    Priority(priority::Args),
    /// Make examples for the model of human moves, and measure the model and the levels
    #[command(subcommand)]
    Human(human::Command),
    /// Make the data for learning from games: the peers' table, the puzzles, and their ratings
    #[command(subcommand)]
    Learn(learn::Command),
}

fn main() -> anyhow::Result<()> {
    let Cli { network, command } = Cli::parse();
    if let Some(path) = network {
        let read = || anyhow::Ok(Network::read(&fs::read(&path)?)?);
        let network = read().with_context(|| format!("cannot read {}", path.display()))?;
        NETWORK.get_or_init(|| network);
    }
    match command {
        Some(Command::Selfplay(args)) => selfplay::run(&args),
        Some(Command::Network(args)) => network::run(&args),
        Some(Command::Margins(args)) => margins::run(&args),
        Some(Command::Tune(args)) => tune::run(&args),
        Some(Command::Calibrate(args)) => calibrate::run(&args),
        Some(Command::Priority(args)) => priority::run(&args),
        Some(Command::Human(command)) => human::run(&command),
        Some(Command::Learn(command)) => learn::run(&command),
        None => Ok(uci::run(engine(), io::stdin().lock(), io::stdout())?),
    }
}

/// The one that `--network` names.
static NETWORK: OnceLock<Network> = OnceLock::new();

fn engine() -> Engine {
    let mut engine = Engine::default();
    if let Some(network) = NETWORK.get() {
        engine.set_network(network.clone());
    }
    engine
}

fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|it| (0.0..=1.0).contains(it)).ok_or("expected a number from 0 to 1")
}

fn progress_bar(length: usize) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left {msg}")?;
    Ok(ProgressBar::new(length as u64).with_style(style))
}
