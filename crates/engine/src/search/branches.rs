//! Trying a node's moves: which are skipped, which go deeper or less deep, and what is learned.

use arrayvec::ArrayVec;
use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, Position};

use super::exchange::loses_more_than;
use super::history::{Context, bonus};
use super::margins::{pruning, reduction, singular};
use super::node::{Best, Node, Outlook};
use super::picker::{Picker, gives_direct_check};
use super::shortcuts::has_pieces;
use super::table::Bound;
use super::tree::{Tree, Window};
use crate::budget::Stopped;
use crate::score::{INFINITE, MAX_EVAL, Score, is_mate};

/// Base-2 logarithms in 32nds, in whole numbers so that every platform searches alike.
static LOG2: [u8; 64] = {
    let (mut table, mut number) = ([0; 64], 1);
    while number < 64 {
        let eighth_power = (number as u64).pow(8);
        let (whole, rest) = (eighth_power.ilog2(), (eighth_power << 2 >> eighth_power.ilog2()) - 4);
        table[number] = (4 * whole as u64 + rest) as u8;
        number += 1;
    }
    table
};

/// The usual reduction of a node's `number`th move.
#[inline(always)]
pub fn late_move_reduction(depth: i32, number: i32) -> i32 {
    let log = |of: i32| i32::from(LOG2[of.min(63) as usize]);
    reduction::BASE + reduction::SLOPE * log(depth) * log(number) / 1024
}

/// One of a node's moves.
#[derive(Clone, Copy)]
struct Branch {
    mv: Move,
    /// Its place in the order, from 1.
    number: i32,
    is_quiet: bool,
    history: i32,
}

/// How a remembered move compares with all the others.
enum Singularity {
    Extension(i32),
    /// Another move reaches beta too.
    Cutoff(Score),
}

