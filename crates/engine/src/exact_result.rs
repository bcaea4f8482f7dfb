//! A result that is known, and not estimated.

use std::ops::Not;

use serde::{Deserialize, Serialize};

/// How a game ends with best play, for one side. In JSON it is `"loss"`, `"draw"` or `"win"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum ExactResult {
    Loss,
    Draw,
    Win,
}

/// The same result for the other side.
impl Not for ExactResult {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}
