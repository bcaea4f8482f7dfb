//! The arena over HTTP.

mod body;
mod connections;
mod extract;
mod forwarding;
mod guard;
#[cfg(test)]
mod openapi;
mod play;
mod scoring;
mod watch;

use std::path::Path;
use std::sync::Arc;

use axum::extract::{FromRef, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Json, Router, middleware};
use kibitzer_rules::RefusalCode;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use self::guard::Guard;
use crate::error::{ApiError, ArenaCode, Code, ErrorBody};
use crate::game::Host;
use crate::referee::{OpenArena, Writer};
use crate::{Access, Arena, Capacity, PublicUrl, limits};

#[derive(Clone)]
struct AppState {
    arena: Arena,
    /// What links begin with: the public address, or only its slash.
    root: Arc<str>,
    /// Held while the latest games' accuracy is being measured.
    reviewing: Arc<tokio::sync::Mutex<()>>,
}

impl FromRef<AppState> for Arena {
    fn from_ref(state: &AppState) -> Self {
        state.arena.clone()
    }
}

/// The arena over HTTP, with MCP at `/mcp`. Dropping it closes its file.
#[derive(Debug)]
pub struct Server(Result<OpenArena, ApiError>);

impl Server {
    /// Opens or creates the file. Its unfinished games go on from here, clocks and all.
    pub async fn open(database: &Path, capacity: Capacity) -> anyhow::Result<Self> {
        Arena::open(database, Host::Server, capacity).map(|arena| Self(Ok(arena)))
    }

    /// A server whose file could not be opened. Its page works, and its arena answers with `cause`.
    pub fn unavailable(cause: &anyhow::Error) -> Self {
        Self(Err(ArenaCode::Unavailable.because(format!("The arena is not running: {cause:#}."))))
    }

    /// Serves the arena beside the routes of `page` until `stop` is ready.
    pub async fn serve(
        self,
        listener: TcpListener,
        page: Router,
        access: Access,
        stop: impl Future<Output = ()> + Send,
    ) {
        let app = match &self.0 {
            Ok(OpenArena { arena, .. }) => {
                let routes = arena.routes(access.public_url.as_ref());
                let guard = Arc::new(Guard::new(arena.clone(), access));
                routes.layer(middleware::from_fn_with_state(guard, guard::admit))
            }
            Err(error) => ["/api/{*rest}", "/mcp", "/healthz", "/metrics"]
                .into_iter()
                .fold(Router::new(), |router, route| router.route(route, any(error.clone()))),
        };
        let stopped = async move {
            stop.await;
            tracing::info!("stopping");
            // Before the last answers, so that no flag falls while nobody can move.
            drop(self);
        };
        let app = page.merge(app.reset_fallback());
        connections::serve(listener, app, limits::CONNECTIONS, Box::pin(stopped)).await;
    }
}

impl Arena {
    fn routes(&self, public_url: Option<&PublicUrl>) -> Router {
        let root = public_url.map_or("/".into(), PublicUrl::to_string);
        let server = public_url.map(|_| root.trim_end_matches('/').to_owned());
        let lost = "There is no such route. /api/openapi.json lists them.";
        let misused = "This route takes another method; the Allow header names it.";
        Router::new()
            .route("/api/games", get(watch::list).post(play::create))
            .route("/api/games/{id}", get(watch::game))
            .route("/api/games/{id}/view", get(play::view))
            .route("/api/games/{id}/actions", post(play::act))
            .route("/api/games/{id}/pgn", get(watch::pgn))
            .route("/api/games/{id}/events", get(watch::events))
            .route("/api/leaderboard", get(watch::leaderboard))
            .route("/api/score-moves", post(scoring::score_moves))
            .route("/healthz", get(health))
            .route("/metrics", get(metrics))
            .route("/api/openapi.json", get(async move || document(server)))
            .route("/api/{*rest}", any(ArenaCode::NotFound.because(lost)))
            .method_not_allowed_fallback(ArenaCode::MethodNotAllowed.because(misused))
            .route_service("/mcp", crate::mcp::over_http(self))
            .with_state(AppState {
                arena: self.clone(),
                root: root.into(),
                reviewing: Arc::default(),
            })
    }
}

/// `openapi.rs` derives the file from the routes' and types' attributes.
fn document(server: Option<String>) -> Json<Value> {
    let mut document: Value =
        serde_json::from_str(include_str!("openapi.json")).expect("it is JSON");
    if let Some(url) = server {
        document["servers"] = json!([{ "url": url }]);
    }
    Json(document)
}

/// Whether the referee answers, and can write its file
#[cfg_attr(test, utoipa::path(get, path = "/healthz", tag = "Operating", responses(
    (status = 200, description = "It does", body = Object, example = json!({"status": "ok"})),
    (status = "default", description = "It does not", body = ErrorBody),
)))]
async fn health(State(arena): State<Arena>) -> Result<impl IntoResponse, ApiError> {
    arena.write(Writer::try_writing).await?;
    Ok(Json(json!({ "status": "ok" })))
}

/// Metrics for Prometheus
#[cfg_attr(test, utoipa::path(get, path = "/metrics", tag = "Operating", responses(
    (status = 200, description = "The text format", body = String),
    (status = "default", description = "A refusal", body = ErrorBody),
)))]
async fn metrics(State(arena): State<Arena>, headers: HeaderMap) -> impl IntoResponse {
    let accepted = headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    let media_type = match accepted.is_some_and(|types| types.contains("openmetrics-text")) {
        true => "application/openmetrics-text; version=1.0.0; charset=utf-8",
        false => "text/plain; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, media_type)], arena.metrics().text())
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = status_of(self.code);
        let mut response = (status, Json(ErrorBody { error: self })).into_response();
        let (name, value) = match status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                (header::RETRY_AFTER, "1")
            }
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}

fn status_of(code: Code) -> StatusCode {
    use RefusalCode::{GameOver, InvalidFen, InvalidInput, InvalidPgn, NoDrawOffer, NotYourTurn};
    match code {
        Code::Rules(InvalidInput | InvalidFen | InvalidPgn) => StatusCode::BAD_REQUEST,
        Code::Rules(GameOver | NotYourTurn | NoDrawOffer) => StatusCode::CONFLICT,
        Code::Rules(_) => StatusCode::UNPROCESSABLE_ENTITY,
        Code::Arena(code) => match code {
            ArenaCode::StalePly | ArenaCode::TooLate | ArenaCode::Damaged => StatusCode::CONFLICT,
            ArenaCode::Unauthorized => StatusCode::UNAUTHORIZED,
            ArenaCode::Forbidden => StatusCode::FORBIDDEN,
            ArenaCode::NotFound => StatusCode::NOT_FOUND,
            ArenaCode::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            ArenaCode::TooSlow => StatusCode::REQUEST_TIMEOUT,
            ArenaCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ArenaCode::TooMany => StatusCode::TOO_MANY_REQUESTS,
            ArenaCode::Storage | ArenaCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        },
    }
}
