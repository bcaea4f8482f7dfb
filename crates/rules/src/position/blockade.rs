//! Where each piece could ever stand, found without a search. The answer errs only towards more
//! squares, so a mate that it rules out is impossible.
//!
//! It starts by taking every piece but the kings as fixed for ever, and frees each one that could
//! then move or be taken, until nothing changes.

use super::Position;
use crate::{Bitboard, ByColor, Color, Piece, Rank, Role, Square, attacks};

struct Range {
    piece: Piece,
    home: Square,
    /// The squares on which it could stand.
    squares: Bitboard,
    /// The squares that it attacks from any of them.
    attacks: Bitboard,
}

/// Whether locked pawns keep `winner` from ever giving mate.
pub(super) fn rules_out_mate(position: &Position, winner: Color) -> bool {
    // These two moves do not follow from where the pieces stand.
    if position.en_passant.is_some() || position.castling_rooks.any() {
        return false;
    }
    let Some(ranges) = ranges(position) else { return false };
    let of = |color| ranges.iter().filter(move |range| range.piece.color == color);
    let is_king = |range: &&Range| range.piece.role == Role::King;
    let covered = union(of(winner).map(|range| range.attacks));
    let checks = union(of(winner).filter(|it| !is_king(it)).map(|range| range.attacks));
    let king = union(of(!winner).filter(is_king).map(|range| range.squares));

    // Each way out that the winner cannot cover needs a piece of the king's own on it.
    (king & checks).into_iter().all(|square| {
        let exits = attacks::king(square) & !covered;
        let blocks = || of(!winner).filter(|it| !is_king(it)).map(|range| range.squares & exits);
        union(blocks()) != exits || blocks().filter(|it| it.any()).count() < exits.len() as usize
    })
}

/// `None` if a pawn could promote.
fn ranges(position: &Position) -> Option<Vec<Range>> {
    let board = &position.board;
    let at_home = |(home, piece): (Square, Piece)| Range {
        piece,
        home,
        squares: home.into(),
        attacks: steps(piece, home.into()),
    };
    let mut ranges = Vec::from_iter(board.iter().map(at_home));
    let mut fixed = board.occupied() & !board.by_role(Role::King);
    loop {
        let [mut guarded, mut capturable] = [ByColor::<Bitboard>::default(); 2];
        for range in ranges.iter().filter(|range| range.piece.role != Role::King) {
            capturable[!range.piece.color] |= range.squares;
            if fixed.contains(range.home) {
                guarded[range.piece.color] |= range.attacks;
            }
        }
        let (mut freed, mut has_grown) = (Bitboard::EMPTY, false);
        for range in &mut ranges {
            let color = range.piece.color;
            let targets = match range.piece.role {
                Role::King => range.attacks & !guarded[!color],
                Role::Pawn => {
                    range.attacks & capturable[color] | ahead(color, range.squares) & !fixed
                }
                _ => range.attacks,
            };
            let new = targets & !(fixed & board.by_color(color)) & !range.squares;
            let last_rank = Bitboard::rank(Rank::Eighth.relative_to(color));
            if range.piece.role == Role::Pawn && (new & last_rank).any() {
                return None;
            }
            if new.any() {
                (range.squares, has_grown) = (range.squares | new, true);
                range.attacks |= steps(range.piece, new);
                freed |= new | range.home;
            }
        }
        if !has_grown {
            return Some(ranges);
        }
        fixed &= !freed;
    }
}

/// The squares one step away. A longer move is a series of steps, and an attack from this close
/// cannot be blocked.
fn steps(piece: Piece, from: Bitboard) -> Bitboard {
    union(from.into_iter().map(|square| attacks::of(piece, square, Bitboard::FULL)))
}

fn ahead(color: Color, pawns: Bitboard) -> Bitboard {
    Bitboard(if color == Color::White { pawns.0 << 8 } else { pawns.0 >> 8 })
}

fn union(sets: impl Iterator<Item = Bitboard>) -> Bitboard {
    sets.fold(Bitboard::EMPTY, |all, set| all | set)
}
