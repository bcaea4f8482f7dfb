//! Playing out captures, so that no position is judged in the middle of an exchange.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, Position, Role};

use super::exchange::{loses_more_than, material_gain};
use super::margins::quiescence::{FREE_PLIES, LOSING_MARGIN, MOVE_COUNT};
use super::node::{Best, Node};
use super::picker::{Picker, gives_direct_check};
use super::shortcuts::has_pieces;
use super::table::{Bound, Entry};
use super::tree::{Tree, Window};
use crate::budget::Stopped;
use crate::score::{DRAW, MAX_EVAL, Score, is_mate, mated_at};

impl<C: Cpu> Tree<'_, C> {
    /// The mover may stand pat, capture or promote; in check, it must get out. `depth` counts down
    /// from 0.
    #[inline(never)]
    pub fn quiesce<const PRINCIPAL: bool>(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<Score, Stopped> {
        let cpu = self.cpu;
        let node = Node { position, depth, ply, window, expects_cut: false, excluded: None };
        cpu.enter(
            #[inline(always)]
            || self.come_to_rest::<PRINCIPAL>(&node),
        )
    }

    #[inline(always)]
    fn come_to_rest<const PRINCIPAL: bool>(&mut self, node: &Node) -> Result<Score, Stopped> {
        let Node { position, ply, window, .. } = *node;
        if let Some(score) = self.arrive::<PRINCIPAL>(position, ply)? {
            return Ok(score);
        }
        // Stalemate is looked for only where it is likely, or no deeper search will see it.
        let in_check = position.in_check();
        if (self.is_thorough || !has_pieces(position)) && !in_check && !position.has_legal_move() {
            return Ok(DRAW);
        }
        let entry = self.table.probe(position.key(), ply);
        let trusted = entry.filter(|_| !self.is_thorough);
        if let Some(entry) = trusted.filter(|entry| !PRINCIPAL && entry.settles(window.beta)) {
            return Ok(entry.score);
        }

        let (mut raw_eval, mut standing) = (DRAW, mated_at(ply));
        if !in_check {
            raw_eval = self.raw_eval(position, ply, entry);
            let eval = self.corrected(position, raw_eval);
            let better = trusted.filter(|entry| entry.settles(eval) && !is_mate(entry.score));
            standing = better.map_or(eval, |entry| entry.score);
        }
        let best = if standing >= window.beta {
            Best { score: standing, mv: None }
        } else {
            let remembered = match entry {
                Some(entry) => position.legal_move_from_bits(self.cpu, entry.mv),
                None => None,
            };
            self.try_captures::<PRINCIPAL>(node, standing, remembered)?
        };

        if entry.is_none() || standing < window.beta {
            let found = Entry {
                mv: best.mv.map_or(0, Move::to_bits),
                score: best.score,
                eval: raw_eval,
                depth: 0,
                bound: if best.score >= window.beta { Bound::AtLeast } else { Bound::AtMost },
                was_principal: entry.is_some_and(|entry| entry.was_principal),
            };
            self.table.store(position.key(), ply, found);
        }
        Ok(best.score)
    }

    #[inline(always)]
    fn try_captures<const PRINCIPAL: bool>(
        &mut self,
        node: &Node,
        standing: Score,
        remembered: Option<Move>,
    ) -> Result<Best, Stopped> {
        let Node { position, depth, ply, mut window, .. } = *node;
        let (cpu, in_check) = (self.cpu, position.in_check());
        let mut picker = Picker::noisy(position, remembered);
        if in_check {
            picker.widen(cpu, position, self.hints(ply, remembered));
        }
        let (mut best, mut tried) = (Best { score: standing, mv: None }, 0);
        window.alpha = window.alpha.max(standing);

        while let Some(mv) = picker.next(cpu, position, &self.memory.history) {
            let is_quiet = in_check && !position.changes_material(mv);
            if best.score >= -MAX_EVAL {
                let is_late = depth <= -FREE_PLIES || !self.is_thorough && tried >= MOVE_COUNT;
                let hope = standing + material_gain(position, mv) + self.margins.hopeless_capture;
                if is_quiet && !self.is_thorough {
                    picker.skip_quiet();
                    continue;
                }
                if !in_check && hope <= window.alpha && !gives_direct_check(cpu, position, mv) {
                    best.score = best.score.max(hope);
                    continue;
                }
                if is_late && !self.before(ply, 1).step.is_answered_by(mv)
                    || mv.promotion().is_some_and(|role| role != Role::Queen)
                    || loses_more_than(cpu, position, mv, LOSING_MARGIN)
                    || self.overlooks(position, mv, ply)
                {
                    continue;
                }
            }
            tried += 1;
            let mut next = *position;
            self.play(&mut next, mv, ply, is_quiet);
            let score = -self.quiesce::<PRINCIPAL>(&next, depth - 1, ply + 1, window.flipped())?;
            best.score = best.score.max(score);
            if score > window.alpha {
                (best.mv, window.alpha) = (Some(mv), score);
                if PRINCIPAL {
                    self.extend_line(ply, mv);
                }
                if score >= window.beta {
                    break;
                }
            }
        }
        Ok(best)
    }
}
