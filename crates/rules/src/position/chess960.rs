//! The 960 starts, of which the standard one is number 518.

use super::{Position, Setup};
use crate::{Bitboard, Board, Color, File, Rank, Role, Square};

impl Position {
    /// The number of the standard array among the Chess960 starts.
    pub const STANDARD_ARRAY: u16 = 518;

    /// The start of a standard game.
    pub fn initial() -> Self {
        Self::from_array(Self::STANDARD_ARRAY, false)
    }

    /// The Chess960 start with this number from 0 to 959, in Scharnagl's numbering.
    ///
    /// ```
    /// let position = kibitzer_rules::Position::chess960(0).unwrap();
    /// assert!(position.fen().starts_with("bbqnnrkr/"));
    /// ```
    pub fn chess960(number: u16) -> Option<Self> {
        (number < 960).then(|| Self::from_array(number, true))
    }

    /// This position's number, if it is one of the Chess960 starts.
    ///
    /// ```
    /// assert_eq!(kibitzer_rules::Position::initial().chess960_number(), Some(518));
    /// ```
    pub fn chess960_number(&self) -> Option<u16> {
        let bishops = self.board.pieces(Color::White, Role::Bishop);
        let digit = |squares: Bitboard| Some((bishops & squares).first()?.file() as u16 / 2);
        let last_digits = digit(!Bitboard::DARK)? + 4 * digit(Bitboard::DARK)?;
        (last_digits..960).step_by(16).find(|&number| Self::from_array(number, true).repeats(self))
    }

    fn from_array(number: u16, chess960: bool) -> Self {
        let mut board = Board::EMPTY;
        for (file, role) in File::ALL.into_iter().zip(back_rank(number.into())) {
            for color in Color::ALL {
                board.put(color, role, Square::new(file, Rank::First).relative_to(color));
                board.put(color, Role::Pawn, Square::new(file, Rank::Second).relative_to(color));
            }
        }
        let setup = Setup {
            board,
            turn: Color::White,
            castling_rooks: board.by_role(Role::Rook),
            skipped: None,
            halfmove_clock: 0,
            fullmove_number: 1,
            chess960,
        };
        setup.into_position()
    }
}

/// The number's digits place the light bishop, the dark bishop, the queen and the knights. The king
/// goes between the rooks on what is left.
fn back_rank(number: usize) -> Vec<Role> {
    const KNIGHTS: [(usize, usize); 10] =
        [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
    let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
    let (first_knight, second_knight) = KNIGHTS[number / 96];

    let mut pieces = vec![Role::Rook, Role::King, Role::Rook];
    pieces.insert(first_knight, Role::Knight);
    pieces.insert(second_knight, Role::Knight);
    pieces.insert(number / 16 % 6, Role::Queen);
    pieces.insert(light.min(dark), Role::Bishop);
    pieces.insert(light.max(dark), Role::Bishop);
    pieces
}
