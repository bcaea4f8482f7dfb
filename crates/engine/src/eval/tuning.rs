//! The engine's insides, for `kibitzer-train` alone. Nothing here is a stable interface.

use kibitzer_rules::cpu::Portable;
use kibitzer_rules::{Color, Position};

use super::{Term, count_weights, endings, phase, scale, weights};
use crate::network::Accumulators;
use crate::search::exchange::{loses_more_than, material_gain};

/// The network's shape and inputs.
pub mod network {
    pub use crate::network::{
        BUCKETS, HIDDEN, INPUTS, NEURON_ONE, OUTPUT_ONE, Viewpoint, bucket, file, replace,
    };
}

/// The margins of the network's search.
pub mod margins {
    pub use crate::search::tuned::Knob;
    use crate::search::tuned::Margins;

    /// Every margin that is tuned.
    pub const KNOBS: &[Knob] = Margins::KNOBS;

    /// Has `engine` search with these `values`, one for each of [`KNOBS`].
    pub fn set(engine: &mut crate::Engine, values: &[i32]) {
        let margins = Margins::from_knobs(values).expect("there is a value for each knob");
        engine.memories.iter_mut().for_each(|memory| memory.margins = margins);
    }
}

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
pub struct Trace {
    /// How often White and Black have each weight.
    pub counts: [[i16; weights::COUNT]; 2],
    /// The middlegame's share in the blend.
    pub middlegame: f32,
    /// What the blend is multiplied by when White leads, and when Black does.
    pub scales: [f32; 2],
}

/// `None` where a bare king is being hunted, which no tuned weight decides.
pub fn trace(position: &Position) -> Option<Trace> {
    let board = position.board();
    Color::ALL.iter().all(|&color| endings::hunt(board, color) == 0).then(|| Trace {
        counts: count_weights(position).0,
        middlegame: phase(board) as f32 / weights::OPENING_PHASE as f32,
        scales: Color::ALL.map(|leader| scale(board, leader) as f32 / weights::FULL_SCALE as f32),
    })
}

/// Plays the captures that win material, and gives the position then. `None` if a check comes in the way.
pub fn settle(mut position: Position) -> Option<Position> {
    while !position.in_check() {
        let wins = |&mv: &_| {
            position.changes_material(mv) && !loses_more_than(Portable, &position, mv, -WON_CP)
        };
        let winning = position.legal_moves().into_iter().filter(wins);
        let Some(mv) = winning.max_by_key(|&mv| material_gain(&position, mv)) else {
            return Some(position);
        };
        position.play(mv);
    }
    None
}

/// An exchange that gains less than this is even.
const WON_CP: i32 = 50;

thread_local! {
    static CACHE: std::cell::RefCell<super::PawnCache> = Default::default();
}

/// The named terms' verdict, for the side to move.
pub fn by_named_terms(position: &Position) -> i32 {
    CACHE.with_borrow_mut(|cache| super::evaluate(Portable, position, cache))
}

/// The network's own verdict, for the side to move.
pub fn by_network(position: &Position) -> i32 {
    Accumulators::default().evaluate(position, 0)
}
