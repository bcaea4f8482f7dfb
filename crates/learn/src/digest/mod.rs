//! The little that is kept of a reviewed game.

mod review;

use kibitzer_coach::Cause;
use kibitzer_rules::{Color, Move, Position, Start};
use serde::{Deserialize, Serialize};

use crate::effort::Effort;
use crate::games::{Pace, Phase, PlayerResult, Speed};

/// One player's side of a game, in about two kilobytes. It holds facts and no sentences.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Digest {
    /// The [`VERSION`](Self::VERSION) of its format.
    pub version: u32,
    /// The version of the review that made it.
    pub made_by: String,
    /// How hard it was searched.
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub effort: Effort,
    /// The game's [id](crate::GameHead::id).
    pub id: String,
    /// When the game began, in milliseconds since 1970.
    pub when: Option<i64>,
    /// The player's side.
    pub color: Color,
    /// The other side's name.
    pub opponent: Option<String>,
    /// The player's rating, as the game gives it.
    pub rating: Option<u16>,
    /// Whether that is chess.com's, and so lower than the same player's on lichess.
    pub is_chesscom: bool,
    /// Whether the game is Chess960.
    pub chess960: bool,
    /// How fast it was.
    pub speed: Speed,
    /// How it ended, if it did.
    pub result: Option<PlayerResult>,
    /// The last name that the book has for it.
    pub opening: Option<NamedOpening>,
    /// The first move after the book's last.
    pub book_exit: Option<BookExit>,
    /// The player's moves in each [`Phase`].
    pub moves: [u32; 3],
    /// Those after the opening at each [`Pace`], where the clock's times are given.
    pub paces: [u32; 3],
    /// The player's mistakes and blunders, in order. A chance that is missed on several moves in a
    /// row stands once.
    pub faults: Vec<Fault>,
    /// The player's inaccuracies in the opening.
    pub slips: Vec<Moment>,
    /// The player's last turn in a won position, if one lasted for two turns.
    pub last_won: Option<Moment>,
}

/// An opening of the book.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct NamedOpening {
    pub eco: String,
    pub name: String,
}

/// Where a game left the book.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BookExit {
    /// The move.
    pub moment: Moment,
    /// Whether it was the player's.
    pub is_own: bool,
}

/// A move of a game, with its position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Moment {
    /// How many half-moves came before it.
    pub ply: u32,
    /// The position before it.
    pub fen: String,
    /// The move in UCI.
    pub played: String,
    /// A better one, if it is a fault.
    pub best: Option<String>,
}

/// A mistake or a blunder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Fault {
    /// The move.
    pub moment: Moment,
    /// The opponent's move before it.
    pub previous: Option<Moment>,
    /// Why it is one.
    pub cause: Cause,
    /// The player's winning chances with the best move, in percent.
    pub before: f64,
    /// Those with the move that was played.
    pub after: f64,
    /// Where in the game it was made.
    pub phase: Phase,
    /// How the clock stood, after the opening.
    pub pace: Option<Pace>,
}

impl Digest {
    /// Changes only with the format or its meaning, so that a better coach reviews no game again.
    pub const VERSION: u32 = 1;

    /// The player's rating on lichess's scale. Chess.com's is converted by a rule of thumb: 500
    /// counts as 1050, 1500 as 1750, and from about 2300 the two are the same.
    pub fn lichess_rating(&self) -> Option<u16> {
        let converted = |rating: u16| rating.max(700 + (u32::from(rating) * 7 / 10) as u16);
        self.rating.map(|rating| if self.is_chesscom { converted(rating) } else { rating })
    }

    /// Whether the player stood to win, and then did not. It is `None` without such a position or
    /// without a result.
    pub fn is_win_thrown_away(&self) -> Option<bool> {
        self.last_won.as_ref().and(self.result).map(|result| result != PlayerResult::Win)
    }
}

impl Moment {
    /// The position and the move, unless the digest is damaged.
    pub(crate) fn read(&self, chess960: bool) -> Option<(Position, Move)> {
        let position = *Start::from_fen(&self.fen, chess960).ok()?.position();
        Some((position, position.parse_move(&self.played).ok()?))
    }
}

impl Fault {
    /// What it gave away, in points of a game: all of the winning chances are one point.
    pub fn cost(&self) -> f64 {
        (self.before - self.after).max(0.0) / 100.0
    }
}
