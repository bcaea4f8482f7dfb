//! How a game ends, and what cannot be done in it. The words are in `rules-game.ftl`.

use std::fmt;

use crate::{Color, ParseSquareError};

messages! {
    /// `reason` is the key of a variant.
    enum OutcomeText {
        Win { color: Color, reason: &'static str } => "outcome-win",
        Draw { reason: &'static str } => "outcome-draw",
    }
}

messages! {
    enum OpeningText {
        Chess960 { number: u32 } => "opening-chess960",
    }
}

messages! {
    enum GameProblem {
        GameOver { outcome: OutcomeText } => "refusal-game-over",
        NotYourTurn { color: Color } => "refusal-not-your-turn",
        NoDrawOffer { color: Color } => "refusal-no-draw-offer",
        NotLegalThere { uci: String } => "refusal-not-legal-there",
        NotASquare => "refusal-not-a-square",
        SavedVersion { found: u32, known: u32 } => "refusal-saved-version",
        SavedMove { ply: usize, refusal: String } => "refusal-saved-move",
        SavedResult => "refusal-saved-result",
    }
}

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        GameProblem::NotASquare.fmt(f)
    }
}
