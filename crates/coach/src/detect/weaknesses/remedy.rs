//! How a weakness could be looked after.

use kibitzer_rules::Role;

use crate::board::{PlacedPiece, exchange, is_ending, mates_in_one, with_turn};
use crate::facts::NotatedMove;
use crate::features::Features;
use crate::line::Step;

/// The most promising quiet move that would mend it, if the mover could move again.
pub fn remedy(step: Step, mends: impl Fn(Step) -> bool) -> Option<NotatedMove> {
    let again = with_turn(step.after, step.color())?;
    let moves = again.legal_moves().into_iter().filter(|&mv| {
        let after = again.after(mv);
        let next = Step { before: &again, after: &after, mv };
        !next.is_forcing()
            && mv.from() != step.to()
            && mends(next)
            && exchange(&again, mv) >= 0
            && !mates_in_one(&after)
    });
    let rated = moves.map(|mv| (Features::of(&again, mv).priority(), mv));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, mv)| NotatedMove::new(&again, mv))
}

pub fn guard(step: Step, piece: PlacedPiece) -> Option<NotatedMove> {
    remedy(step, |next| {
        let may_move = next.origin().role != Role::King || is_ending(next.before);
        may_move && next.new_reach().contains(piece.square) && next.mv.from() != piece.square
    })
}
