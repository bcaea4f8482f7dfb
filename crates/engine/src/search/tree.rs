//! Alpha-beta search below the root.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, MoveList, Position};

use super::ordering::Ordering;
use crate::limits::{Budget, Stopped};
use crate::score::{DRAW, INFINITE, MAX_PLY, Score, mated_at};

/// The scores that still matter: above what the mover is sure of, below what the opponent allows.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// The same window from the other side.
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

pub struct Tree<'a, C> {
    pub cpu: C,
    pub budget: Budget<'a>,
    pub ordering: Ordering,
    /// The keys of the game's positions, then those of the line being searched.
    keys: Vec<u64>,
    /// The best line found from each ply.
    lines: Vec<Vec<Move>>,
}

impl<'a, C: Cpu> Tree<'a, C> {
    pub fn new(cpu: C, positions: &[Position], budget: Budget<'a>) -> Self {
        let keys = positions.iter().map(Position::key).collect();
        Self { cpu, budget, ordering: Ordering::new(), keys, lines: vec![Vec::new(); MAX_PLY + 1] }
    }

    pub fn line_from(&self, ply: usize) -> &[Move] {
        &self.lines[ply]
    }

    /// What `mv` is worth to its mover, looking `depth` plies ahead. A check costs no depth.
    pub fn score_move(
        &mut self,
        position: &Position,
        mv: Move,
        depth: u8,
        ply: usize,
        window: Window,
    ) -> Result<Score, Stopped> {
        let next = position.after(mv);
        self.lines[ply + 1].clear();
        if self.is_draw(&next, ply + 1) {
            self.budget.spend_node()?;
            return Ok(DRAW);
        }
        let depth = if next.in_check() { depth } else { depth - 1 };
        if depth == 0 || ply + 1 >= MAX_PLY / 2 {
            // Quiescence sees no stalemate, and a shallow search would blunder into one.
            if !next.in_check() && !next.has_legal_move() {
                self.budget.spend_node()?;
                return Ok(DRAW);
            }
            return Ok(-self.quiesce(&next, mv.to(), 0, ply + 1, window.flipped())?);
        }
        self.keys.push(next.key());
        let score = self.alpha_beta(&next, depth, ply + 1, window.flipped());
        self.keys.pop();
        Ok(-score?)
    }

    fn alpha_beta(
        &mut self,
        position: &Position,
        depth: u8,
        ply: usize,
        mut window: Window,
    ) -> Result<Score, Stopped> {
        self.budget.spend_node()?;
        let (cpu, mut moves) = (self.cpu, MoveList::new());
        cpu.enter(
            #[inline(always)]
            || position.push_legal_moves(cpu, &mut moves),
        );
        if moves.is_empty() {
            return Ok(if position.in_check() { mated_at(ply) } else { DRAW });
        }
        self.ordering.sort(&mut moves, position, ply);

        let mut best = -INFINITE;
        for &mv in &moves {
            let score = self.score_move(position, mv, depth, ply, window)?;
            best = best.max(score);
            if score >= window.beta {
                self.ordering.note_cutoff(mv, position, ply, depth);
                break;
            }
            if score > window.alpha {
                window.alpha = score;
                self.extend_line(ply, mv);
            }
        }
        Ok(best)
    }

    /// Makes `mv`, and the line found after it, the best line from `ply`.
    fn extend_line(&mut self, ply: usize, mv: Move) {
        let (here, deeper) = self.lines.split_at_mut(ply + 1);
        here[ply].clear();
        here[ply].push(mv);
        here[ply].extend_from_slice(&deeper[0]);
    }

    fn is_draw(&self, position: &Position, ply: usize) -> bool {
        position.is_insufficient_material()
            || self.is_repetition(position, ply)
            || position.halfmove_clock() >= 100 && !position.is_checkmate()
    }

    /// A third occurrence is a draw. So is a second within the search: what could be repeated once
    /// can be repeated again.
    fn is_repetition(&self, position: &Position, ply: usize) -> bool {
        let earlier = self.keys.iter().rev().zip(1..=position.halfmove_clock() as usize);
        let mut repeats = earlier.filter(|&(&key, _)| key == position.key());
        repeats.next().is_some_and(|(_, plies_ago)| plies_ago < ply || repeats.next().is_some())
    }
}
