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

mod eval;
mod limits;
mod opponent;
mod score;
mod search;

use std::fmt;

use kibitzer_rules::{Game, Move, cpu};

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

/// Searches positions and plays games.
pub struct Engine {
    now_ms: Box<dyn Fn() -> u64 + Send + Sync>,
}

impl Engine {
    /// An engine that reads the time from `now_ms`, in milliseconds since any fixed moment.
    pub fn new(now_ms: impl Fn() -> u64 + Send + Sync + 'static) -> Self {
        Self { now_ms: Box::new(now_ms) }
    }

    /// The `lines` best lines from the game's current position, knowing which positions would
    /// repeat. Without a time limit, the result is the same on every run.
    pub fn analyse(&mut self, game: &Game, limits: Limits, lines: usize) -> Analysis {
        let budget = limits::Budget::new(limits, &*self.now_ms);
        cpu::dispatch(search::Request { positions: game.positions(), budget, lines: lines.max(1) })
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
