use kibitzer_engine::Engine;

use crate::output::Output;

/// Run a fixed search, whose node count is the engine's signature
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer bench --json")]
pub struct Args {}

pub fn run(_: &Args, output: Output) -> anyhow::Result<()> {
    let bench = Engine::default().bench();
    output.show(&bench, || bench.to_string())
}
