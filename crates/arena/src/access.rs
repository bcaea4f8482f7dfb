//! What a server asks of its clients, whichever way they come in.

use std::net::IpAddr;
use std::num::NonZeroU32;

use crate::fault::{ArenaCode, Fault};
use crate::limits;
use crate::table::{TokenHash, new_token};

/// What a server asks of its clients.
#[derive(Debug)]
pub struct Access {
    pub(crate) is_loopback: bool,
    pub(crate) admin: Option<TokenHash>,
    pub(crate) requests_a_second: Option<NonZeroU32>,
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
        let usual_rate = (!is_loopback).then_some(limits::ADDRESS_REQUESTS_A_SECOND);
        (Self { is_loopback, admin, requests_a_second: requests_a_second.or(usual_rate) }, made_up)
    }
}

/// Whether a request may create games and use the engine.
#[derive(Clone, Copy, Debug)]
pub struct Privilege {
    pub is_admin: bool,
}

impl Privilege {
    pub fn ensure_admin(self) -> Result<(), Fault> {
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
            let (access, made_up) = Access::new(address.parse().unwrap(), None, None);
            assert_eq!(access.admin.is_none(), is_open);
            assert_eq!(access.admin, made_up.as_deref().map(TokenHash::of));
            assert_eq!(access.requests_a_second.map(u32::from), (!is_open).then_some(1000));
        }
    }
}
