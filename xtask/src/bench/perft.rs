//! One-thread perft beside cozy-chess and shakmaty.

use anyhow::ensure;
use serde::Deserialize;
use xshell::{Shell, cmd};

/// The programs take turns, and each one's best round counts.
const ROUNDS: usize = 5;

#[rustfmt::skip]
const POSITIONS: [(&str, &str, &str); 9] = [
    ("opening: start", "6", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    ("opening: Najdorf", "5", "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"),
    ("opening: Nimzo-Indian", "5", "rnbqk2r/pppp1ppp/4pn2/8/1bPP4/2N5/PP2PPPP/R1BQKBNR w KQkq - 2 4"),
    ("middlegame: Kiwipete", "5", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    ("middlegame: symmetric", "5", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"),
    ("middlegame: promotion", "5", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"),
    ("endgame: rooks", "7", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
    ("endgame: minor pieces", "7", "8/5pk1/2n3p1/p6p/P6P/2B3P1/5PK1/8 b - - 0 40"),
    ("endgame: pawns", "8", "8/pp3k2/2p3p1/8/2P2P2/1P4K1/P7/8 w - - 0 40"),
];

#[derive(Deserialize)]
struct Count {
    nodes: u64,
    seconds: f64,
}

pub fn run(sh: &Shell) -> anyhow::Result<()> {
    let (ours, peers) = (super::build_ours(sh)?, super::build_peers(sh)?);
    let programs =
        [(&ours, &["perft", "--json"][..]), (&peers, &["cozy-chess"]), (&peers, &["shakmaty"])];

    println!("Million nodes a second, best of {ROUNDS}; then Kibitzer's ratio to each peer");
    println!(
        "{:24}{:>12}{:>12}{:>12}{:>14}{:>14}",
        "", "Kibitzer", "cozy-chess", "shakmaty", "/ cozy-chess", "/ shakmaty"
    );
    let mut means = [1.0; 3];
    for (name, depth, fen) in POSITIONS {
        let (mut speeds, mut agreed) = ([0.0_f64; 3], None);
        for _ in 0..ROUNDS {
            for (speed, (program, args)) in speeds.iter_mut().zip(programs) {
                let json = cmd!(sh, "{program} {args...} {depth} --fen {fen}").read()?;
                let Count { nodes, seconds } = serde_json::from_str(&json)?;
                ensure!(*agreed.get_or_insert(nodes) == nodes, "the counts differ in {fen}");
                *speed = speed.max(nodes as f64 / seconds / 1e6);
            }
        }
        print_row(name, speeds);
        for (mean, speed) in means.iter_mut().zip(speeds) {
            *mean *= speed.powf(1.0 / POSITIONS.len() as f64);
        }
    }
    print_row("geometric mean", means);
    Ok(())
}

fn print_row(name: &str, [ours, cozy, shakmaty]: [f64; 3]) {
    let ratios = format!("{:14.2}{:14.2}", ours / cozy, ours / shakmaty);
    println!("{name:24}{ours:12.0}{cozy:12.0}{shakmaty:12.0}{ratios}");
}
