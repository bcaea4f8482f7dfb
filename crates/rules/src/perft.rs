//! Counting move paths, the standard test of a move generator.

use crate::cpu::{Cpu, Task, dispatch};
use crate::{MoveList, Position};

/// How many sequences of exactly `depth` legal moves start from `position`. The last ply is counted
/// in bulk, and there is no hash table. Each ply takes about a kilobyte of stack.
///
/// ```
/// use kibitzer_rules::{Position, perft};
///
/// assert_eq!(perft(&Position::initial(), 3), 8902);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    dispatch(Perft { position, depth })
}

struct Perft<'a> {
    position: &'a Position,
    depth: u8,
}

impl Task for Perft<'_> {
    type Output = u64;

    fn run(self, cpu: impl Cpu) -> u64 {
        match self.depth {
            0 => 1,
            1 => self.position.count_legal_moves(cpu).into(),
            depth => count_paths(cpu, self.position, depth),
        }
    }
}

fn count_paths(cpu: impl Cpu, position: &Position, depth: u8) -> u64 {
    cpu.enter(
        #[inline(always)]
        || {
            let mut moves = MoveList::new();
            position.push_legal_moves(cpu, &mut moves);
            let mut paths = 0;
            if depth == 2 {
                for &mv in &moves {
                    let mut next = *position;
                    next.play_unchecked(mv);
                    paths += u64::from(next.count_legal_moves(cpu));
                }
            } else {
                for &mv in &moves {
                    let mut next = *position;
                    next.play(mv);
                    paths += count_paths(cpu, &next, depth - 1);
                }
            }
            paths
        },
    )
}
