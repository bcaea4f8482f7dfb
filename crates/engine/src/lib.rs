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
//! [`Limits`] bound a search, a [`Query`] asks for a special one, and a [`Breakdown`] names the parts
//! of a position's worth. The engine always plays at full strength; `kibitzer-players` has the
//! levels and UCI. The crate opens no file but Syzygy's, and can be handed its clock, so it
//! compiles to WebAssembly unchanged.
#![deny(missing_docs)]

mod analysis;
mod bench;
mod calibration;
mod endgame;
mod engine;
mod evaluator;
mod exact_result;
mod geometry;
mod hce;
mod huge_pages;
mod limits;
mod nnue;
mod score;
mod search;
mod see;
mod timeman;
mod tt;
#[cfg(feature = "tuning")]
pub mod tuning;
mod util;
mod with_tables;

pub use analysis::{Analysis, Line};
pub use bench::Bench;
pub use calibration::Wdl;
pub use endgame::{FiveMen, Syzygy, SyzygyError, Tablebase};
pub use engine::{Engine, ResourceError};
pub use evaluator::Evaluator;
pub use exact_result::ExactResult;
pub use hce::{Breakdown, Term};
pub use limits::Limits;
pub use nnue::Network;
pub use nnue::file::NetworkError;
pub use score::Eval;
pub use search::{MoveScore, Pass, Progress, Query};
pub use timeman::Signals;
