//! Iterative deepening over the root moves, in aspiration windows, for one line or several.

use std::cmp::Reverse;

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, Position};
use tiny_sort::stable::sort_by_key;

use super::margins::{aspiration, reduction};
use super::move_loop::late_move_reduction;
use super::node::Node;
use super::query::{Progress, Query};
use super::searcher::{Searcher, Window};
use crate::score::{INFINITE, Score, is_mate, mated_at, plies_to_mate};
use crate::see::{PIECE_VALUES, loses_more_than, mover};
use crate::timeman::{Stability, Stopped};
use crate::{Analysis, Line, calibration};

/// A mate is taken to be the shortest once the search has gone this far beyond twice its length.
const MATE_PROOF_PLIES: i32 = 6;

struct RootMove {
    /// In the search under way: `-INFINITE` unless it has beaten the moves before it.
    rank: Score,
    /// The last score that came with a line.
    score: Score,
    line: Vec<Move>,
    nodes: u64,
}

pub struct Root<'a, C> {
    searcher: Searcher<'a, C>,
    query: &'a Query<'a>,
    position: &'a Position,
    /// The best first.
    moves: Vec<RootMove>,
    finished_depth: u8,
}

impl<'a, C: Cpu> Root<'a, C> {
    pub fn new(searcher: Searcher<'a, C>, query: &'a Query<'a>) -> Self {
        let position = query.position();
        let mut root = Self { searcher, query, position, moves: Vec::new(), finished_depth: 0 };
        root.moves = query.legal_root_moves().into_iter().map(|mv| root.static_score(mv)).collect();
        sort_by_key(&mut root.moves, |root_move| Reverse(root_move.score));
        if !position.in_check() {
            let raw = root.searcher.raw_eval(position, 0, None);
            root.searcher.frame(0).eval = Some(root.searcher.corrected(position, raw));
        }
        root
    }

    /// A score without search, so that even the smallest limit yields a sensible move.
    fn static_score(&mut self, mv: Move) -> RootMove {
        let next = self.position.after(mv);
        let mut score = -self.searcher.raw_eval(&next, 1, None);
        if next.is_checkmate() {
            score = -mated_at(1);
        } else if loses_more_than(self.searcher.cpu, self.position, mv, 0) {
            score -= PIECE_VALUES[mover(self.position, mv) as usize];
        }
        RootMove { rank: -INFINITE, score, line: vec![mv], nodes: 0 }
    }

    /// Searches ever deeper until a limit is met, and reports each depth that it finishes.
    pub fn deepen(mut self, report: &mut dyn FnMut(&Progress)) -> Progress {
        let (limits, mut stable_depths) = (self.query.limits, 0);
        while !self.moves.is_empty() && self.finished_depth < limits.max_depth() {
            let (last_best, last_score) = (self.moves[0].line[0], self.moves[0].score);
            let depth = self.finished_depth + 1;
            self.searcher.root_depth = depth.into();
            self.searcher.is_full_width = depth <= limits.full_width_depth();
            if (0..self.lines()).try_for_each(|line| self.aspiration_search(line)).is_err() {
                break;
            }
            self.finished_depth = depth;
            report(&self.progress());

            let best = &self.moves[0];
            stable_depths = if best.line[0] == last_best { stable_depths + 1 } else { 0 };
            let stability = Stability {
                is_forced: self.moves.len() == 1,
                stable_depths,
                score_drop: last_score - best.score,
                effort: best.nodes as f32 / self.searcher.timeman.own_nodes().max(1) as f32,
            };
            if self.is_settled() || self.searcher.timeman.is_enough(&stability) {
                break;
            }
        }
        self.progress()
    }

    fn lines(&self) -> usize {
        self.query.lines.max(1).min(self.moves.len())
    }

    fn progress(&self) -> Progress {
        let mut best: Vec<_> = self.moves[..self.lines()].iter().collect();
        sort_by_key(&mut best, |root_move| Reverse(root_move.score));
        let lines = best.into_iter().map(|root_move| Line {
            eval: calibration::report(
                root_move.score,
                self.searcher.data.evaluator(),
                self.position.turn(),
            ),
            moves: root_move.line.clone(),
            result: None,
        });
        let (depth, nodes) = (self.finished_depth, self.searcher.timeman.all_nodes());
        Progress {
            analysis: Analysis { lines: lines.collect(), depth, nodes },
            seldepth: self.searcher.seldepth,
            elapsed_ms: self.searcher.timeman.elapsed_ms(),
            hashfull: self.searcher.tt.hashfull(),
            tbhits: self.searcher.prober.hits(),
        }
    }

