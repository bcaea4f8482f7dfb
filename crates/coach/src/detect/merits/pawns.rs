//! What a pawn move does.

use kibitzer_rules::{Bitboard, File, Role};

use super::{Subject, pieces};
use crate::board::{CENTRE, PlacedPiece, army, is_ending, is_opening, king, pawns, pieces_on};
use crate::facts::{Merit, Wing};
use crate::line::Step;

pub fn merits(subject: &Subject) -> Vec<Merit> {
    let step = subject.step;
    let found = [
        occupation(step),
        challenge(step),
        passer(step),
        freeing(step),
        air(step),
        denial(step).filter(|_| !subject.is_taken()),
        storm(step).or_else(|| space(step)),
        pieces::centre(step),
        pieces::preparation(subject),
    ];
    found.into_iter().flatten().collect()
}

fn occupation(step: Step) -> Option<Merit> {
    let is_new = CENTRE.contains(step.to()) && !CENTRE.contains(step.mv.from());
    (is_new && step.victim().is_none() && !is_ending(step.after)).then_some(Merit::OccupiesCentre)
}

/// A pawn break: it comes into contact with an enemy pawn.
fn challenge(step: Step) -> Option<Merit> {
    let targets = step.mover().targets(step.after).filter(|target| target.role == Role::Pawn);
    let target = targets.max_by_key(|target| CENTRE.contains(target.square));
    target.filter(|_| step.victim().is_none()).map(|piece| Merit::Challenges { piece })
}

fn passer(step: Step) -> Option<Merit> {
    let steps = 8 - step.mover().rank() as u32;
    let was_passed = pawns::is_passed(step.before, step.origin());
    (pawns::is_passed(step.after, step.mover()) && step.after.en_passant().is_none()).then_some(
        if was_passed { Merit::PushesPassedPawn { steps } } else { Merit::MakesPassedPawn },
    )
}

fn freeing(step: Step) -> Option<Merit> {
    let is_freed = |piece: &PlacedPiece| {
        piece.role == Role::Bishop
            && piece.reach(step.before).contains(step.mv.from())
            && (piece.scope(step.before) == 0 && piece.is_undeveloped(step.before)
                || piece.scope(step.after) >= piece.scope(step.before) + 3
                || piece.is_undeveloped(step.before)
                    && step.mover().rank() == 3
                    && piece.scope(step.after) > piece.scope(step.before) + 1)
    };
    let freed = Vec::from_iter(army(step.after, step.color()).filter(is_freed));
    (!freed.is_empty()).then_some(Merit::Frees { pieces: freed })
}

fn air(step: Step) -> Option<Merit> {
    let us = step.color();
    let is_needed = king::is_boxed_in(step.before, us) && king::is_tucked_away(step.before, us);
    let has_rook = step.after.board().pieces(!us, Role::Rook).any();
    king::air(step.after, us)
        .first()
        .filter(|_| is_needed && has_rook)
        .map(|square| Merit::Luft { square })
}

/// It takes a square on its own side of the board, or the fifth rank, from a knight or bishop.
fn denial(step: Step) -> Option<Merit> {
    let (us, before) = (step.color(), step.before);
    let empty = step.new_reach() & !step.after.board().occupied();
    let taken: Bitboard = empty.into_iter().filter(|&it| !pawns::guards(before, us, it)).collect();
    let mut minors = army(step.after, !us).filter(|piece| piece.is_minor());
    minors.find_map(|piece| {
        let is_advance = |&square: &_| PlacedPiece { square, ..piece }.rank() > piece.rank().max(3);
        let square = (piece.reach(step.after) & taken).into_iter().find(is_advance)?;
        Some(Merit::Denies { piece, square })
    })
}

/// It marches on the enemy king, away from its own.
fn storm(step: Step) -> Option<Merit> {
    let (us, after) = (step.color(), step.after);
    let files_from = |color| {
        (PlacedPiece::king(after, color).square.file() as u8).abs_diff(step.to().file() as u8)
    };
    let has_queen = pieces_on(after, after.board().pieces(us, Role::Queen)).next().is_some();
    (king::is_tucked_away(after, !us)
        && files_from(!us) <= 1
        && step.mover().rank() >= 4
        && (files_from(us) >= 3 || step.mover().rank() >= 5)
        && step.victim().is_none()
        && has_queen)
        .then(|| Merit::Storms { king: PlacedPiece::king(after, !us) })
}

fn space(step: Step) -> Option<Merit> {
    let far_enough = if is_opening(step.after) && CENTRE.contains(step.to()) { 5 } else { 4 };
    let is_passed = pawns::is_passed(step.after, step.mover());
    let wing = match step.to().file() {
        File::A | File::B | File::C => Wing::Queenside,
        File::D | File::E => Wing::Centre,
        File::F | File::G | File::H => Wing::Kingside,
    };
    (step.mover().rank() >= far_enough && step.victim().is_none() && !is_passed)
        .then_some(Merit::GainsSpace { wing })
}
