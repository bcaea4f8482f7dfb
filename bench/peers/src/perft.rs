//! Perft with the last ply counted in bulk and no hash table, reported as `kibitzer perft --json`
//! reports it.

use std::time::Instant;

use cozy_chess::Board;
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    depth: u8,
    #[arg(long)]
    fen: String,
}

pub fn by_cozy_chess(args: &Args) -> anyhow::Result<()> {
    let board: Board = args.fen.parse()?;
    report(|| cozy_perft(&board, args.depth))
}

pub fn by_shakmaty(args: &Args) -> anyhow::Result<()> {
    let position: Chess = args.fen.parse::<Fen>()?.into_position(CastlingMode::Standard)?;
    report(|| shakmaty::perft(&position, args.depth.into()))
}

fn cozy_perft(board: &Board, depth: u8) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                nodes += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    nodes
}

fn report(count: impl FnOnce() -> u64) -> anyhow::Result<()> {
    let started = Instant::now();
    let nodes = count();
    println!(
        "{}",
        serde_json::json!({ "nodes": nodes, "seconds": started.elapsed().as_secs_f64() })
    );
    Ok(())
}
