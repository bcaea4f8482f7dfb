//! Whole-node pruning: ways to score a node without searching its moves in full.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Position, Role};

use super::history::PieceTo;
use super::margins::{null_move, probcut, reverse_futility};
use super::mate_threat::has_mate_threat;
use super::movepick::MovePicker;
use super::node::{Node, NodeInfo};
use super::searcher::{Searcher, Window};
use super::tuned::Margins;
use crate::score::{Score, is_mate};
use crate::see::loses_more_than;
use crate::timeman::Stopped;
use crate::tt::{Bound, Entry};

type Cutoff = Result<Option<Score>, Stopped>;

impl<C: Cpu> Searcher<'_, C> {
    /// For a node off the best line, and not in check.
    #[inline(always)]
    pub fn try_pruning(&mut self, node: &Node, info: &NodeInfo) -> Cutoff {
        if is_mate(node.window.beta) || is_mate(info.estimate) {
            return Ok(None);
        }
        let is_ahead = info.estimate >= node.window.beta;
        if is_ahead && has_mate_threat(self.cpu, node.position) {
            return Ok(None);
        }
        if let Some(score) = reverse_futility(node, info, &self.margins) {
            return Ok(Some(score));
        }
        if let Some(score) = self.null_move(node, info)? {
            return Ok(Some(score));
        }
        self.probcut(node, info)
    }

    #[inline(always)]
    fn null_move(&mut self, node: &Node, info: &NodeInfo) -> Cutoff {
        let Node { position, depth, ply, window, .. } = *node;
        let lead = info.estimate - window.beta;
        let may_pass = depth >= null_move::FROM_DEPTH
            && lead >= 0
            && ply >= self.null_move_from_ply
            && !self.before(ply, 1).piece_to.is_null()
            && has_pieces(position);
        let Some(next) = may_pass.then(|| position.after_pass()).flatten() else { return Ok(None) };

        let reduced = depth
            - null_move::REDUCTION
            - depth / null_move::DEPTH_PER_PLY
            - (lead / null_move::LEAD_PER_PLY).min(null_move::MAX_LEAD_PLIES);
        let frame = self.frame(ply);
        (frame.piece_to, frame.is_quiet, frame.quiet_key) = (PieceTo::default(), false, None);
        let score = -self.search::<false>(&node.child(&next, reduced, window))?;
        if score < window.beta {
            return Ok(None);
        }
        if depth >= null_move::VERIFY_FROM_DEPTH && self.null_move_from_ply == 0 {
            self.null_move_from_ply = ply + 1 + reduced as usize * 3 / 4;
            let verified = self.search::<false>(&Node { depth: reduced, ..*node });
            self.null_move_from_ply = 0;
            if verified? < window.beta {
                return Ok(None);
            }
        }
        // A mate after a null move proves no mate.
        Ok(Some(if is_mate(score) { window.beta } else { score }))
    }

    #[inline(always)]
    fn probcut(&mut self, node: &Node, info: &NodeInfo) -> Cutoff {
        let Node { position, depth, ply, window, .. } = *node;
        let (cpu, reduced) = (self.cpu, depth - probcut::REDUCTION);
        let raised = Window::reaching(window.beta + self.margins.probcut);
        let is_known_to_fail =
            info.entry.is_some_and(|entry| entry.depth > reduced && entry.score < raised.beta);
        if depth < probcut::FROM_DEPTH || is_known_to_fail || is_mate(raised.beta) {
            return Ok(None);
        }
        let mut picker = MovePicker::noisy(position, info.tt_move);
        while let Some(mv) = picker.next(cpu, position, &self.data.history) {
            if loses_more_than(cpu, position, mv, info.eval - raised.beta) {
                continue;
            }
            let mut next = *position;
            self.play(&mut next, mv, ply, false);
            let mut score = -self.quiesce::<false>(&next, 0, ply + 1, raised.flipped())?;
            if score >= raised.beta {
                score = -self.search::<false>(&node.child(&next, reduced, raised))?;
            }
            if score >= raised.beta {
                let entry = Entry {
                    mv: mv.to_bits(),
                    score,
                    eval: info.raw_eval,
                    depth: reduced + 1,
                    bound: Bound::Lower,
                    was_pv: info.was_pv,
                };
                self.tt.store(position.key(), ply, entry);
                return Ok(Some(score));
            }
        }
        Ok(None)
    }
}

#[inline(always)]
fn reverse_futility(node: &Node, info: &NodeInfo, margins: &Margins) -> Option<Score> {
    let depth = node.depth;
    let margin = margins.reverse_futility_per_ply * (depth - i32::from(info.is_improving))
        + reverse_futility::PER_PLY_SQUARED * depth * (depth - reverse_futility::EVEN_DEPTH);
    let is_far_ahead =
        info.estimate - margin.max(margins.reverse_futility_at_least) >= node.window.beta;
    (depth <= reverse_futility::MAX_DEPTH && is_far_ahead && !info.was_pv)
        .then_some((info.estimate + node.window.beta) / 2)
}

/// Whether the mover has more than king and pawns, without which zugzwang is common.
#[inline(always)]
pub fn has_pieces(position: &Position) -> bool {
    let board = position.board();
    (board.by_color(position.turn()) & !board.by_role(Role::Pawn)).has_several()
}