    /// Whether the mate asked for is found, or every line ends in one that will not get shorter.
    fn is_settled(&self) -> bool {
        let (depth, best) = (i32::from(self.finished_depth), self.moves[0].score);
        let is_proven = |plies: u8| match i32::from(plies) {
            plies if self.searcher.is_full_width => plies <= depth,
            plies => 2 * plies + MATE_PROOF_PLIES <= depth,
        };
        let mut scores = self.moves[..self.lines()].iter().map(|root_move| root_move.score);
        best > 0 && plies_to_mate(best).is_some_and(|plies| self.query.limits.wants_mate_in(plies))
            || scores.all(|score| plies_to_mate(score).is_some_and(is_proven))
    }

    /// Finds the best of the moves from `first` on, and puts it among the lines before it.
    fn aspiration_search(&mut self, first: usize) -> Result<(), Stopped> {
        let (full_depth, guess) = (self.searcher.root_depth, self.moves[first].score);
        let is_narrow = full_depth >= aspiration::FROM_DEPTH && !is_mate(guess);
        let mut width = if is_narrow {
            self.searcher.margins.aspiration + guess.abs() / aspiration::SCORE_PER_WIDTH
        } else {
            2 * INFINITE
        };
        let mut window =
            Window { alpha: (guess - width).max(-INFINITE), beta: (guess + width).min(INFINITE) };
        let mut depth = full_depth;
        loop {
            let score = self.try_moves(first, depth, window);
            // A move that has beaten the best move stays ahead of it, even if time has run out.
            sort_by_key(&mut self.moves[first..], |root_move| Reverse(root_move.rank));
            let score = score?;
            if score <= window.alpha {
                window.beta = (window.alpha + window.beta) / 2;
                (window.alpha, depth) = ((score - width).max(-INFINITE), full_depth);
            } else if score >= window.beta {
                window.beta = (score + width).min(INFINITE);
                if !self.searcher.is_full_width && !is_mate(score) {
                    depth = (depth - 1).max(full_depth - aspiration::MAX_SHORTFALL);
                }
            } else {
                sort_by_key(&mut self.moves[..=first], |root_move| Reverse(root_move.score));
                return Ok(());
            }
            width += width / 2;
        }
    }

    fn try_moves(&mut self, first: usize, depth: i32, window: Window) -> Result<Score, Stopped> {
        self.moves[first..].iter_mut().for_each(|root_move| root_move.rank = -INFINITE);
        let position = self.position;
        let mut node = Node { position, depth, ply: 0, window, is_cut_node: false, excluded: None };
        let mut best = -INFINITE;
        for index in first..self.moves.len() {
            let (mv, nodes_before) = (self.moves[index].line[0], self.searcher.timeman.own_nodes());
            let score = self.try_move(&node, mv, (1 + index - first) as i32)?;
            let root_move = &mut self.moves[index];
            root_move.nodes += self.searcher.timeman.own_nodes() - nodes_before;
            best = best.max(score);
            if score > node.window.alpha {
                (root_move.rank, root_move.score, node.window.alpha) = (score, score, score);
                root_move.line.truncate(1);
                root_move.line.extend_from_slice(self.searcher.pv_from(1));
                if score >= window.beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    fn try_move(&mut self, node: &Node, mv: Move, number: i32) -> Result<Score, Stopped> {
        let (searcher, mut next) = (&mut self.searcher, *node.position);
        let is_quiet = !node.position.changes_material(mv);
        searcher.play(&mut next, mv, 0, is_quiet);
        // A sacrifice looks worse than the best move until its point is in sight. To extend checks
        // and reduce quiet moves less finds more combinations, but loses games on a clock.
        let seeks_sacrifices = !searcher.is_full_width && self.query.limits.share_ms.is_none();
        let is_extended = seeks_sacrifices && number > 1 && next.in_check();
        let (alpha, depth) = (node.window.alpha, node.depth - 1 + i32::from(is_extended));
        if number > 1 {
            let narrow = Window::reaching(alpha + 1);
            let may_reduce = is_quiet && !next.in_check() && !searcher.is_full_width;
            let usual = late_move_reduction(node.depth, number)
                + reduction::ON_PV
                + i32::from(seeks_sacrifices) * reduction::QUIET_AT_ROOT;
            let reduced = (depth - usual / reduction::PLY).max(1);
            let shallower = (may_reduce && reduced < depth).then_some(reduced);
            for depth in shallower.into_iter().chain([depth]) {
                let score = -searcher.search::<false>(&node.child(&next, depth, narrow))?;
                if score <= alpha {
                    return Ok(score);
                }
            }
        }
        let full = Node { is_cut_node: false, ..node.child(&next, depth, node.window) };
        Ok(-searcher.search::<true>(&full)?)
    }
}
