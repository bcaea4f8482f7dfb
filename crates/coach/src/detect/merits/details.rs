//! The small things that a move does, for a move that does nothing greater.

use kibitzer_rules::Role;

use crate::board::{PlacedPiece, is_ending, king, pawns, pieces_on, x_rays};
use crate::facts::Merit;
use crate::line::Step;

/// A move whose merits all weigh less than this needs more said about it.
pub const TOO_SLIGHT: i32 = 35;

pub fn merits(step: Step) -> impl Iterator<Item = Merit> {
    let found =
        [unpinning(step), restraint(step), protection(step), sidestep(step), tuck(step), eye(step)];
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

fn protection(step: Step) -> Option<Merit> {
    let covered =
        pieces_on(step.after, step.new_reach() & step.after.board().by_color(step.color()));
    let loose =
        covered.filter(|piece| piece.role != Role::King && piece.defenders(step.before).is_empty());
    loose.max_by_key(|piece| piece.worth()).map(|piece| Merit::Protects { piece })
}

fn sidestep(step: Step) -> Option<Merit> {
    let (origin, mover) = (step.origin(), step.mover());
    let attacker =
        pieces_on(step.before, origin.attackers(step.before)).min_by_key(|it| it.worth());
    let is_clear = mover.attackers(step.after).is_empty() && mover.role != Role::King;
    attacker.filter(|_| is_clear && step.victim().is_none()).map(|piece| Merit::Sidesteps { piece })
}

fn tuck(step: Step) -> Option<Merit> {
    let from_edge =
        |piece: PlacedPiece| (piece.square.file() as u8).min(7 - piece.square.file() as u8);
    (step.mover().role == Role::King
        && !is_ending(step.after)
        && king::is_tucked_away(step.after, step.color())
        && from_edge(step.mover()) < from_edge(step.origin()))
    .then_some(Merit::Tucks)
}

fn eye(step: Step) -> Option<Merit> {
    let targets =
        pieces_on(step.after, step.new_reach() & step.after.board().by_color(!step.color()));
    let open = targets.filter(|piece| {
        piece.role != Role::King && !pawns::guards(step.after, piece.color, piece.square)
    });
    open.max_by_key(|piece| piece.worth()).map(|piece| Merit::Eyes { piece })
}
