//! The exercises for someone who has no games yet.

use std::sync::LazyLock;

use super::ExerciseKind::{Draw, Win};
use super::import::import;
use super::{Exercise, ExerciseKind};

pub const ENDING_PREFIX: &str = "ending-";

/// Each one's name, position, goal and rating. The ratings are our judgement, as the estimate
/// knows only of puzzles.
const ENDINGS: [(&str, &str, ExerciseKind, u16); 12] = [
    ("two-rooks", "8/8/8/4k3/8/8/8/R3K2R w - - 0 1", Win, 600),
    ("queen", "8/8/8/4k3/8/8/8/3QK3 w - - 0 1", Win, 700),
    ("square", "8/8/8/8/P4k2/8/8/K7 b - - 0 1", Draw, 800),
    ("rook", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1", Win, 950),
    ("key-squares", "8/8/3k4/8/8/3K4/4P3/8 w - - 0 1", Win, 1100),
    ("opposition", "8/8/4k3/8/4PK2/8/8/8 b - - 0 1", Draw, 1150),
    ("wrong-bishop", "8/8/5k2/8/6KP/8/4B3/8 b - - 0 1", Draw, 1200),
    ("breakthrough", "7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1", Win, 1300),
    ("queen-against-pawn", "7K/Q7/8/8/8/8/3pk3/8 w - - 0 1", Win, 1500),
    ("two-bishops", "8/8/8/4k3/8/8/8/2B1KB2 w - - 0 1", Win, 1600),
    ("philidor", "4k3/R7/7r/3KP3/8/8/8/8 b - - 0 1", Draw, 1650),
    ("lucena", "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1", Win, 1700),
];

/// A dozen endings to play out, the easiest first. They have no solution until they are
/// [completed](crate::Tutor::complete), and need none to be played.
pub fn basic_endings() -> Vec<Exercise> {
    let ending = |(name, fen, kind, rating): (&str, &str, ExerciseKind, u16)| Exercise {
        id: format!("{ENDING_PREFIX}{name}"),
        fen: fen.into(),
        chess960: false,
        solution: Vec::new(),
        accepted: Vec::new(),
        played: None,
        themes: vec!["endgame".into()],
        rating,
        kind,
        lead_in: None,
        cause: None,
        source: None,
    };
    ENDINGS.map(ending).into()
}

/// The puzzles that `kibitzer-train learn puzzles` mined from games between the levels, the easiest
/// first.
pub fn built_in_puzzles() -> &'static [Exercise] {
    static PUZZLES: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
        let rows = import(puzzle_list());
        rows.map(|row| row.expect("the tests read the puzzles")).collect()
    });
    &PUZZLES
}

/// The same as a file for [`import`], so that a program which must start small can load them later.
pub fn puzzle_list() -> &'static [u8] {
    include_bytes!("puzzles.csv")
}
