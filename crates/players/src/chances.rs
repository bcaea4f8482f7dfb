//! Winning chances on lichess's scale, by which the levels choose and the coach judges.

use kibitzer_engine::Eval;
use kibitzer_rules::Color;

use crate::human::exp;

const SLOPE_PER_CENTIPAWN: f64 = 0.003_682_08;
/// A larger lead, or a mate, gives no more chances than this one.
pub const DECISIVE_CP: i32 = 1000;

/// `color`'s winning chances in percent. A mate counts as ten pawns.
pub fn winning_chances(eval: Eval, color: Color) -> f64 {
    let centipawns = eval.centipawns_for(color).clamp(-DECISIVE_CP, DECISIVE_CP);
    100.0 / (1.0 + exp(-SLOPE_PER_CENTIPAWN * f64::from(centipawns)))
}
