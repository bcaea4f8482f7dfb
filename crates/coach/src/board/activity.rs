//! How well a piece stands.

use kibitzer_rules::{Bitboard, Color, Position, Role, Square, attacks};
use serde::{Deserialize, Serialize};

use super::{CENTRE, PlacedPiece, king, officers, pawns, pieces_on};

/// From this much [`activity`] a piece is active, and up to that much it is passive.
pub const ACTIVE: i32 = 100;
pub const PASSIVE: i32 = 60;
/// A difference in activity that a player would notice.
pub const NOTABLE: i32 = 35;

const OUTPOST_BONUS: i32 = 30;
/// By role: what the squares of a piece on a good post count for.
const GOOD_REACH: [u32; 6] = [1, 7, 9, 9, 17, 1];
/// A bishop is bad with this many of its own pawns on its colour, if two of them are blocked.
const BAD_BISHOP_PAWNS: u32 = 4;
const LIGHT_SQUARES: Bitboard = Bitboard(0x55AA_55AA_55AA_55AA);

/// The colour of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Shade {
    Light,
    Dark,
}

impl Shade {
    pub(crate) fn of(square: Square) -> Self {
        if LIGHT_SQUARES.contains(square) { Self::Light } else { Self::Dark }
    }

    pub(crate) fn squares(self) -> Bitboard {
        if self == Self::Light { LIGHT_SQUARES } else { !LIGHT_SQUARES }
    }
}

pub fn own_half(color: Color) -> Bitboard {
    Bitboard(if color == Color::White { 0xFFFF_FFFF } else { 0xFFFF_FFFF << 32 })
}

/// Of a knight, bishop, rook or queen, in percent of a good post. It counts the squares that no
/// enemy pawn bars, and again those in the enemy's half, in the centre and at the enemy's king.
pub fn activity(position: &Position, piece: PlacedPiece) -> i32 {
    let them = !piece.color;
    let barred = attacks::pawns(them, pawns::of(position, them)) & !officers(position, them);
    let reach = piece.reach(position) & !position.board().by_color(piece.color) & !barred;
    let zones = [reach, own_half(them), CENTRE, king::ring(position, them)];
    let count: u32 = zones.into_iter().map(|zone| (reach & zone).len()).sum();
    let bonus = if is_outpost(position, piece) { OUTPOST_BONUS } else { 0 };
    (100 * count / GOOD_REACH[piece.role as usize]) as i32 + bonus
}

/// A knight or bishop that a pawn guards, on a square that no enemy pawn can ever attack.
pub fn is_outpost(position: &Position, piece: PlacedPiece) -> bool {
    piece.is_minor()
        && (4..=6).contains(&piece.rank())
        && !is_on_rim(piece.square)
        && pawns::guards(position, piece.color, piece.square)
        && !pawns::can_guard(position, !piece.color, piece.square)
}

/// On the a- or h-file.
pub fn is_on_rim(square: Square) -> bool {
    pawns::neighbouring_files(square.file()).len() == 8
}

/// A bishop that stands behind its own pawns, most of which are on its colour and some blocked.
pub fn bad_bishop(position: &Position, color: Color) -> Option<PlacedPiece> {
    let own = pawns::of(position, color);
    pieces_on(position, position.board().pieces(color, Role::Bishop)).find(|&bishop| {
        let alike = own & Shade::of(bishop.square).squares();
        let blocked = pieces_on(position, alike).filter(|&pawn| pawns::is_blocked(position, pawn));
        alike.len() >= BAD_BISHOP_PAWNS
            && 3 * alike.len() >= 2 * own.len()
            && blocked.count() >= 2
            && bishop.rank() <= 3
            && activity(position, bishop) <= PASSIVE
    })
}
