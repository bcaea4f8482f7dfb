//! The JSON picture of a game, which the command line and the page both give.

use serde::Serialize;

use crate::{Color, Notation, Outcome, Position};

/// Where a game stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct State {
    /// The current position.
    pub fen: String,
    /// The side to move.
    pub turn: Color,
    /// Whether that side is in check.
    pub in_check: bool,
    /// In SAN; empty once the game is over.
    pub legal_moves: Vec<String>,
    /// The same moves in UCI, in the same order.
    pub legal_moves_uci: Vec<String>,
    /// The moves played.
    pub moves: Vec<Notation>,
    /// How the game ended.
    #[cfg_attr(feature = "typescript", tsify(type = "Outcome | null"))]
    pub outcome: Option<Outcome>,
    /// What was missing from the starting FEN, or dropped from it.
    pub warnings: Vec<String>,
}

impl State {
    /// The state at `position`, which `moves` led to.
    pub fn new(
        position: &Position,
        moves: Vec<Notation>,
        outcome: Option<Outcome>,
        warnings: Vec<String>,
    ) -> Self {
        let legal = if outcome.is_none() { position.legal_moves() } else { Default::default() };
        Self {
            fen: position.fen(),
            turn: position.turn(),
            in_check: position.in_check(),
            legal_moves: legal.iter().map(|&mv| position.san(mv)).collect(),
            legal_moves_uci: legal.iter().map(|&mv| position.uci(mv)).collect(),
            moves,
            outcome,
            warnings,
        }
    }
}
