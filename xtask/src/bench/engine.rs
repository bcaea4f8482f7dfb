//! The engine's strength and speed. `bench/engine` measures them, and this finds what it needs.

// Parsed here only for the help, and to refuse a mistake before a long build.
#[allow(dead_code)]
mod args {
    include!("../../../bench/engine/src/args.rs");
}

use std::env;
use std::path::PathBuf;
use std::process::{self, Command};

use xshell::{Shell, cmd};

pub use self::args::{LadderArgs, PerftSuiteArgs, SprtArgs, TacticsArgs};
use crate::tools::{self, Tool};

const STOCKFISH: Tool =
    Tool { names: &["stockfish", "/usr/games/stockfish"], package: "stockfish" };
const ETHEREAL: Tool =
    Tool { names: &["ethereal-chess", "/usr/games/ethereal-chess"], package: "ethereal-chess" };
const STOCKFISH_PACKAGE: &str = "stockfish@19.0.0";
const STOCKFISH_SCRIPT: &str = "target/npm/node_modules/stockfish/bin/stockfish-19-lite-single.js";

pub fn sprt(sh: &Shell) -> anyhow::Result<()> {
    forward(sh, "sprt", &[])
}

pub fn perft_suite(sh: &Shell) -> anyhow::Result<()> {
    forward(sh, "perft-suite", &[])
}

pub fn ladder(sh: &Shell) -> anyhow::Result<()> {
    forward(sh, "ladder", &tools::require(sh, [&STOCKFISH])?)
}

pub fn search(sh: &Shell) -> anyhow::Result<()> {
    let [stockfish, ethereal] = tools::require(sh, [&STOCKFISH, &ETHEREAL])?;
    let npm = tools::node_packages(sh)?;
    if !sh.path_exists(STOCKFISH_SCRIPT) {
        cmd!(sh, "{npm} install --prefix target/npm --ignore-scripts {STOCKFISH_PACKAGE}").run()?;
    }
    let [ours, theirs] =
        ["bench/wasm-engine.js", STOCKFISH_SCRIPT].map(|script| sh.current_dir().join(script));
    forward(sh, "search", &[build_engine(sh)?, stockfish, ethereal, ours, theirs])
}

pub fn tactics(sh: &Shell) -> anyhow::Result<()> {
    forward(sh, "tactics", &[build_engine(sh)?])
}

fn build_engine(sh: &Shell) -> anyhow::Result<PathBuf> {
    cmd!(sh, "cargo build --release --locked --no-default-features --bin kibitzer-uci")
        .args(["--target-dir", "target"])
        .run()?;
    Ok(sh.current_dir().join("target/release/kibitzer-uci"))
}

/// Runs `command` in the user's folder, with these programs and then the user's own arguments.
fn forward(sh: &Shell, command: &str, programs: &[PathBuf]) -> anyhow::Result<()> {
    cmd!(sh, "cargo build --release --locked --package kibitzer-engine-bench")
        .args(["--target-dir", "target"])
        .run()?;
    let arguments = env::args_os().skip(1).skip_while(|word| word != command).skip(1);
    let mut bench = Command::new(sh.current_dir().join("target/release/kibitzer-engine-bench"));
    let status = bench.arg(command).args(programs).args(arguments).status()?;
    // It has said what went wrong.
    if status.success() { Ok(()) } else { process::exit(status.code().unwrap_or(1)) }
}
