//! What is known of a search's root, before the search and after it.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;

use kibitzer_rules::{Color, Move, Position};
use tiny_sort::stable::sort_by_key;

use super::allowance::Allowance;
use super::prober::Sources;
use super::tablebase::{Tablebase, drawn_halfmove_clock};
use super::tables::{self, Tables};
use super::verdict::Verdict;
use super::{answer, root_moves};
use crate::timeman::{Clock, Signals};
use crate::{Analysis, Eval, ExactResult, Limits};

/// With more men at the root, a search reaches four too seldom to pay for their tables.
const MAX_ROOT_MEN: u32 = 6;
/// The parts of a search's spare time that may go to its root's tables, and to those further on.
const ROOT_PERCENT: u64 = 60;
const TREE_PERCENT: u64 = 15;
/// With more men, mates come from attacks, which a search follows far beyond its depth.
const MAX_ENDING_MEN: u32 = 8;
/// A search finds the shortest of mates that are no longer than this, or than half of its depth.
const SURE_MATE_PLIES: u32 = 7;

/// The tables' part in one search.
pub struct Ending<'a> {
    pub sources: Sources<'a>,
    root_allowance: Allowance<'a>,
    positions: &'a [Position],
    root: &'a Position,
    /// Of the moves that a tablebase has chosen.
    results: Vec<(Move, ExactResult)>,
}

impl<'a> Ending<'a> {
    pub fn new(
        positions: &'a [Position],
        tablebase: Option<&'a dyn Tablebase>,
        (limits, clock, signals): (Limits, &'a Clock, Option<&'a Signals>),
    ) -> Self {
        let root = &positions[positions.len() - 1];
        let men = root.board().occupied().len();
        if men <= MAX_ROOT_MEN {
            tables::make_room();
        }
        let own_men = if men <= MAX_ROOT_MEN { tables::MAX_MEN } else { 3 };
        // A root's tables that are under way are not put aside for others.
        let percent = if men <= tables::MAX_MEN { 0 } else { TREE_PERCENT };
        let allowance = Allowance::new(limits, percent, clock, signals);
        Self {
            sources: Sources { tablebase, own_men, allowance, hits: 0.into() },
            root_allowance: Allowance::new(limits, ROOT_PERCENT, clock, signals),
            positions,
            root,
            results: Vec::new(),
        }
    }

    /// The best `count` lines among `moves`, if our tables hold the root and are ready in time.
    pub fn answer(&self, moves: &[Move], count: usize, limits: Limits) -> Option<Analysis> {
        if self.men() > tables::MAX_MEN || moves.is_empty() {
            return None;
        }
        let lines = answer::lines(Tables::new(&self.root_allowance), self.positions, moves, count)?;
        Some(Analysis {
            lines,
            depth: limits.max_depth(),
            nodes: limits.nodes.min(moves.len() as u64),
        })
    }

    /// If the tablebase holds the root, keeps the moves that are worth searching for `count` lines.
    pub fn narrow(&mut self, moves: &mut Vec<Move>, count: usize) {
        let Some(tablebase) = self.sources.tablebase else { return };
        let Some(results) = root_moves::best(tablebase, self.positions, moves, count) else {
            return;
        };
        self.sources.hits.fetch_add(moves.len() as u64, Relaxed);
        moves.retain(|mv| results.iter().any(|(kept, _)| kept == mv));
        self.results = results;
    }

    /// Scores what is known to be drawn as a draw, and a mate that may not be the shortest as a win.
    /// A mate that the `limits` ask for stays.
    pub fn correct(&self, analysis: &mut Analysis, limits: Limits) {
        let sure_plies = SURE_MATE_PLIES.max(u32::from(analysis.depth) / 2);
        for line in &mut analysis.lines {
            line.result = self.results.iter().find(|it| it.0 == line.moves[0]).map(|it| it.1);
            if line.result == Some(ExactResult::Draw) {
                line.eval = Eval::Centipawns(0);
            } else if let Eval::Mate { winner, moves } = line.eval
                && self.men() <= MAX_ENDING_MEN
                && plies(winner, moves, self.root) > sure_plies
                && !limits.wants_mate_in(moves.saturating_mul(2))
            {
                line.eval = answer::won(winner, plies(winner, moves, self.root));
            }
        }
        sort_by_key(&mut analysis.lines, |line| {
            Reverse(line.eval.centipawns_for(self.root.turn()))
        });
    }

    fn men(&self) -> u32 {
        self.root.board().occupied().len()
    }
}

fn plies(winner: Color, moves: u8, root: &Position) -> u32 {
    2 * u32::from(moves) - u32::from(winner == root.turn())
}

/// For the side to move, with the fifty-move rule.
pub fn exact_result(position: &Position, tablebase: Option<&dyn Tablebase>) -> Option<ExactResult> {
    if position.board().occupied().len() <= tables::MAX_MEN {
        let (allowance, limit) = (Allowance::endless(), drawn_halfmove_clock(position));
        return Some(Verdict::of(&mut Tables::new(&allowance), position, limit)?.result);
    }
    let tablebase = tablebase.filter(|_| position.castling_rooks().is_empty())?;
    let (result, clock) = (tablebase.result(position)?, position.halfmove_clock());
    let is_late = result != ExactResult::Draw
        && clock > 0
        && clock.saturating_add(tablebase.distance_to_zeroing(position)?)
            > drawn_halfmove_clock(position);
    Some(if is_late { ExactResult::Draw } else { result })
}
