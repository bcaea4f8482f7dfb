//! The routes that anybody may read.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{StreamExt, stream};
use kibitzer_coach::Coach;
use serde::Deserialize;

use super::AppState;
use super::extract::Parameters;
use crate::error::ApiError;
#[cfg(test)]
use crate::error::ErrorBody;
use crate::game::GameId;
use crate::protocol::{Page, Report};
use crate::referee::Work;
use crate::store::Status;
use crate::{Arena, Standings, limits};

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::IntoParams))]
#[cfg_attr(test, into_params(parameter_in = Query))]
pub struct ListQuery {
    #[cfg_attr(test, param(inline))]
    status: Option<Status>,
    /// The `next` of the page before.
    #[cfg_attr(test, param(value_type = Option<String>, pattern = "^[0-9]{1,18}$"))]
    before: Option<i64>,
    /// Default: 50. More than 500 counts as 500.
    #[cfg_attr(test, param(minimum = 1))]
    limit: Option<usize>,
}

fn page_size(asked: Option<usize>, usual: usize, most: usize) -> Result<usize, ApiError> {
    match asked {
        Some(0) => Err(ApiError::malformed("limit: expected a number from 1.")),
        _ => Ok(asked.unwrap_or(usual).min(most)),
    }
}

/// List games, the newest first
#[cfg_attr(test, utoipa::path(get, path = "/api/games", operation_id = "listGames", tag = "Watching",
    params(ListQuery), responses(
    (status = 200, description = "One page", body = Page),
    (status = "default", description = "A refusal", body = ErrorBody),
)))]
pub async fn list(
    State(arena): State<Arena>,
    Parameters(ListQuery { status, before, limit }): Parameters<ListQuery>,
) -> Result<Json<Page>, ApiError> {
    let (before, limit) = (before.map(GameId), page_size(limit, 50, limits::PAGE_GAMES)?);
    arena.query(Work::Listing, move |store| store.list_games(status, before, limit)).await.map(Json)
}

/// A game's state and players
#[cfg_attr(test, utoipa::path(get, path = "/api/games/{id}", tag = "Watching", params(("id" = GameId, Path)), responses(
    (status = 200, description = "The game", body = Report),
    (status = "default", description = "A refusal, such as 404", body = ErrorBody),
)))]
pub async fn game(State(arena): State<Arena>, id: GameId) -> Result<Json<Report>, ApiError> {
    let game = arena.game(id).await?;
    Ok(Json(Report::new(&game, arena.time_of(&game))))
}

/// A game as PGN
#[cfg_attr(test, utoipa::path(get, path = "/api/games/{id}/pgn", tag = "Watching", params(("id" = GameId, Path)), responses(
    (status = 200, description = "The game", body = String, content_type = "application/x-chess-pgn"),
    (status = "default", description = "A refusal, such as 404", body = ErrorBody),
)))]
pub async fn pgn(State(arena): State<Arena>, id: GameId) -> Result<impl IntoResponse, ApiError> {
    let text = arena.game(id).await?.to_record()?.to_string();
    Ok(([(header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8")], text))
}

/// Follow a game as server-sent events
///
/// Each event's data is the whole game, as `/api/games/{id}` gives it: at once, then after each
/// change. A slow reader gets only the latest. The stream ends with the game.
#[cfg_attr(test, utoipa::path(get, path = "/api/games/{id}/events", tag = "Watching", params(("id" = GameId, Path)), responses(
    (status = 200, description = "The stream", body = String, content_type = "text/event-stream"),
    (status = "default", description = "A refusal, such as 404 or 429", body = ErrorBody),
)))]
pub async fn events(State(arena): State<Arena>, id: GameId) -> Result<impl IntoResponse, ApiError> {
    let (mut feed, place) = (arena.follow(id).await?, arena.waiting_place()?);
    feed.mark_changed();
    let closing = arena.closing().clone().cancelled_owned();
    let games = stream::unfold((feed, place), |(mut feed, place)| async {
        feed.changed().await.ok()?;
        let game = feed.borrow_and_update().clone();
        Some((game, (feed, place)))
    });
    let events = games.take_until(closing).map(move |game| {
        let report = Report::new(&game, arena.time_of(&game));
        Event::default().id(game.revision.to_string()).json_data(report)
    });
    Ok(Sse::new(events).keep_alive(KeepAlive::default()))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(utoipa::IntoParams))]
#[cfg_attr(test, into_params(parameter_in = Query))]
pub struct LeaderboardQuery {
    /// Show this many players: those with the most games. Default: 200. At most 1,000.
    #[cfg_attr(test, param(minimum = 1))]
    limit: Option<usize>,
}

/// Ratings from every finished game
#[cfg_attr(test, utoipa::path(get, path = "/api/leaderboard", tag = "Watching", params(LeaderboardQuery), responses(
    (status = 200, description = "The players, by group and then by rating", body = Standings),
    (status = "default", description = "A refusal", body = ErrorBody),
)))]
pub async fn leaderboard(
    State(AppState { arena, reviewing, .. }): State<AppState>,
    Parameters(LeaderboardQuery { limit }): Parameters<LeaderboardQuery>,
) -> Result<Json<Standings>, ApiError> {
    let limit = page_size(limit, 200, limits::PAGE_PLAYERS)?;
    let standings = arena.query(Work::Ratings, move |store| Standings::of(store, limit)).await?;
    if let Ok(reviewing) = reviewing.try_lock_owned() {
        tokio::spawn(async move {
            for id in arena.unreviewed().await.unwrap_or_default() {
                if let Err(error) = arena.review(id, Coach::REVIEW_NODES).await {
                    tracing::debug!(game = %id, %error, "game not reviewed");
                }
            }
            drop(reviewing);
        });
    }
    Ok(Json(standings))
}
