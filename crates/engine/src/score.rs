//! Scores: the search's integers, and the scores that leave the crate.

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

/// A score that says whose it is. In JSON it is `{"cp": N}` or `{"mate": N}`, from White's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eval {
    /// White's advantage in hundredths of a pawn. A large lead is damped: see
    /// [`material_for`](Self::material_for).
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
            None => Self::Centipawns(sign(mover) * score),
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
