//! A move as programs get it.

use serde::Serialize;

use crate::{Move, Position};

/// A move in both notations.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Notation {
    pub san: String,
    pub uci: String,
}

impl Position {
    /// A legal move in both notations.
    pub fn notation(&self, mv: Move) -> Notation {
        Notation { san: self.san(mv), uci: self.uci(mv) }
    }
}
