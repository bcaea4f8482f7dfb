//! A review spends little on most moves, and searches both sides of a doubtful verdict again.

use std::ops::Range;

use kibitzer_engine::Limits;
use kibitzer_rules::Position;

use crate::detect::analysis::Analyser;
use crate::judgement::chances_lost;
use crate::line::Line;

/// Of a position's limits, for its first search. With the threat and the rounds below, a position
/// then takes about its limits on average.
pub const FIRST_PERCENT: u8 = 45;

/// A move that seems to lose this many points of chances is searched again, with this many times
/// the first search for each line. The second round is for the border of a mistake.
const ROUNDS: [(Range<f64>, u8); 2] = [(5.0..100.0, 2), (7.5..13.5, 6)];

/// The played move's line and its rival after the last round, or `None` if they were in no doubt.
pub fn recheck(
    analyser: &mut Analyser,
    limits: Limits,
    history: &[Position],
    [played, rival]: [&Line; 2],
) -> Option<[Line; 2]> {
    let (mv, mover) = (played.first().mv, played.first().color());
    let (mut lost, mut lines) = (chances_lost(rival.eval, played.eval, mover), None);
    for (doubtful, factor) in ROUNDS {
        if !doubtful.contains(&lost) {
            break;
        }
        let mut deeper = Analyser::new(analyser.engine(), limits.part(FIRST_PERCENT).times(factor));
        let played = deeper.best_among(history, &[mv], 100)?;
        let rival = deeper.best_but(history, &[mv], 100)?;
        lost = chances_lost(rival.eval, played.eval, mover);
        lines = Some([played, rival]);
    }
    lines
}
