//! How games end.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::messages::OutcomeText;
use crate::{Color, Position};

/// A finished game's result and reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outcome {
    /// The score.
    pub result: GameResult,
    /// Why the game ended.
    pub reason: Reason,
}

/// A finished game's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub enum GameResult {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Reason {
    Checkmate,
    Stalemate,
    ThreefoldRepetition,
    FiftyMoves,
    InsufficientMaterial,
    Resignation,
    Agreement,
    Timeout,
    TimeoutVsInsufficientMaterial,
    Forfeit,
    /// The opponent had the material, but no series of legal moves led to mate.
    TimeoutVsNoMate,
    /// An arbiter gave the result without having the game played out.
    Adjudication,
}

impl Outcome {
    pub(crate) fn win(winner: Color, reason: Reason) -> Self {
        let result =
            if winner == Color::White { GameResult::WhiteWins } else { GameResult::BlackWins };
        Self { result, reason }
    }

    pub(crate) fn draw(reason: Reason) -> Self {
        Self { result: GameResult::Draw, reason }
    }

    /// How the board ends a game that has gone through `positions`, the current one last.
    /// Checkmate and stalemate take precedence over the other draws.
    pub fn on_the_board(positions: &[Position]) -> Option<Self> {
        let (current, earlier) = positions.split_last()?;
        let since_progress = earlier.iter().rev().take(current.halfmove_clock() as usize);
        if current.is_checkmate() {
            Some(Self::win(!current.turn(), Reason::Checkmate))
        } else if !current.has_legal_move() {
            Some(Self::draw(Reason::Stalemate))
        } else if current.is_insufficient_material() {
            Some(Self::draw(Reason::InsufficientMaterial))
        } else if since_progress.filter(|position| position.repeats(current)).count() >= 2 {
            Some(Self::draw(Reason::ThreefoldRepetition))
        } else {
            (current.halfmove_clock() >= 100).then(|| Self::draw(Reason::FiftyMoves))
        }
    }

    pub(super) fn text(self) -> OutcomeText {
        let reason = self.reason.message_key();
        match self.result.winner() {
            Some(color) => OutcomeText::Win { color, reason },
            None => OutcomeText::Draw { reason },
        }
    }

    /// The side to move has run out of time (article 6.9).
    pub(crate) fn on_time(position: &Position) -> Self {
        let opponent = !position.turn();
        if !position.has_mating_material(opponent) {
            Self::draw(Reason::TimeoutVsInsufficientMaterial)
        } else if position.cannot_mate(opponent) {
            Self::draw(Reason::TimeoutVsNoMate)
        } else {
            Self::win(opponent, Reason::Timeout)
        }
    }

    /// Whether a flag that fell in `position` can have been ruled so. A win stands wherever there
    /// was the material for it, since an earlier release proved fewer draws.
    pub(crate) fn is_flag_ruling(self, position: &Position) -> bool {
        let opponent = !position.turn();
        self == Self::win(opponent, Reason::Timeout) && position.has_mating_material(opponent)
            || self == Self::on_time(position)
    }
}

impl GameResult {
    /// The side that won.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::WhiteWins => Some(Color::White),
            Self::BlackWins => Some(Color::Black),
            Self::Draw => None,
        }
    }
}

impl Reason {
    fn message_key(self) -> &'static str {
        match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::ThreefoldRepetition => "threefold-repetition",
            Self::FiftyMoves => "fifty-moves",
            Self::InsufficientMaterial => "insufficient-material",
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Timeout => "timeout",
            Self::TimeoutVsInsufficientMaterial => "timeout-vs-insufficient-material",
            Self::TimeoutVsNoMate => "timeout-vs-no-mate",
            Self::Forfeit => "forfeit",
            Self::Adjudication => "adjudication",
        }
    }

    pub(crate) fn article(self) -> &'static str {
        match self {
            Self::Checkmate => "5.1.1",
            Self::Resignation => "5.1.2",
            Self::Stalemate => "5.2.1",
            Self::InsufficientMaterial => "5.2.2",
            Self::Agreement => "5.2.3",
            Self::Timeout | Self::TimeoutVsInsufficientMaterial | Self::TimeoutVsNoMate => "6.9",
            Self::ThreefoldRepetition => "9.2",
            Self::FiftyMoves => "9.3",
            Self::Adjudication => "12.1",
            Self::Forfeit => "12.9",
        }
    }
}

/// `1-0`, `0-1` or `1/2-1/2`.
impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
        })
    }
}

/// "White wins by checkmate", "Draw by stalemate".
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}
