//! The parts of a request, each refused in the arena's own shape.

use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use serde::de::DeserializeOwned;

use crate::fault::{ArenaCode, Fault};
use crate::limits::{BODY_BYTES, BODY_TIME};
use crate::protocol::{GameId, TokenHash, from_json};

/// JSON, whatever its `Content-Type`, which `curl -d` gets wrong.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Fault;

    async fn from_request(request: Request, _: &S) -> Result<Self, Fault> {
        let bytes = axum::body::to_bytes(request.into_body(), BODY_BYTES);
        let bytes = tokio::time::timeout(BODY_TIME, bytes).await.map_err(|_| {
            ArenaCode::TooSlow.because(format!("A body must arrive within {BODY_TIME:?}."))
        })?;
        let bytes = bytes.map_err(|_| too_large())?;
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => from_json(&text).map(Self),
            _ => Err(Fault::malformed("The body is not UTF-8 text.")),
        }
    }
}

/// Refuses a body that is announced as too large, without waiting for it.
pub fn check_length(headers: &HeaderMap) -> Result<(), Fault> {
    let length = headers.get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse().ok());
    if length.is_some_and(|length: u64| length > BODY_BYTES as u64) {
        Err(too_large())
    } else {
        Ok(())
    }
}

fn too_large() -> Fault {
    ArenaCode::TooLarge.because(format!("A request's body has at most {BODY_BYTES} bytes."))
}

pub struct Parameters<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Parameters<T> {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Fault> {
        let query = Query::try_from_uri(&parts.uri);
        query.map(|Query(query)| Self(query)).map_err(|why| Fault::malformed(format!("{why}.")))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Fault> {
        let id = Path::<String>::from_request_parts(parts, state).await;
        id.map_err(|_| Self::not_found("of that name"))?.parse()
    }
}

pub fn bearer(headers: &HeaderMap) -> Option<TokenHash> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| TokenHash::of(token.trim()))
}
