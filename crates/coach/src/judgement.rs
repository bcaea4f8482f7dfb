//! What it means to lose winning chances.

use kibitzer_engine::Eval;
use kibitzer_players::DECISIVE_CP;
pub use kibitzer_players::winning_chances;
use kibitzer_rules::Color;
use serde::{Deserialize, Serialize};

pub(crate) const BLUNDER_POINTS: f64 = 15.0;
const THRESHOLDS: [(f64, Judgement); 3] = [
    (BLUNDER_POINTS, Judgement::Blunder),
    (10.0, Judgement::Mistake),
    (5.0, Judgement::Inaccuracy),
];
/// Missing or allowing a mate this short is a fault, even where the chances hardly move.
pub(crate) const PLAIN_MATE_MOVES: u8 = 5;
/// Mates that differ by this many moves are clearly different.
pub(crate) const CLEAR_MATE_MOVES: u8 = 3;
/// It is a blunder if the game was not otherwise decided by this much.
const CLEARLY_WON_CP: i32 = 700;

/// How good a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Judgement {
    /// The only legal move.
    Forced,
    /// The best move, where it is not obvious and every other would be a blunder.
    Great,
    /// The search found none better.
    Best,
    /// It loses less than 5 points of winning chances.
    Good,
    /// It loses 5 or more.
    Inaccuracy,
    /// It loses 10 or more.
    Mistake,
    /// It loses 15 or more.
    Blunder,
}

pub(crate) fn chances_lost(best: Eval, played: Eval, mover: Color) -> f64 {
    (winning_chances(best, mover) - winning_chances(played, mover)).max(0.0)
}

impl Judgement {
    /// Of a move other than the best.
    pub fn of(best: Eval, played: Eval, mover: Color) -> Self {
        let lost = chances_lost(best, played, mover);
        let by_chances = THRESHOLDS.iter().find(|(points, _)| lost >= *points);
        let mates = |eval, color| matches!(eval, Eval::Mate { winner, moves } if winner == color && moves <= PLAIN_MATE_MOVES);
        let remaining_lead = match (best, played) {
            (_, Eval::Centipawns(_)) if mates(best, mover) => Some(played.centipawns_for(mover)),
            (Eval::Centipawns(_), _) if mates(played, !mover) => Some(best.centipawns_for(!mover)),
            (Eval::Mate { winner, moves: slowest }, Eval::Mate { moves, .. })
                if winner != mover
                    && mates(played, winner)
                    && slowest.saturating_sub(moves) >= CLEAR_MATE_MOVES =>
            {
                Some(DECISIVE_CP)
            }
            _ => None,
        };
        match remaining_lead {
            Some(..CLEARLY_WON_CP) => Self::Blunder,
            Some(..DECISIVE_CP) => Self::Mistake,
            Some(_) => Self::Inaccuracy,
            None => by_chances.map_or(Self::Good, |&(_, judgement)| judgement),
        }
    }

    /// Whether it is an inaccuracy, a mistake or a blunder.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Inaccuracy | Self::Mistake | Self::Blunder)
    }

    /// What annotators write after such a move: `??`, `!`, or nothing.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Great => "!",
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
            Self::Forced | Self::Best | Self::Good => "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_judged_by_the_chances_that_it_loses() {
        let cp = Eval::Centipawns;
        let mate = |winner, moves| Eval::Mate { winner, moves };
        for (best, played, judgement) in [
            (cp(0), cp(-54), Judgement::Good),
            (cp(0), cp(-55), Judgement::Inaccuracy),
            (cp(0), cp(-110), Judgement::Inaccuracy),
            (cp(0), cp(-111), Judgement::Mistake),
            (cp(0), cp(-168), Judgement::Mistake),
            (cp(0), cp(-169), Judgement::Blunder),
            (cp(2500), cp(1000), Judgement::Good),
            (mate(Color::White, 1), mate(Color::White, 4), Judgement::Good),
            (mate(Color::White, 2), cp(1200), Judgement::Inaccuracy),
            (mate(Color::White, 2), cp(800), Judgement::Mistake),
            (mate(Color::White, 2), cp(600), Judgement::Blunder),
            (mate(Color::White, 12), cp(1200), Judgement::Good),
            (cp(-1200), mate(Color::Black, 1), Judgement::Inaccuracy),
            (mate(Color::Black, 4), mate(Color::Black, 1), Judgement::Inaccuracy),
            (mate(Color::Black, 3), mate(Color::Black, 1), Judgement::Good),
            (mate(Color::Black, 20), mate(Color::Black, 6), Judgement::Good),
            (cp(-600), mate(Color::Black, 1), Judgement::Blunder),
            (mate(Color::White, 1), mate(Color::Black, 1), Judgement::Blunder),
        ] {
            assert_eq!(Judgement::of(best, played, Color::White), judgement, "{best} {played}");
        }
    }
}
