//! Endings in which the other terms mislead: those that are hard to win, and mating a bare king.

use kibitzer_rules::{Bitboard, Board, Color, File, Role, Square};

use super::weights::FULL_SCALE;
use super::weights::endings as w;
use crate::geometry::{ahead, distance, from_edge, promotion_square, same_color_squares};

/// How much of `leader`'s endgame lead is real, out of [`FULL_SCALE`].
#[inline(always)]
pub fn scale(board: &Board, leader: Color) -> i32 {
    let pawns = board.pieces(leader, Role::Pawn);
    let (ours, theirs) = (piece_points(board, leader), piece_points(board, !leader));
    if pawns.is_empty() {
        let has_only_knights = ours == 3 * board.pieces(leader, Role::Knight).len();
        return match ours {
            ..=3 => 0,
            6 if has_only_knights => w::TWO_KNIGHTS,
            _ if ours <= theirs + 3 => w::PAWNLESS,
            _ => FULL_SCALE,
        };
    }
    if ours <= 3 && theirs == 0 && is_cornered_rook_pawn(board, leader) {
        return 0;
    }

    let (bishops, count) = (board.by_role(Role::Bishop), pawns.len() as i32);
    let are_opposite = bishops.len() == 2
        && (bishops & Bitboard::DARK).len() == 1
        && (bishops & board.by_color(leader)).len() == 1;
    let [base, for_each_pawn] = match (are_opposite, ours + theirs) {
        (true, 6) => w::BISHOPS_ALONE,
        (true, _) => w::OPPOSITE_BISHOPS,
        _ if ours > theirs + 3 || ours + theirs == 0 => return FULL_SCALE,
        _ if is_on_one_wing(board.by_role(Role::Pawn)) => w::ONE_WING,
        _ => w::BOTH_WINGS,
    };
    (base + for_each_pawn * count).min(FULL_SCALE)
}

/// What `winner` gains against a bare king by driving it to where it can be mated.
#[inline(always)]
pub fn mop_up(board: &Board, winner: Color) -> i32 {
    if board.by_color(!winner).has_several() || piece_points(board, winner) < 5 {
        return 0;
    }
    let (king, bare_king) = (board.king(winner), board.king(!winner));
    let (file, rank) = (bare_king.file() as i32, bare_king.rank() as i32);
    let apart = (king.file() as i32 - file).abs() + (king.rank() as i32 - rank).abs();
    let bishops = board.pieces(winner, Role::Bishop);
    let cornering = if piece_points(board, winner) == 6 && bishops.len() == 1 {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let is_dark = (bishops & Bitboard::DARK).any();
        w::RIGHT_CORNER * if is_dark { (file + rank - 7).abs() } else { (file - rank).abs() }
    } else {
        w::CORNERED_KING * (6 - from_edge(bare_king.file()) as i32 - rank.min(7 - rank))
    };
    w::BARE_KING + cornering - w::DISTANT_KING * apart
}

#[inline(always)]
fn piece_points(board: &Board, color: Color) -> u32 {
    let count = |role| board.pieces(color, role).len();
    3 * (count(Role::Knight) + count(Role::Bishop)) + 5 * count(Role::Rook) + 9 * count(Role::Queen)
}

#[inline(always)]
fn is_on_one_wing(pawns: Bitboard) -> bool {
    const QUEENSIDE: Bitboard = Bitboard(0x0F0F_0F0F_0F0F_0F0F);
    (pawns & QUEENSIDE).is_empty() || (pawns & !QUEENSIDE).is_empty()
}

/// Only rook's pawns, with the defending king in their corner and no piece to drive it out.
fn is_cornered_rook_pawn(board: &Board, leader: Color) -> bool {
    let pawns = board.pieces(leader, Role::Pawn);
    let is_drawn = |pawn: Square| {
        let corner = promotion_square(leader, pawn);
        let evictors =
            board.by_role(Role::Knight) | board.by_role(Role::Bishop) & same_color_squares(corner);
        matches!(pawn.file(), File::A | File::H)
            && (pawns & !Bitboard::file(pawn.file())).is_empty()
            && evictors.is_empty()
            && (distance(board.king(!leader), corner) <= 1
                || board.by_role(Role::Bishop).is_empty()
                    && ahead(leader, pawns).contains(board.king(!leader)))
    };
    pawns.first().is_some_and(is_drawn)
}
