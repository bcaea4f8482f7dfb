//! The board's vocabulary and geometry. Nothing here knows whose turn it is.

pub mod attacks;
mod bitboard;
pub mod cpu;
mod piece;
mod placement;
mod rays;
mod square;

pub use bitboard::{Bitboard, Squares};
pub use piece::{ByColor, Color, Piece, Role};
pub use placement::Board;
pub use square::{File, ParseSquareError, Rank, Square};
