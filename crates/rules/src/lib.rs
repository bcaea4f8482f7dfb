//! The rules of chess and Chess960: positions, legal moves, notation, games, and why a move is
//! illegal. The authority is the FIDE Laws of Chess (2023).
//!
//! ```
//! use kibitzer_rules::Game;
//!
//! let mut game = Game::default();
//! for text in ["d4", "e6", "c4", "Bb4+", "Nc3", "Nf6"] {
//!     game.play(text)?;
//! }
//! let refusal = game.play("Ne4").unwrap_err();
//! assert_eq!(refusal.message, "Your knight on c3 is pinned to your king by the bishop on b4.");
//! # Ok::<(), kibitzer_rules::Refusal>(())
//! ```
//!
//! | For | Start at |
//! | --- | --- |
//! | Playing by the Laws, with offers, a clock and an outcome | [`Game`] |
//! | Legal moves, SAN and UCI | [`Position`] |
//! | Moves in Spanish, German or figurines | [`Letters`] |
//! | Reading a FEN | [`Start`] |
//! | Reading and writing PGN | [`pgn`] |
//! | The name of an opening | [`Openings`] |
//! | An engine's inner loops | [`attacks`] and [`cpu`] |
//!
//! The crate opens no file and reads no clock, so it compiles to WebAssembly unchanged. Its
//! sentences come from the catalogue in `kibitzer-locales`.
#![deny(missing_docs)]

mod board;
mod game;
mod messages;
mod moves;
mod notation;
mod openings;
mod perft;
pub mod pgn;
mod position;
mod refusal;

pub use board::{
    Bitboard, Board, ByColor, Color, File, ParseSquareError, Piece, Rank, Role, Square, Squares,
    attacks, cpu,
};
pub use game::{Game, GameResult, Outcome, PlayedMove, Reason, SavedGame, State, TimeControl};
pub use messages::quoted;
pub use moves::{CastlingSide, Move, MoveList};
pub use notation::{FenError, FenField, Letters, Notation, Start, shown, split_moves};
pub use openings::{BookEntry, Opening, Openings, opening_name};
pub use perft::perft;
pub use position::{CastlingObstacles, Position};
pub use refusal::{Refusal, RefusalCode};
