//! What a pawn move does.

use kibitzer_rules::{Bitboard, File, Role};

use super::{Subject, pieces};
use crate::board::activity::is_on_rim;
use crate::board::{
    CENTRE, PlacedPiece, army, exchange, files_apart, has_queen, is_ending, is_opening, king,
    officers, pawns, pieces_on, with_turn,
};
use crate::facts::{BreakAim, Merit, Wing};
use crate::line::Step;

pub fn merits(subject: &Subject) -> Vec<Merit> {
    let step = subject.step;
    let found = [
        occupation(step),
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

/// A pawn break: it comes into contact with an enemy pawn, even at the cost of itself.
pub fn challenge(subject: &Subject) -> Option<Merit> {
    let step = subject.step;
    if step.mover().role != Role::Pawn || step.victim().is_some() {
        return None;
    }
    let breaks =
        pawns::contacts(step.after, step.mover()).map(|piece| (piece, aim(subject, piece)));
    let (piece, aim) = breaks.min_by_key(|&(piece, aim)| (aim as u8, is_on_rim(piece.square)))?;
    Some(Merit::Challenges { piece, aim })
}

/// Whether its side has one more passed pawn on that flank a few moves later.
fn leads_to_passer(subject: &Subject) -> bool {
    let (us, flank) = (subject.step.color(), pawns::flank(subject.step.to()));
    let count =
        |position| pawns::passed(position, us).filter(|it| flank.contains(it.square)).count();
    let mut replies = [3, 5].into_iter().filter_map(|plies| subject.next(plies));
    replies.any(|reply| count(reply.after) > count(subject.step.before))
}

fn aim(subject: &Subject, target: PlacedPiece) -> BreakAim {
    let step = subject.step;
    let (us, after) = (step.color(), step.after);
    let is_central = CENTRE.contains(target.square) || CENTRE.contains(step.to());
    let supported = pieces_on(after, target.reach(after) & pawns::of(after, !us));
    let is_at_king = files_apart(target.square, after.board().king(!us)) <= 1;
    let has_the_safer_king = king::is_in_centre(after, !us)
        && king::is_tucked_away(after, us)
        && officers(after, us).len() > 2;
    if has_queen(after, us) && king::is_tucked_away(after, !us) && is_at_king && !is_central {
        BreakAim::CastledKing
    } else if is_central && has_the_safer_king {
        BreakAim::CentralKing
    } else if pawns::has_minority_attack(after, us) && step.to().file() == File::B {
        BreakAim::Minority
    } else if supported.into_iter().any(|it| it.rank() >= 5 && pawns::is_blocked(after, it)) {
        BreakAim::Chain
    } else if !is_ending(after) && is_central {
        BreakAim::Centre
    } else if leads_to_passer(subject) {
        BreakAim::PassedPawn
    } else if target.rank() >= 5 {
        BreakAim::Cramp
    } else {
        BreakAim::Lines
    }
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
    let can_enter = pieces_on(step.after, king::heavy_pieces(step.after, !us))
        .any(|piece| pawns::on_file(step.after, !us, piece.square.file()).is_empty());
    king::air(step.after, us)
        .first()
        .filter(|_| is_needed && can_enter)
        .map(|square| Merit::Luft { square })
}

/// It takes a square on its own side of the board, or the fifth rank, from a knight or bishop.
fn denial(step: Step) -> Option<Merit> {
    let (us, before) = (step.color(), step.before);
    let theirs = with_turn(before, !us)?;
    let empty = step.new_reach() & !step.after.board().occupied();
    let taken: Bitboard = empty.into_iter().filter(|&it| !pawns::guards(before, us, it)).collect();
    let mut minors = army(step.after, !us).filter(|piece| piece.is_minor());
    minors.find_map(|piece| {
        let is_advance = |&square: &_| PlacedPiece { square, ..piece }.rank() > piece.rank().max(3);
        let was_safe = |&square: &_| {
            let mut moves = theirs.legal_moves().into_iter();
            moves.any(|mv| {
                (mv.from(), mv.to()) == (piece.square, square) && exchange(&theirs, mv) >= 0
            })
        };
        let squares = (piece.reach(step.after) & taken).into_iter();
        let square = squares.filter(is_advance).find(was_safe)?;
        Some(Merit::Denies { piece, square })
    })
}

/// It marches on the enemy king, away from its own.
pub fn storm(step: Step) -> Option<Merit> {
    let (us, after) = (step.color(), step.after);
    let files_from = |color| files_apart(after.board().king(color), step.to());
    (king::is_tucked_away(after, !us)
        && files_from(!us) <= 1
        && step.mover().rank() >= 4
        && (files_from(us) >= 3 || step.mover().rank() >= 5)
        && step.victim().is_none()
        && has_queen(after, us))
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
    let is_on_edge = matches!(step.to().file(), File::A | File::H);
    (step.mover().rank() >= far_enough + usize::from(is_on_edge)
        && step.victim().is_none()
        && !is_passed
        && !is_ending(step.after))
    .then_some(Merit::GainsSpace { wing })
}
