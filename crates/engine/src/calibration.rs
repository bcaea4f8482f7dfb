//! What a score means. This is the only place that turns the search's integers into reported
//! centipawns, and those into material or into the chances of a win, a draw and a loss.

use kibitzer_rules::{Color, Position};

use crate::score::{MAX_EVAL, Score, is_mate};
use crate::{Eval, Evaluator};

/// Both sides' material at the start, in pawns.
const OPENING_POINTS: u32 = 78;

/// The model's numbers, which `kibitzer-train calibrate` fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calibration {
    /// Scales the network's scores. The search keeps them on the hand-crafted evaluation's scale,
    /// where an extra pawn would be reported as 80 or less.
    pub nnue_percent: i32,
    /// Past this lead, more material adds little to the chances.
    pub won_cp: i32,
    /// What lies beyond `won_cp` is divided by this.
    pub damping: i32,
    /// The reported lead that wins half of the games: with bare kings, and with all the material.
    pub half_won_cp: [i32; 2],
    /// The further lead that multiplies the odds of a win by e, at the same two ends.
    pub spread_cp: [i32; 2],
}

/// One side's chances, which add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wdl {
    /// The chance of a win.
    pub win: f64,
    /// The chance of a draw.
    pub draw: f64,
    /// The chance of a loss.
    pub loss: f64,
}

impl Calibration {
    /// The engine's. A change to the first three changes every reported score.
    pub const IN_USE: Self = Self {
        nnue_percent: 145,
        won_cp: 400,
        damping: 3,
        half_won_cp: [210, 85],
        spread_cp: [55, 112],
    };

    /// The lead that a score of the network's search stands for, counted in full.
    pub fn scale_nnue(&self, score: i32) -> i32 {
        (score * self.nnue_percent / 100).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// A lead as it is reported.
    pub fn damp(&self, lead: i32) -> i32 {
        lead - self.surplus(lead) + self.surplus(lead) / self.damping
    }

    /// The lead that is reported as `centipawns`.
    pub fn undamp(&self, centipawns: i32) -> i32 {
        centipawns.saturating_add(self.surplus(centipawns).saturating_mul(self.damping - 1))
    }

    /// The chances of a side whose reported lead is `centipawns`, where both sides together have
    /// `points` of material. A win and a loss each follow a logistic curve, and a draw is the rest.
    pub fn wdl(&self, centipawns: i32, points: u32) -> Wdl {
        let share = f64::from(points.min(OPENING_POINTS)) / f64::from(OPENING_POINTS);
        let [half_won, spread] = [self.half_won_cp, self.spread_cp]
            .map(|[bare, full]| f64::from(bare) + share * f64::from(full - bare));
        let lead = f64::from(centipawns);
        let [win, loss] = [lead, -lead].map(|it| 1.0 / (1.0 + ((half_won - it) / spread).exp()));
        Wdl { win, draw: (1.0 - win - loss).max(0.0), loss }
    }

    fn surplus(&self, lead: i32) -> i32 {
        lead - lead.clamp(-self.won_cp, self.won_cp)
    }
}

/// A score of the search, as it leaves the engine.
pub(crate) fn report(score: Score, evaluator: Evaluator, mover: Color) -> Eval {
    let model = Calibration::IN_USE;
    let reported = match evaluator {
        _ if is_mate(score) => score,
        Evaluator::Nnue => model.damp(model.scale_nnue(score)),
        Evaluator::Hce => model.damp(score),
    };
    Eval::from_score(reported, mover)
}

impl Eval {
    /// `color`'s advantage with a large lead counted in full, to compare with the material on the
    /// board. Of a lead beyond four pawns, a score counts only a third.
    ///
    /// ```
    /// # use kibitzer_engine::Eval;
    /// # use kibitzer_rules::Color;
    /// assert_eq!(Eval::Centipawns(250).material_for(Color::White), 250);
    /// assert_eq!(Eval::Centipawns(600).material_for(Color::Black), -1000);
    /// ```
    pub fn material_for(self, color: Color) -> i32 {
        match self {
            Self::Centipawns(_) => Calibration::IN_USE.undamp(self.centipawns_for(color)),
            Self::Mate { .. } => self.centipawns_for(color),
        }
    }

    /// `color`'s chances where `position` has this score, if the engine plays on against itself.
    ///
    /// ```
    /// # use kibitzer_engine::Eval;
    /// # use kibitzer_rules::{Color, Position};
    /// let chances = Eval::Centipawns(500).wdl(&Position::initial(), Color::White);
    /// assert!(chances.win > 0.8 && chances.loss < 0.05);
    /// ```
    pub fn wdl(self, position: &Position, color: Color) -> Wdl {
        match self {
            Self::Centipawns(_) => {
                let points = Color::ALL.map(|side| position.board().points(side));
                Calibration::IN_USE.wdl(self.centipawns_for(color), points[0] + points[1])
            }
            Self::Mate { winner, .. } => {
                Wdl { win: (winner == color).into(), draw: 0.0, loss: (winner != color).into() }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::INFINITE;

    #[test]
    fn damping_keeps_the_order_of_scores_and_can_be_undone() {
        let eval = |score| report(score, Evaluator::Hce, Color::Black);
        for score in 1 - INFINITE..INFINITE - 1 {
            let [lower, higher] = [score, score + 1].map(|it| eval(it).material_for(Color::Black));
            assert!(lower <= higher);
            assert!((lower - score).abs() < Calibration::IN_USE.damping, "{score}");
        }
        assert_eq!([400, -1000].map(eval), [-400, 600].map(Eval::Centipawns));
    }

    #[test]
    fn the_networks_scores_are_scaled_before_they_are_damped() {
        let evals = [100, -1000].map(|score| report(score, Evaluator::Nnue, Color::White));
        assert_eq!(evals, [145, -750].map(Eval::Centipawns));
    }

    #[test]
    fn the_chances_add_up_and_grow_with_the_lead() {
        for points in [0, 20, 78, 200] {
            let wdl = |centipawns| Calibration::IN_USE.wdl(centipawns, points);
            for lead in -1500..1500 {
                let Wdl { win, draw, loss } = wdl(lead);
                assert!((win + draw + loss - 1.0).abs() < 1e-9, "{lead} with {points}");
                assert!(win <= wdl(lead + 1).win && win == wdl(-lead).loss, "{lead} with {points}");
            }
        }
    }
}
