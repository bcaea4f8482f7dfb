//! Tables from outside the engine, and the rule that bounds their wins.

use std::fmt;

use kibitzer_rules::Position;

use crate::ExactResult;

/// Endgame tables from outside the engine, such as [`Syzygy`](crate::Syzygy). They are never asked
/// about a position with a right to castle.
pub trait Tablebase: Send + Sync + fmt::Debug {
    /// The most men, with the kings, in any of its tables.
    fn max_men(&self) -> u32;

    /// The result for the side to move, if the fifty moves start now.
    fn result(&self, position: &Position) -> Option<ExactResult>;

    /// In a position that is not drawn, the half-moves until a capture, a pawn move or mate (DTZ).
    fn distance_to_zeroing(&self, position: &Position) -> Option<u32>;
}

/// The half-move clock that draws: fifty moves, or seventy-five if the game has gone on past them.
pub(crate) fn drawn_halfmove_clock(position: &Position) -> u32 {
    [100, 150].into_iter().find(|&plies| position.halfmove_clock() < plies).unwrap_or(u32::MAX)
}
