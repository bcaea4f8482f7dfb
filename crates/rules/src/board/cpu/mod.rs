//! Choosing instructions at run time, once for a whole search or perft.
//!
//! Hot code is generic over a [`Cpu`]. [`dispatch`] runs it with the best one that this processor
//! has, so one binary is fast on a new machine and still starts on an old one.
//!
//! ```
//! use kibitzer_rules::cpu::{Cpu, Task, dispatch};
//! use kibitzer_rules::{MoveList, Position};
//!
//! struct QuietMoves(Position);
//!
//! impl Task for QuietMoves {
//!     type Output = usize;
//!
//!     fn run(self, cpu: impl Cpu) -> usize {
//!         let mut moves = MoveList::new();
//!         cpu.enter(|| self.0.push_quiet_moves(cpu, &mut moves));
//!         moves.len()
//!     }
//! }
//!
//! assert_eq!(dispatch(QuietMoves(Position::initial())), 20);
//! ```

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use portable::Portable;

use crate::{Bitboard, Square};

/// A set of instructions, and the sliding attacks that suit it. A value is the proof that the
/// processor has them.
pub trait Cpu: Copy + Send + sealed::Sealed {
    /// What a bishop attacks, given the occupied squares.
    fn bishop(self, square: Square, occupied: Bitboard) -> Bitboard;

    /// What a rook attacks, given the occupied squares.
    fn rook(self, square: Square, occupied: Bitboard) -> Bitboard;

    /// Runs `work` compiled for these instructions. They reach only the code that is inlined into
    /// it, so mark the closure `#[inline(always)]`, and enter again in each function that recurses.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;
}

/// Work that can be compiled for any [`Cpu`].
pub trait Task {
    /// What the work yields.
    type Output;

    /// Does the work.
    fn run(self, cpu: impl Cpu) -> Self::Output;
}

/// Runs `task` with the fastest instructions that this processor has.
pub fn dispatch<T: Task>(task: T) -> T::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = x86::Avx2::detect() {
        return match x86::Pext::detect(avx2) {
            Some(pext) => task.run(pext),
            None => task.run(avx2),
        };
    }
    task.run(Portable)
}

mod sealed {
    pub trait Sealed {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::rays::{BISHOP_STEPS, ROOK_STEPS, slide};

    fn assert_slides_like_the_plain_walk(cpu: impl Cpu) {
        let mut rng = fastrand::Rng::with_seed(1);
        for round in 0..2000 {
            let occupied = (0..=round % 4).fold(!0, |sparser, _| sparser & rng.u64(..));
            for square in Bitboard::FULL {
                let (bishop, rook) = cpu.enter(|| {
                    (cpu.bishop(square, Bitboard(occupied)), cpu.rook(square, Bitboard(occupied)))
                });
                assert_eq!(bishop.0, slide(square.index(), &BISHOP_STEPS, occupied));
                assert_eq!(rook.0, slide(square.index(), &ROOK_STEPS, occupied));
            }
        }
    }

    #[test]
    fn every_path_that_this_processor_has_slides_like_the_plain_walk() {
        assert_slides_like_the_plain_walk(Portable);
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = x86::Avx2::detect() {
            assert_slides_like_the_plain_walk(avx2);
            x86::Pext::detect(avx2).into_iter().for_each(assert_slides_like_the_plain_walk);
        }
    }
}
