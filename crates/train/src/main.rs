//! Self-play, and tuning of the evaluation's weights on it. See `docs/engine.md`.

mod model;
mod priority;
mod record;
mod sample;
mod selfplay;
mod source;
mod tune;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

#[derive(Debug, Parser)]
#[command(about = "Makes and uses the evaluation's training data")]
enum Command {
    /// Add games of the engine against itself to a file
    Selfplay(selfplay::Args),
    /// Fit the evaluation's weights to such games, and write them into its source
    Tune(tune::Args),
    /// Fit the weights of the coach's priority to strong players' moves, and print them
    Priority(priority::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Priority(args) => priority::run(&args),
    }
}

fn progress_bar(length: usize) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left {msg}")?;
    Ok(ProgressBar::new(length as u64).with_style(style))
}
