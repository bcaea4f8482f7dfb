//! Playing out captures, so that no position is judged in the middle of an exchange.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, MoveList, Position, Square};

use super::exchange::loses_more_than;
use super::margins::{FREE_QUIESCENCE_PLIES, HOPELESS_CAPTURE_MARGIN_CP, LOSING_CAPTURE_MARGIN_CP};
use super::ordering::material_gain;
use super::tree::{Tree, Window};
use crate::eval::evaluate;
use crate::limits::Stopped;
use crate::score::{DRAW, MAX_PLY, Score, mated_at};

impl<C: Cpu> Tree<'_, C> {
    /// The mover may stand pat, capture or promote; in check, every evasion is tried. `last_target`
    /// is where the opponent has just moved to.
    pub fn quiesce(
        &mut self,
        position: &Position,
        last_target: Square,
        plies_in: u8,
        ply: usize,
        mut window: Window,
    ) -> Result<Score, Stopped> {
        self.budget.spend_node()?;
        if position.is_insufficient_material() {
            return Ok(DRAW);
        }
        if ply >= MAX_PLY {
            return Ok(evaluate(position));
        }
        let (cpu, mut moves) = (self.cpu, MoveList::new());
        let mut best = cpu.enter(
            #[inline(always)]
            || {
                if position.in_check() {
                    position.push_legal_moves(cpu, &mut moves);
                    return mated_at(ply);
                }
                let standing = evaluate(position);
                if standing < window.beta {
                    position.push_noisy_moves(cpu, &mut moves);
                    moves.retain(|&mut mv| {
                        (plies_in < FREE_QUIESCENCE_PLIES || mv.to() == last_target)
                            && is_promising(cpu, position, mv, window.alpha - standing)
                    });
                }
                standing
            },
        );
        self.ordering.sort(&mut moves, position, ply);

        for &mv in &moves {
            window.alpha = window.alpha.max(best);
            if window.alpha >= window.beta {
                break;
            }
            let next = position.after(mv);
            best =
                best.max(-self.quiesce(&next, mv.to(), plies_in + 1, ply + 1, window.flipped())?);
        }
        Ok(best)
    }
}

/// Whether a capture could make up `deficit`, and does not plainly lose material.
#[inline(always)]
fn is_promising(cpu: impl Cpu, position: &Position, mv: Move, deficit: Score) -> bool {
    material_gain(position, mv) + HOPELESS_CAPTURE_MARGIN_CP > deficit
        && !loses_more_than(cpu, position, mv, LOSING_CAPTURE_MARGIN_CP)
}
