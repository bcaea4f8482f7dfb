//! Trying a node's moves: which are skipped, which go deeper or less deep, and what is learned.

use arrayvec::ArrayVec;
use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, Position};

use super::history::{Context, QuietKey, bonus};
use super::margins::{history, pruning, reduction, singular};
use super::mate_threat::has_mate_in_one;
use super::movepick::{MovePicker, gives_direct_check};
use super::node::{Best, Node, NodeInfo};
use super::pruning::has_pieces;
use super::searcher::{Searcher, Window};
use crate::score::{INFINITE, MAX_EVAL, Score, is_mate};
use crate::see::loses_more_than;
use crate::timeman::Stopped;
use crate::tt::Bound;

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
struct Candidate {
    mv: Move,
    /// Its place in the order, from 1.
    number: i32,
    is_quiet: bool,
    key: QuietKey,
    history: i32,
}

/// How the TT move compares with all the others.
enum Singularity {
    Extension(i32),
    /// Another move reaches beta too.
    Cutoff(Score),
}

impl<C: Cpu> Searcher<'_, C> {
    /// The score is `-INFINITE` if no move was searched.
    #[inline(always)]
    pub fn try_moves<const PV: bool>(
        &mut self,
        node: &Node,
        info: &NodeInfo,
    ) -> Result<Best, Stopped> {
        let Node { position, depth, ply, mut window, .. } = *node;
        let mut picker = MovePicker::noisy(position, None);
        picker.widen(self.cpu, position, self.hints(ply, info.tt_move));
        // A side that is far ahead would otherwise prune a quiet mate, and a line would overlook it.
        let may_prune =
            !self.is_full_width && has_pieces(position) && !(PV && has_mate_in_one(position));
        let (mut best, mut number) = (Best { score: -INFINITE, mv: None }, 0);
        let mut failures = ArrayVec::<Move, 32>::new();

        while let Some(mv) = picker.next(self.cpu, position, &self.data.history) {
            if Some(mv) == node.excluded {
                continue;
            }
            number += 1;
            let candidate = self.candidate(position, &picker.context, mv, number);
            if may_prune
                && best.score >= -MAX_EVAL
                && self.is_pruned(&Node { window, ..*node }, info, candidate, &mut picker)
            {
                continue;
            }
            let mut new_depth = depth - 1;
            if Some(mv) == info.tt_move {
                match self.singularity::<PV>(node, info, mv)? {
                    Singularity::Extension(plies) => new_depth += plies,
                    Singularity::Cutoff(score) => return Ok(Best { score, mv: Some(mv) }),
                }
            }

            let here = Node { window, ..*node };
            let score = self.search_move::<PV>(&here, info, candidate, new_depth)?;
            best.score = best.score.max(score);
            if score > window.alpha {
                (best.mv, window.alpha) = (Some(mv), score);
                if PV {
                    self.update_pv(ply, mv);
                }
                if score >= window.beta {
                    self.update_histories(node, info, &picker.context, mv, &failures);
                    return Ok(best);
                }
            } else if !failures.is_full() {
                failures.push(mv);
            }
        }
        if best.mv.is_none() && self.before(ply, 1).is_quiet {
            // Nothing answers the opponent's last move, so that was a good one.
            let (earlier, last) = (self.before(ply, 2).piece_to, self.before(ply, 1).piece_to);
            self.data.history.reward_sequence(earlier, last, bonus(depth) / 2);
        }
        Ok(best)
    }

    #[inline(always)]
    fn candidate(
        &self,
        position: &Position,
        context: &Context,
        mv: Move,
        number: i32,
    ) -> Candidate {
        let (is_quiet, records) = (!position.changes_material(mv), &self.data.history);
        let history = if is_quiet {
            records.of_quiet(position, context, mv)
        } else {
            records.of_noisy(position, mv)
        };
        Candidate { mv, number, is_quiet, key: QuietKey::new(position, context, mv), history }
    }

    /// Late-move, futility, history and exchange pruning.
    #[inline(always)]
    fn is_pruned(
        &self,
        node: &Node,
        info: &NodeInfo,
        at: Candidate,
        picker: &mut MovePicker,
    ) -> bool {
        let Node { position, depth, window, .. } = *node;
        let enough = pruning::MOVE_COUNT + depth * depth * pruning::EIGHTHS_PER_PLY_SQUARED / 8;
        if at.number >= enough >> i32::from(!info.is_improving) {
            picker.skip_quiet();
        }
        // The piece that uncovers a check can seldom be taken, wherever it goes.
        if picker.is_discovered_check(position, at.mv) {
            return false;
        }
        let affordable_loss = if at.is_quiet {
            let plies = late_move_reduction(depth, at.number) / reduction::PLY;
            let reduced = (depth - plies + at.history / reduction::HISTORY_PER_PLY).max(0);
            let best_case =
                info.eval + self.margins.futility_base + self.margins.futility_per_ply * reduced;
            if depth <= pruning::HISTORY_MAX_DEPTH && at.history < pruning::HISTORY_PER_PLY * depth
            {
                return true;
            }
            if reduced <= pruning::FUTILITY_MAX_DEPTH
                && best_case <= window.alpha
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
    fn singularity<const PV: bool>(
        &mut self,
        node: &Node,
        info: &NodeInfo,
        mv: Move,
    ) -> Result<Singularity, Stopped> {
        let Node { depth, ply, window, .. } = *node;
        let may_extend = ply < 2 * self.root_depth as usize && !self.is_full_width;
        let Some(entry) = info.entry.filter(|_| may_extend) else {
            return Ok(Singularity::Extension(0));
        };
        if depth < singular::FROM_DEPTH {
            let is_behind =
                !node.position.in_check() && info.eval <= window.alpha - singular::SHALLOW_MARGIN;
            let is_singular = is_behind && node.is_cut_node && entry.bound == Bound::Lower;
            return Ok(Singularity::Extension(is_singular.into()));
        }
        if entry.depth + singular::MAX_DEPTH_DEFICIT < depth
            || !matches!(entry.bound, Bound::Lower | Bound::Exact)
            || is_mate(entry.score)
        {
            return Ok(Singularity::Extension(0));
        }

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
            let is_double = !PV && is_far_better && *doubles < singular::MAX_DOUBLES;
            *doubles += u8::from(is_double);
            Singularity::Extension(1 + i32::from(is_double))
        } else if !PV && bar >= window.beta {
            Singularity::Cutoff(bar)
        } else if entry.score >= window.beta || node.is_cut_node {
            Singularity::Extension(-1 - i32::from(!PV))
        } else {
            Singularity::Extension(0)
        })
    }

    /// Searches a move as cheaply as will show it to be no better, and again in full if it is.
    #[inline(always)]
    fn search_move<const PV: bool>(
        &mut self,
        node: &Node,
        info: &NodeInfo,
        candidate: Candidate,
        mut depth: i32,
    ) -> Result<Score, Stopped> {
        let mut next = *node.position;
        self.play(&mut next, candidate.mv, node.ply, candidate.is_quiet);
        self.frame(node.ply).quiet_key = candidate.is_quiet.then_some(candidate.key);
        let (alpha, narrow) = (node.window.alpha, Window::reaching(node.window.alpha + 1));

        let mut score = INFINITE;
        if candidate.number > 1 + i32::from(PV) && node.depth >= 2 && !self.is_full_width {
            let plies = self.reduction(node, info, candidate, &next) / reduction::PLY;
            let reduced = (depth - plies).max(1).min(depth);
            let shallow = Node { is_cut_node: true, ..node.child(&next, reduced, narrow) };
            score = -self.search::<false>(&shallow)?;
            if score > alpha && reduced < depth {
                depth += i32::from(score > alpha + self.margins.deeper_search + 2 * depth);
                score = -self.search::<false>(&node.child(&next, depth, narrow))?;
            }
        } else if !PV || candidate.number > 1 {
            score = -self.search::<false>(&node.child(&next, depth, narrow))?;
        }
        if PV && score > alpha {
            let full = Node { is_cut_node: false, ..node.child(&next, depth, node.window) };
            score = -self.search::<true>(&full)?;
        }
        Ok(score)
    }

    #[inline(always)]
    fn reduction(&mut self, node: &Node, info: &NodeInfo, at: Candidate, next: &Position) -> i32 {
        let when = |applies: bool, amount: i32| i32::from(applies) * amount;
        let has_noisy_alternative =
            info.tt_move.is_some_and(|mv| node.position.changes_material(mv));
        let has_easy_replies = self.frame(node.ply + 1).cutoffs > reduction::FEW_CUTOFFS;
        late_move_reduction(node.depth, at.number)
            + when(!at.is_quiet, reduction::NOISY)
            + when(info.was_pv, reduction::ON_PV)
            + when(node.is_cut_node, reduction::EXPECTED_CUT)
            + when(!info.is_improving, reduction::NOT_IMPROVING)
            + when(next.in_check(), reduction::CHECK)
            + when(at.is_quiet && has_noisy_alternative, reduction::NOISY_ALTERNATIVE)
            + when(has_easy_replies, reduction::EASY_REPLIES)
            - at.history * reduction::PLY / reduction::HISTORY_PER_PLY
    }

    #[inline(always)]
    fn update_histories(
        &mut self,
        node: &Node,
        info: &NodeInfo,
        context: &Context,
        mv: Move,
        failures: &[Move],
    ) {
        let (position, is_quiet) = (node.position, !node.position.changes_material(mv));
        // A cutoff that the evaluation did not foresee teaches more.
        let bonus = bonus(node.depth + i32::from(info.eval <= node.window.alpha));
        let frame = self.frame(node.ply);
        frame.cutoffs = frame.cutoffs.saturating_add(1);
        if is_quiet {
            frame.killer = Some(mv);
            self.data.history.reward_quiet(position, context, mv, bonus);
        } else {
            self.data.history.reward_noisy(position, mv, bonus);
        }
        for &failure in failures {
            if position.changes_material(failure) {
                self.data.history.reward_noisy(position, failure, -bonus);
            } else if is_quiet {
                let malus = -bonus * history::MALUS_EIGHTHS / 8;
                self.data.history.reward_quiet(position, context, failure, malus);
            }
        }
    }
}
