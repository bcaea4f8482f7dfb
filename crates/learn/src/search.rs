//! The tutor's own questions to the engine.

use kibitzer_engine::{Engine, Eval, Evaluator, Limits, Line, Query};
use kibitzer_rules::{Move, Outcome, Position};

/// Tables for more men than this take seconds to compute, which only an ending that is played out
/// is worth.
const QUICK_TABLE_MEN: usize = 3;

#[derive(Debug)]
pub struct Searcher {
    engine: Engine,
    uses_all_tables: bool,
}

impl Searcher {
    pub fn like(other: &Engine) -> Self {
        let mut engine = other.fresh(Evaluator::Nnue);
        engine.set_tablebase(other.tablebase());
        Self { engine, uses_all_tables: false }
    }

    /// Forgets every earlier search.
    pub fn begin(&mut self) {
        self.engine.clear();
        self.uses_all_tables = false;
    }

    pub fn begin_with_tables(&mut self) {
        self.begin();
        self.uses_all_tables = true;
    }

    /// The best line from the last of `history`, unless no move is legal there.
    pub fn best(&mut self, history: &[Position], limits: Limits) -> Option<Line> {
        self.best_but(history, &[], limits)
    }

    pub fn best_but(&mut self, history: &[Position], but: &[Move], limits: Limits) -> Option<Line> {
        let mut moves = history.last()?.legal_moves();
        moves.retain(|mv| !but.contains(mv));
        self.best_among(history, &moves, limits)
    }

    pub fn best_among(
        &mut self,
        history: &[Position],
        moves: &[Move],
        limits: Limits,
    ) -> Option<Line> {
        let men = history.last().filter(|_| !moves.is_empty())?.board().iter().count();
        let mut query = Query::new(history, limits);
        query.root_moves = moves;
        query.tables = self.uses_all_tables || men <= QUICK_TABLE_MEN;
        self.engine.search(query, &mut |_| {}).analysis.lines.into_iter().next()
    }
}

/// The score of a game that is over.
pub fn final_eval(history: &[Position]) -> Eval {
    let winner = Outcome::on_the_board(history).and_then(|outcome| outcome.result.winner());
    winner.map_or(Eval::Centipawns(0), |winner| Eval::Mate { winner, moves: 0 })
}
