// The commands' arguments. `xtask` includes this file too, so that it can give help and refuse a
// mistake before it builds anything.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;

pub const TOP_LEVEL: u8 = 10;

#[derive(Debug, clap::Args)]
pub struct MatchArgs {
    /// Openings in EPD, FEN or PGN. Each is played with both colours
    #[arg(long, value_name = "FILE")]
    pub book: PathBuf,
    /// Games at once
    #[arg(long, default_value = "2")]
    pub jobs: NonZeroUsize,
}

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  cargo xtask sprt ./new ./old --book openings.epd")]
pub struct SprtArgs {
    /// The engine on trial, such as one from `make EXE=new`
    pub new: PathBuf,
    /// The engine to beat
    pub old: PathBuf,
    #[command(flatten)]
    pub matches: MatchArgs,
    /// Seconds on each clock, and added after each move
    #[arg(long, default_value = "2+0.02", value_parser = clock)]
    pub tc: [Duration; 2],
    /// Search this many positions for each move, without a clock. A busy machine changes nothing
    #[arg(long, conflicts_with = "tc")]
    pub nodes: Option<u64>,
    /// The gain in Elo under which the new engine fails
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true)]
    pub elo0: f64,
    /// The gain in Elo from which it passes
    #[arg(long, default_value_t = 10.0, allow_negative_numbers = true)]
    pub elo1: f64,
    /// Give up, undecided, after this many games
    #[arg(long, default_value_t = 40_000)]
    pub games: usize,
    /// For the new engine alone
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub option: Vec<(String, String)>,
    /// Add the games to this file
    #[arg(long, value_name = "FILE")]
    pub pgn: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub struct LadderArgs {
    /// A PGN file for the games. Those that it already has are not played again
    pub pgn: PathBuf,
    #[command(flatten)]
    pub matches: MatchArgs,
    /// The highest level to play
    #[arg(long, value_name = "LEVEL", default_value_t = TOP_LEVEL)]
    pub up_to: u8,
    /// Rate the top level alone, with the one below it held at this rating
    #[arg(long, value_name = "RATING", conflicts_with = "up_to")]
    pub top_above: Option<f64>,
    /// Play this many times the usual number of games
    #[arg(long, default_value_t = 1.0)]
    pub scale: f64,
}

#[derive(Debug, clap::Args)]
pub struct TacticsArgs {
    /// Lines of EPD with `bm MOVE...;`
    pub suite: PathBuf,
    /// Milliseconds for each position
    #[arg(long, default_value_t = 1000)]
    pub movetime: u64,
    /// Positions at once, each on one thread
    #[arg(long, default_value = "2")]
    pub jobs: NonZeroUsize,
}

fn clock(text: &str) -> anyhow::Result<[Duration; 2]> {
    let (base, increment) = text.split_once('+').context("write it like 2+0.02")?;
    let seconds = |text: &str| anyhow::Ok(Duration::try_from_secs_f64(text.parse()?)?);
    Ok([seconds(base)?, seconds(increment)?])
}

fn setting(text: &str) -> anyhow::Result<(String, String)> {
    let (name, value) = text.split_once('=').context("write it like Threads=2")?;
    Ok((name.into(), value.into()))
}

#[derive(Debug, clap::Args)]
pub struct PerftSuiteArgs {
    /// Suites with lines of "FEN ;D1 20 ;D2 400"
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Castle by the rules of Chess960
    #[arg(long)]
    pub chess960: bool,
    /// Skip the counts that are larger than this
    #[arg(long, value_name = "N", default_value_t = 10_000_000)]
    pub max_nodes: u64,
}
