//! Who may reach the arena, and how often.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::extract::{bearer, check_length};
use crate::Arena;
use crate::fault::{ArenaCode, Fault};
use crate::protocol::{TokenHash, new_token};

const PUBLIC_REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(1000).unwrap();
/// Past this many addresses, those that have gone quiet are forgotten.
const REMEMBERED_ADDRESSES: usize = 10_000;

/// What a server asks of its clients.
#[derive(Debug)]
pub struct Access {
    is_loopback: bool,
    admin: Option<TokenHash>,
    requests_a_second: Option<NonZeroU32>,
}

impl Access {
    /// For a server that listens on `address`. Off loopback there is always an admin token and a
    /// rate for each client address; a token that had to be made up is returned.
    pub fn new(
        address: IpAddr,
        admin_token: Option<&str>,
        requests_a_second: Option<NonZeroU32>,
    ) -> (Self, Option<String>) {
        let is_loopback = address.to_canonical().is_loopback();
        let made_up = (!is_loopback && admin_token.is_none()).then(new_token);
        let admin = admin_token.or(made_up.as_deref()).map(TokenHash::of);
        let usual_rate = (!is_loopback).then_some(PUBLIC_REQUESTS_A_SECOND);
        (Self { is_loopback, admin, requests_a_second: requests_a_second.or(usual_rate) }, made_up)
    }
}

/// Whether a request may create games and use the engine.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub is_admin: bool,
}

impl Standing {
    pub fn ensure_admin(self) -> Result<(), Fault> {
        let need = "This server creates games and analyses only for its admin. Send the admin \
                    token as the header Authorization: Bearer TOKEN.";
        self.is_admin.then_some(()).ok_or_else(|| ArenaCode::Unauthorized.because(need))
    }
}

pub struct Gate {
    arena: Arena,
    access: Access,
    rates: Option<DefaultKeyedRateLimiter<IpAddr>>,
}

impl Gate {
    pub fn new(arena: Arena, access: Access) -> Self {
        let rates =
            access.requests_a_second.map(|rate| RateLimiter::keyed(Quota::per_second(rate)));
        Self { arena, access, rates }
    }

    fn check(&self, client: IpAddr, headers: &HeaderMap) -> Result<Standing, Fault> {
        self.check_site(headers)?;
        self.check_rate(client)?;
        check_length(headers)?;
        let is_admin = self.access.admin.is_none_or(|admin| bearer(headers) == Some(admin));
        Ok(Standing { is_admin })
    }

    /// A web site can make a browser call this server, but not lie about `Origin`. It can also
    /// point its own name at loopback, but that name then shows in `Host`.
    fn check_site(&self, headers: &HeaderMap) -> Result<(), Fault> {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).unwrap_or_default();
        if self.access.is_loopback && !names_loopback(host) {
            let rule = "This server answers only to localhost and loopback addresses as its Host.";
            return Err(ArenaCode::Forbidden.because(rule));
        }
        let is_own = |origin: &str| {
            origin.split_once("://").is_some_and(|(_, site)| site.eq_ignore_ascii_case(host))
        };
        if !text(header::ORIGIN).is_none_or(is_own) {
            return Err(
                ArenaCode::Forbidden.because("Pages of another Origin cannot use the arena.")
            );
        }
        Ok(())
    }

    fn check_rate(&self, client: IpAddr) -> Result<(), Fault> {
        let Some((rates, most)) = self.rates.as_ref().zip(self.access.requests_a_second) else {
            return Ok(());
        };
        if rates.len() > REMEMBERED_ADDRESSES {
            rates.retain_recent();
        }
        rates.check_key(&client).map_err(|_| {
            ArenaCode::TooMany.because(format!("An address may send {most} requests a second."))
        })
    }
}

fn names_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost")
            || name.parse().is_ok_and(|address: IpAddr| address.to_canonical().is_loopback())
    })
}

pub async fn admit(
    State(gate): State<Arc<Gate>>,
    ConnectInfo(client): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = match gate.check(client.ip(), request.headers()) {
        Ok(standing) => {
            request.extensions_mut().insert(standing);
            next.run(request).await
        }
        Err(fault) => fault.into_response(),
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));

    let (route, status) = (route.as_ref().map_or("", MatchedPath::as_str), response.status());
    gate.arena.metrics().note_request(method.as_str(), route, status.as_u16(), began.elapsed());
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_goes_without_an_admin_token() {
        for (address, is_open) in [("127.0.0.1", true), ("::1", true), ("0.0.0.0", false)] {
            let (access, made_up) = Access::new(address.parse().unwrap(), None, None);
            assert_eq!(access.admin.is_none(), is_open);
            assert_eq!(access.admin, made_up.as_deref().map(TokenHash::of));
            assert_eq!(access.requests_a_second.is_none(), is_open);
        }
    }
}
