//! Refusals of castling, which give every condition that fails.

use super::{Diagnosis, pieces_on};
use crate::messages::{CastlingProblem, Clauses, MoveProblem};
use crate::{
    Bitboard, CastlingObstacles, CastlingSide, File, Position, Rank, RefusalCode, Role, Square,
};

const RIGHT_LOST: &str = "3.8.2.1";
const PREVENTED_FOR_NOW: &str = "3.8.2.2";

/// A condition that fails, and the squares behind it.
type FailedCondition = (CastlingProblem, Bitboard);

/// Why `O-O` or `O-O-O` is barred.
pub(super) fn on_side(position: &Position, side: CastlingSide) -> Diagnosis {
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
pub(super) fn with_rook(position: &Position, rook: Square) -> Diagnosis {
    refuse(position, CastlingSide::of(position.our_king(), rook), Some(rook))
}

fn refuse(position: &Position, side: CastlingSide, rook: Option<Square>) -> Diagnosis {
    let king = position.our_king();
    let king_is_home = king.rank() == Rank::First.relative_to(position.turn())
        && (position.is_chess960() || king.file() == File::E);

    let lost_right = lost_right(position, side, king_is_home, rook);
    let article = if lost_right.is_some() { RIGHT_LOST } else { PREVENTED_FOR_NOW };
    let mut failed = Vec::from_iter(lost_right);
    if position.in_check() {
        let attackers = pieces_on(position, position.checkers());
        failed.push((CastlingProblem::InCheck { attackers }, position.checkers()));
    }
    if let Some(rook) = rook.filter(|_| king_is_home) {
        failed.extend(obstacles(position, king, rook));
    }

    let (reasons, squares): (Vec<_>, Vec<_>) = failed.into_iter().unzip();
    let problem = MoveProblem::Castling { side, reasons: Clauses(reasons) };
    let diagnosis = Diagnosis::new(RefusalCode::Castling, problem).with_article(article);
    squares.into_iter().fold(diagnosis, Diagnosis::with_squares)
}

fn lost_right(
    position: &Position,
    side: CastlingSide,
    king_is_home: bool,
    rook: Option<Square>,
) -> Option<FailedCondition> {
    let (us, king) = (position.turn(), position.our_king());
    let entitled = position.castling_rook(us, side);
    Some(match (rook, entitled) {
        (Some(rook), Some(entitled)) if rook == entitled => return None,
        (_, Some(rook)) => (CastlingProblem::OtherRook { rook }, rook.into()),
        _ if !king_is_home => (CastlingProblem::KingMoved, king.into()),
        (None, None) => (CastlingProblem::NoRook, king.into()),
        (Some(rook), None) if !position.board().pieces(us, Role::Rook).contains(rook) => {
            (CastlingProblem::RookGone { rook }, rook.into())
        }
        (Some(rook), None) => (CastlingProblem::EitherMoved { rook }, Bitboard::from(king) | rook),
    })
}

fn obstacles(position: &Position, king: Square, rook: Square) -> Vec<FailedCondition> {
    let mut failed = Vec::new();
    let CastlingObstacles { blockers, walk, .. } =
        position.castling_obstacles(position.turn(), king, rook);
    if blockers.any() {
        let (pieces, count) = (pieces_on(position, blockers), blockers.len());
        failed.push((CastlingProblem::Blocked { pieces, count }, blockers));
    }
    for (place, &(square, mut by)) in walk.iter().enumerate() {
        if square == king {
            by &= !position.checkers();
        }
        if by.any() {
            let attackers = pieces_on(position, by);
            let problem = match place + 1 < walk.len() {
                true => CastlingProblem::CrossesAttack { square, attackers },
                false => CastlingProblem::LandsOnAttack { square, attackers },
            };
            failed.push((problem, by | square));
        }
    }
    failed
}
