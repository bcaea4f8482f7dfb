use indicatif::{ProgressBar, ProgressFinish};

use crate::database::DatabaseArgs;
use crate::output::{AlreadyReported, Output};

/// Replay every game of the arena, and name each one whose record does not hold
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer verify --db games.db")]
pub struct Args {
    #[command(flatten)]
    database: DatabaseArgs,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let progress = ProgressBar::new(0).with_finish(ProgressFinish::AndClear);
    let verification = kibitzer_arena::verify(&args.database.path()?, move |done, all| {
        progress.set_length(all as u64);
        progress.set_position(done as u64);
    })?;
    output.show(&verification, || verification.to_string())?;
    if verification.holds() { Ok(()) } else { Err(AlreadyReported.into()) }
}
