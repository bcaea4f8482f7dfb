use std::time::Instant;

use clap::value_parser;
use indicatif::{HumanCount, ProgressBar, ProgressFinish};
use kibitzer_rules::{Notation, Position, perft};
use rayon::prelude::*;
use serde::Serialize;

use crate::output::{BOLD, Output};
use crate::position_args::PositionArgs;

/// Count the sequences of legal moves to a depth
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer perft 5 --moves e4 --divide")]
pub struct Args {
    /// Half-moves to count to
    #[arg(value_parser = value_parser!(u8).range(..=64))]
    depth: u8,
    #[command(flatten)]
    position: PositionArgs,
    /// Threads to count on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Also give the count after each first move
    #[arg(long)]
    divide: bool,
}

#[derive(Serialize)]
struct Report {
    nodes: u64,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    divide: Option<Vec<Branch>>,
}

#[derive(Serialize)]
struct Branch {
    #[serde(flatten)]
    first_move: Notation,
    nodes: u64,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let position = *args.position.game()?.position();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.into()).build()?;

    let started = Instant::now();
    let mut branches = pool.install(|| count_branches(&position, args.depth));
    let seconds = started.elapsed().as_secs_f64();

    branches.sort_by(|a, b| a.first_move.uci.cmp(&b.first_move.uci));
    let nodes = if args.depth == 0 { 1 } else { branches.iter().map(|branch| branch.nodes).sum() };
    let report = Report { nodes, seconds, divide: args.divide.then_some(branches) };
    output.show(&report, || describe(&report))
}

fn count_branches(position: &Position, depth: u8) -> Vec<Branch> {
    let Some(rest) = depth.checked_sub(1) else { return Vec::new() };
    let moves = position.legal_moves();
    let progress = ProgressBar::new(moves.len() as u64).with_finish(ProgressFinish::AndClear);
    let branches = moves.par_iter().with_max_len(1).map(|&mv| {
        let nodes = perft(&position.after(mv), rest);
        progress.inc(1);
        Branch { first_move: position.notation(mv), nodes }
    });
    branches.collect()
}

fn describe(report: &Report) -> String {
    let branches = report.divide.iter().flatten();
    let rows: String =
        branches.map(|row| format!("{}: {}\n", row.first_move.uci, row.nodes)).collect();
    let Report { nodes, seconds, .. } = *report;
    let speed = HumanCount((nodes as f64 / seconds) as u64);
    format!("{rows}{BOLD}{nodes} nodes{BOLD:#} in {seconds:.3} s ({speed} a second)")
}
