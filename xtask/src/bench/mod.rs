//! Benchmarks. Ours is the plain release build; the peers are built for this CPU.

mod arena;
pub mod engine;
mod page;
mod perft;
mod pgn;

use std::path::PathBuf;

use xshell::{Shell, cmd};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// What to measure [default: perft]
    #[command(subcommand)]
    suite: Option<Suite>,
}

#[derive(Debug, clap::Subcommand)]
enum Suite {
    /// The arena under load, beside the disk's own rate of syncs
    Arena,
    /// The page in Chromium, slowed down to stand for a phone
    Page,
    /// Perft beside cozy-chess and shakmaty
    Perft,
    /// Checking and rewriting games beside pgn-reader and pgn-extract
    Pgn(pgn::Args),
    /// The search beside Stockfish and Ethereal, and in WebAssembly beside Stockfish
    Search,
    /// How many positions of a test suite the engine solves
    Tactics(engine::TacticsArgs),
}

pub fn run(sh: &Shell, args: &Args) -> anyhow::Result<()> {
    match &args.suite {
        Some(Suite::Arena) => arena::run(sh),
        Some(Suite::Page) => page::run(sh),
        None | Some(Suite::Perft) => perft::run(sh),
        Some(Suite::Pgn(args)) => pgn::run(sh, args),
        Some(Suite::Search) => engine::search(sh),
        Some(Suite::Tactics(_)) => engine::tactics(sh),
    }
}

fn build_ours(sh: &Shell) -> anyhow::Result<PathBuf> {
    cmd!(sh, "cargo build --release --locked --target-dir target").run()?;
    Ok(sh.current_dir().join("target/release/kibitzer"))
}

fn build_peers(sh: &Shell) -> anyhow::Result<PathBuf> {
    let features: &[&str] = if has_pext() { &["--features", "pext"] } else { &[] };
    cmd!(sh, "cargo build --release --locked --package kibitzer-peers {features...}")
        .args(["--target-dir", "target/native"])
        .env("RUSTFLAGS", "-Ctarget-cpu=native")
        .env("CARGO_PROFILE_RELEASE_LTO", "fat")
        .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "3")
        .run()?;
    Ok(sh.current_dir().join("target/native/release/kibitzer-peers"))
}

fn has_pext() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("bmi2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}
