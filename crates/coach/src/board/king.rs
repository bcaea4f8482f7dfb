//! What shelters a king, and what bears on it.

use kibitzer_rules::{Bitboard, CastlingSide, Color, File, Position, Role, Square, attacks};

use super::{PlacedPiece, distance, has_queen, home_rank, officers, pawns, pieces_on};

pub fn ring(position: &Position, color: Color) -> Bitboard {
    attacks::king(position.board().king(color))
}

/// Its own pawns on the three files and two ranks in front of it.
pub fn shelter(position: &Position, color: Color) -> Bitboard {
    let king = position.board().king(color);
    let candidates = pawns::of(position, color) & files_at(king) & pawns::ahead(color, king);
    candidates.into_iter().filter(|&pawn| distance(pawn, king) <= 2).collect()
}

/// The enemy pieces that attack a square next to it.
pub fn besiegers(position: &Position, color: Color) -> Bitboard {
    let enemies = pieces_on(position, officers(position, !color));
    let near = enemies.filter(|piece| (piece.reach(position) & ring(position, color)).any());
    near.map(|piece| piece.square).collect()
}

/// The besiegers, the enemy's knights and queens that have come close, and its rooks and queens
/// on the files at the king that their own pawns have left.
pub fn assailants(position: &Position, color: Color) -> Bitboard {
    let king = position.board().king(color);
    let is_near = |piece: &PlacedPiece| {
        let file = piece.square.file();
        let has_file = files_at(king).contains(piece.square)
            && (pawns::on_file(position, !color, file) & pawns::ahead(!color, piece.square))
                .is_empty();
        matches!(piece.role, Role::Knight | Role::Queen) && distance(piece.square, king) <= 2
            || matches!(piece.role, Role::Rook | Role::Queen) && has_file
    };
    let near = pieces_on(position, officers(position, !color)).filter(is_near);
    besiegers(position, color) | near.map(|piece| piece.square).collect::<Bitboard>()
}

/// Whether the enemy has a queen, and at least two pieces bear on the king.
pub fn is_under_attack(position: &Position, color: Color) -> bool {
    has_queen(position, !color) && assailants(position, color).len() >= 2
}

/// The pieces and open files against it, less the pawns that cover it.
pub fn exposure(position: &Position, color: Color) -> i32 {
    (besiegers(position, color).len() + open_files(position, color)) as i32
        - shelter(position, color).len() as i32
}

pub fn may_castle(position: &Position, color: Color) -> bool {
    CastlingSide::ALL.iter().any(|&side| position.castling_rook(color, side).is_some())
}

/// Whether it stands on the d- or e-file while the enemy has a queen.
pub fn is_in_centre(position: &Position, color: Color) -> bool {
    matches!(position.board().king(color).file(), File::D | File::E) && has_queen(position, !color)
}

/// How many of the three files at it have no pawn of its own.
pub fn open_files(position: &Position, color: Color) -> u32 {
    let files = files_at(position.board().king(color));
    let is_open = |&file: &File| {
        (files & Bitboard::file(file)).any() && pawns::on_file(position, color, file).is_empty()
    };
    File::ALL.into_iter().filter(is_open).count() as u32
}

/// Whether it stands on its first rank, and on the a-, b-, c-, g- or h-file.
pub fn is_tucked_away(position: &Position, color: Color) -> bool {
    let king = position.board().king(color);
    home_rank(color).contains(king) && !(File::D..=File::F).contains(&king.file())
}

/// The squares off its first rank to which a king on that rank could step.
pub fn air(position: &Position, color: Color) -> Bitboard {
    let free = ring(position, color) & !home_rank(color) & !position.board().by_color(color);
    free.into_iter().filter(|&square| position.attackers(square, !color).is_empty()).collect()
}

/// Whether it has no step off its first rank, while the enemy has a rook or queen.
pub fn is_boxed_in(position: &Position, color: Color) -> bool {
    home_rank(color).contains(position.board().king(color))
        && air(position, color).is_empty()
        && heavy_pieces(position, !color).any()
}

pub fn heavy_pieces(position: &Position, color: Color) -> Bitboard {
    position.board().pieces(color, Role::Rook) | position.board().pieces(color, Role::Queen)
}

pub fn files_at(king: Square) -> Bitboard {
    Bitboard::file(king.file()) | pawns::neighbouring_files(king.file())
}
