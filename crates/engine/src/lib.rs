//! Kibitzer's chess engine.
//!
//! ```
//! use kibitzer_engine::{Engine, Eval, Limits};
//! use kibitzer_rules::{Color, Game, Start};
//!
//! let game = Game::new(Start::from_fen("6k1/5ppp/8/8/8/8/8/R5K1 w - -", false)?);
//! let analysis = Engine::new(|| 0).analyse(&game, Limits::default().depth(2), 1);
//! assert_eq!(game.position().san(analysis.lines[0].moves[0]), "Ra8#");
//! assert_eq!(analysis.lines[0].eval, Eval::Mate { winner: Color::White, moves: 1 });
//! # Ok::<(), kibitzer_rules::FenError>(())
//! ```
//!
//! The crate opens no file and is handed its clock, so it compiles to WebAssembly unchanged.
#![deny(missing_docs)]

mod bench;
mod budget;
mod engine;
mod eval;
mod level;
mod limits;
mod network;
mod opponent;
mod report;
mod score;
mod search;
pub mod uci;

use kibitzer_rules::Move;

pub use bench::Bench;
pub use engine::{Engine, Evaluation, ResourceError};
#[cfg(feature = "tuning")]
pub use eval::tuning;
pub use eval::{Breakdown, Term};
pub use level::Level;
pub use limits::Limits;
pub use opponent::Decision;
pub use score::Eval;

/// One line of play and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The verdict at its end.
    pub eval: Eval,
    /// At least one move, from the searched position.
    pub moves: Vec<Move>,
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best first, each with another first move. Empty only where no move is legal.
    pub lines: Vec<Line>,
    /// The last depth that was searched in full.
    pub depth: u8,
    /// The positions visited.
    pub nodes: u64,
}

/// A table on the heap, built without passing through the stack.
fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    let Ok(table) = vec![value; N].try_into() else { unreachable!("the length is N") };
    table
}

/// A quick hash of two numbers.
#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let stir = |value: u64| (value ^ value >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = stir(stir(stir(a) ^ b));
    mixed ^ mixed >> 32
}
