//! What the model is told about a position. Training and prediction both take it from here, so any
//! change to these numbers needs a newly trained model.
//!
//! Everything is seen from the mover's end of the board. A move's numbers stay the same when the
//! board is mirrored from left to right, which lets training mirror the planes alone.

mod features;
mod history;
mod moves;
mod planes;
mod root;
mod scores;
mod tactics;

use kibitzer_engine::Engine;
use kibitzer_rules::{Bitboard, Move, Position, Square};

pub use self::features::{MOVE_FEATURES, ONE, POSITION_FEATURES};
pub use self::planes::PLANES;
use self::root::Root;

/// All that the model reads, but for the rating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs {
    /// Sets of squares: the pieces, what they attack, the last moves, and so on.
    pub planes: [Bitboard; PLANES],
    /// What the piece on each square attacks.
    pub attacks: [Bitboard; 64],
    /// The position as a whole.
    pub features: [i8; POSITION_FEATURES],
    /// Every legal move.
    pub moves: Vec<MoveInputs>,
}

/// What the model reads about one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveInputs {
    /// The move.
    pub mv: Move,
    /// Where it starts and where it lands, as the mover sees them.
    pub squares: [Square; 2],
    /// What it does, and what the engine thinks of it.
    pub features: [i8; MOVE_FEATURES],
}

impl Inputs {
    /// The inputs for the last of `positions`. The others are the game before it, as far as it is
    /// known. `engine` is cleared first, so that the result owes nothing to earlier searches.
    ///
    /// # Panics
    ///
    /// If there are no positions.
    pub fn new(positions: &[Position], engine: &mut Engine) -> Self {
        let root = Root::new(positions, engine);
        let position = root.position;
        let moves = position.legal_moves().into_iter().enumerate().map(|(index, mv)| MoveInputs {
            mv,
            squares: [mv.from(), mv.landing()].map(|it| it.relative_to(position.turn())),
            features: moves::features(&root, mv, index),
        });
        Self {
            planes: planes::planes(&root),
            attacks: planes::attacks(position),
            features: planes::features(&root),
            moves: moves.collect(),
        }
    }
}
