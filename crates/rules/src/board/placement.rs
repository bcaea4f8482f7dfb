//! Where the pieces stand.

use super::{Bitboard, Color, Piece, Role, Square, attacks};
use crate::cpu::Cpu;

/// The pieces on their squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
    roles: [Option<Role>; 64],
}

impl Board {
    pub(crate) const EMPTY: Self =
        Self { by_role: [Bitboard::EMPTY; 6], by_color: [Bitboard::EMPTY; 2], roles: [None; 64] };

    /// The squares with a piece.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// One side's pieces.
    #[inline]
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    /// Both sides' pieces of one kind.
    #[inline]
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    /// One side's pieces of one kind.
    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// The kind of piece on a square.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let is_white = self.by_color(Color::White).contains(square);
        let color = if is_white { Color::White } else { Color::Black };
        self.role_at(square).map(|role| Piece { role, color })
    }

    /// Every piece with its square, from a1 to h8.
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Where a side's king stands. It means nothing on a board without that king.
    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_low_bits(self.pieces(color, Role::King).0.trailing_zeros() as u8)
    }

    /// The sum of a side's [`Role::points`].
    pub fn points(&self, color: Color) -> u32 {
        Role::ALL.map(|role| self.pieces(color, role).len() * u32::from(role.points())).iter().sum()
    }

    /// The pieces of `by` that attack `square` when only `occupied` stands in their way. A pinned
    /// piece attacks all the same.
    #[inline(always)]
    pub fn attackers(
        &self,
        cpu: impl Cpu,
        square: Square,
        by: Color,
        occupied: Bitboard,
    ) -> Bitboard {
        let attackers = attacks::pawn(!by, square) & self.by_role(Role::Pawn)
            | attacks::knight(square) & self.by_role(Role::Knight)
            | attacks::king(square) & self.by_role(Role::King)
            | cpu.bishop(square, occupied) & self.diagonal_sliders()
            | cpu.rook(square, occupied) & self.straight_sliders();
        attackers & self.by_color(by)
    }

    #[inline]
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    #[inline]
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// Puts a piece on an empty square.
    #[inline]
    pub(crate) fn put(&mut self, color: Color, role: Role, square: Square) {
        self.by_role[role as usize] ^= square;
        self.by_color[color as usize] ^= square;
        self.roles[square.index()] = Some(role);
    }

    /// Moves the piece on `from` to an empty square.
    #[inline]
    pub(crate) fn slide(&mut self, color: Color, role: Role, from: Square, to: Square) {
        let both = Bitboard::from(from) | to;
        self.by_role[role as usize] ^= both;
        self.by_color[color as usize] ^= both;
        self.roles[from.index()] = None;
        self.roles[to.index()] = Some(role);
    }

    /// Takes away the piece that stands on `square`.
    #[inline]
    pub(crate) fn take(&mut self, color: Color, role: Role, square: Square) {
        self.by_role[role as usize] ^= square;
        self.by_color[color as usize] ^= square;
        self.roles[square.index()] = None;
    }
}
