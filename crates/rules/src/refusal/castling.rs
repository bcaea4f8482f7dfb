//! Refusals of castling, which give every condition that fails.

use super::{Refusal, RefusalCode, describe, is_or_are};
use crate::{Bitboard, CastlingObstacles, CastlingSide, File, Position, Rank, Role, Square};

const RIGHT_LOST: &str = "3.8.2.1";
const PREVENTED_FOR_NOW: &str = "3.8.2.2";

/// One failed condition as a clause, and the squares behind it.
type Bar = (String, Bitboard);

/// Why `O-O` or `O-O-O` is barred.
pub(super) fn on_side(position: &Position, side: CastlingSide) -> Refusal {
    let (us, king) = (position.turn(), position.our_king());
    let rank = Rank::First.relative_to(us);
    let rook = position.castling_rook(us, side).or_else(|| {
        let rooks = position.board().pieces(us, Role::Rook) & side.beside(king);
        let outermost = if side == CastlingSide::Kingside { rooks.last() } else { rooks.first() };
        outermost.filter(|_| position.is_chess960() && king.rank() == rank)
    });
    refuse(position, side, rook.or((!position.is_chess960()).then(|| side.corner(rank))))
}

/// Why castling with the rook that is, or should be, on `rook` is barred.
pub(super) fn with_rook(position: &Position, rook: Square) -> Refusal {
    refuse(position, CastlingSide::of(position.our_king(), rook), Some(rook))
}

fn refuse(position: &Position, side: CastlingSide, rook: Option<Square>) -> Refusal {
    let king = position.our_king();
    let king_is_home = king.rank() == Rank::First.relative_to(position.turn())
        && (position.is_chess960() || king.file() == File::E);

    let lost_right = lost_right(position, side, king_is_home, rook);
    let article = if lost_right.is_some() { RIGHT_LOST } else { PREVENTED_FOR_NOW };
    let mut bars = Vec::from_iter(lost_right);
    if position.in_check() {
        let checkers = position.checkers();
        bars.push((
            format!("your king is in check from {}", describe(position, checkers)),
            checkers,
        ));
    }
    if let Some(rook) = rook.filter(|_| king_is_home) {
        bars.extend(obstacles(position, king, rook));
    }

    let clauses: Vec<&str> = bars.iter().map(|(clause, _)| clause.as_str()).collect();
    let message = format!("You cannot castle {side}: {}.", clauses.join("; "));
    let refusal = Refusal::new(RefusalCode::Castling, message).citing(article);
    bars.iter().fold(refusal, |refusal, &(_, squares)| refusal.blaming(squares))
}

fn lost_right(
    position: &Position,
    side: CastlingSide,
    king_is_home: bool,
    rook: Option<Square>,
) -> Option<Bar> {
    let (us, king) = (position.turn(), position.our_king());
    let entitled = position.castling_rook(us, side);
    Some(match (rook, entitled) {
        (Some(rook), Some(entitled)) if rook == entitled => return None,
        (_, Some(entitled)) => {
            (format!("the right to castle belongs to your rook on {entitled}"), entitled.into())
        }
        _ if !king_is_home => ("your king has moved, so the right is lost".into(), king.into()),
        (None, None) => ("you have no rook on that side, so the right is lost".into(), king.into()),
        (Some(rook), None) if !position.board().pieces(us, Role::Rook).contains(rook) => {
            (format!("you have no rook on {rook}, so the right is lost"), rook.into())
        }
        (Some(rook), None) => (
            format!("the right is lost once your king or the rook on {rook} has moved"),
            Bitboard::from(king) | rook,
        ),
    })
}

fn obstacles(position: &Position, king: Square, rook: Square) -> Vec<Bar> {
    let mut bars = Vec::new();
    let CastlingObstacles { blockers, walk, .. } =
        position.castling_obstacles(position.turn(), king, rook);
    if blockers.any() {
        let clause = format!("{} {} in the way", describe(position, blockers), is_or_are(blockers));
        bars.push((clause, blockers));
    }
    for (place, &(square, mut attackers)) in walk.iter().enumerate() {
        let verb = if place + 1 < walk.len() { "cross" } else { "land on" };
        if square == king {
            attackers &= !position.checkers();
        }
        if attackers.any() {
            let by = describe(position, attackers);
            let clause = format!("your king would {verb} {square}, which is attacked by {by}");
            bars.push((clause, attackers | square));
        }
    }
    bars
}
