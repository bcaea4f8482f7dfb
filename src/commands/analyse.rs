use clap::value_parser;
use indicatif::HumanCount;
use kibitzer_engine::{Analysis, Limits};
use kibitzer_locales::{REPORTS, message, number};
use kibitzer_rules::{Game, shown};

use crate::engine_args::EngineArgs;
use crate::limit_args::LimitArgs;
use crate::output::{self, BOLD, DIM, Output};
use crate::position_args::PositionArgs;

const DEFAULT_MOVETIME_MS: u64 = 1000;
const HASH_MB: usize = 32;

/// Search a position for its best lines, for a second unless a limit is given
#[derive(Debug, clap::Args)]
#[command(alias = "analyze")]
#[command(after_help = "Example:\n  kibitzer analyse --moves \"e4 e5\" --depth 5 --lines 3")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limit: LimitArgs,
    #[command(flatten)]
    engine: EngineArgs,
    /// How many lines to give, each with another first move
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    lines: u16,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let game = args.position.game()?;
    let engines = args.engine.open()?;
    let mut engine = engines.engine();
    engine.set_hash_mb(HASH_MB)?;

    let limits = args.limit.or(Limits::default().movetime_ms(DEFAULT_MOVETIME_MS));
    let analysis = output::spinning(|| engine.analyse(&game, limits, args.lines.into()));

    output.show(&analysis.report(&game), || describe(&game, &analysis))
}

fn describe(game: &Game, analysis: &Analysis) -> String {
    let ending = game
        .outcome()
        .map(|outcome| message!(REPORTS, "analyse-over", outcome = outcome.to_string()) + "\n");
    let rows = analysis.lines.iter().map(|line| {
        let moves = shown(&game.position().numbered(line.moves.iter().copied()));
        format!("{BOLD}{:>6}{BOLD:#}  {moves}\n", line.eval)
    });
    let rows: String = ending.into_iter().chain(rows).collect();
    let nodes = number(HumanCount(analysis.nodes));
    let effort = message!(REPORTS, "analyse-effort", depth = analysis.depth, nodes);
    format!("{rows}{DIM}{effort}{DIM:#}")
}
