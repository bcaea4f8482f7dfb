use std::time::Duration;

use clap::value_parser;
use indicatif::{HumanCount, ProgressBar};
use kibitzer_engine::{Analysis, Eval, Limits, Line};
use kibitzer_rules::{Game, Outcome, Position};
use serde::Serialize;

use crate::output::{BOLD, DIM, Output};
use crate::position_args::PositionArgs;

const DEFAULT_MOVETIME_MS: u64 = 1000;
const HASH_MB: usize = 32;

/// Search a position for its best lines
#[derive(Debug, clap::Args)]
#[command(alias = "analyze")]
#[command(after_help = "Example:\n  kibitzer analyse --moves \"e4 e5\" --depth 5 --lines 3")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limit: LimitArgs,
    /// How many lines to give, each with another first move
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    lines: u16,
}

#[derive(Debug, clap::Args)]
#[group(multiple = false)]
struct LimitArgs {
    /// Stop after this many positions
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Stop after this many half-moves
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(Limits::MAX_DEPTH)))]
    depth: Option<u8>,
    /// Stop after this many milliseconds [default: 1000]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
}

impl LimitArgs {
    fn limits(&self) -> Limits {
        match (self.nodes, self.depth) {
            (Some(nodes), _) => Limits::default().nodes(nodes),
            (_, Some(depth)) => Limits::default().depth(depth),
            _ => Limits::default().movetime_ms(self.movetime.unwrap_or(DEFAULT_MOVETIME_MS)),
        }
    }
}

#[derive(Serialize)]
struct Report {
    lines: Vec<WrittenLine>,
    depth: u8,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
}

#[derive(Serialize)]
struct WrittenLine {
    eval: Eval,
    san: Vec<String>,
    uci: Vec<String>,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let game = args.position.game()?;
    let mut engine = crate::timed::engine();
    engine.set_hash_mb(HASH_MB)?;

    let spinner = ProgressBar::new_spinner().with_message("Searching");
    spinner.enable_steady_tick(Duration::from_millis(100));
    let analysis = engine.analyse(&game, args.limit.limits(), args.lines.into());
    spinner.finish_and_clear();

    let lines = analysis.lines.iter().map(|line| write_line(*game.position(), line)).collect();
    let report =
        Report { lines, depth: analysis.depth, nodes: analysis.nodes, outcome: game.outcome() };
    output.show(&report, || describe(&game, &analysis))
}

fn write_line(mut position: Position, line: &Line) -> WrittenLine {
    let written = line.moves.iter().map(|&mv| {
        let notation = position.notation(mv);
        position.play(mv);
        (notation.san, notation.uci)
    });
    let (san, uci) = written.unzip();
    WrittenLine { eval: line.eval, san, uci }
}

fn describe(game: &Game, analysis: &Analysis) -> String {
    let ending = game.outcome().map(|outcome| format!("The game is over. {outcome}.\n"));
    let rows = analysis.lines.iter().map(|line| {
        let moves = game.position().numbered(line.moves.iter().copied());
        format!("{BOLD}{:>6}{BOLD:#}  {moves}\n", line.eval)
    });
    let rows: String = ending.into_iter().chain(rows).collect();
    format!("{rows}{DIM}depth {}, {} nodes{DIM:#}", analysis.depth, HumanCount(analysis.nodes))
}
