//! What `kibitzer-train` fits: the network, the hand-crafted evaluation's weights, the search's
//! margins and the calibration of scores. It needs the feature `tuning`, and changes with the
//! engine's design.

use kibitzer_rules::cpu::Portable;
use kibitzer_rules::{Move, Position};

use crate::Network;
pub use crate::calibration::Calibration;
pub use crate::endgame::keep_all_tables;
pub use crate::hce::tuning::{
    Coefficients, DANGER_DIVISOR, DANGER_FLOOR, Weight, coefficients, weights,
};
use crate::hce::{self, PawnCache};
use crate::nnue::Accumulators;
use crate::see::{loses_more_than, material_gain};

/// The network's shape and inputs.
pub mod nnue {
    pub use crate::nnue::{
        INPUTS, KING_SQUARES, NEURON_ONE, OUTPUT_BUCKETS, OUTPUT_ONE, PATTERN_NEURONS, Perspective,
        TILE, file, output_bucket, patterns,
    };
}

/// The search's margins.
pub mod margins {
    use crate::search::tuned::Margins;
    pub use crate::search::tuned::Parameter;

    /// Every margin that is tuned.
    pub const PARAMETERS: &[Parameter] = Margins::PARAMETERS;

    /// Has `engine` search with these `values`, one for each of [`PARAMETERS`].
    pub fn set(engine: &mut crate::Engine, values: &[i32]) {
        let margins = Margins::from_values(values).expect("there is a value for each parameter");
        engine.threads.iter_mut().for_each(|data| data.margins = margins);
    }
}

/// Plays the captures that win material, and gives the position then. `None` if a check comes in the way.
pub fn settle(mut position: Position) -> Option<Position> {
    while !position.in_check() {
        let winning = position.legal_moves().into_iter().filter(|&mv| wins_material(&position, mv));
        let Some(mv) = winning.max_by_key(|&mv| material_gain(&position, mv)) else {
            return Some(position);
        };
        position.play(mv);
    }
    None
}

/// Whether `mv` gains material by the exchange on its square.
pub fn wins_material(position: &Position, mv: Move) -> bool {
    position.changes_material(mv) && !loses_more_than(Portable, position, mv, -WON_CP)
}

/// An exchange that gains less than this is even.
const WON_CP: i32 = 50;

thread_local! {
    static CACHE: std::cell::RefCell<PawnCache> = Default::default();
}

/// The hand-crafted evaluation, for the side to move.
pub fn by_hce(position: &Position) -> i32 {
    CACHE.with_borrow_mut(|cache| hce::evaluate(Portable, position, cache))
}

/// A network's evaluation, for the side to move.
pub fn by_nnue(network: &Network, position: &Position) -> i32 {
    Accumulators::new(network.clone()).evaluate(Portable, position, 0)
}
