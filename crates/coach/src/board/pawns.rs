//! Pawn structure.

use kibitzer_rules::{Bitboard, Color, File, Position, Rank, Role, Square, attacks};
use serde::{Deserialize, Serialize};

use super::{PlacedPiece, pieces_on};

pub fn of(position: &Position, color: Color) -> Bitboard {
    position.board().pieces(color, Role::Pawn)
}

pub fn on_file(position: &Position, color: Color, file: File) -> Bitboard {
    of(position, color) & Bitboard::file(file)
}

pub fn neighbouring_files(file: File) -> Bitboard {
    let beside = File::ALL.into_iter().filter(|&other| (other as u8).abs_diff(file as u8) == 1);
    beside.fold(Bitboard::EMPTY, |files, other| files | Bitboard::file(other))
}

/// The ranks in front of a square, as `color` looks.
pub fn ahead(color: Color, square: Square) -> Bitboard {
    let is_ahead = |rank: &Rank| rank.relative_to(color) > square.rank().relative_to(color);
    let ranks = Rank::ALL.into_iter().filter(is_ahead);
    ranks.fold(Bitboard::EMPTY, |ranks, rank| ranks | Bitboard::rank(rank))
}

/// The square directly in front.
pub fn front(piece: PlacedPiece) -> Bitboard {
    attacks::king(piece.square)
        & Bitboard::file(piece.square.file())
        & ahead(piece.color, piece.square)
}

/// Whether one of `color`'s pawns attacks the square, or could by advancing.
pub fn can_guard(position: &Position, color: Color, square: Square) -> bool {
    (of(position, color) & neighbouring_files(square.file()) & ahead(!color, square)).any()
}

pub fn guards(position: &Position, color: Color, square: Square) -> bool {
    attacks::pawns(color, of(position, color)).contains(square)
}

pub fn is_passed(position: &Position, pawn: PlacedPiece) -> bool {
    let in_front = Bitboard::file(pawn.square.file()) & ahead(pawn.color, pawn.square);
    pawn.role == Role::Pawn
        && (position.board().by_role(Role::Pawn) & in_front).is_empty()
        && !can_guard(position, !pawn.color, pawn.square)
}

pub fn passed(position: &Position, color: Color) -> impl Iterator<Item = PlacedPiece> {
    pieces_on(position, of(position, color)).filter(|&pawn| is_passed(position, pawn))
}

pub fn is_open(position: &Position, file: File) -> bool {
    (position.board().by_role(Role::Pawn) & Bitboard::file(file)).is_empty()
}

/// Whether only the enemy has a pawn on it.
pub fn is_half_open(position: &Position, color: Color, file: File) -> bool {
    on_file(position, color, file).is_empty() && !is_open(position, file)
}

/// A lasting defect in one side's pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Flaw {
    Doubled { file: File },
    Isolated { square: Square },
}

impl Flaw {
    /// One that `color` has in `after`, and had not in `before`.
    pub(crate) fn arising(before: &Position, after: &Position, color: Color) -> Option<Self> {
        let count = |position, file| on_file(position, color, file).len();
        let is_isolated = |position, file| {
            count(position, file) > 0 && (of(position, color) & neighbouring_files(file)).is_empty()
        };
        let doubled =
            File::ALL.into_iter().find(|&file| count(after, file) == 2 && count(before, file) < 2);
        let isolated = pieces_on(after, of(after, color)).find(|&pawn| {
            let file = pawn.square.file();
            is_isolated(after, file) && !is_isolated(before, file) && !is_passed(after, pawn)
        });
        let isolated = isolated.map(|pawn| Self::Isolated { square: pawn.square });
        doubled.map(|file| Self::Doubled { file }).or(isolated)
    }

    pub(crate) fn squares(self, position: &Position, color: Color) -> Bitboard {
        match self {
            Self::Doubled { file } => on_file(position, color, file),
            Self::Isolated { square } => square.into(),
        }
    }
}
