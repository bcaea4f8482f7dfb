//! Kibitzer's chess engine.
//!
//! ```
//! use kibitzer_engine::{Engine, Eval, Limits};
//! use kibitzer_rules::{Color, Game, Start};
//!
//! let game = Game::new(Start::from_fen("6k1/5ppp/8/8/8/8/8/R5K1 w - -", false)?);
//! let analysis = Engine::default().analyse(&game, Limits::default().depth(2), 1);
//! assert_eq!(game.position().san(analysis.lines[0].moves[0]), "Ra8#");
//! assert_eq!(analysis.lines[0].eval, Eval::Mate { winner: Color::White, moves: 1 });
//! # Ok::<(), kibitzer_rules::FenError>(())
//! ```
//!
//! [`Limits`] bound a search, a [`Level`] weakens it, a [`Breakdown`] names the parts of a position's
//! worth, and [`uci`] speaks to a GUI. The crate opens no file and can be handed its clock,
//! so it compiles to WebAssembly unchanged.
#![deny(missing_docs)]

mod analysis;
mod bench;
mod budget;
mod engine;
mod eval;
mod level;
mod limits;
mod network;
mod opponent;
mod score;
mod search;
mod tables;
pub mod uci;

pub use analysis::{Analysis, Line};
pub use bench::Bench;
pub use engine::{Engine, ResourceError};
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use eval::tuning;
pub use eval::{Breakdown, Term};
pub use level::Level;
pub use limits::Limits;
pub use opponent::Decision;
pub use score::Eval;
pub use search::Evaluator;
