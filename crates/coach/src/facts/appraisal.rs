//! What the searches make of a move, a threat and the answers to it.

use kibitzer_engine::Eval;
use kibitzer_rules::Color;
use serde::{Deserialize, Serialize};

use super::{NotatedMove, Pieces, PlacedPiece, Topic, Win};

/// What the search makes of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Appraisal {
    /// How the game stands after `move`, for `color` unless it is level.
    Standing { r#move: NotatedMove, only: Option<OnlyMove>, state: Standing, color: Option<Color> },
    /// The move is no fault, but `color` wins material after it.
    Concedes { color: Color, points: i32, pieces: Option<Pieces> },
    /// `move` is better than the one that was played, for no reason that the coach knows.
    BetterMove { r#move: NotatedMove },
    /// The coach knows no reason why `move` is a fault, or only `partly`. The `line` follows it.
    Unexplained { r#move: NotatedMove, line: Vec<NotatedMove>, partly: bool },
    /// `move` is the best, for no reason that the coach knows.
    BestMove { r#move: NotatedMove },
    /// The best move is made with `piece`.
    PieceToMove { piece: PlacedPiece },
    /// `move` is the best reply to castling, at this `depth`.
    TestingReply { r#move: NotatedMove, depth: u8 },
    /// `move`, which `castles` the other way or not at all, has this `eval` `against` castling's.
    Alternative { r#move: NotatedMove, castles: bool, eval: Eval, against: Eval },
}

/// How the game stands for the side that leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    Level,
    /// By the tables.
    Drawn,
    Better,
    Winning,
    Mating,
}

/// The sense in which a move is the only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OnlyMove {
    Legal,
    Good,
}

/// What the side to move faces, and how it may answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Danger {
    /// With another turn, `color` would play `move` and `win` this.
    Threat { color: Color, r#move: NotatedMove, win: Win },
    /// `king` is in check from `pieces`.
    InCheck { king: PlacedPiece, pieces: Vec<PlacedPiece> },
    /// `move` is the best answer of its kind.
    Answer {
        r#move: NotatedMove,
        defence: Defence,
        comparison: Comparison,
        /// Whether it keeps nearly all the winning chances of the best answer.
        close: bool,
        /// What the opponent wins all the same.
        reply: Option<Reply>,
    },
}

/// The opponent's `move`, and what it would `win`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Reply {
    pub r#move: NotatedMove,
    pub win: Win,
}

/// A way to meet a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Defence {
    /// Guard the target, or stand in the way.
    Defend,
    /// Move the target.
    MoveAway,
    /// Take an attacker.
    Exchange,
    /// Check, capture or threaten elsewhere.
    Counterattack,
    /// None of those: only when such a move is the best of all.
    Other,
}

/// How an answer compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Comparison {
    Best,
    AsGood,
    Worse,
    MuchWorse,
}

/// How good a second try is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// It is the review's own answer.
    Best,
    /// It is near the best move, and clearly better than the mistake.
    Right,
    /// It is clearly better than the mistake, but not near the best move.
    Better,
    /// It is not clearly better than the mistake.
    Wrong,
    /// It is the mistake again.
    Same,
}

impl Appraisal {
    pub(crate) fn topic(&self) -> Topic {
        match self {
            Self::Concedes { .. } => Topic::Sacrifice,
            Self::BetterMove { .. } => Topic::BetterMove,
            Self::TestingReply { .. } | Self::Unexplained { .. } => Topic::Refutation,
            _ => Topic::Evaluation,
        }
    }
}
