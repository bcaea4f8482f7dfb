//! Who may reach the arena, and how often.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::body::HttpBody;
use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::extract::bearer;
use super::{body, forwarding};
use crate::access::{Access, Privilege, is_loopback_host};
use crate::error::{ApiError, ArenaCode, Rule};
use crate::{Arena, limits};

/// Past this many addresses, those that have gone quiet are forgotten.
const REMEMBERED_ADDRESSES: usize = 10_000;

const BEHIND_A_PROXY: &str =
    "Behind a proxy, start it with --public-url and the address that its users see.";

pub struct Guard {
    arena: Arena,
    access: Access,
    rates: Option<DefaultKeyedRateLimiter<IpAddr>>,
}

impl Guard {
    pub fn new(arena: Arena, access: Access) -> Self {
        let rates =
            access.requests_a_second.map(|rate| RateLimiter::keyed(Quota::per_second(rate)));
        Self { arena, access, rates }
    }

    fn check(&self, peer: IpAddr, request: &Parts) -> Result<Privilege, ApiError> {
        let headers = &request.headers;
        let client = match self.access.public_url {
            Some(_) => forwarding::client(peer, headers),
            // Everybody would have the proxy's address, and on loopback its privileges.
            None if forwarding::is_forwarded(request) => {
                return Err(forbidden("This server takes no forwarded requests."));
            }
            None => peer,
        };
        self.check_site(headers)?;
        self.check_rate(forwarding::network(client))?;
        let is_admin = self.access.admin.is_none_or(|admin| bearer(headers) == Some(admin));
        Ok(Privilege { is_admin })
    }

    /// A web site can make a browser call this server, but not lie about `Origin`. It can also
    /// point its own name at loopback, but that name then shows in `Host`.
    fn check_site(&self, headers: &HeaderMap) -> Result<(), ApiError> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let (host, public) = (text(header::HOST).unwrap_or_default(), &self.access.public_url);
        let is_known =
            |name: &str| is_loopback_host(name) || public.iter().any(|it| it.has_host(name));
        if self.access.is_loopback && !host.parse().is_ok_and(|it: Authority| is_known(it.host())) {
            return Err(forbidden(
                "This server answers only to localhost and loopback addresses as its Host.",
            ));
        }
        let is_own = |origin: &str| {
            origin.split_once("://").is_some_and(|(_, site)| site.eq_ignore_ascii_case(host))
                || public.iter().any(|it| it.has_origin(origin))
        };
        if !text(header::ORIGIN).is_none_or(is_own) {
            return Err(forbidden("Pages of another Origin cannot use this server's arena."));
        }
        Ok(())
    }

    fn check_rate(&self, client: IpAddr) -> Result<(), ApiError> {
        let Some((rates, most)) = self.rates.as_ref().zip(self.access.requests_a_second) else {
            return Ok(());
        };
        if rates.len() > REMEMBERED_ADDRESSES {
            rates.retain_recent();
        }
        rates.check_key(&client).map_err(|_| {
            ArenaCode::TooMany
                .because(format!("An address may send {most} requests a second."))
                .by_limit(Rule::RequestRate, most.get())
        })
    }
}

fn forbidden(rule: &str) -> ApiError {
    ArenaCode::Forbidden.because(format!("{rule} {BEHIND_A_PROXY}"))
}

pub async fn admit(
    State(guard): State<Arc<Guard>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let (mut parts, body) = request.into_parts();
    let has_body = !body.is_end_stream();
    let admitted = async {
        let privilege = guard.check(peer.ip(), &parts)?;
        parts.extensions.insert(privilege);
        let body = if has_body { body::received(body, limits::BODY_TIME).await? } else { body };
        Ok::<_, ApiError>(next.run(Request::from_parts(parts, body)).await)
    };
    let mut response = admitted.await.unwrap_or_else(|error| {
        // The body is left unread, so the client must not send another request after it.
        (has_body.then_some([(header::CONNECTION, "close")]), error).into_response()
    });
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));

    let (route, status) = (route.as_ref().map_or("", MatchedPath::as_str), response.status());
    guard.arena.metrics().note_request(method.as_str(), route, status.as_u16(), began.elapsed());
    response
}
