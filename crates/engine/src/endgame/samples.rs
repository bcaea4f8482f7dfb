//! Positions for tests.

use fastrand::Rng;
use kibitzer_rules::{Position, Start};

pub fn position(fen: &str) -> Position {
    *Start::from_fen(fen, false).unwrap().position()
}

/// `men` are letters as in a FEN. `None` if the rules refuse the position.
pub fn place(men: &str, squares: &[usize], turn: char) -> Option<Position> {
    let mut board = ['1'; 64];
    for (man, &square) in men.chars().zip(squares) {
        (std::mem::replace(&mut board[square ^ 56], man) == '1').then_some(())?;
    }
    let ranks = board.chunks(8).map(|rank| {
        let runs = rank.chunk_by(|&a, &b| a == '1' && b == '1');
        runs.map(|run| if run[0] == '1' { run.len().to_string() } else { run[0].into() }).collect()
    });
    let fen = format!("{} {turn} - -", ranks.collect::<Vec<String>>().join("/"));
    Some(*Start::from_fen(&fen, false).ok()?.position())
}

/// With either side to move, and the colours either way round.
pub fn random(men: &str, rng: &mut Rng) -> Position {
    let swap = |it: char| {
        if it.is_uppercase() { it.to_ascii_lowercase() } else { it.to_ascii_uppercase() }
    };
    let men = if rng.bool() { men.chars().map(swap).collect() } else { men.to_string() };
    loop {
        let squares = Vec::from_iter(men.chars().map(|_| rng.usize(..64)));
        if let Some(position) = place(&men, &squares, if rng.bool() { 'w' } else { 'b' }) {
            return position;
        }
    }
}

/// Every ending of three and four men.
pub fn endings() -> Vec<String> {
    let roles = ["Q", "R", "B", "N", "P"];
    let mut endings = Vec::new();
    for (at, first) in roles.iter().enumerate() {
        endings.push(format!("K{first}k"));
        for second in &roles[at..] {
            endings.extend([
                format!("K{first}{second}k"),
                format!("K{first}k{}", second.to_lowercase()),
            ]);
        }
    }
    endings
}
