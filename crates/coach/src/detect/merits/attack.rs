//! What a move does against the enemy king, short of mate.

use kibitzer_rules::{CastlingSide, File, Move, Position, Role, Square};

use super::Subject;
use super::pawns::storm;
use crate::board::{PlacedPiece, exchange, has_queen, is_ending, king};
use crate::facts::{Merit, NotatedMove};
use crate::line::Step;

/// An attack is told by this many moves that follow its first.
const FOLLOWING_MOVES: usize = 2;

pub fn merits(subject: &Subject) -> Vec<Merit> {
    let step = subject.step;
    let keeps_queen = has_queen(subject.next(1).map_or(step.after, |it| it.after), step.color());
    if is_ending(step.after) {
        return Vec::new();
    } else if !keeps_queen {
        let stops_castling = |it: &Merit| matches!(it, Merit::StopsCastling { forced: true, .. });
        return Vec::from_iter(displacement(subject).filter(stops_castling));
    }
    let stays = !subject.is_taken() && exchange(step.before, step.mv) >= 0;
    let found = [
        displacement(subject),
        opening(subject),
        onset(subject),
        hold(subject).filter(|_| stays && step.victim().is_none()),
        siege(step).filter(|_| stays),
    ];
    found.into_iter().flatten().collect()
}

fn target(step: Step) -> PlacedPiece {
    PlacedPiece::king(step.after, !step.color())
}

/// A check that the king has to answer itself.
fn displacement(subject: &Subject) -> Option<Merit> {
    let (step, reply) = (subject.step, subject.next(1)?);
    let king = target(step);
    let is_futile = |&mv: &Move| mv.from() == king.square || exchange(step.after, mv) < 0;
    let forced = step.after.in_check() && step.after.legal_moves().iter().all(is_futile);
    if !step.after.in_check() || reply.origin() != king {
        None
    } else if king::may_castle(step.after, king.color) {
        Some(Merit::StopsCastling { king, forced })
    } else {
        (forced && reply.mover().rank() > king.rank().max(2)).then_some(Merit::HuntsKing { king })
    }
}

/// It attacks a square on the way of a king that was ready to castle, and the king stays put.
fn hold(subject: &Subject) -> Option<Merit> {
    let (step, king) = (subject.step, target(subject.step));
    let ways = |position: &Position| {
        let rooks = CastlingSide::ALL.map(|side| position.castling_rook(king.color, side));
        let obstacles = |rook| position.castling_obstacles(king.color, king.square, rook);
        let clear = rooks.into_iter().flatten().map(obstacles).filter(|it| it.blockers.is_empty());
        let barred = clear.map(|way| way.walk.iter().find(|(_, by)| by.any()).map(|it| it.0));
        Vec::<Option<Square>>::from_iter(barred)
    };
    let castles = [1, 3].iter().filter_map(|&plies| subject.next(plies)).any(Step::is_castling);
    let square = match (&ways(step.before)[..], &ways(step.after)[..]) {
        ([None], &[Some(square)]) if step.new_reach().contains(square) => square,
        _ => return None,
    };
    (!castles && !step.after.in_check()).then_some(Merit::HoldsKing { king, square })
}

fn opening(subject: &Subject) -> Option<Merit> {
    let (step, king) = (subject.step, target(subject.step));
    let end = subject.next(1).filter(|_| subject.is_taken()).map_or(step.after, |it| it.after);
    let lost = king::shelter(step.before, king.color) & !king::shelter(end, king.color);
    (step.victim().is_some()
        && lost.into_iter().any(|it| !matches!(it.file(), File::D | File::E))
        && king::is_tucked_away(step.before, king.color)
        && end.board().king(king.color) == king.square
        && king::open_files(end, king.color) > king::open_files(step.before, king.color))
    .then_some(Merit::OpensKing { king })
}

/// Whether the piece that moves bears on the enemy king, and did not before.
fn joins(step: Step) -> bool {
    let them = !step.color();
    king::assailants(step.after, them).contains(step.to())
        && !king::assailants(step.before, them).contains(step.mv.from())
}

fn siege(step: Step) -> Option<Merit> {
    (joins(step) && !step.is_forcing() && king::is_under_attack(step.after, !step.color()))
        .then_some(Merit::Besieges { role: step.mover().role, king: target(step) })
}

fn is_attacking(step: Step) -> bool {
    let takes_cover = king::shelter(step.before, !step.color()).contains(step.to())
        && king::is_tucked_away(step.before, !step.color());
    step.after.in_check()
        || takes_cover
        || joins(step) && step.victim().is_none()
        || step.mover().role == Role::Pawn && storm(step).is_some()
}

/// The move and most of those after it are aimed at the king, which ends up under attack.
fn onset(subject: &Subject) -> Option<Merit> {
    let later = [2, 4, 6].into_iter().filter_map(|plies| subject.next(plies));
    // A side that has to answer a check is not the one that attacks.
    let later = later.take_while(|it| !it.before.in_check());
    let blows = Vec::from_iter(later.filter(|&it| is_attacking(it)).take(FOLLOWING_MOVES));
    let last = blows.get(FOLLOWING_MOVES - 1)?;
    let is_repeated = subject.line.score() == 0;
    (is_attacking(subject.step) && !is_repeated && king::is_under_attack(last.after, !last.color()))
        .then(|| Merit::StartsAttack { moves: blows.into_iter().map(NotatedMove::from).collect() })
}
