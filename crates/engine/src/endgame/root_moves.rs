//! Choosing the root's moves by a tablebase, so that a search neither spoils a result nor wins too slowly.

use kibitzer_rules::{Move, Position};
use tiny_sort::stable::sort_by_key;

use super::tablebase::{Tablebase, drawn_halfmove_clock};
use crate::ExactResult;

/// With this many half-moves to spare under the fifty-move rule, one way is as good as another.
const SPARE_PLIES: u32 = 20;

/// Those of `moves` that are as good as the `count`th best, each with its result for the mover.
pub fn best(
    tablebase: &dyn Tablebase,
    positions: &[Position],
    moves: &[Move],
    count: usize,
) -> Option<Vec<(Move, ExactResult)>> {
    let root = positions.last()?;
    if root.castling_rooks().any() || root.board().occupied().len() > tablebase.max_men() {
        return None;
    }
    let recent = &positions[(positions.len() - 1).saturating_sub(root.halfmove_clock() as usize)..];
    let times_seen = |position: &Position| recent.iter().filter(|it| it.repeats(position)).count();
    let is_going_in_circles = recent.iter().any(|position| times_seen(position) > 1);
    let limit = drawn_halfmove_clock(root);

    let merit = |next: Position| {
        let result = !tablebase.result(&next)?;
        if result == ExactResult::Draw || times_seen(&next) >= 2 {
            return Some((ExactResult::Draw, 0));
        }
        let zeroing_at = match next.halfmove_clock() {
            0 => 0,
            _ if next.is_checkmate() => 0,
            clock => clock.saturating_add(tablebase.distance_to_zeroing(&next).unwrap_or(0)),
        };
        let is_urgent = is_going_in_circles || zeroing_at.saturating_add(SPARE_PLIES) > limit;
        let slowness = if is_urgent { i64::from(zeroing_at) } else { 0 };
        Some(match result {
            _ if zeroing_at > limit => (ExactResult::Draw, 0),
            ExactResult::Win => (result, -slowness),
            _ => (result, slowness),
        })
    };
    let ranked = moves.iter().map(|&mv| Some((merit(root.after(mv))?, mv)));
    let mut ranked: Vec<_> = ranked.collect::<Option<_>>()?;
    sort_by_key(&mut ranked, |it| std::cmp::Reverse(it.0));
    let least = ranked.get(count - 1).or(ranked.last())?.0;
    Some(ranked.iter().filter(|it| it.0 >= least).map(|&((result, _), mv)| (mv, result)).collect())
}
