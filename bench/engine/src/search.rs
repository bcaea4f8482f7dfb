//! The search's speed on one thread: natively and in WebAssembly, each beside Stockfish.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use kibitzer_rules::Start;

use crate::process::EngineProcess;

const POSITIONS: &str = include_str!("../../../crates/engine/src/bench.fen");
const LIMIT: &str = "movetime 500";
const HASH_MB: u64 = 16;

#[derive(Debug, clap::Args)]
pub struct Programs {
    kibitzer: PathBuf,
    stockfish: PathBuf,
    ethereal: PathBuf,
    kibitzer_script: PathBuf,
    stockfish_script: PathBuf,
}

pub fn run(programs: &Programs) -> anyhow::Result<()> {
    let (node, hash) = (Path::new("node"), &[("Hash".into(), HASH_MB.to_string())]);
    let start = EngineProcess::start;
    let mut engines = [
        start("Kibitzer", &[&programs.kibitzer], hash)?,
        start("Stockfish", &[&programs.stockfish], hash)?,
        start("Ethereal", &[&programs.ethereal], hash)?,
        start("Kibitzer in WebAssembly", &[node, &programs.kibitzer_script], &[])?,
        start("Stockfish lite in WebAssembly", &[node, &programs.stockfish_script], hash)?,
    ];

    let mut totals = [(0, 0); 5];
    for fen in POSITIONS.lines() {
        let start = Start::from_fen(fen, false)?;
        for (engine, (nodes, milliseconds)) in engines.iter_mut().zip(&mut totals) {
            let answer = engine.search(&start, LIMIT)?;
            (*nodes, *milliseconds) = (*nodes + answer.nodes, *milliseconds + answer.milliseconds);
        }
    }

    let speeds = totals.map(|(nodes, milliseconds)| nodes as f64 / milliseconds as f64 / 1000.0);
    println!("Million nodes a second, over {} positions, {LIMIT}", POSITIONS.lines().count());
    for (engine, speed) in engines.iter().zip(speeds) {
        println!("{:32}{speed:6.2}", engine.name);
    }
    for (ours, peer) in [(0, 1), (0, 2), (3, 4)] {
        println!("Ratio to {}: {:.2}", engines[peer].name, speeds[ours] / speeds[peer]);
    }
    if cfg!(target_os = "linux") {
        let peak = peak_megabytes(engines[0].process_id())?;
        println!("Kibitzer's peak memory with Hash {HASH_MB}: {peak:.1} MB");
    }
    Ok(())
}

fn peak_megabytes(process: u32) -> anyhow::Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    Ok(kilobytes.context("the process has no peak")?.parse::<f64>()? / 1024.0)
}
