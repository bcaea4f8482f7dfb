//! The model of human moves: its examples, and its measurement. `human/fit.py` fits it.

mod errors;
mod examples;
mod games;
mod levels;
mod model;
mod score;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Turn rated games into the examples that `fit.py` reads
    Examples(examples::Args),
    /// Measure how often the model predicts the moves of players that it has not seen
    Score(score::Args),
    /// Review games of the levels and of people with their ratings, and compare them
    Levels(levels::Args),
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Examples(args) => examples::run(args),
        Command::Score(args) => score::run(args),
        Command::Levels(args) => levels::run(args),
    }
}
