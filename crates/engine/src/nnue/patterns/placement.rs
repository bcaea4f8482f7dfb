//! The board that patterns are found on.

use kibitzer_rules::{Bitboard, Board, Color, Role, Square};

/// A board as bitboards alone, which the trainer can keep in little memory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    /// In the order of [`Role::ALL`].
    pub by_role: [Bitboard; 6],
    /// White's pieces, and Black's.
    pub by_color: [Bitboard; 2],
}

impl From<&Board> for Placement {
    #[inline(always)]
    fn from(board: &Board) -> Self {
        let by_role = Role::ALL.map(|role| board.by_role(role));
        Self { by_role, by_color: Color::ALL.map(|color| board.by_color(color)) }
    }
}

impl Placement {
    #[inline(always)]
    pub(super) fn side(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    #[inline(always)]
    pub(super) fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.by_role[role as usize]
    }

    /// Without the king and the pawns.
    #[inline(always)]
    pub(super) fn officers(&self, color: Color) -> Bitboard {
        self.side(color) & !(self.by_role[Role::Pawn as usize] | self.by_role[Role::King as usize])
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    #[inline(always)]
    pub(super) fn king(&self, color: Color) -> Square {
        self.pieces(color, Role::King).first().unwrap_or(Square::A1)
    }

    #[inline(always)]
    pub(super) fn role_index(&self, square: Square) -> usize {
        let [_, knights, bishops, rooks, queens, kings] = self.by_role;
        let bit = |squares: Bitboard| usize::from(squares.contains(square));
        bit(knights | rooks | kings) | bit(bishops | rooks) << 1 | bit(queens | kings) << 2
    }
}
