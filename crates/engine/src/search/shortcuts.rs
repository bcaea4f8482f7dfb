//! Ways to answer a node's question without searching its moves in full.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Position, Role};

use super::cornered::is_cornered;
use super::exchange::loses_more_than;
use super::history::Step;
use super::margins::{null_move, probable_cut, razoring, reverse_futility};
use super::node::{Node, Outlook};
use super::picker::Picker;
use super::table::{Bound, Entry};
use super::tree::{Tree, Window};
use super::tuned::Margins;
use crate::budget::Stopped;
use crate::score::{Score, is_mate};

type Answer = Result<Option<Score>, Stopped>;

impl<C: Cpu> Tree<'_, C> {
    /// For a node off the best line, and not in check.
    #[inline(always)]
    pub fn try_shortcuts(&mut self, node: &Node, outlook: &Outlook) -> Answer {
        if is_mate(node.window.beta) || is_mate(outlook.estimate) {
            return Ok(None);
        }
        let is_ahead = outlook.estimate >= node.window.beta;
        if is_ahead && self.is_wary() && is_cornered(self.cpu, node.position) {
            return Ok(None);
        }
        if let Some(score) = far_ahead(node, outlook, &self.margins) {
            return Ok(Some(score));
        }
        if let Some(score) = self.far_behind(node, outlook)? {
            return Ok(Some(score));
        }
        if let Some(score) = self.ahead_after_passing(node, outlook)? {
            return Ok(Some(score));
        }
        self.ahead_after_a_capture(node, outlook)
    }

    /// Razoring.
    #[inline(always)]
    fn far_behind(&mut self, node: &Node, outlook: &Outlook) -> Answer {
        let Node { position, depth, ply, window, .. } = *node;
        let margin = razoring::BASE + razoring::PER_PLY_SQUARED * depth * depth;
        if self.is_wary() || depth > razoring::MAX_DEPTH || outlook.estimate + margin > window.alpha
        {
            return Ok(None);
        }
        let score = self.quiesce::<false>(position, 0, ply, window)?;
        Ok((score <= window.alpha).then_some(score))
    }

    /// The null move.
    #[inline(always)]
    fn ahead_after_passing(&mut self, node: &Node, outlook: &Outlook) -> Answer {
        let Node { position, depth, ply, window, .. } = *node;
        let lead = outlook.estimate - window.beta;
        let may_pass = depth >= null_move::FROM_DEPTH
            && lead >= 0
            && ply >= self.passes_from_ply
            && !self.before(ply, 1).step.is_pass()
            && has_pieces(position);
        let Some(next) = may_pass.then(|| position.after_pass()).flatten() else { return Ok(None) };

        let reduced = depth
            - null_move::REDUCTION
            - depth / null_move::DEPTH_PER_PLY
            - (lead / null_move::LEAD_PER_PLY).min(null_move::MAX_LEAD_PLIES);
        let frame = self.frame(ply);
        (frame.step, frame.is_quiet) = (Step::default(), false);
        let score = -self.search::<false>(&node.child(&next, reduced, window))?;
        if score < window.beta {
            return Ok(None);
        }
        if depth >= null_move::VERIFY_FROM_DEPTH && self.passes_from_ply == 0 {
            self.passes_from_ply = ply + 1 + reduced as usize * 3 / 4;
            let verified = self.search::<false>(&Node { depth: reduced, ..*node });
            self.passes_from_ply = 0;
            if verified? < window.beta {
                return Ok(None);
            }
        }
        // A mate after a pass proves no mate.
        Ok(Some(if is_mate(score) { window.beta } else { score }))
    }

    /// ProbCut.
    #[inline(always)]
    fn ahead_after_a_capture(&mut self, node: &Node, outlook: &Outlook) -> Answer {
        let Node { position, depth, ply, window, .. } = *node;
        let (cpu, reduced) = (self.cpu, depth - probable_cut::REDUCTION);
        let raised = Window::reaching(window.beta + self.margins.probable_cut);
        let is_known_to_fail =
            outlook.entry.is_some_and(|entry| entry.depth > reduced && entry.score < raised.beta);
        if depth < probable_cut::FROM_DEPTH || is_known_to_fail || is_mate(raised.beta) {
            return Ok(None);
        }
        let mut picker = Picker::noisy(position, outlook.remembered);
        while let Some(mv) = picker.next(cpu, position, &self.memory.history) {
            if loses_more_than(cpu, position, mv, outlook.eval - raised.beta)
                || self.overlooks(position, mv, ply)
            {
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
                    eval: outlook.raw_eval,
                    depth: reduced + 1,
                    bound: Bound::AtLeast,
                    was_principal: outlook.was_principal,
                };
                self.table.store(position.key(), ply, entry);
                return Ok(Some(score));
            }
        }
        Ok(None)
    }
}

/// Reverse futility.
#[inline(always)]
fn far_ahead(node: &Node, outlook: &Outlook, margins: &Margins) -> Option<Score> {
    let margin = margins.reverse_futility_per_ply * (node.depth - i32::from(outlook.is_improving));
    let is_far_ahead =
        outlook.estimate - margin.max(margins.reverse_futility_at_least) >= node.window.beta;
    (node.depth <= reverse_futility::MAX_DEPTH && is_far_ahead)
        .then_some((outlook.estimate + node.window.beta) / 2)
}

/// Whether the mover has more than king and pawns, without which zugzwang is common.
#[inline(always)]
pub fn has_pieces(position: &Position) -> bool {
    let board = position.board();
    (board.by_color(position.turn()) & !board.by_role(Role::Pawn)).has_several()
}
