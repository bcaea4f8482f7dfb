//! Small searches that test an idea.

use std::cell::RefCell;

use kibitzer_engine::{Engine, ExactResult, Limits};
use kibitzer_rules::{Move, Outcome, Position};

use super::analysis::Analyser;
use crate::line::Line;

/// About seven half-moves deep. They are counted in nodes, so that they are the same everywhere.
const PROBE_NODES: u64 = 5000;
/// For an answer on which a claim rests.
const CAREFUL_NODES: u64 = 15_000;
/// For an answer that may overrule the main search.
const THOROUGH_NODES: u64 = 60_000;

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
        self.search(history, moves, PROBE_NODES, 1).pop()
    }

    /// The same, by a search that is three times as large.
    pub fn careful_among(&self, history: &[Position], moves: &[Move]) -> Option<Line> {
        self.search(history, moves, CAREFUL_NODES, 1).pop()
    }

    /// The same, by a search that is about as large as the main one.
    pub fn thorough_among(&self, history: &[Position], moves: &[Move]) -> Option<Line> {
        self.search(history, moves, THOROUGH_NODES, 1).pop()
    }

    /// The `count` best lines that begin with one of `moves`.
    pub fn lines(&self, history: &[Position], moves: &[Move], count: usize) -> Vec<Line> {
        self.search(history, moves, 2 * PROBE_NODES, count)
    }

    /// The result for the side to move, where tables have it.
    pub fn exact(&self, position: &Position) -> Option<ExactResult> {
        self.engine.borrow().exact_result(position)
    }

    /// The same, with the repetitions that the game allows.
    pub fn result(&self, history: &[Position]) -> Option<ExactResult> {
        let (position, limits) = (history.last()?, Limits::default().depth(1));
        let exact = self.exact(position)?;
        let moves = position.legal_moves();
        let best = self.engine.borrow_mut().analyse_among(history, &moves, limits, 1).lines.pop();
        best.and_then(|line| line.result).or(Some(exact))
    }

    fn search(&self, history: &[Position], moves: &[Move], nodes: u64, count: usize) -> Vec<Line> {
        let Some(position) = history.last().filter(|_| Outcome::on_the_board(history).is_none())
        else {
            return Vec::new();
        };
        let mut legal = position.legal_moves();
        legal.retain(|mv| moves.contains(mv));
        let engine = &mut **self.engine.borrow_mut();
        Analyser::new(engine, Limits::default().nodes(nodes)).lines(history, &legal, 100, count)
    }
}
