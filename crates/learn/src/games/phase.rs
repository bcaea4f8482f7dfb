//! The three phases of a game.

use kibitzer_rules::{Position, Role};
use serde::{Deserialize, Serialize};

const LAST_OPENING_MOVE: u32 = 10;
/// Of both sides together, without kings and pawns.
const MOST_ENDGAME_PIECES: usize = 6;

/// A phase of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The first ten moves.
    Opening,
    /// What lies between.
    Middlegame,
    /// Six pieces or fewer are left, besides kings and pawns.
    Endgame,
}

impl Phase {
    /// In the order of a game.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middlegame, Self::Endgame];

    /// That of a position.
    pub fn of(position: &Position) -> Self {
        let roles = position.board().iter().map(|(_, piece)| piece.role);
        if roles.filter(|role| !matches!(role, Role::King | Role::Pawn)).count()
            <= MOST_ENDGAME_PIECES
        {
            Self::Endgame
        } else if position.fullmove_number() <= LAST_OPENING_MOVE {
            Self::Opening
        } else {
            Self::Middlegame
        }
    }
}
