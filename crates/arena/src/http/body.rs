//! A request's body, held to its size and its time on every route.

use std::time::Duration;

use axum::body::{Body, HttpBody, to_bytes};
use http_body_util::LengthLimitError;

use crate::error::{ApiError, ArenaCode};
use crate::limits::BODY_BYTES;

/// The same body, once all of it is here.
pub async fn received(body: Body, allowed: Duration) -> Result<Body, ApiError> {
    let too_large =
        || ArenaCode::TooLarge.because(format!("A request's body has at most {BODY_BYTES} bytes."));
    // One that is announced as too large is not waited for.
    if body.size_hint().lower() > BODY_BYTES as u64 {
        return Err(too_large());
    }
    let bytes = tokio::time::timeout(allowed, to_bytes(body, BODY_BYTES)).await;
    let too_slow =
        |_| ArenaCode::TooSlow.because(format!("A body must arrive within {allowed:?}."));
    bytes.map_err(too_slow)?.map(Body::from).map_err(|error| match error.into_inner() {
        cause if cause.is::<LengthLimitError>() => too_large(),
        cause => ApiError::malformed(format!("The body broke off before its end: {cause}.")),
    })
}

#[cfg(test)]
mod tests {
    use std::io;

    use futures_util::stream;
    use serde_json::json;

    use super::*;

    #[tokio::test]
    async fn a_large_a_slow_and_a_broken_body_are_told_apart() {
        for (chunk, delay_ms, code) in [
            (Ok(vec![0; 65_536]), 1, json!(null)),
            (Ok(vec![0; 65_537]), 1, json!("too_large")),
            (Ok(vec![0; 1]), 60_000, json!("too_slow")),
            (Err(io::Error::from(io::ErrorKind::ConnectionReset)), 1, json!("invalid_input")),
        ] {
            let body = Body::from_stream(stream::once(async move {
                tokio::time::sleep(Duration::from_millis(delay_ms)).await;
                chunk
            }));
            let refusal = received(body, Duration::from_millis(200)).await.err();
            assert_eq!(json!(refusal.map(|it| it.code)), code);
        }
    }
}
