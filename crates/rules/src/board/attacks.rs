//! The squares that pieces attack, and the lines between squares. All tables are built at compile
//! time.

use super::cpu::{Cpu, Portable};
use super::rays::{BISHOP_STEPS, ROOK_STEPS, Step, slide, slide_table};
use super::{Bitboard, Color, File, Piece, Role, Square};

const KING_STEPS: [Step; 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
const KNIGHT_STEPS: [Step; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// For two squares in line: the whole line through them, or only the squares between them.
const fn pair_table(whole_line: bool) -> [[u64; 64]; 64] {
    let mut table = [[0; 64]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (from, (right, up)) = (index / 8, KING_STEPS[index % 8]);
        let mut ray = slide(from, &[(right, up)], 0);
        while ray != 0 {
            let to = ray.trailing_zeros() as usize;
            table[from][to] = if whole_line {
                slide(from, &[(right, up), (-right, -up)], 0) | 1 << from
            } else {
                slide(from, &[(right, up)], 1 << to) ^ 1 << to
            };
            ray &= ray - 1;
        }
        index += 1;
    }
    table
}

static PAWN: [[u64; 64]; 2] =
    [slide_table(&[(-1, 1), (1, 1)], !0), slide_table(&[(-1, -1), (1, -1)], !0)];
static KNIGHT: [u64; 64] = slide_table(&KNIGHT_STEPS, !0);
static KING: [u64; 64] = slide_table(&KING_STEPS, !0);
static BISHOP_RAYS: [u64; 64] = slide_table(&BISHOP_STEPS, 0);
static ROOK_RAYS: [u64; 64] = slide_table(&ROOK_STEPS, 0);
static BETWEEN: [[u64; 64]; 64] = pair_table(false);
static LINE: [[u64; 64]; 64] = pair_table(true);

/// The squares from which each kind of move can reach a square next to the king.
#[derive(Clone, Copy)]
pub(crate) struct ZoneReach {
    pub by_knight: Bitboard,
    pub by_diagonal: Bitboard,
    pub by_straight: Bitboard,
}

static KING_ZONE_REACH: [ZoneReach; 64] = {
    let nowhere = Bitboard::EMPTY;
    let mut table =
        [ZoneReach { by_knight: nowhere, by_diagonal: nowhere, by_straight: nowhere }; 64];
    let mut index = 0;
    while index < 64 * 64 {
        let (king, neighbour) = (index / 64, index % 64);
        if KING[king] >> neighbour & 1 != 0 {
            table[king].by_knight.0 |= KNIGHT[neighbour];
            table[king].by_diagonal.0 |= BISHOP_RAYS[neighbour];
            table[king].by_straight.0 |= ROOK_RAYS[neighbour];
        }
        index += 1;
    }
    table
};

#[inline]
pub(crate) fn reaching_king_zone(king: Square) -> &'static ZoneReach {
    &KING_ZONE_REACH[king.index()]
}

/// What a pawn of `color` attacks.
#[inline]
pub fn pawn(color: Color, square: Square) -> Bitboard {
    Bitboard(PAWN[color as usize][square.index()])
}

/// What a set of `color`'s pawns attacks.
#[inline]
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns & !Bitboard::file(File::A)).shift(color.forward() - 1)
        | (pawns & !Bitboard::file(File::H)).shift(color.forward() + 1)
}

/// What a knight attacks.
#[inline]
pub fn knight(square: Square) -> Bitboard {
    Bitboard(KNIGHT[square.index()])
}

/// What a king attacks.
#[inline]
pub fn king(square: Square) -> Bitboard {
    Bitboard(KING[square.index()])
}

/// What a bishop attacks on an empty board.
#[inline]
pub fn bishop_rays(square: Square) -> Bitboard {
    Bitboard(BISHOP_RAYS[square.index()])
}

/// What a rook attacks on an empty board.
#[inline]
pub fn rook_rays(square: Square) -> Bitboard {
    Bitboard(ROOK_RAYS[square.index()])
}

/// What `piece` attacks from `square`, given the occupied squares.
#[inline]
pub fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.color, square),
        Role::Knight => knight(square),
        Role::Bishop => Portable.bishop(square, occupied),
        Role::Rook => Portable.rook(square, occupied),
        Role::Queen => Portable.bishop(square, occupied) | Portable.rook(square, occupied),
        Role::King => king(square),
    }
}

/// The squares strictly between two squares in line; none if they are not in line.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a.index()][b.index()])
}

/// The whole rank, file or diagonal through two squares; none if they are not in line.
#[inline]
pub fn line(a: Square, b: Square) -> Bitboard {
    Bitboard(LINE[a.index()][b.index()])
}
