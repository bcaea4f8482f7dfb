//! The moves that stay in a table. Each can be taken back, so they serve in both directions.

use arrayvec::ArrayVec;
use kibitzer_rules::{Bitboard, ByColor, Color, Square, attacks};

use super::exits::squares;
use super::key::{Key, Layout, Man, Men};
use crate::endgame::symmetry::Symmetry;
use crate::geometry::beside;

pub struct Moves {
    layout: Layout,
    men: Men,
    pawns: Bitboard,
    /// For each place of the white king.
    king_moves: Vec<KingMoves>,
}

#[derive(Default)]
struct KingMoves {
    /// Those that change only the king's part of a word, which is what is given.
    plain: ArrayVec<usize, 8>,
    /// Those after which the board is turned.
    turning: ArrayVec<(Square, Symmetry), 12>,
}

impl KingMoves {
    fn new(layout: Layout, from: Square) -> Self {
        let mut moves = Self::default();
        for to in attacks::king(from) {
            let symmetry =
                if layout.has_pawns { Symmetry::default() } else { Symmetry::into_triangle(to) };
            if symmetry == Symmetry::default() {
                moves.plain.push(layout.word(symmetry, to, |_| Square::A1));
            } else {
                moves.turning.push((to, symmetry));
            }
            // With the king on the diagonal, a table holds both mirror images.
            if !layout.has_pawns && is_on_diagonal(symmetry.square(to)) {
                moves.turning.push((to, Symmetry { diagonal: true, ..symmetry }));
            }
        }
        moves
    }
}

impl Moves {
    pub fn new(key: &Key) -> Self {
        let layout = key.layout();
        let kings = (0..layout.kings()).map(|place| layout.king(place * layout.placings()));
        Self {
            layout,
            men: key.men.clone(),
            pawns: squares(&key.men[layout.pieces..], |_| true),
            king_moves: kings.map(|king| KingMoves::new(layout, king)).collect(),
        }
    }

    /// The men of a word, or `None` if two share a square.
    pub fn men(&self, word: usize) -> Option<Men> {
        let mut men = self.men.clone();
        for (index, man) in men[..self.layout.pieces].iter_mut().enumerate() {
            man.square = self.layout.piece(word, index);
        }
        (squares(&men, |_| true).len() as usize == men.len()).then_some(men)
    }

    #[inline(never)]
    pub fn mark_all(&self, color: Color, reached: &[(u32, u64)], marks: &mut [u64]) {
        for &(word, kings) in reached {
            self.mark_neighbours(color, word as usize, kings, marks);
        }
    }

    /// Adds to `marks` the positions that differ from `kings` of `word` by a move of `color`.
    #[inline(always)]
    pub fn mark_neighbours(&self, color: Color, word: usize, kings: u64, marks: &mut [u64]) {
        if color == Color::Black {
            marks[word] |= king_steps(kings);
        } else {
            let (moves, placing) = self.king_moves(word);
            moves.plain.iter().for_each(|next| marks[next | placing] |= kings);
            for &(to, symmetry) in &moves.turning {
                marks[self.turned(word, to, symmetry)] |= symmetry.apply(kings);
            }
        }
        self.piece_moves(color, word, |next, path| {
            marks[next] |= kings & !path;
            true
        });
    }

    /// Those of `kings` of `word` from which no move of `color` reaches one of `escapes`.
    #[inline(always)]
    pub fn without_escape(
        &self,
        color: Color,
        word: usize,
        mut kings: u64,
        escapes: &[u64],
    ) -> u64 {
        if color == Color::Black {
            kings &= !king_steps(escapes[word]);
        }
        if kings != 0 {
            self.piece_moves(color, word, |next, path| {
                kings &= !escapes[next] | path;
                kings != 0
            });
        }
        if color == Color::White && kings != 0 {
            let (moves, placing) = self.king_moves(word);
            moves.plain.iter().for_each(|next| kings &= !escapes[next | placing]);
            for &(to, symmetry) in
                moves.turning.iter().take(if kings == 0 { 0 } else { usize::MAX })
            {
                kings &= !symmetry.undo(escapes[self.turned(word, to, symmetry)]);
            }
        }
        kings
    }

    /// Hands on each move's word, and the squares that it passes, for as long as `each` says.
    #[inline(always)]
    fn piece_moves(&self, color: Color, word: usize, mut each: impl FnMut(usize, u64) -> bool) {
        let layout = self.layout;
        let pieces = (0..layout.pieces).map(|index| layout.piece(word, index));
        let occupied = pieces.fold(self.pawns | layout.king(word), |all, square| all | square);
        for (index, man) in self.men[..layout.pieces].iter().enumerate() {
            if man.piece.color != color {
                continue;
            }
            let (from, others) = (layout.piece(word, index), word & !(63 << (6 * index)));
            for to in attacks::of(man.piece, from, occupied) & !occupied {
                if !each(others | to.index() << (6 * index), attacks::between(from, to).0) {
                    return;
                }
            }
        }
    }

    #[inline(always)]
    fn king_moves(&self, word: usize) -> (&KingMoves, usize) {
        (&self.king_moves[word >> (6 * self.layout.pieces)], word & (self.layout.placings() - 1))
    }

    #[inline(always)]
    fn turned(&self, word: usize, king: Square, symmetry: Symmetry) -> usize {
        self.layout.word(symmetry, king, |index| self.layout.piece(word, index))
    }
}

/// For each side to move, the squares of the black king that make a legal position.
#[inline(always)]
pub fn legal_kings(men: &[Man], white_king: Square) -> ByColor<u64> {
    let others = squares(men, |_| true);
    let occupied = others | white_king;
    let free = if others == occupied { 0 } else { !(occupied | attacks::king(white_king)).0 };
    let mut legal = ByColor { white: free, black: free };
    for &Man { piece, square } in men {
        let attacked = attacks::of(piece, square, occupied);
        if piece.color == Color::White {
            legal.white &= !attacked.0;
        } else if attacked.contains(white_king) {
            legal.black &= attacks::between(square, white_king).0;
        }
    }
    legal
}

#[inline(always)]
fn king_steps(kings: u64) -> u64 {
    let sideways = beside(Bitboard(kings)).0;
    sideways | (sideways | kings) << 8 | (sideways | kings) >> 8
}

#[inline(always)]
fn is_on_diagonal(square: Square) -> bool {
    Symmetry::DIAGONAL.square(square) == square
}
