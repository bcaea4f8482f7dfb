//! The parts of a request, each refused in the arena's own shape.

use std::convert::Infallible;
use std::error::Error;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use serde::de::DeserializeOwned;

use crate::error::ApiError;
use crate::game::{GameId, TokenHash};
use crate::json::from_json;

/// JSON, whatever its `Content-Type`, which `curl -d` gets wrong.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        let bytes = Bytes::from_request(request, state).await;
        let bytes = bytes.map_err(|why| ApiError::malformed(why.body_text()))?;
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => from_json(&text).map(Self),
            _ => Err(ApiError::malformed("The body is not UTF-8 text.")),
        }
    }
}

pub struct Parameters<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Parameters<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let query = Query::try_from_uri(&parts.uri);
        query.map(|Query(query)| Self(query)).map_err(|why| {
            let cause = why.source().map_or_else(|| why.to_string(), ToString::to_string);
            ApiError::malformed(format!("{cause}."))
        })
    }
}

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let id = Path::<String>::from_request_parts(parts, state).await;
        id.map_err(|_| Self::not_found("of that name"))?.parse()
    }
}

pub fn bearer(headers: &HeaderMap) -> Option<TokenHash> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| TokenHash::of(token.trim()))
}

/// The token in `Authorization`, if there is one.
pub struct Bearer(pub Option<TokenHash>);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(bearer(&parts.headers)))
    }
}
