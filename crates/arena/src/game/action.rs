//! What a seat may ask for. These comments are also the OpenAPI document's words.

use rmcp::schemars::{self, JsonSchema};
use serde::{Deserialize, Serialize};

use crate::error::ApiError;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, schema(example = json!({"type": "move", "move": "e2e4", "ply": 0})))]
pub struct Action {
    #[serde(rename = "type")]
    #[cfg_attr(test, schema(inline))]
    pub kind: ActionKind,
    /// For the type `move`: SAN (`Nf3`, `O-O`, `e8=Q`) or UCI (`g1f3`, `e7e8q`).
    pub r#move: Option<String>,
    /// The `ply` of the view that was answered. With it, a move can safely be sent again.
    pub ply: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum ActionKind {
    #[default]
    Move,
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Abort,
}

impl Action {
    pub fn of(kind: ActionKind) -> Self {
        Self { kind, r#move: None, ply: None }
    }

    pub fn playing(text: impl Into<String>) -> Self {
        Self { r#move: Some(text.into()), ..Self::of(ActionKind::Move) }
    }

    #[must_use]
    pub fn at(self, ply: usize) -> Self {
        Self { ply: Some(ply), ..self }
    }

    /// The move, which an action has exactly if it is of that type.
    pub fn checked_move(&self) -> Result<Option<&str>, ApiError> {
        match (self.kind == ActionKind::Move, self.r#move.as_deref()) {
            (true, None) => Err(ApiError::malformed(r#"The move is missing, as in "move": "e4"."#)),
            (false, Some(_)) => Err(ApiError::malformed(r#"Only the type "move" takes a move."#)),
            (_, text) => Ok(text),
        }
    }
}
