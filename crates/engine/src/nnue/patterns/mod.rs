//! Inputs that say how the pieces bear on each other: mobility, threats, pins, the king's safety,
//! passed pawns and material. One layer would need far more games to learn these from squares alone.
//!
//! No pattern names a file or a colour, so both perspectives share one list. The patterns' order and
//! meaning are part of the network's file.

mod kinds;
mod material;
mod mobility;
mod pawns;
mod placement;
#[cfg(test)]
mod tests;
mod threats;

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Bitboard, Color};

use self::kinds::Kind;
pub use self::kinds::PATTERNS;
pub(super) use self::kinds::VERSION_3_PATTERNS;
use self::mobility::Attacks;
pub use self::placement::Placement;

/// A pawn has at most seven patterns, a piece two, and a side ten more and eight blockers. So a byte
/// can count them, and needs no bounds check.
const ROOM: usize = 256;

/// The patterns on a board.
#[derive(Debug)]
pub struct Patterns {
    rows: [u16; ROOM],
    count: u8,
}

impl Default for Patterns {
    fn default() -> Self {
        Self { rows: [0; ROOM], count: 0 }
    }
}

impl Patterns {
    /// Replaces the list. It is done in place, as a list is too big to copy.
    #[inline(always)]
    pub fn find(&mut self, cpu: impl Cpu, board: &Placement) {
        self.count = 0;
        let white = self.mobility(cpu, board, Color::White);
        let black = self.mobility(cpu, board, Color::Black);
        self.rest(cpu, board, Color::White, [&white, &black]);
        self.rest(cpu, board, Color::Black, [&black, &white]);
        self.imbalance(board);
    }

    /// Each pattern's row for White and for Black. A pattern has a row for its owner, and then one
    /// for the other side.
    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = [usize; 2]> {
        self.rows[..self.count.into()].iter().map(|&row| [usize::from(row), usize::from(row ^ 1)])
    }

    #[inline(always)]
    fn add<const N: usize>(&mut self, owner: Color, kind: Kind<N>, values: [usize; N]) {
        self.add_if(true, owner, kind, values);
    }

    /// Without a branch, which would often be mispredicted.
    #[inline(always)]
    fn add_if<const N: usize>(
        &mut self,
        holds: bool,
        owner: Color,
        kind: Kind<N>,
        values: [usize; N],
    ) {
        let mut index = 0;
        for (size, value) in kind.sizes.into_iter().zip(values) {
            index = index * size + value.min(size - 1);
        }
        self.rows[usize::from(self.count)] = (2 * (kind.first + index) + owner as usize) as u16;
        self.count += u8::from(holds);
    }

    #[inline(always)]
    fn rest(&mut self, cpu: impl Cpu, board: &Placement, us: Color, attacks: [&Attacks; 2]) {
        self.attacked(board, us, attacks);
        self.blockers(board, us);
        self.king_attack(cpu, board, us, attacks);
        self.pawn_pushes(board, us, attacks);
        self.next_threats(cpu, board, us, attacks);
        self.pawns(cpu, board, us, attacks);
        self.king_to_pawns(board, us, attacks[1]);
        self.material(board, us);
    }
}

#[inline(always)]
fn count(squares: Bitboard) -> usize {
    squares.len() as usize
}
