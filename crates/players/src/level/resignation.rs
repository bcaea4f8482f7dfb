//! When a person would give up.

use kibitzer_engine::Eval;
use kibitzer_rules::Position;

/// Weaker players play on, as their opponents may well go wrong.
const LEAST_RATING: u16 = 1300;
/// The points of material that it must lack: at the least rating, and at best.
const MOST_POINTS: u32 = 9;
const FEWEST_POINTS: u32 = 5;
/// It needs a point less for each such step in its rating.
const RATING_PER_POINT: u16 = 200;
/// It has been so for this many of its turns, so that it gives up in no exchange or sacrifice.
const TURNS: usize = 4;
const LOST_CP: i32 = -550;
/// The opponent has earned a mate that is this near.
const EARNED_MATE_MOVES: u8 = 3;

/// Whether the side to move has long been lost, by the material and by `judge`.
pub fn is_hopeless(
    positions: &[Position],
    rating: u16,
    judge: impl FnOnce(&[Position]) -> Option<Eval>,
) -> bool {
    let (Some(position), Some(above)) = (positions.last(), rating.checked_sub(LEAST_RATING)) else {
        return false;
    };
    let us = position.turn();
    let points = MOST_POINTS.saturating_sub((above / RATING_PER_POINT).into()).max(FEWEST_POINTS);
    let lacks_them = |it: &&Position| it.board().points(us) + points <= it.board().points(!us);
    // A game that was set up so is there to be practised.
    !lacks_them(&&positions[0])
        && positions.iter().rev().step_by(2).take(TURNS).filter(lacks_them).count() == TURNS
        && judge(positions).is_some_and(|eval| match eval {
            Eval::Mate { winner, moves } => winner != us && moves > EARNED_MATE_MOVES,
            _ => eval.centipawns_for(us) <= LOST_CP,
        })
}
