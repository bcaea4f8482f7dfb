//! What one thread keeps from search to search.

use super::history::History;
use super::tuned::Margins;
use crate::hce::PawnCache;
use crate::nnue::Accumulators;
use crate::{Evaluator, Network};

pub struct ThreadData {
    pub(super) history: History,
    pub(super) pawns: PawnCache,
    /// `None` where the hand-crafted evaluation is used.
    pub(super) nnue: Option<Accumulators>,
    pub margins: Margins,
}

impl ThreadData {
    pub fn new(evaluator: Evaluator, network: &Network) -> Self {
        Self {
            history: History::default(),
            pawns: PawnCache::default(),
            nnue: (evaluator == Evaluator::Nnue).then(|| Accumulators::new(network.clone())),
            margins: Margins::IN_USE,
        }
    }

    pub fn evaluator(&self) -> Evaluator {
        if self.nnue.is_some() { Evaluator::Nnue } else { Evaluator::Hce }
    }

    /// The evaluations' caches stay: they change no result.
    pub fn clear(&mut self) {
        self.history = History::default();
    }
}
