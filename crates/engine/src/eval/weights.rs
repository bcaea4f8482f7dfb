//! Every evaluation weight, in centipawns.
//!
//! A piece's square is worth a bonus for its file plus one for its rank, both from its own side's
//! view; [`super::placement`] spreads them into tables.

use super::Tapered;

const fn t(middlegame: i32, endgame: i32) -> Tapered {
    Tapered { middlegame, endgame }
}

/// Pawn, knight, bishop, rook, queen, king.
pub const MATERIAL: [Tapered; 6] =
    [t(90, 115), t(320, 305), t(330, 325), t(480, 530), t(950, 970), t(0, 0)];

/// How much each role counts towards the middlegame.
pub const PHASE: [i32; 6] = [0, 1, 1, 2, 4, 0];
/// The sum of [`PHASE`] at the start.
pub const OPENING_PHASE: i32 = 24;

/// Files a to h.
#[rustfmt::skip]
pub const BY_FILE: [[Tapered; 8]; 6] = [
    [t(-4, 2), t(-2, 1), t(0, 0), t(2, -2), t(2, -2), t(0, 0), t(0, 1), t(-4, 2)],
    [t(-26, -20), t(-8, -9), t(5, 3), t(9, 9), t(9, 9), t(5, 3), t(-8, -9), t(-26, -20)],
    [t(-9, -8), t(2, -2), t(3, 2), t(4, 5), t(4, 5), t(3, 2), t(2, -2), t(-9, -8)],
    [t(-4, 0), t(-4, 0), t(2, 0), t(8, 0), t(8, 0), t(4, 0), t(-5, 0), t(-4, 0)],
    [t(-6, -10), t(-2, -4), t(1, 3), t(2, 7), t(2, 7), t(0, 3), t(-3, -4), t(-6, -10)],
    [t(22, -26), t(40, -9), t(32, 5), t(-16, 13), t(-8, 13), t(-12, 5), t(48, -9), t(26, -26)],
];

/// Ranks 1 to 8.
#[rustfmt::skip]
pub const BY_RANK: [[Tapered; 8]; 6] = [
    [t(0, 0), t(0, -8), t(-1, -6), t(-2, 2), t(3, 16), t(18, 44), t(55, 95), t(0, 0)],
    [t(-17, -18), t(-5, -8), t(6, 2), t(9, 9), t(12, 10), t(11, 4), t(-2, -7), t(-30, -18)],
    [t(-16, -8), t(3, -2), t(6, 2), t(9, 5), t(6, 5), t(3, 2), t(-4, -2), t(-12, -8)],
    [t(2, 0), t(-6, -1), t(-6, 0), t(-4, 2), t(0, 4), t(4, 5), t(17, 13), t(6, 6)],
    [t(3, -12), t(3, -6), t(0, 0), t(-3, 6), t(-4, 8), t(-4, 8), t(-3, 6), t(-5, 0)],
    [t(8, -28), t(-18, -9), t(-42, 4), t(-62, 13), t(-74, 16), t(-80, 13), t(-80, -2), t(-80, -24)],
];

/// A d- or e-pawn in the middlegame, by rank: it belongs in the centre, out of the bishops' way.
pub const CENTRE_PAWN: [i32; 8] = [0, -14, 4, 28, 24, 8, 0, 0];
/// A c-pawn on the fourth rank fights for the centre too.
pub const FLANKING_PAWN: i32 = 12;
/// An f-, g- or h-pawn that has not left the king's likely shelter.
pub const SHELTER_PAWN: i32 = 9;
/// A d- or e-pawn at home behind its own piece, which shuts a bishop in.
pub const BLOCKED_CENTRE_PAWN: i32 = -30;
/// Each right to castle. Both together are well below what castling gains, or the king would stay.
pub const CASTLING_RIGHT: i32 = 8;

pub const BISHOP_PAIR: Tapered = t(25, 45);

/// Against a king without pawns: for each step that it stands from the centre, and for each step
/// that the kings are closer. Without these, a shallow search never finds the mate.
pub const CORNERED_KING: i32 = 14;
pub const APPROACHING_KING: i32 = 12;
/// The lead in material from which the king is hunted.
pub const HUNTING_LEAD: i32 = 400;
/// Without pawns, a smaller lead than [`HUNTING_LEAD`] seldom wins, and is divided by this.
pub const PAWNLESS_DIVISOR: i32 = 8;
