//! Scores: the search's integers, and the verdicts that leave the crate.

use std::fmt;

use kibitzer_rules::Color;
use serde::de::{Deserialize, Deserializer, Error};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// Centipawns for the side to move; near ±[`MATE`], a distance to mate.
pub(crate) type Score = i32;

pub(crate) const DRAW: Score = 0;
const MATE: Score = 32_000;
pub(crate) const INFINITE: Score = MATE + 1;
/// No line is longer than this.
pub(crate) const MAX_PLY: usize = 128;
/// Every score beyond this one is a mate.
pub(crate) const MAX_EVAL: Score = MATE - 256;
/// Past a won game's lead, more material adds little to the chances, so a verdict counts a third of it.
const WON_CP: i32 = 400;
const DAMPING: i32 = 3;

#[inline(always)]
pub(crate) fn is_mate(score: Score) -> bool {
    score.abs() > MAX_EVAL
}

/// The score of being checkmated `ply` half-moves from the root: later is better.
#[inline(always)]
pub(crate) fn mated_at(ply: usize) -> Score {
    ply as Score - MATE
}

/// The half-moves to the mate that `score` promises to either side.
pub(crate) fn plies_to_mate(score: Score) -> Option<u8> {
    u8::try_from(MATE - score.abs()).ok()
}

/// A verdict that says whose it is. In JSON it is `{"cp": N}` or `{"mate": N}`, from White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eval {
    /// White's advantage in hundredths of a pawn. Of a lead beyond four pawns, a third counts.
    Centipawns(i32),
    /// A forced mate.
    Mate {
        /// The side that mates.
        winner: Color,
        /// How many of its moves that takes.
        moves: u8,
    },
}

impl Eval {
    pub(crate) fn from_score(score: Score, mover: Color) -> Self {
        match plies_to_mate(score) {
            Some(plies) => Self::Mate {
                winner: if score > 0 { mover } else { !mover },
                moves: plies.div_ceil(2),
            },
            None => {
                let surplus = surplus(score);
                Self::Centipawns(sign(mover) * (score - surplus + surplus / DAMPING))
            }
        }
    }

    /// `color`'s advantage in centipawns. A mate outweighs any material, and a quicker one a slower.
    pub fn centipawns_for(self, color: Color) -> i32 {
        sign(color)
            * match self {
                Self::Centipawns(centipawns) => centipawns,
                Self::Mate { winner, moves } => sign(winner) * (MATE - 2 * i32::from(moves)),
            }
    }

    /// The same with a large lead counted in full, to compare with the material on the board.
    ///
    /// ```
    /// # use kibitzer_engine::Eval;
    /// # use kibitzer_rules::Color;
    /// assert_eq!(Eval::Centipawns(250).material_for(Color::White), 250);
    /// assert_eq!(Eval::Centipawns(600).material_for(Color::Black), -1000);
    /// ```
    pub fn material_for(self, color: Color) -> i32 {
        match (self, self.centipawns_for(color)) {
            (Self::Centipawns(_), lead) => {
                lead.saturating_add(surplus(lead).saturating_mul(DAMPING - 1))
            }
            (Self::Mate { .. }, lead) => lead,
        }
    }
}

fn surplus(lead: i32) -> i32 {
    lead - lead.clamp(-WON_CP, WON_CP)
}

fn sign(color: Color) -> i32 {
    if color == Color::White { 1 } else { -1 }
}

/// `+0.35`, or `#-2` when Black mates in two.
impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Centipawns(centipawns) => format!("{:+.2}", f64::from(centipawns) / 100.0),
            Self::Mate { winner, moves } => format!("#{}", sign(winner) * i32::from(moves)),
        })
    }
}

impl Serialize for Eval {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (key, value) = match *self {
            Self::Centipawns(centipawns) => ("cp", centipawns),
            Self::Mate { winner, moves } => ("mate", sign(winner) * i32::from(moves)),
        };
        let mut map = serializer.serialize_map(Some(1))?;
        map.serialize_entry(key, &value)?;
        map.end()
    }
}

/// `{"mate": 0}` is refused, as it does not say who has won.
impl<'de> Deserialize<'de> for Eval {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        enum Written {
            Cp(i16),
            Mate(i8),
        }
        match Written::deserialize(deserializer)? {
            Written::Cp(centipawns) => Ok(Self::Centipawns(centipawns.into())),
            Written::Mate(0) => Err(D::Error::custom("a mate in 0 has no winner")),
            Written::Mate(moves) => Ok(Self::Mate {
                winner: if moves > 0 { Color::White } else { Color::Black },
                moves: moves.unsigned_abs(),
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damping_keeps_the_order_of_scores_and_can_be_undone() {
        let eval = |score| Eval::from_score(score, Color::Black);
        for score in -MATE..MATE {
            let [lower, higher] = [score, score + 1].map(eval);
            assert!(lower.material_for(Color::Black) <= higher.material_for(Color::Black));
            assert!((lower.material_for(Color::Black) - score).abs() < DAMPING, "{score}");
        }
        assert_eq!([400, -1000].map(eval), [-400, 600].map(Eval::Centipawns));
    }
}
