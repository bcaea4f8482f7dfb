//! The search's speed on one thread: natively and in WebAssembly, each beside Stockfish.

use std::fs;

use anyhow::Context;
use kibitzer_rules::{Game, Start};
use xshell::{Shell, cmd};

use crate::games::ladder::STOCKFISH;
use crate::games::player::{Entrant, Pace, Player};
use crate::tools::{self, Tool};

const POSITIONS: &str = "crates/engine/src/bench.fen";
const LIMIT: &str = "movetime 500";
const HASH_MB: u64 = 16;

const ETHEREAL: Tool =
    Tool { names: &["ethereal-chess", "/usr/games/ethereal-chess"], package: "ethereal-chess" };
const STOCKFISH_PACKAGE: &str = "stockfish@19.0.0";
const STOCKFISH_SCRIPT: &str = "target/npm/node_modules/stockfish/bin/stockfish-19-lite-single.js";

pub fn run(sh: &Shell) -> anyhow::Result<()> {
    let [stockfish, ethereal] = tools::require(sh, [&STOCKFISH, &ETHEREAL])?;
    let npm = tools::node_packages(sh)?;
    if !sh.path_exists(STOCKFISH_SCRIPT) {
        cmd!(sh, "{npm} install --prefix target/npm --ignore-scripts {STOCKFISH_PACKAGE}").run()?;
    }
    let pace = || Pace::Fixed(LIMIT.into());
    let in_node = |name, script: &str| {
        let mut entrant = Entrant::new(name, "node", pace());
        entrant.command.push(sh.current_dir().join(script).display().to_string());
        entrant
    };
    let entrants = [
        Entrant::new("Kibitzer", super::build_engine(sh)?, pace()).with("Hash", HASH_MB),
        Entrant::new("Stockfish", stockfish, pace()).with("Hash", HASH_MB),
        Entrant::new("Ethereal", ethereal, pace()).with("Hash", HASH_MB),
        in_node("Kibitzer in WebAssembly", "bench/wasm-engine.js"),
        in_node("Stockfish lite in WebAssembly", STOCKFISH_SCRIPT).with("Hash", HASH_MB),
    ];
    let mut players = entrants.iter().map(Player::start).collect::<anyhow::Result<Vec<_>>>()?;

    let (positions, mut totals) = (sh.read_file(POSITIONS)?, [(0, 0); 5]);
    for fen in positions.lines() {
        let game = Game::new(Start::from_fen(fen, false)?);
        for (player, (nodes, milliseconds)) in players.iter_mut().zip(&mut totals) {
            player.new_game()?;
            let answer = player.go(&game, LIMIT)?;
            (*nodes, *milliseconds) = (*nodes + answer.nodes, *milliseconds + answer.milliseconds);
        }
    }

    let speeds = totals.map(|(nodes, milliseconds)| nodes as f64 / milliseconds as f64 / 1000.0);
    println!("Million nodes a second, over {} positions, {LIMIT}", positions.lines().count());
    for (entrant, speed) in entrants.iter().zip(speeds) {
        println!("{:32}{speed:6.2}", entrant.name);
    }
    for (ours, peer) in [(0, 1), (0, 2), (3, 4)] {
        println!("Ratio to {}: {:.2}", entrants[peer].name, speeds[ours] / speeds[peer]);
    }
    if cfg!(target_os = "linux") {
        let peak = peak_megabytes(players[0].process_id())?;
        println!("Kibitzer's peak memory with Hash {HASH_MB}: {peak:.1} MB");
    }
    Ok(())
}

fn peak_megabytes(process: u32) -> anyhow::Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let kilobytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    Ok(kilobytes.context("the process has no peak")?.parse::<f64>()? / 1024.0)
}
