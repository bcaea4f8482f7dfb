//! Pawn structure.

use kibitzer_rules::{Bitboard, Color, File, Position, Rank, Role, Square, attacks};

use super::{Man, men};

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
pub fn front(man: Man) -> Bitboard {
    attacks::king(man.square) & Bitboard::file(man.square.file()) & ahead(man.color, man.square)
}

/// Whether one of `color`'s pawns attacks the square, or could by advancing.
pub fn can_guard(position: &Position, color: Color, square: Square) -> bool {
    (of(position, color) & neighbouring_files(square.file()) & ahead(!color, square)).any()
}

pub fn guards(position: &Position, color: Color, square: Square) -> bool {
    attacks::pawns(color, of(position, color)).contains(square)
}

pub fn is_passed(position: &Position, pawn: Man) -> bool {
    let in_front = Bitboard::file(pawn.square.file()) & ahead(pawn.color, pawn.square);
    pawn.role == Role::Pawn
        && (position.board().by_role(Role::Pawn) & in_front).is_empty()
        && !can_guard(position, !pawn.color, pawn.square)
}

pub fn passed(position: &Position, color: Color) -> impl Iterator<Item = Man> {
    men(position, of(position, color)).filter(|&pawn| is_passed(position, pawn))
}

pub fn is_open(position: &Position, file: File) -> bool {
    (position.board().by_role(Role::Pawn) & Bitboard::file(file)).is_empty()
}

/// Whether only the enemy has a pawn on it.
pub fn is_half_open(position: &Position, color: Color, file: File) -> bool {
    on_file(position, color, file).is_empty() && !is_open(position, file)
}

/// A lasting fault in one side's pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Doubled(File),
    Isolated(Square),
}

impl Flaw {
    /// One that `color` has in `after`, and had not in `before`.
    pub fn arising(before: &Position, after: &Position, color: Color) -> Option<Self> {
        let count = |position, file| on_file(position, color, file).len();
        let is_isolated = |position, file| {
            count(position, file) > 0 && (of(position, color) & neighbouring_files(file)).is_empty()
        };
        let doubled =
            File::ALL.into_iter().find(|&file| count(after, file) == 2 && count(before, file) < 2);
        let isolated = men(after, of(after, color)).find(|&pawn| {
            let file = pawn.square.file();
            is_isolated(after, file) && !is_isolated(before, file) && !is_passed(after, pawn)
        });
        doubled.map(Self::Doubled).or(isolated.map(|pawn| Self::Isolated(pawn.square)))
    }

    pub fn squares(self, position: &Position, color: Color) -> Bitboard {
        match self {
            Self::Doubled(file) => on_file(position, color, file),
            Self::Isolated(square) => square.into(),
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::Doubled(file) => format!("doubled pawns on the {file}-file"),
            Self::Isolated(square) => format!("an isolated pawn on {square}"),
        }
    }

    pub fn symbol(self) -> String {
        match self {
            Self::Doubled(file) => format!("doubled({file})"),
            Self::Isolated(square) => format!("isolated({square})"),
        }
    }
}
