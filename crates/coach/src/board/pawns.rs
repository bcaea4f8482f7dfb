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

/// Whether an enemy pawn stands directly in front of it.
pub fn is_blocked(position: &Position, pawn: PlacedPiece) -> bool {
    (front(pawn) & of(position, !pawn.color)).any()
}

pub fn is_isolated(position: &Position, pawn: PlacedPiece) -> bool {
    (of(position, pawn.color) & neighbouring_files(pawn.square.file())).is_empty()
}

/// Whether its neighbours have all gone past it, and an enemy pawn guards the square in front of it
/// on a file that is open to the enemy.
pub fn is_backward(position: &Position, pawn: PlacedPiece) -> bool {
    let neighbours = of(position, pawn.color) & neighbouring_files(pawn.square.file());
    neighbours.any()
        && (neighbours & !ahead(pawn.color, pawn.square)).is_empty()
        && front(pawn).into_iter().any(|square| guards(position, !pawn.color, square))
        && is_half_open(position, !pawn.color, pawn.square.file())
}

/// The enemy pawns that it could take.
pub fn contacts(position: &Position, pawn: PlacedPiece) -> impl Iterator<Item = PlacedPiece> {
    pieces_on(position, pawn.reach(position) & of(position, !pawn.color))
}

/// The a- to d-files or the e- to h-files, whichever hold the square.
pub fn flank(square: Square) -> Bitboard {
    let queenside = Bitboard(0x0F0F_0F0F_0F0F_0F0F);
    if queenside.contains(square) { queenside } else { !queenside }
}

/// `color`'s pawns on those squares, less the other side's.
pub fn surplus(position: &Position, color: Color, squares: Bitboard) -> i32 {
    (of(position, color) & squares).len() as i32 - (of(position, !color) & squares).len() as i32
}

/// Whether `color` has the half-open c-file against a pawn chain that the d-pawns fix, a rook to use
/// it, and fewer pawns than the enemy on the queenside.
pub fn has_minority_attack(position: &Position, color: Color) -> bool {
    let has = |color, file, rank: Rank| {
        of(position, color).contains(Square::new(file, rank.relative_to(color)))
    };
    has(color, File::D, Rank::Fourth)
        && has(!color, File::D, Rank::Fourth)
        && has(!color, File::C, Rank::Third)
        && on_file(position, color, File::C).is_empty()
        && position.board().pieces(color, Role::Rook).any()
        && on_file(position, color, File::B).any()
        && on_file(position, !color, File::E).is_empty()
        && surplus(position, color, flank(Square::new(File::A, Rank::First))) < 0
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
    Backward { square: Square },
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
        let backward = pieces_on(after, of(after, color) & of(before, color))
            .find(|&pawn| is_backward(after, pawn) && !is_backward(before, pawn))
            .map(|pawn| Self::Backward { square: pawn.square });
        doubled.map(|file| Self::Doubled { file }).or(isolated).or(backward)
    }

    pub(crate) fn squares(self, position: &Position, color: Color) -> Bitboard {
        match self {
            Self::Doubled { file } => on_file(position, color, file),
            Self::Isolated { square } | Self::Backward { square } => square.into(),
        }
    }
}
