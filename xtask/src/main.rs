//! Developer commands, run as `cargo xtask COMMAND`.

mod arm;
mod bench;
mod coverage;
mod dist;
mod fuzz;
mod lint;
mod test;
mod tools;
mod wasm;
mod wheel;

use std::path::Path;

use clap::Parser;
use xshell::Shell;

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask", about = "Kibitzer's developer commands")]
enum Command {
    /// Run every test, installing what they need
    Test {
        /// Also do what `lint` does, in the time that the tests leave
        #[arg(long)]
        lint: bool,
    },
    /// Build the Python package's wheel, install it, and run its tests alone
    TestWheel,
    /// Check formatting, lints, types, and that web/pkg is up to date
    Lint,
    /// Rebuild the page's WebAssembly modules into web/pkg
    Wasm,
    /// Build an archive of the release, in target/dist
    Dist,
    /// Fuzz the parsers
    Fuzz(fuzz::Args),
    /// Measure how much of the Rust code the tests run
    Coverage,
    /// Test the network's NEON code under qemu-user
    Arm,
    /// Measure speed beside the peers
    Bench(bench::Args),
    /// Check the move generator against perft suites in EPD
    PerftSuite(bench::engine::PerftSuiteArgs),
    /// Play two builds until one is shown to be stronger, or not to be
    Sprt(bench::engine::SprtArgs),
    /// Rate the levels by games against each other and against Stockfish
    Ladder(bench::engine::LadderArgs),
}

fn main() -> anyhow::Result<()> {
    let command = Command::parse();
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(""));
    match command {
        Command::Test { lint } => test::run(&sh, lint),
        Command::TestWheel => wheel::install(&sh).and_then(|()| wheel::test(&sh)),
        Command::Lint => lint::run(&sh),
        Command::Wasm => wasm::build(&sh),
        Command::Dist => dist::build(&sh),
        Command::Fuzz(args) => fuzz::run(&sh, &args),
        Command::Coverage => coverage::run(&sh),
        Command::Arm => arm::test(&sh),
        Command::Bench(args) => bench::run(&sh, &args),
        Command::PerftSuite(_) => bench::engine::perft_suite(&sh),
        Command::Sprt(_) => bench::engine::sprt(&sh),
        Command::Ladder(_) => bench::engine::ladder(&sh),
    }
}
