//! What a server asks of its clients, whichever way they come in.

use std::fmt;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::str::FromStr;

use reqwest::Url;

use crate::error::{ApiError, ArenaCode};
use crate::game::{TokenHash, new_token};
use crate::limits;

/// What a server asks of its clients.
#[derive(Debug)]
pub struct Access {
    pub(crate) is_loopback: bool,
    pub(crate) public_url: Option<PublicUrl>,
    pub(crate) admin: Option<TokenHash>,
    pub(crate) requests_a_second: Option<NonZeroU32>,
}

/// The address at which a proxy offers the server. It prints with a slash at its end.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl Access {
    /// For a server that listens on `address`. Off loopback, or with a `public_url`, there is always
    /// an admin token and a rate for each client; a token that had to be made up is returned.
    /// Without a `public_url`, what a proxy forwards is refused.
    pub fn new(
        address: IpAddr,
        public_url: Option<PublicUrl>,
        admin_token: Option<&str>,
        requests_a_second: Option<NonZeroU32>,
    ) -> (Self, Option<String>) {
        let is_loopback = address.to_canonical().is_loopback();
        let is_public = !is_loopback || public_url.is_some();
        let made_up = (is_public && admin_token.is_none()).then(new_token);
        let admin = admin_token.or(made_up.as_deref()).map(TokenHash::of);
        let usual_rate = is_public.then_some(limits::ADDRESS_REQUESTS_A_SECOND);
        let requests_a_second = requests_a_second.or(usual_rate);
        (Self { is_loopback, public_url, admin, requests_a_second }, made_up)
    }
}

impl PublicUrl {
    /// Proxies differ on whether they pass the port on, so only the name is compared.
    pub(crate) fn has_host(&self, host: &str) -> bool {
        self.0.host_str().is_some_and(|own| own.eq_ignore_ascii_case(host))
    }

    pub(crate) fn has_origin(&self, origin: &str) -> bool {
        self.0.origin().ascii_serialization().eq_ignore_ascii_case(origin)
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.ok_or("expected an address such as https://chess.example.org")?;
        let has_user = !url.username().is_empty() || url.password().is_some();
        if has_user || url.query().or(url.fragment()).is_some() {
            return Err("it may have a path, but no user, query or fragment");
        }
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Self(url))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whether a request may create games and use the engine.
#[derive(Clone, Copy, Debug)]
pub struct Privilege {
    pub is_admin: bool,
}

impl Privilege {
    pub fn ensure_admin(self) -> Result<(), ApiError> {
        let need = "This server creates games and analyses only for its admin. Send the admin \
                    token as the header Authorization: Bearer TOKEN.";
        self.is_admin.then_some(()).ok_or_else(|| ArenaCode::Unauthorized.because(need))
    }
}

/// Whether the host of a URL, without its port, is this machine.
pub fn is_loopback_host(host: &str) -> bool {
    let name = host.trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost")
        || name.parse().is_ok_and(|address: IpAddr| address.to_canonical().is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_goes_without_an_admin_token() {
        for (address, is_open) in [("127.0.0.1", true), ("::1", true), ("0.0.0.0", false)] {
            let (access, made_up) = Access::new(address.parse().unwrap(), None, None, None);
            assert_eq!(access.admin.is_none(), is_open);
            assert_eq!(access.admin, made_up.as_deref().map(TokenHash::of));
            assert_eq!(access.requests_a_second.map(u32::from), (!is_open).then_some(1000));
        }
    }
}
