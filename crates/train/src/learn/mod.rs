//! The data that `kibitzer-learn` has built in. See `docs/learning.md`.

mod linear;
mod peers;
mod puzzles;
mod ratings;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Review a sample of rated games, and print the table of how often players go wrong
    Peers(peers::Args),
    /// Mine puzzles from games between the levels, and add them to a file
    Puzzles(puzzles::Args),
    /// Fit the estimate of an exercise's rating to lichess's puzzles, and print its weights
    Ratings(ratings::Args),
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Peers(args) => peers::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Ratings(args) => ratings::run(args),
    }
}
