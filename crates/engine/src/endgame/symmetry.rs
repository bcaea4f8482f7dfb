//! The eight ways to mirror and turn the board.

use kibitzer_rules::{File, Rank, Square};

/// The square with this index, from 0 for a1.
#[inline(always)]
pub fn square(index: usize) -> Square {
    Square::new(File::ALL[index & 7], Rank::ALL[index >> 3 & 7])
}

/// Mirrors the files, the ranks, and then the a1-h8 diagonal, each or not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    pub files: bool,
    pub ranks: bool,
    pub diagonal: bool,
}

impl Symmetry {
    pub const DIAGONAL: Self = Self { files: false, ranks: false, diagonal: true };

    /// The one that takes `square` into the triangle a1-d1-d4.
    #[inline(always)]
    pub fn into_triangle(square: Square) -> Self {
        let flips = Self {
            files: square.file() > File::D,
            ranks: square.rank() > Rank::Fourth,
            diagonal: false,
        };
        let near = flips.square(square);
        Self { diagonal: near.rank() as u8 > near.file() as u8, ..flips }
    }

    #[inline(always)]
    pub fn square(self, of: Square) -> Square {
        let index = of.index() ^ (7 * usize::from(self.files) + 56 * usize::from(self.ranks));
        square(if self.diagonal { index >> 3 | index << 3 } else { index })
    }

    #[inline(always)]
    pub fn apply(self, squares: u64) -> u64 {
        self.transpose(self.flip(squares))
    }

    #[inline(always)]
    pub fn undo(self, squares: u64) -> u64 {
        self.flip(self.transpose(squares))
    }

    #[inline(always)]
    fn flip(self, mut squares: u64) -> u64 {
        if self.files {
            squares = swap(squares, 0x5555_5555_5555_5555, 1);
            squares = swap(squares, 0x3333_3333_3333_3333, 2);
            squares = swap(squares, 0x0F0F_0F0F_0F0F_0F0F, 4);
        }
        if self.ranks { squares.swap_bytes() } else { squares }
    }

    #[inline(always)]
    fn transpose(self, mut squares: u64) -> u64 {
        if self.diagonal {
            squares = swap(squares, 0x00AA_00AA_00AA_00AA, 7);
            squares = swap(squares, 0x0000_CCCC_0000_CCCC, 14);
            squares = swap(squares, 0x0000_0000_F0F0_F0F0, 28);
        }
        squares
    }
}

/// Exchanges each bit of `lower` with the one `shift` places above it.
#[inline(always)]
fn swap(bits: u64, lower: u64, shift: u32) -> u64 {
    let differing = (bits ^ bits >> shift) & lower;
    bits ^ differing ^ differing << shift
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_of_squares_is_turned_as_each_of_them_is() {
        for symmetry in (0..64).map(|king| Symmetry::into_triangle(square(king))) {
            for index in 0..64 {
                let turned = 1 << symmetry.square(square(index)).index();
                assert_eq!(
                    [symmetry.apply(1 << index), symmetry.undo(turned)],
                    [turned, 1 << index]
                );
            }
        }
    }
}
