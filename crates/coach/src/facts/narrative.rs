//! What a game's story is made of.

use kibitzer_rules::Color;
use serde::{Deserialize, Serialize};

use super::{Book, Cause};

/// A fact about a whole game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Narrative {
    /// The game followed the `book` until the move that `left` it, if one did.
    GameOpening { book: Book, left: Option<GameMove> },
    /// The game began outside the book, with these `prospects` for White.
    GameStart { prospects: Prospects },
    /// The fault `move` changed its side's prospects `from` these `to` those. The game had `swung`
    /// if the other side had been worse before.
    GameTurn { r#move: GameMove, from: Prospects, to: Prospects, swung: bool },
    /// No fault changed the game, which ended with these `prospects` for White.
    SteadyGame { prospects: Prospects },
    /// What to learn from `move`, whose `cause` was that of so many faults, `count`, of its side.
    Lesson { r#move: GameMove, cause: Cause, count: usize },
    /// With no fault to learn from, `move` is the one to remember. It was the only good one.
    MoveToRemember { r#move: GameMove },
    /// There is neither a fault nor a great move to learn from.
    NoLesson,
}

/// A move of the game, with its `number` in the score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GameMove {
    pub number: u32,
    pub color: Color,
    pub san: String,
}

/// How the game stands for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Prospects {
    Lost,
    Worse,
    Level,
    Better,
    Winning,
}
