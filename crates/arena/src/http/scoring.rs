//! The route that scores every legal move.

use axum::extract::State;
use axum::{Extension, Json};

use super::extract::Body;
use crate::Arena;
use crate::access::Privilege;
use crate::error::ApiError;
#[cfg(test)]
use crate::error::ErrorBody;
use crate::mcp::{ScoreMoves, Scores};

/// Score every legal move against the best one
#[cfg_attr(test, utoipa::path(post, path = "/api/score-moves", operation_id = "scoreMoves", tag = "Coach",
    request_body = ScoreMoves, security((), ("admin" = [])), responses(
    (status = 200, description = "The scores, which are the same on every run", body = Scores),
    (status = 400, description = "The request is malformed, or its FEN impossible", body = ErrorBody),
    (status = 401, description = "This server needs its admin token", body = ErrorBody),
    (status = 409, description = "The position is checkmate or stalemate", body = ErrorBody),
    (status = 422, description = "One of `moves` is illegal, and the refusal says why", body = ErrorBody),
    (status = 429, description = "The coach's queue is full", body = ErrorBody),
    (status = "default", description = "Another refusal, such as 413", body = ErrorBody),
)))]
pub async fn score_moves(
    State(arena): State<Arena>,
    Extension(privilege): Extension<Privilege>,
    request: Result<Body<ScoreMoves>, ApiError>,
) -> Result<Json<Scores>, ApiError> {
    privilege.ensure_admin()?;
    request?.0.scores(&arena).await.map(Json)
}
