//! The hand-crafted evaluation as its tuner sees it.

use kibitzer_rules::{Color, Position};

use super::evaluate::{count_weights, phase, scale};
use super::term::Term;
use super::{endings, weights};

/// A king that faces `d` units of danger loses `d * (DANGER_FLOOR + max(d, 0)) / DANGER_DIVISOR`.
pub const DANGER_FLOOR: f32 = weights::DANGER_FLOOR as f32;
/// See [`DANGER_FLOOR`].
pub const DANGER_DIVISOR: f32 = weights::DANGER_DIVISOR as f32;

/// One tuned weight.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    /// In the middlegame and the endgame.
    pub value: [i32; 2],
    /// The term that it counts towards.
    pub term: Term,
    /// Whether it counts units of danger to a king.
    pub is_danger: bool,
}

/// Every tuned weight, in the order of `weights.rs`.
pub fn weights() -> Vec<Weight> {
    let each = weights::ALL.iter().flat_map(|group| {
        group.values.iter().map(|value| Weight {
            value: [value.middlegame(), value.endgame()],
            term: group.term,
            is_danger: group.is_danger,
        })
    });
    each.collect()
}

/// What the evaluation saw in a position.
#[derive(Clone, Debug)]
pub struct Coefficients {
    /// How often White and Black have each weight.
    pub counts: [[i16; weights::COUNT]; 2],
    /// The middlegame's share in the blend.
    pub middlegame: f32,
    /// What the blend is multiplied by when White leads, and when Black does.
    pub scales: [f32; 2],
}

/// `None` against a bare king, where no tuned weight decides.
pub fn coefficients(position: &Position) -> Option<Coefficients> {
    let board = position.board();
    Color::ALL.iter().all(|&color| endings::mop_up(board, color) == 0).then(|| Coefficients {
        counts: count_weights(position).0,
        middlegame: phase(board) as f32 / weights::OPENING_PHASE as f32,
        scales: Color::ALL.map(|main| scale(board, main) as f32 / weights::FULL_SCALE as f32),
    })
}
