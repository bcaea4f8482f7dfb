//! Small searches that test an idea.

use std::cell::RefCell;

use kibitzer_engine::{Engine, Limits};
use kibitzer_rules::{Move, Outcome, Position};

use super::analysis::Analyser;
use crate::line::Line;

/// About seven half-moves deep. They are counted in nodes, so that they are the same everywhere.
const PROBE_NODES: u64 = 5000;

/// Each question is about the last position of its `history`, and has no answer if the game is over
/// there. For a changed board, or after a pass, the history is that one position.
pub struct Prober<'a> {
    engine: RefCell<&'a mut Engine>,
}

impl<'a> Prober<'a> {
    pub fn new(engine: &'a mut Engine) -> Self {
        Self { engine: RefCell::new(engine) }
    }

    pub fn best(&self, history: &[Position]) -> Option<Line> {
        self.best_among(history, &history.last()?.legal_moves())
    }

    /// The best line that begins with one of `moves`. Illegal ones are passed over.
    pub fn best_among(&self, history: &[Position], moves: &[Move]) -> Option<Line> {
        let mut legal = history.last()?.legal_moves();
        legal.retain(|mv| moves.contains(mv));
        if Outcome::on_the_board(history).is_some() {
            return None;
        }
        let engine = &mut **self.engine.borrow_mut();
        Analyser::new(engine, Limits::default().nodes(PROBE_NODES)).best_among(history, &legal, 100)
    }
}
