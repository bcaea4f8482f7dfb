//! What a move does to the pawn structure.

use kibitzer_rules::{Bitboard, Position, Role, Square, attacks};

use super::remedy::guard;
use crate::board::activity::{Shade, bad_bishop};
use crate::board::{CENTRE, PlacedPiece, army, is_ending, pawns};
use crate::detect::merits::Subject;
use crate::facts::{Flaw, Weakness};
use crate::line::Step;

/// The c- to f-files.
const MIDDLE_FILES: Bitboard = Bitboard(0x3C3C_3C3C_3C3C_3C3C);

pub fn errors(subject: &Subject) -> Vec<Option<Weakness>> {
    vec![centre(subject).or_else(|| tension(subject)), passer(subject), bishop(subject)]
}

/// The board once a capture has been taken back.
fn settled<'a>(subject: &Subject<'a>) -> &'a Position {
    let recapture = subject.next(1).filter(|_| subject.is_taken());
    recapture.filter(|_| subject.step.victim().is_some()).unwrap_or(subject.step).after
}

pub fn overextended(step: Step) -> Option<Weakness> {
    let (pawn, after) = (step.mover(), step.after);
    (pawn.role == Role::Pawn
        && pawn.rank() >= 5
        && !pawns::is_passed(after, pawn)
        && !pawns::can_guard(after, pawn.color, pawn.square)
        && pawn.attackers(after).any())
    .then(|| Weakness::OverextendedPawn { square: pawn.square, remedy: guard(step, pawn) })
}

/// A flaw that the next move repairs is none.
pub fn structure(subject: &Subject) -> Option<Weakness> {
    let (step, color, end) = (subject.step, subject.step.color(), settled(subject));
    let flaw = Flaw::arising(step.before, end, color)?;
    let later = subject.next(2).map_or(end, |it| it.after);
    let lasts = flaw.squares(end, color) & !pawns::of(later, color) == Bitboard::EMPTY;
    (lasts && step.origin().role == Role::Pawn).then_some(Weakness::WeakPawns { color, flaw })
}

/// A square in the mover's half that no pawn can guard again. The line puts a knight or bishop on
/// it, or an enemy pawn holds it for a knight that is near.
pub fn hole(subject: &Subject) -> Option<Weakness> {
    let step = subject.step;
    let (us, after, pawn) = (step.color(), step.after, step.origin());
    if pawn.role != Role::Pawn || is_ending(after) {
        return None;
    }
    let is_hole = |&square: &Square| {
        (3..=4).contains(&PlacedPiece { square, ..pawn }.rank())
            && pawns::can_guard(step.before, us, square)
            && !pawns::can_guard(after, us, square)
    };
    let holes: Bitboard =
        (!after.board().by_role(Role::Pawn)).into_iter().filter(is_hole).collect();
    let mut replies = [1, 3].into_iter().filter_map(|plies| subject.next(plies));
    let occupied = replies.find_map(|reply| {
        let piece = reply.origin();
        let is_there = PlacedPiece::at(after, piece.square) == Some(piece);
        (piece.is_minor() && is_there && holes.contains(reply.to()) && reply.victim().is_none())
            .then_some(Weakness::Hole { square: reply.to(), piece })
    });
    occupied.or_else(|| {
        let held = (holes & MIDDLE_FILES).into_iter().filter(|&square| {
            PlacedPiece { square, ..pawn }.rank() == 4 && pawns::guards(after, !us, square)
        });
        let is_near = |piece: &PlacedPiece, square| {
            let ways = attacks::knight(piece.square) & attacks::knight(square);
            attacks::knight(piece.square).contains(square)
                || ways.any() && piece.square != square && CENTRE.contains(square)
        };
        held.into_iter().find_map(|square| {
            let piece =
                army(after, !us).find(|it| it.role == Role::Knight && is_near(it, square))?;
            Some(Weakness::Hole { square, piece })
        })
    })
}

fn tension(subject: &Subject) -> Option<Weakness> {
    let (step, pawn) = (subject.step, subject.step.origin());
    let mut contacts = pawns::contacts(step.before, pawn).filter(|_| pawn.role == Role::Pawn);
    let piece = contacts.find(|piece| step.victim().is_none_or(|victim| victim == *piece))?;
    let closes = step.victim().is_none();
    let is_choice = subject.last_capture != Some(step.to()) && closes != subject.is_taken();
    let is_passed = pawns::is_passed(step.after, step.mover());
    (is_choice && !is_passed).then_some(Weakness::ReleasesTension { piece, closes })
}

fn centre(subject: &Subject) -> Option<Weakness> {
    let (step, us, end) = (subject.step, subject.step.color(), settled(subject));
    (tension(subject).is_some()
        && subject.is_taken()
        && CENTRE.contains(step.mv.from())
        && (pawns::of(end, us) & CENTRE).is_empty()
        && (pawns::of(end, !us) & CENTRE).any()
        && !is_ending(end))
    .then_some(Weakness::GivesUpCentre { color: !us })
}

fn passer(subject: &Subject) -> Option<Weakness> {
    let (step, end) = (subject.step, settled(subject));
    let (color, old) = (!step.color(), pawns::passed(step.before, !step.color()));
    let old = Vec::from_iter(old.map(|pawn| pawn.square.file()));
    let later = subject.next(2).map_or(end, |it| it.after);
    let pawn = pawns::passed(end, color).find(|pawn| {
        !old.contains(&pawn.square.file())
            && (pawn.rank() >= 4 || is_ending(end))
            && pawns::of(later, color).contains(pawn.square)
    })?;
    (pawns::passed(end, color).count() > old.len())
        .then_some(Weakness::GivesPassedPawn { color, square: pawn.square })
}

/// A pawn is fixed on the colour of a bishop that has too many there, or the other bishop is traded.
fn bishop(subject: &Subject) -> Option<Weakness> {
    let (step, end) = (subject.step, settled(subject));
    let bishop = bad_bishop(end, step.color())?;
    let shade = Shade::of(bishop.square).squares();
    let fixes = step.mover().role == Role::Pawn
        && shade.contains(step.to())
        && (pawns::is_blocked(step.after, step.mover())
            || bishop.scope(step.after) < bishop.scope(step.before));
    let is_left = subject.is_taken()
        && step.origin().is_minor()
        && army(end, bishop.color).filter(|it| it.is_minor()).count() == 1;
    let pawns = (pawns::of(end, bishop.color) & shade).len();
    (fixes || is_left).then_some(Weakness::BadBishop { bishop, pawns })
}
