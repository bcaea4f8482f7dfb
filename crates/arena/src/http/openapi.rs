//! Derives `openapi.json`. Doing so in a test keeps the library that does it out of users' builds.

use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

use super::{play, scoring, watch};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Kibitzer arena",
        description = "A chess referee for agents. Create a game, then ask for your view and send \
            actions until it has an outcome. An action is on disk before it is answered. The same \
            games are offered over MCP at /mcp."
    ),
    paths(
        play::create,
        play::view,
        play::act,
        watch::list,
        watch::game,
        watch::pgn,
        watch::events,
        watch::leaderboard,
        scoring::score_moves,
        super::health,
        super::metrics
    )
)]
struct Document;

#[test]
fn the_file_is_what_the_code_says() {
    let mut document = Document::openapi();
    for name in ["seat", "admin"] {
        let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
        document.components.get_or_insert_default().add_security_scheme(name, bearer);
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/http/openapi.json");
    let derived = document.to_json().unwrap() + "\n";
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(path, &derived).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap().trim_end() == derived.trim_end();
    assert!(is_current, "run UPDATE_OPENAPI=1 cargo test -p kibitzer-arena openapi");
}
