//! What a move costs its own king.

use kibitzer_rules::{Bitboard, File, Role, attacks};

use super::remedy::remedy;
use crate::board::{PlacedPiece, distance, has_queen, home_rank, king, pawns, pieces_on};
use crate::detect::merits::Subject;
use crate::facts::Weakness;
use crate::line::Step;

pub fn errors(subject: &Subject) -> Vec<Option<Weakness>> {
    vec![in_centre(subject), castling(subject), desertion(subject), exposure(subject)]
}

fn own_king(step: Step) -> PlacedPiece {
    PlacedPiece::king(step.after, step.color())
}

/// A castled king's pawn goes two squares from home or off its file, or the knight's pawn moves
/// with no bishop to take its place. Before castling it is the f-pawn that matters.
pub fn shelter(step: Step) -> Option<Weakness> {
    let (us, king, from) = (step.color(), own_king(step), step.mv.from());
    let is_cover = king::shelter(step.before, us).contains(from);
    let is_lost = king::shelter(step.after, us).len() < king::shelter(step.before, us).len()
        || king::open_files(step.after, us) > king::open_files(step.before, us);
    let has_bishop_behind = step.after.board().pieces(us, Role::Bishop).into_iter().any(|it| {
        distance(it, from) <= 1 && distance(it, king.square) <= 2 && it.file() != File::H
    });
    let is_at_stake = match from.file() {
        _ if king.rank() > 2 || !is_cover => false,
        File::D | File::E => false,
        File::F if king.square.file() == File::E => {
            step.victim().is_none() && step.origin().rank() == 2
        }
        _ if matches!(king.square.file(), File::D | File::E) => false,
        File::B | File::G => is_lost || !has_bishop_behind,
        _ => is_lost,
    };
    (step.origin().role == Role::Pawn && has_queen(step.after, !us) && is_at_stake)
        .then_some(Weakness::WeakShelter { king })
}

pub fn back_rank(step: Step) -> Option<Weakness> {
    let (us, after) = (step.color(), step.after);
    let guards = |position| king::heavy_pieces(position, us) & home_rank(us);
    let can_enter = pieces_on(after, king::heavy_pieces(after, !us))
        .any(|piece| pawns::on_file(after, !us, piece.square.file()).is_empty());
    let is_left = guards(step.before).any() && guards(after).is_empty();
    (is_left && can_enter && king::is_boxed_in(after, us)).then(|| Weakness::WeakBackRank {
        king: PlacedPiece::king(after, us),
        remedy: remedy(step, |next| {
            next.mover().role == Role::Pawn
                && next.mover().rank() == 3
                && king::air(next.after, us).any()
        }),
    })
}

pub fn castling_right(step: Step) -> Option<Weakness> {
    let us = step.color();
    (king::may_castle(step.before, us)
        && !king::may_castle(step.after, us)
        && !step.is_castling()
        && has_queen(step.after, !us))
    .then_some(Weakness::LostCastling)
}

/// It could castle, and does not with its next move either.
fn in_centre(subject: &Subject) -> Option<Weakness> {
    let step = subject.step;
    let can_castle = step.before.legal_moves().iter().any(|mv| mv.castling_side().is_some());
    let castles_next = subject.next(2).is_some_and(Step::is_castling);
    (can_castle && king::is_in_centre(step.after, step.color()) && !castles_next)
        .then(|| Weakness::KingInCentre { king: own_king(step) })
}

fn castling(subject: &Subject) -> Option<Weakness> {
    let (step, us) = (subject.step, subject.step.color());
    let is_bare = king::open_files(step.after, us) > 0 && king::shelter(step.after, us).len() < 2
        || king::shelter(step.after, us).is_empty();
    (step.is_castling() && has_queen(step.after, !us) && (is_bare || comes_under_attack(subject)))
        .then_some(Weakness::CastlesIntoDanger)
}

fn comes_under_attack(subject: &Subject) -> bool {
    let replies = [1, 3].into_iter().filter_map(|plies| subject.next(plies));
    replies.into_iter().any(|reply| {
        king::is_under_attack(reply.after, !reply.color())
            && king::assailants(reply.after, !reply.color()).contains(reply.to())
    })
}

fn desertion(subject: &Subject) -> Option<Weakness> {
    let (step, king) = (subject.step, own_king(subject.step));
    let front: Bitboard =
        king::ring(step.after, king.color) & pawns::ahead(king.color, king.square);
    let left = front & step.origin().reach(step.before) & !step.mover().reach(step.after);
    let mut replies = [1, 3, 5].into_iter().filter_map(|plies| subject.next(plies));
    let [was, is] = [step.mv.from(), step.to()].map(|it| distance(it, king.square));
    (step.mover().is_officer()
        && !subject.is_taken()
        && is > was
        && king::is_tucked_away(step.after, king.color)
        && replies.any(|reply| {
            ((reply.new_reach() | reply.to()) & left).any()
                && king::is_under_attack(reply.after, king.color)
        }))
    .then_some(Weakness::DesertsKing { role: step.mover().role, king })
}

fn exposure(subject: &Subject) -> Option<Weakness> {
    let (step, king) = (subject.step, own_king(subject.step));
    let mut replies = [1, 3, 5].into_iter().filter_map(|plies| subject.next(plies));
    let checks_through = |reply: Step| {
        let mut checkers = reply.after.checkers().into_iter();
        reply.after.board().king(king.color) == king.square
            && checkers.any(|it| attacks::between(it, king.square).contains(step.mv.from()))
    };
    (step.origin().role == Role::Pawn
        && has_queen(step.after, !king.color)
        && replies.any(checks_through))
    .then_some(Weakness::ExposesKing { king })
}
