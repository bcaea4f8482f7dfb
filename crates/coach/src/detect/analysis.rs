//! The coach's questions to the engine.

use kibitzer_engine::{Engine, Eval, Limits};
use kibitzer_rules::{Move, Outcome, Position};

use super::threat::Threat;
use crate::Coach;
use crate::line::Line;

/// A search that is stopped may leave a short line. Small ones make it up to this length, and bring
/// it to rest.
const SHORTEST_PLIES: usize = 6;
const SEQUEL_NODES: u64 = 1500;
const MATING_SEQUEL_NODES: u64 = 50_000;
const MOST_SEQUELS: usize = 4;

/// A threat is near the surface, or it is not what a player would call one.
const THREAT_PERCENT: u8 = 8;
const THREAT_NODES: u64 = 40_000;

pub struct Analyser<'a> {
    engine: &'a mut Engine,
    limits: Limits,
}

impl Coach {
    pub(crate) fn analyser(&mut self, limits: Limits) -> Analyser<'_> {
        self.engine.clear();
        Analyser { engine: &mut self.engine, limits }
    }
}

impl<'a> Analyser<'a> {
    pub fn new(engine: &'a mut Engine, limits: Limits) -> Self {
        Self { engine, limits }
    }

    /// For further searches, which gain from what these have learnt.
    pub fn engine(&mut self) -> &mut Engine {
        self.engine
    }

    /// The best lines that begin with one of `moves`, from the last position of `history`, found
    /// with `percent` of the limits.
    pub fn lines(
        &mut self,
        history: &[Position],
        moves: &[Move],
        percent: u8,
        count: usize,
    ) -> Vec<Line> {
        self.search(history, moves, self.limits.part(percent), count)
    }

    pub fn best_among(
        &mut self,
        history: &[Position],
        moves: &[Move],
        percent: u8,
    ) -> Option<Line> {
        self.lines(history, moves, percent, 1).pop()
    }

    /// The best line that begins with any other move.
    pub fn best_but(&mut self, history: &[Position], but: &[Move], percent: u8) -> Option<Line> {
        let mut moves = history.last()?.legal_moves();
        moves.retain(|mv| !but.contains(mv));
        self.best_among(history, &moves, percent)
    }

    /// What the side to move faces.
    pub fn threat(&mut self, position: &Position) -> Option<Threat> {
        let passed = position.after_pass().filter(|_| position.has_legal_move())?;
        let limits = self.limits.part(THREAT_PERCENT).nodes(THREAT_NODES);
        let line = self.search(&[passed], &passed.legal_moves(), limits, 1).pop()?;
        Threat::of(line)
    }

    fn search(
        &mut self,
        history: &[Position],
        moves: &[Move],
        limits: Limits,
        count: usize,
    ) -> Vec<Line> {
        let Some(start) = history.last() else { return Vec::new() };
        let analysis = self.engine.analyse_among(history, moves, limits, count);
        let lines = analysis.lines.iter().map(|found| {
            self.complete(history, Line::new(start, &found.moves, found.eval, analysis.depth))
        });
        lines.collect()
    }

    /// The line, played on until it is long enough to show what comes of it.
    pub fn complete(&mut self, history: &[Position], mut line: Line) -> Line {
        let is_mating = matches!(line.eval, Eval::Mate { .. });
        let limits = if is_mating {
            self.limits.nodes(MATING_SEQUEL_NODES)
        } else {
            Limits::default().nodes(SEQUEL_NODES)
        };
        for _ in 0..MOST_SEQUELS {
            let game = [history, &line.positions[1..]].concat();
            let is_long_enough = line.moves.len() >= SHORTEST_PLIES && !line.end().in_check();
            if is_long_enough && !is_mating || Outcome::on_the_board(&game).is_some() {
                break;
            }
            let sequel = self.engine.analyse_among(&game, &line.end().legal_moves(), limits, 1);
            sequel.lines.iter().flat_map(|found| &found.moves).for_each(|&mv| line.push(mv));
        }
        line.without_needless_underpromotions()
    }
}
