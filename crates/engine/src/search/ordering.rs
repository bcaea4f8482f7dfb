//! The order in which moves are tried: the sooner the best one comes, the more is cut off.

use std::cmp::Reverse;

use kibitzer_rules::{Move, MoveList, Position};

use crate::eval::piece_value;
use crate::score::{MAX_PLY, Score};

/// The kinds of move, from last tried to first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    Quiet {
        cutoffs: u32,
    },
    Killer,
    /// The most valuable victim first, by the least valuable attacker.
    Noisy {
        gain: Score,
        attacker: Reverse<Score>,
    },
}

/// What earlier cutoffs taught about quiet moves.
pub struct Ordering {
    /// The last quiet move to cut off at each ply.
    killers: [Option<Move>; MAX_PLY],
    /// By side, origin and target: cutoffs, weighted by depth.
    cutoffs: Box<[[[u32; 64]; 64]; 2]>,
}

impl Ordering {
    pub fn new() -> Self {
        Self { killers: [None; MAX_PLY], cutoffs: Box::new([[[0; 64]; 64]; 2]) }
    }

    pub fn sort(&self, moves: &mut MoveList, position: &Position, ply: usize) {
        moves.sort_by_cached_key(|&mv| Reverse(self.promise(mv, position, ply)));
    }

    pub fn note_cutoff(&mut self, mv: Move, position: &Position, ply: usize, depth: u8) {
        if material_gain(position, mv) == 0 {
            self.killers[ply] = Some(mv);
            let count =
                &mut self.cutoffs[position.turn() as usize][mv.from().index()][mv.to().index()];
            *count = count.saturating_add(u32::from(depth).pow(2));
        }
    }

    fn promise(&self, mv: Move, position: &Position, ply: usize) -> Promise {
        match material_gain(position, mv) {
            0 if self.killers[ply] == Some(mv) => Promise::Killer,
            0 => Promise::Quiet {
                cutoffs: self.cutoffs[position.turn() as usize][mv.from().index()][mv.to().index()],
            },
            gain => Promise::Noisy { gain, attacker: Reverse(mover_value(position, mv)) },
        }
    }
}

/// What a move captures and promotes to, before any reply.
#[inline(always)]
pub fn material_gain(position: &Position, mv: Move) -> Score {
    position.captured(mv).map_or(0, piece_value) + mv.promotion().map_or(0, piece_value)
}

#[inline(always)]
pub fn mover_value(position: &Position, mv: Move) -> Score {
    position.board().role_at(mv.from()).map_or(0, piece_value)
}
