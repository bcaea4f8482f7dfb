//! A fixed search, whose node count is the engine's signature.

use std::fmt;
use std::sync::Arc;

use kibitzer_rules::{Game, Start};

use crate::{Engine, Evaluator, Limits, Network, Query};

/// From the engine's own games, opening to ending.
const POSITIONS: &str = include_str!("bench.fen");
const DEPTH: u8 = 13;
const HASH_MB: usize = 16;

/// The result of [`Engine::bench`]. It displays as `N nodes M nps`, which OpenBench reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Bench {
    /// The same on every machine. It changes with any change to search or evaluation.
    pub nodes: u64,
    /// Nodes a second.
    pub nps: u64,
}

impl Engine {
    /// Searches fixed positions to a fixed depth. Only the engine's clock takes part: its settings
    /// and its earlier searches do not.
    pub fn bench(&self) -> Bench {
        let mut fresh =
            Self::with_parts(Arc::new(|| 0), HASH_MB, Evaluator::Nnue, Network::default());
        let (started_ms, mut nodes) = (self.now_ms(), 0);
        for fen in POSITIONS.lines() {
            let game = Game::new(Start::from_fen(fen, false).expect("the positions are valid"));
            let mut query = Query::new(game.positions(), Limits::default().depth(DEPTH));
            // The time that it takes to compute a table would count against the speed.
            query.tables = false;
            nodes += fresh.search(query, &mut |_| {}).analysis.nodes;
        }
        Bench { nodes, nps: nodes * 1000 / self.now_ms().saturating_sub(started_ms).max(1) }
    }
}

impl fmt::Display for Bench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} nodes {} nps", self.nodes, self.nps)
    }
}
