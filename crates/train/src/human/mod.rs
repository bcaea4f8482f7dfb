//! The model of human moves: its examples, and its measurement. `human/fit.py` fits it.

mod examples;
mod games;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Turn rated games into the examples that `fit.py` reads
    Examples(examples::Args),
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Examples(args) => examples::run(args),
    }
}
