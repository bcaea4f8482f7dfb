//! One node of the principal-variation search, from the TT probe to the TT store.
//!
//! `PV` marks a node that may lie on the best line. The others have a null window.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, Position};

use super::margins::{IIR_FROM_DEPTH, probcut};
use super::searcher::{Frame, Searcher, Window};
use crate::score::{DRAW, INFINITE, MAX_PLY, Score, is_mate, mated_at};
use crate::timeman::Stopped;
use crate::tt::{Bound, Entry};

/// The TT's scores know nothing of the fifty-move rule, so they are not trusted this near it.
const MAX_TT_HALFMOVE_CLOCK: u32 = 90;

/// A position to search, with its depth and window.
#[derive(Clone, Copy)]
pub struct Node<'p> {
    pub position: &'p Position,
    pub depth: i32,
    pub ply: usize,
    pub window: Window,
    /// Whether some move is expected to reach beta.
    pub is_cut_node: bool,
    /// A move to leave out, to learn whether it is the only good one.
    pub excluded: Option<Move>,
}

impl Node<'_> {
    /// The node after one of its moves. `window` is from this node's side.
    #[inline(always)]
    pub fn child<'n>(&self, next: &'n Position, depth: i32, window: Window) -> Node<'n> {
        Node {
            position: next,
            depth,
            ply: self.ply + 1,
            window: window.flipped(),
            is_cut_node: !self.is_cut_node,
            excluded: None,
        }
    }
}

/// What is known about a node before any move is tried.
#[derive(Clone, Copy)]
pub struct NodeInfo {
    pub entry: Option<Entry>,
    pub tt_move: Option<Move>,
    pub raw_eval: Score,
    /// The corrected static evaluation, or `-INFINITE` in check.
    pub eval: Score,
    /// The same, bettered by the TT's score.
    pub estimate: Score,
    /// Whether the mover stands better than at its last turn, or at beta already.
    pub is_improving: bool,
    pub was_pv: bool,
}

/// The best that a node's moves achieve.
pub struct Best {
    pub score: Score,
    /// The move, if it beat alpha.
    pub mv: Option<Move>,
}

