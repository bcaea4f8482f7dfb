//! Random positions for self-play to start from.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::Context;
use fastrand::Rng;
use kibitzer_rules::pgn::{Reader, Record};
use kibitzer_rules::{Move, Position, Start};

const OPENING_PLIES: RangeInclusive<usize> = 5..=8;
const ODDS_PLIES: RangeInclusive<usize> = 2..=8;
const ENDING_PLIES: RangeInclusive<usize> = 8..=24;
const ENDING_PAWNS: RangeInclusive<usize> = 2..=6;
/// White's pieces and Black's, beside the kings.
const ENDINGS: [[&str; 2]; 16] = [
    ["", ""],
    ["", ""],
    ["", ""],
    ["", ""],
    ["R", "r"],
    ["R", "r"],
    ["Q", "q"],
    ["N", "n"],
    ["B", "b"],
    ["B", "n"],
    ["B", ""],
    ["N", ""],
    ["R", "b"],
    ["R", "n"],
    ["RB", "r"],
    ["RN", "rb"],
];

/// A person's game, from any point of which self-play may go on.
pub struct HumanGame {
    start: Position,
    moves: Vec<Move>,
}

impl HumanGame {
    pub fn new(record: &Record) -> Self {
        let moves = record.mainline().map_while(|node| node.mv()).collect();
        Self { start: *record.start().position(), moves }
    }

    pub fn read(path: &Path) -> anyhow::Result<Vec<Self>> {
        let read =
            || Reader::new(kibitzer_files::open(path)?).map(|game| Ok(Self::new(&game?))).collect();
        let games: anyhow::Result<Vec<_>> = read();
        games.with_context(|| format!("cannot read {}", path.display()))
    }

    /// A random move may be added, so that common openings do not repeat their games.
    pub fn position(&self, rng: &mut Rng) -> Position {
        let played = &self.moves[..rng.usize(..=self.moves.len())];
        play_randomly(
            played.iter().fold(self.start, |position, &mv| position.after(mv)),
            0..=1,
            rng,
        )
    }
}

/// A kind of start. Games from the opening seldom reach the simple endings that people do.
pub fn choose(rng: &mut Rng) -> fn(&mut Rng) -> Position {
    match rng.u8(..8) {
        0 => |rng| opening(rng.u16(..960), rng),
        1 | 2 => ending,
        _ => |rng| opening(Position::STANDARD_ARRAY, rng),
    }
}

/// An opening in which one side lacks a piece, as after a beginner's blunder.
pub fn with_odds(rng: &mut Rng) -> Position {
    // Half of the time it is the queen.
    let mut rank = *b"rnbqkbnr";
    rank[if rng.bool() { 3 } else { [0, 1, 2, 5, 6, 7][rng.usize(..6)] }] = b'1';
    let mut ranks = [String::from_iter(rank.map(char::from)), "rnbqkbnr".into()];
    rng.shuffle(&mut ranks);
    let rights = |rank: &str| {
        let rooks = [(rank.ends_with('r'), 'k'), (rank.starts_with('r'), 'q')];
        String::from_iter(rooks.into_iter().filter_map(|(stands, side)| stands.then_some(side)))
    };
    let [black, white] = &ranks;
    let castling = rights(white).to_uppercase() + &rights(black);
    let fen = format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{} w {castling} -", white.to_uppercase());
    let start = Start::from_fen(&fen, false).expect("it is the usual start, less a piece");
    play_randomly(*start.position(), ODDS_PLIES, rng)
}

fn opening(array: u16, rng: &mut Rng) -> Position {
    play_randomly(Position::chess960(array).expect("Chess960 has 960 starts"), OPENING_PLIES, rng)
}

fn ending(rng: &mut Rng) -> Position {
    let [white, black] = ENDINGS[rng.usize(..ENDINGS.len())];
    let ranks = [
        format!("k{black}"),
        "p".repeat(rng.usize(ENDING_PAWNS)),
        "P".repeat(rng.usize(ENDING_PAWNS)),
        format!("K{white}"),
    ];
    let [eighth, seventh, second, first] = ranks.map(|pieces| scattered(&pieces, rng));
    match Start::from_fen(&format!("{eighth}/{seventh}/8/8/8/8/{second}/{first} w - -"), false) {
        Ok(start) => play_randomly(*start.position(), ENDING_PLIES, rng),
        // Pieces on open files can leave the wrong king in check.
        Err(_) => ending(rng),
    }
}

/// A rank of a FEN, with these pieces on random files.
fn scattered(pieces: &str, rng: &mut Rng) -> String {
    let mut squares = format!("{pieces:1<8}").into_bytes();
    rng.shuffle(&mut squares);
    let run = |run: &[u8]| match run[0] {
        b'1' => run.len().to_string(),
        piece => char::from(piece).to_string(),
    };
    squares.chunk_by(|a, b| [*a, *b] == *b"11").map(run).collect()
}

fn play_randomly(mut position: Position, plies: RangeInclusive<usize>, rng: &mut Rng) -> Position {
    for _ in 0..rng.usize(plies) {
        position = rng.choice(position.legal_moves()).map_or(position, |mv| position.after(mv));
    }
    position
}

#[cfg(test)]
mod tests {
    use kibitzer_rules::{Color, Role};

    use super::*;

    #[test]
    fn either_side_may_give_odds_of_a_queen() {
        let rng = &mut Rng::with_seed(1);
        let boards = Vec::from_iter((0..400).map(|_| *with_odds(rng).board()));
        assert!(boards.iter().all(|board| board.occupied().len() < 32));
        for color in Color::ALL {
            let without = boards.iter().filter(|it| it.pieces(color, Role::Queen).is_empty());
            assert!((70..130).contains(&without.count()));
        }
    }

    #[test]
    fn about_a_quarter_of_the_starts_are_endings() {
        let rng = &mut Rng::with_seed(1);
        let pieces = (0..1000).map(|_| choose(rng)(rng).board().occupied().len());
        assert!((200..300).contains(&pieces.filter(|&count| count <= 18).count()));
    }
}
