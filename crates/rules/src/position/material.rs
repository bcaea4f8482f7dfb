//! Whether the material on the board can still give mate.

use super::Position;
use crate::{Bitboard, Color, Role};

impl Position {
    /// Whether `color` could ever mate, even with the opponent's help, by material alone.
    /// [`cannot_mate`](Self::cannot_mate) looks at the position too.
    pub fn has_mating_material(&self, color: Color) -> bool {
        let board = &self.board;
        let (knights, bishops) = (board.by_role(Role::Knight), board.by_role(Role::Bishop));
        let men = board.by_color(color) & !board.by_role(Role::King);

        if men.is_empty() {
            false
        } else if men == men & knights && !men.has_several() {
            // The king must be hemmed in by its own piece, and a queen could always take the knight.
            let hemmers = board.by_color(!color) & !board.by_role(Role::King);
            (hemmers & !board.by_role(Role::Queen)).any()
        } else if men == men & bishops {
            // A rook or a queen beside the king could always block the check.
            let both_colours =
                (bishops & Bitboard::DARK).any() && (bishops & !Bitboard::DARK).any();
            both_colours || (knights | board.by_role(Role::Pawn)).any()
        } else {
            true
        }
    }

    /// Whether neither side can mate: bare kings, one knight, or only bishops on one colour.
    #[inline]
    pub fn is_insufficient_material(&self) -> bool {
        (self.board.by_role(Role::Pawn) | self.board.straight_sliders()).is_empty()
            && !self.has_mating_material(Color::White)
            && !self.has_mating_material(Color::Black)
    }
}
