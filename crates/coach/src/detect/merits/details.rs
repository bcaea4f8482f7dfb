//! The small things that a move does, for a move that does nothing greater.

use kibitzer_rules::{Bitboard, File, Role, attacks};

use super::Subject;
use crate::board::{PlacedPiece, army, has_queen, is_ending, king, pawns, pieces_on, x_rays};
use crate::facts::Merit;
use crate::line::Step;

/// A move whose merits all weigh less than this needs more said about it.
pub const TOO_SLIGHT: i32 = 35;

pub fn merits(subject: &Subject) -> impl Iterator<Item = Merit> {
    let step = subject.step;
    let found = [unpinning(step), restraint(step), sidestep(step), protection(subject), tuck(step)];
    found.into_iter().flatten()
}

fn unpinning(step: Step) -> Option<Merit> {
    let [was, is] = [step.before, step.after].map(|position| x_rays(position, !step.color()));
    let mut pins = was.into_iter().filter(|ray| {
        ray.behind.worth() > ray.by.worth().max(ray.front.worth()) && ray.front.role != Role::Pawn
    });
    let pin = pins.find(|pin| {
        let is_gone =
            is.iter().all(|ray| ray.front != pin.front || ray.behind.worth() <= ray.by.worth());
        pin.front.square != step.mv.from() && is_gone
    })?;
    Some(Merit::Unpins { piece: pin.front })
}

/// It comes to attack the square in front of an enemy passed pawn.
fn restraint(step: Step) -> Option<Merit> {
    let mut passers = pawns::passed(step.after, !step.color());
    let is_watched =
        |&pawn: &PlacedPiece| pawn.rank() >= 5 && (pawns::front(pawn) & step.new_reach()).any();
    passers.find(is_watched).map(|piece| Merit::Restrains { piece })
}

/// Of a loose piece that the line goes on to attack.
fn protection(subject: &Subject) -> Option<Merit> {
    let step = subject.step;
    let is_attacked_soon = |piece: PlacedPiece| {
        let mut replies = [1, 3].into_iter().filter_map(|plies| subject.next(plies));
        replies.any(|reply| reply.new_reach().contains(piece.square))
    };
    let covered =
        pieces_on(step.after, step.new_reach() & step.after.board().by_color(step.color()));
    let loose = covered.filter(|&piece| {
        piece.role != Role::King
            && piece.defenders(step.before).is_empty()
            && is_attacked_soon(piece)
    });
    loose.max_by_key(|piece| piece.worth()).map(|piece| Merit::Protects { piece })
}

/// The king or queen leaves a line on which a single man screened it from a lesser piece.
fn sidestep(step: Step) -> Option<Merit> {
    let (origin, mover) = (step.origin(), step.mover());
    let is_aimed_at = |by: PlacedPiece, target: PlacedPiece| {
        let screen = attacks::between(by.square, target.square) & step.after.board().occupied();
        by.is_slider()
            && by.worth() < target.worth()
            && screen.len() == 1
            && by.reach_through(Bitboard::EMPTY).contains(target.square)
    };
    let is_royal = matches!(mover.role, Role::King | Role::Queen) && !step.is_castling();
    let piece = army(step.after, !mover.color)
        .find(|&by| is_aimed_at(by, origin) && !is_aimed_at(by, mover))?;
    (is_royal && !step.is_forcing() && !step.before.in_check() && !is_ending(step.after))
        .then_some(Merit::Sidesteps { role: mover.role, piece })
}

fn tuck(step: Step) -> Option<Merit> {
    (step.mover().role == Role::King
        && has_queen(step.after, !step.color())
        && !step.before.in_check()
        && king::is_tucked_away(step.after, step.color())
        && (step.mv.from().file(), step.to().file()) == (File::C, File::B))
        .then_some(Merit::Tucks)
}