impl<C: Cpu> Tree<'_, C> {
    /// The score is `-INFINITE` if no move was searched.
    #[inline(always)]
    pub fn try_moves<const PRINCIPAL: bool>(
        &mut self,
        node: &Node,
        outlook: &Outlook,
    ) -> Result<Best, Stopped> {
        let Node { position, depth, ply, mut window, .. } = *node;
        let mut picker = Picker::noisy(position, None);
        picker.widen(self.cpu, position, self.hints(ply, outlook.remembered));
        let may_prune = !self.is_thorough && has_pieces(position);
        let (mut best, mut number) = (Best { score: -INFINITE, mv: None }, 0);
        let mut failures = ArrayVec::<Move, 32>::new();

        while let Some(mv) = picker.next(self.cpu, position, &self.memory.history) {
            if Some(mv) == node.excluded || self.overlooks(position, mv, ply) {
                continue;
            }
            number += 1;
            let branch = self.branch(position, &picker.context, mv, number);
            if may_prune
                && best.score >= -MAX_EVAL
                && self.is_hopeless(&Node { window, ..*node }, outlook, branch, &mut picker)
            {
                continue;
            }
            let mut new_depth = depth - 1;
            if Some(mv) == outlook.remembered {
                match self.singularity::<PRINCIPAL>(node, outlook, mv)? {
                    Singularity::Extension(plies) => new_depth += plies,
                    Singularity::Cutoff(score) => return Ok(Best { score, mv: Some(mv) }),
                }
            }

            let here = Node { window, ..*node };
            let score = self.try_branch::<PRINCIPAL>(&here, outlook, branch, new_depth)?;
            best.score = best.score.max(score);
            if score > window.alpha {
                (best.mv, window.alpha) = (Some(mv), score);
                if PRINCIPAL {
                    self.extend_line(ply, mv);
                }
                if score >= window.beta {
                    self.learn_from_cutoff(node, outlook, &picker.context, mv, &failures);
                    return Ok(best);
                }
            } else if !failures.is_full() {
                failures.push(mv);
            }
        }
        if best.mv.is_none() && self.before(ply, 1).is_quiet {
            // Nothing answers the opponent's last move, so that was a good one.
            let (earlier, last) = (self.before(ply, 2).step, self.before(ply, 1).step);
            self.memory.history.reward_sequence(earlier, last, bonus(depth) / 2);
        }
        Ok(best)
    }

    #[inline(always)]
    fn branch(&self, position: &Position, context: &Context, mv: Move, number: i32) -> Branch {
        let (is_quiet, records) = (!position.changes_material(mv), &self.memory.history);
        let history = if is_quiet {
            records.of_quiet(position, context, mv)
        } else {
            records.of_noisy(position, mv)
        };
        Branch { mv, number, is_quiet, history }
    }

    /// Late-move, futility, history and exchange pruning.
    #[inline(always)]
    fn is_hopeless(&self, node: &Node, outlook: &Outlook, at: Branch, picker: &mut Picker) -> bool {
        let Node { position, depth, window, .. } = *node;
        let enough = (pruning::MOVE_COUNT + depth * depth) >> i32::from(!outlook.is_improving);
        if at.number >= enough {
            picker.skip_quiet();
        }
        let affordable_loss = if at.is_quiet {
            let plies = late_move_reduction(depth, at.number) / reduction::PLY;
            let reduced = (depth - plies + at.history / reduction::HISTORY_PER_PLY).max(0);
            let hope =
                outlook.eval + self.margins.futility_base + self.margins.futility_per_ply * reduced;
            if depth <= pruning::HISTORY_MAX_DEPTH && at.history < pruning::HISTORY_PER_PLY * depth
            {
                return true;
            }
            if reduced <= pruning::FUTILITY_MAX_DEPTH
                && hope <= window.alpha
                && !position.in_check()
                && !gives_direct_check(self.cpu, position, at.mv)
            {
                picker.skip_quiet();
                return true;
            }
            self.margins.quiet_loss_per_ply_squared * reduced * reduced
        } else {
            self.margins.noisy_loss_per_ply * depth
        };
        let is_safe = !picker.is_past_good_captures();
        !is_safe && loses_more_than(self.cpu, position, at.mv, affordable_loss)
    }

    #[inline(always)]
    fn singularity<const PRINCIPAL: bool>(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        mv: Move,
    ) -> Result<Singularity, Stopped> {
        let Node { depth, ply, window, .. } = *node;
        let is_worth_asking = depth >= singular::FROM_DEPTH
            && ply < 2 * self.root_depth as usize
            && !self.is_thorough;
        let Some(entry) = outlook.entry.filter(|entry| {
            is_worth_asking
                && entry.depth + singular::MAX_DEPTH_DEFICIT >= depth
                && matches!(entry.bound, Bound::AtLeast | Bound::Exact)
                && !is_mate(entry.score)
        }) else {
            return Ok(Singularity::Extension(0));
        };

        let bar = (entry.score - singular::MARGIN_PER_PLY * depth).max(-MAX_EVAL);
        let without = Node {
            depth: (depth - 1) / 2,
            window: Window::reaching(bar),
            excluded: Some(mv),
            ..*node
        };
        let others = self.search::<false>(&without)?;
        Ok(if others < bar {
            let is_far_better = others < bar - self.margins.double_extension;
            let doubles = &mut self.frame(ply).double_extensions;
            let is_double = !PRINCIPAL && is_far_better && *doubles < singular::MAX_DOUBLES;
            *doubles += u8::from(is_double);
            Singularity::Extension(1 + i32::from(is_double))
        } else if !PRINCIPAL && bar >= window.beta {
            Singularity::Cutoff(bar)
        } else if entry.score >= window.beta || node.expects_cut {
            Singularity::Extension(-1 - i32::from(!PRINCIPAL))
        } else {
            Singularity::Extension(0)
        })
    }

    /// Searches a move as cheaply as will show it to be no better, and again in full if it is.
    #[inline(always)]
    fn try_branch<const PRINCIPAL: bool>(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        branch: Branch,
        mut depth: i32,
    ) -> Result<Score, Stopped> {
        let mut next = *node.position;
        self.play(&mut next, branch.mv, node.ply, branch.is_quiet);
        let (alpha, narrow) = (node.window.alpha, Window::reaching(node.window.alpha + 1));

        let mut score = INFINITE;
        if branch.number > 1 + i32::from(PRINCIPAL) && node.depth >= 2 && !self.is_thorough {
            let plies = self.reduction(node, outlook, branch, &next) / reduction::PLY;
            let reduced = (depth - plies).max(1).min(depth);
            let shallow = Node { expects_cut: true, ..node.child(&next, reduced, narrow) };
            score = -self.search::<false>(&shallow)?;
            if score > alpha && reduced < depth {
                depth += i32::from(score > alpha + self.margins.deeper_search + 2 * depth);
                score = -self.search::<false>(&node.child(&next, depth, narrow))?;
            }
        } else if !PRINCIPAL || branch.number > 1 {
            score = -self.search::<false>(&node.child(&next, depth, narrow))?;
        }
        if PRINCIPAL && score > alpha {
            let full = Node { expects_cut: false, ..node.child(&next, depth, node.window) };
            score = -self.search::<true>(&full)?;
        }
        Ok(score)
    }

    #[inline(always)]
    fn reduction(&mut self, node: &Node, outlook: &Outlook, at: Branch, next: &Position) -> i32 {
        let when = |applies: bool, amount: i32| i32::from(applies) * amount;
        let has_noisy_alternative =
            outlook.remembered.is_some_and(|mv| node.position.changes_material(mv));
        let has_easy_replies = self.frame(node.ply + 1).cutoffs > reduction::FEW_CUTOFFS;
        late_move_reduction(node.depth, at.number)
            + when(!at.is_quiet, reduction::NOISY)
            + when(outlook.was_principal, reduction::ON_A_BEST_LINE)
            + when(node.expects_cut, reduction::EXPECTED_CUT)
            + when(!outlook.is_improving, reduction::NOT_IMPROVING)
            + when(next.in_check(), reduction::CHECK)
            + when(at.is_quiet && has_noisy_alternative, reduction::NOISY_ALTERNATIVE)
            + when(has_easy_replies, reduction::EASY_REPLIES)
            - at.history * reduction::PLY / reduction::HISTORY_PER_PLY
    }

    #[inline(always)]
    fn learn_from_cutoff(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        context: &Context,
        mv: Move,
        failures: &[Move],
    ) {
        let (position, is_quiet) = (node.position, !node.position.changes_material(mv));
        // A cutoff that the evaluation did not foresee teaches more.
        let bonus = bonus(node.depth + i32::from(outlook.eval <= node.window.alpha));
        let frame = self.frame(node.ply);
        frame.cutoffs = frame.cutoffs.saturating_add(1);
        if is_quiet {
            frame.killer = Some(mv);
            self.memory.history.reward_quiet(position, context, mv, bonus);
        } else {
            self.memory.history.reward_noisy(position, mv, bonus);
        }
        for &failure in failures {
            if position.changes_material(failure) {
                self.memory.history.reward_noisy(position, failure, -bonus);
            } else if is_quiet {
                self.memory.history.reward_quiet(position, context, failure, -bonus);
            }
        }
    }
}
