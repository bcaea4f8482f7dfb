//! Shapes on the board, from one side's view.

use kibitzer_rules::{Bitboard, Color, File, Rank, Square};

/// d4, e4, d5 and e5.
pub const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);

/// The ranks `from..=to`, counted from 1 on `color`'s side.
#[inline(always)]
pub const fn ranks(color: Color, from: u32, to: u32) -> Bitboard {
    let white = u64::MAX << (8 * (from - 1)) & u64::MAX >> (64 - 8 * to);
    Bitboard(if matches!(color, Color::White) { white } else { white.swap_bytes() })
}

/// Each square, one step forward.
#[inline(always)]
pub fn step(color: Color, squares: Bitboard) -> Bitboard {
    Bitboard(if color == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

/// The squares, and all in front of them.
#[inline(always)]
pub fn fill(color: Color, Bitboard(mut squares): Bitboard) -> Bitboard {
    for distance in [8, 16, 32] {
        squares |= if color == Color::White { squares << distance } else { squares >> distance };
    }
    Bitboard(squares)
}

/// All squares in front of these.
#[inline(always)]
pub fn ahead(color: Color, squares: Bitboard) -> Bitboard {
    fill(color, step(color, squares))
}

/// The whole files that these squares are on.
#[inline(always)]
pub fn files(squares: Bitboard) -> Bitboard {
    fill(Color::White, squares) | fill(Color::Black, squares)
}

#[inline(always)]
pub fn left(squares: Bitboard) -> Bitboard {
    Bitboard((squares & !Bitboard::file(File::A)).0 >> 1)
}

#[inline(always)]
pub fn right(squares: Bitboard) -> Bitboard {
    Bitboard((squares & !Bitboard::file(File::H)).0 << 1)
}

#[inline(always)]
pub fn beside(squares: Bitboard) -> Bitboard {
    left(squares) | right(squares)
}

/// The squares of the same colour as this one.
#[inline(always)]
pub fn same_color_squares(square: Square) -> Bitboard {
    if Bitboard::DARK.contains(square) { Bitboard::DARK } else { !Bitboard::DARK }
}

/// 0 on `color`'s first rank, up to 7.
#[inline(always)]
pub fn rank_of(color: Color, square: Square) -> usize {
    square.relative_to(color).rank() as usize
}

/// 0 for the a- and h-files, up to 3.
#[inline(always)]
pub fn from_edge(file: File) -> usize {
    (file as usize).min(7 - file as usize)
}

/// In king's steps.
#[inline(always)]
pub fn distance(a: Square, b: Square) -> usize {
    let apart = |a: u8, b: u8| usize::from(a.abs_diff(b));
    apart(a.file() as u8, b.file() as u8).max(apart(a.rank() as u8, b.rank() as u8))
}

/// Of these squares, the one nearest to `color`'s first rank.
#[inline(always)]
pub fn rearmost(color: Color, squares: Bitboard) -> Option<Square> {
    if color == Color::White { squares.first() } else { squares.last() }
}

#[inline(always)]
pub fn promotion_square(color: Color, pawn: Square) -> Square {
    Square::new(pawn.file(), Rank::Eighth.relative_to(color))
}

/// A square's place in a table of 32, whose right half mirrors its left.
#[inline(always)]
pub fn mirrored(color: Color, square: Square) -> usize {
    4 * rank_of(color, square) + from_edge(square.file())
}