impl<C: Cpu> Searcher<'_, C> {
    /// The score of a position that a move has just reached.
    #[inline(never)]
    pub fn search<const PV: bool>(&mut self, node: &Node) -> Result<Score, Stopped> {
        let is_extended = node.position.in_check() && node.ply < 2 * self.root_depth as usize;
        if node.depth <= 0 && !is_extended {
            return self.quiesce::<PV>(node.position, 0, node.ply, node.window);
        }
        let cpu = self.cpu;
        cpu.enter(
            #[inline(always)]
            || self.visit::<PV>(node, is_extended),
        )
    }

    #[inline(always)]
    fn visit<const PV: bool>(&mut self, asked: &Node, is_extended: bool) -> Result<Score, Stopped> {
        let mut node = *asked;
        let Node { position, ply, excluded, .. } = node;
        if excluded.is_none() {
            if let Some(score) = self.enter_node::<PV>(position, ply)? {
                return Ok(score);
            }
            node.depth = (node.depth.max(0) + i32::from(is_extended)).min(MAX_PLY as i32);
        }
        // No line from here can be better than mating next move, or worse than being mated now.
        node.window.alpha = node.window.alpha.max(mated_at(ply));
        node.window.beta = node.window.beta.min(-mated_at(ply + 1));
        if node.window.alpha >= node.window.beta {
            return Ok(node.window.alpha);
        }

        let entry = self.tt.probe(position.key(), ply);
        let may_cut = !PV && !self.is_full_width && excluded.is_none();
        if let Some(entry) = entry
            && may_cut
            && position.halfmove_clock() < MAX_TT_HALFMOVE_CLOCK
        {
            if entry.depth >= node.depth && entry.settles(node.window.beta) {
                return Ok(entry.score);
            }
            if let Some(score) = stored_probcut(&node, entry) {
                return Ok(score);
            }
        }

        let info = self.inspect::<PV>(&node, entry);
        if may_cut
            && !position.in_check()
            && let Some(score) = self.try_pruning(&node, &info)?
        {
            return Ok(score);
        }
        let lacks_tt_move = info.tt_move.is_none() && (PV || node.is_cut_node);
        if lacks_tt_move && node.depth >= IIR_FROM_DEPTH && !self.is_full_width {
            node.depth -= 1;
        }

        let mut best = self.try_moves::<PV>(&node, &info)?;
        if best.score == -INFINITE {
            return Ok(without_moves(&node));
        }
        if best.score >= node.window.beta && !is_mate(best.score) && !is_mate(node.window.beta) {
            // A shallow search overstates how far above beta it is.
            best.score = (best.score * node.depth + node.window.beta) / (node.depth + 1);
        }
        if excluded.is_none() {
            self.store_result(&node, &info, &best);
        }
        Ok(best.score)
    }

    #[inline(always)]
    fn inspect<const PV: bool>(&mut self, node: &Node, entry: Option<Entry>) -> NodeInfo {
        let Node { position, ply, .. } = *node;
        let in_check = position.in_check();
        let raw_eval = if in_check { DRAW } else { self.raw_eval(position, ply, entry) };
        let eval = if in_check { -INFINITE } else { self.corrected(position, raw_eval) };
        let was_pv = PV || entry.is_some_and(|entry| entry.was_pv);
        if entry.is_none() && !in_check {
            let bound = Bound::None;
            let entry = Entry { mv: 0, score: 0, eval: raw_eval, depth: 0, bound, was_pv };
            self.tt.store(position.key(), ply, entry);
            if let Frame { eval: Some(before), quiet_key: Some(key), .. } = *self.before(ply, 1) {
                self.data.history.reward_gain(key, -eval - before);
            }
        }

        let earlier = self.before(ply, 2).eval.or(self.before(ply, 4).eval);
        self.frame(ply).eval = (!in_check).then_some(eval);
        self.frame(ply).double_extensions = self.before(ply, 1).double_extensions;
        self.frame(ply + 1).killer = None;
        self.frame(ply + 2).cutoffs = 0;
        NodeInfo {
            entry,
            tt_move: match entry {
                Some(entry) => position.legal_move_from_bits(self.cpu, entry.mv),
                None => None,
            },
            raw_eval,
            eval,
            estimate: entry.filter(|entry| entry.settles(eval)).map_or(eval, |entry| entry.score),
            is_improving: !in_check
                && (earlier.is_none_or(|earlier| eval > earlier) || eval >= node.window.beta),
            was_pv,
        }
    }

    #[inline(always)]
    fn store_result(&mut self, node: &Node, info: &NodeInfo, best: &Best) {
        let Node { position, depth, ply, window, .. } = *node;
        let entry = Entry {
            mv: best.mv.map_or(0, Move::to_bits),
            score: best.score,
            eval: info.raw_eval,
            depth,
            bound: match best.mv {
                None => Bound::Upper,
                Some(_) if best.score >= window.beta => Bound::Lower,
                Some(_) => Bound::Exact,
            },
            was_pv: info.was_pv,
        };
        self.tt.store(position.key(), ply, entry);

        let is_tactical =
            position.in_check() || best.mv.is_some_and(|mv| position.changes_material(mv));
        if !is_tactical && !is_mate(best.score) && entry.settles(info.eval) {
            let weight = depth * self.margins.correction_step;
            self.data.history.correct(position, weight * (best.score - info.eval));
        }
    }
}

/// The score where no move was searched.
fn without_moves(node: &Node) -> Score {
    if node.excluded.is_some() {
        node.window.alpha
    } else if node.position.in_check() {
        mated_at(node.ply)
    } else {
        DRAW
    }
}

/// ProbCut without a search, where the TT has the result of one.
#[inline(always)]
fn stored_probcut(node: &Node, entry: Entry) -> Option<Score> {
    let (beta, raised) = (node.window.beta, node.window.beta + probcut::STORED_MARGIN);
    let is_deep_enough = entry.depth >= (node.depth - probcut::REDUCTION).max(1);
    let is_far_ahead = entry.score >= raised && entry.settles(beta);
    (is_deep_enough && is_far_ahead && !is_mate(entry.score) && !is_mate(beta)).then_some(raised)
}
