//! Quiet positions, reduced to what the evaluation counted in them.

use kibitzer_engine::tuning::{self, Weight};
use kibitzer_rules::Position;

use crate::playout::Playout;

/// Beyond this many centipawns a position teaches nothing.
const DECIDED: i32 = 1200;

/// A weight's place, and how often it applies.
pub type Count = (u16, i16);

pub struct Sample {
    /// White's counts less Black's.
    pub plain: Box<[Count]>,
    /// The danger to White's king, and to Black's.
    pub danger: [Box<[Count]>; 2],
    pub middlegame: f32,
    pub scales: [f32; 2],
    /// The search's score and the game's result, from 0 to 1, both for White.
    pub score: f32,
    pub result: f32,
}

impl Sample {
    pub fn new(position: &Position, weights: &[Weight], score: f32, result: f32) -> Option<Self> {
        let tuning::Coefficients { counts: [white, black], middlegame, scales } =
            tuning::coefficients(position)?;
        let gather = |is_danger: bool, count: &dyn Fn(usize) -> i16| {
            let places = (0..weights.len()).filter(|&at| weights[at].is_danger == is_danger);
            places.map(|at| (at as u16, count(at))).filter(|&(_, count)| count != 0).collect()
        };
        let plain = gather(false, &|at| white[at] - black[at]);
        let danger = [gather(true, &|at| white[at]), gather(true, &|at| black[at])];
        Some(Self { plain, danger, middlegame, scales, score, result })
    }
}

/// Where the best move captures or promotes, or a king is in check, no static evaluation holds.
pub fn quiet_samples(playout: &Playout, weights: &[Weight]) -> Vec<Sample> {
    let quiet = playout.turns().filter(|&(position, mv, score)| {
        !position.changes_material(mv) && !position.in_check() && score.abs() < DECIDED
    });
    let result = f32::from(playout.half_points) / 2.0;
    quiet.filter_map(|(at, _, score)| Sample::new(&at, weights, score as f32, result)).collect()
}
