//! The routes by which agents play.

use axum::extract::State;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Deserialize;

use super::AppState;
use super::extract::{Bearer, Body, Parameters};
use crate::Arena;
use crate::access::Privilege;
use crate::error::ApiError;
#[cfg(test)]
use crate::error::ErrorBody;
use crate::game::{Action, GameId};
#[cfg(test)]
use crate::protocol::Created;
use crate::protocol::{NewGame, View, seconds};

/// Enough for nearly any view, so that the buffer need not grow.
const VIEW_BYTES: usize = 2048;

/// Two of these are sent for each move, and `Json` takes twice as long to write one.
impl IntoResponse for View {
    fn into_response(self) -> Response {
        let mut bytes = Vec::with_capacity(VIEW_BYTES);
        serde_json::to_writer(&mut bytes, &self).expect("a view is JSON");
        let mut response = Response::new(bytes.into());
        response
            .headers_mut()
            .insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
        response
    }
}

/// Create a game
#[cfg_attr(test, utoipa::path(post, path = "/api/games", operation_id = "createGame", tag = "Playing",
    request_body = NewGame, security((), ("admin" = [])), responses(
    (status = 201, description = "The game, and a token for each agent's seat", body = Created),
    (status = 400, description = "The request is malformed, or its FEN impossible", body = ErrorBody),
    (status = 401, description = "This server needs its admin token", body = ErrorBody),
    (status = "default", description = "Another refusal, such as 413 or 429", body = ErrorBody),
)))]
pub async fn create(
    State(AppState { arena, root, .. }): State<AppState>,
    Extension(privilege): Extension<Privilege>,
    request: Result<Body<NewGame>, ApiError>,
) -> Result<impl IntoResponse, ApiError> {
    privilege.ensure_admin()?;
    let created = arena.create(request?.0).await?;
    let location = [(header::LOCATION, format!("{root}api/games/{}", created.id))];
    Ok((StatusCode::CREATED, location, Json(created)))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::IntoParams))]
#[cfg_attr(test, into_params(parameter_in = Query))]
pub struct ViewQuery {
    /// Hold the answer for up to this many seconds, until it is this seat's turn or the game is
    /// over. More than 300 counts as 300.
    #[cfg_attr(test, param(minimum = 0))]
    wait: Option<f64>,
}

/// See the game from your seat
#[cfg_attr(test, utoipa::path(get, path = "/api/games/{id}/view", tag = "Playing",
    params(("id" = GameId, Path), ViewQuery), security(("seat" = [])), responses(
    (status = 200, description = "The view", body = View),
    (status = 401, description = "The token is for no seat of this game", body = ErrorBody),
    (status = 404, description = "There is no such game", body = ErrorBody),
    (status = "default", description = "Another refusal, such as 429", body = ErrorBody),
)))]
pub async fn view(
    State(arena): State<Arena>,
    id: GameId,
    Bearer(token): Bearer,
    Parameters(ViewQuery { wait }): Parameters<ViewQuery>,
) -> Result<View, ApiError> {
    arena.view(id, token, seconds(wait.unwrap_or(0.0))?).await
}

/// Move, resign, handle a draw offer, or abort
#[cfg_attr(test, utoipa::path(post, path = "/api/games/{id}/actions", tag = "Playing",
    params(("id" = GameId, Path)), request_body = Action, security(("seat" = [])), responses(
    (status = 200, description = "The action is on disk; this is the new view", body = View),
    (status = 400, description = "The action is malformed", body = ErrorBody),
    (status = 401, description = "The token is for no seat of this game", body = ErrorBody),
    (status = 404, description = "There is no such game", body = ErrorBody),
    (status = 409, description = "not_your_turn, game_over, stale_ply, no_draw_offer or too_late", body = ErrorBody),
    (status = 422, description = "The move is illegal, and the refusal says why", body = ErrorBody),
    (status = "default", description = "Another refusal, such as 429 or 503", body = ErrorBody),
)))]
pub async fn act(
    State(arena): State<Arena>,
    id: GameId,
    Bearer(token): Bearer,
    Body(action): Body<Action>,
) -> Result<View, ApiError> {
    arena.act(id, token, action).await
}
