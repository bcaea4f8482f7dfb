//! Playing out captures, so that no position is judged in the middle of an exchange.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, Position, Role};

use super::margins::quiescence::{FREE_PLIES, LOSING_MARGIN, MOVE_COUNT};
use super::movepick::{MovePicker, gives_direct_check};
use super::node::{Best, Node};
use super::pruning::has_pieces;
use super::searcher::{Searcher, Window};
use crate::endgame::faces_only_rooks_pawns;
use crate::score::{DRAW, MAX_EVAL, Score, is_mate, mated_at};
use crate::see::{loses_more_than, material_gain};
use crate::timeman::Stopped;
use crate::tt::{Bound, Entry};

impl<C: Cpu> Searcher<'_, C> {
    /// The mover may stand pat, capture or promote; in check, it must get out. `depth` counts down
    /// from 0.
    #[inline(never)]
    pub fn quiesce<const PV: bool>(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<Score, Stopped> {
        let cpu = self.cpu;
        let node = Node { position, depth, ply, window, is_cut_node: false, excluded: None };
        cpu.enter(
            #[inline(always)]
            || self.quiescence_node::<PV>(&node),
        )
    }

    #[inline(always)]
    fn quiescence_node<const PV: bool>(&mut self, node: &Node) -> Result<Score, Stopped> {
        let Node { position, ply, window, .. } = *node;
        if let Some(score) = self.enter_node::<PV>(position, ply)? {
            return Ok(score);
        }
        // Stalemate is looked for only where it is likely, or no deeper search will see it.
        let in_check = position.in_check();
        if (self.is_full_width || !has_pieces(position)) && !in_check && !position.has_legal_move()
        {
            return Ok(DRAW);
        }
        let entry = self.tt.probe(position.key(), ply);
        let trusted = entry.filter(|_| !self.is_full_width);
        if let Some(entry) = trusted.filter(|entry| !PV && entry.settles(window.beta)) {
            return Ok(entry.score);
        }

        let (mut raw_eval, mut stand_pat) = (DRAW, mated_at(ply));
        if !in_check {
            raw_eval = self.raw_eval(position, ply, entry);
            let eval = self.corrected(position, raw_eval);
            let better = trusted.filter(|entry| entry.settles(eval) && !is_mate(entry.score));
            stand_pat = better.map_or(eval, |entry| entry.score);
        }
        let best = if stand_pat >= window.beta {
            Best { score: stand_pat, mv: None }
        } else {
            let tt_move = match entry {
                Some(entry) => position.legal_move_from_bits(self.cpu, entry.mv),
                None => None,
            };
            self.try_captures::<PV>(node, stand_pat, tt_move)?
        };

        if entry.is_none() || stand_pat < window.beta {
            let found = Entry {
                mv: best.mv.map_or(0, Move::to_bits),
                score: best.score,
                eval: raw_eval,
                depth: 0,
                bound: if best.score >= window.beta { Bound::Lower } else { Bound::Upper },
                was_pv: entry.is_some_and(|entry| entry.was_pv),
            };
            self.tt.store(position.key(), ply, found);
        }
        Ok(best.score)
    }

    #[inline(always)]
    fn try_captures<const PV: bool>(
        &mut self,
        node: &Node,
        stand_pat: Score,
        tt_move: Option<Move>,
    ) -> Result<Best, Stopped> {
        let Node { position, depth, ply, mut window, .. } = *node;
        let (cpu, in_check) = (self.cpu, position.in_check());
        let mut picker = MovePicker::noisy(position, tt_move);
        if in_check {
            picker.widen(cpu, position, self.hints(ply, tt_move));
        }
        // A king that holds a corner often has one move that draws, which may look like the worst.
        let may_prune = has_pieces(position) || !faces_only_rooks_pawns(position);
        let (mut best, mut tried) = (Best { score: stand_pat, mv: None }, 0);
        window.alpha = window.alpha.max(stand_pat);

        while let Some(mv) = picker.next(cpu, position, &self.data.history) {
            let is_quiet = in_check && !position.changes_material(mv);
            if may_prune && best.score >= -MAX_EVAL {
                let is_late = depth <= -FREE_PLIES || !self.is_full_width && tried >= MOVE_COUNT;
                let best_case =
                    stand_pat + material_gain(position, mv) + self.margins.delta_pruning;
                if is_quiet && !self.is_full_width {
                    picker.skip_quiet();
                    continue;
                }
                if !in_check && best_case <= window.alpha && !gives_direct_check(cpu, position, mv)
                {
                    best.score = best.score.max(best_case);
                    continue;
                }
                if is_late && !self.before(ply, 1).piece_to.is_answered_by(mv)
                    || mv.promotion().is_some_and(|role| role != Role::Queen)
                    || loses_more_than(cpu, position, mv, LOSING_MARGIN)
                {
                    continue;
                }
            }
            tried += 1;
            let mut next = *position;
            self.play(&mut next, mv, ply, is_quiet);
            let score = -self.quiesce::<PV>(&next, depth - 1, ply + 1, window.flipped())?;
            best.score = best.score.max(score);
            if score > window.alpha {
                (best.mv, window.alpha) = (Some(mv), score);
                if PV {
                    self.update_pv(ply, mv);
                }
                if score >= window.beta {
                    break;
                }
            }
        }
        Ok(best)
    }
}
