//! What a proxy adds to a request.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::request::Parts;
use axum::http::{HeaderMap, Version, header};

const HEADERS: [&str; 6] =
    ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via"];
/// One subscriber has all the addresses that share these bits.
const IPV6_NETWORK: u128 = !0 << 64;

pub fn is_forwarded(Parts { headers, version, .. }: &Parts) -> bool {
    // A bare `proxy_pass` of nginx adds no header of a proxy's, and shows only in this.
    let closes = headers.get(header::CONNECTION).is_some_and(|value| value == "close");
    HEADERS.iter().any(|&name| headers.contains_key(name)) || *version == Version::HTTP_10 && closes
}

/// Who sent a request that came from `peer`. Only a peer on this machine or its private network
/// is taken for the proxy, and believed.
pub fn client(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let is_near = match peer.to_canonical() {
        IpAddr::V4(it) => it.is_loopback() || it.is_private(),
        IpAddr::V6(it) => it.is_loopback() || it.is_unique_local(),
    };
    forwarded_address(headers).filter(|_| is_near).unwrap_or(peer)
}

/// What shares one rate.
pub fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(it) => Ipv6Addr::from_bits(it.to_bits() & IPV6_NETWORK).into(),
        v4 => v4,
    }
}

/// The last entry is the proxy's own. A client can write those before it.
fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let last = |name| headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next();
    let standard = || {
        let mut pairs = last("forwarded")?.split(';').filter_map(|pair| pair.split_once('='));
        Some(pairs.find(|(key, _)| key.trim().eq_ignore_ascii_case("for"))?.1)
    };
    let given = [last("x-forwarded-for"), last("x-real-ip"), standard()];
    let mut addresses = given.into_iter().flatten().map(address_in);
    let first = addresses.next()??;
    // A proxy passes on a header that it does not set itself, and either may be that one.
    addresses.all(|other| other == Some(first)).then_some(first)
}

fn address_in(text: &str) -> Option<IpAddr> {
    let text = text.trim().trim_matches('"');
    let with_port = text.parse().ok().map(|address: SocketAddr| address.ip());
    with_port.or_else(|| text.trim_matches(['[', ']']).parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_entry_of_a_near_proxy_is_believed() {
        for (peer, name, value, expected) in [
            ("127.0.0.1", "x-forwarded-for", "192.0.2.9, 203.0.113.7", "203.0.113.7"),
            ("::ffff:172.17.0.1", "x-forwarded-for", "203.0.113.7:5000", "203.0.113.7"),
            ("::1", "x-real-ip", "2001:db8::1:2", "2001:db8::"),
            (
                "10.0.0.2",
                "forwarded",
                "for=192.0.2.9, proto=https;For=\"[2001:db8:1::5]\"",
                "2001:db8:1::",
            ),
            ("127.0.0.1", "x-forwarded-for", "unknown", "127.0.0.1"),
            ("198.51.100.1", "x-forwarded-for", "203.0.113.7", "198.51.100.1"),
        ] {
            let headers = HeaderMap::from_iter([(name.parse().unwrap(), value.parse().unwrap())]);
            assert_eq!(network(client(peer.parse().unwrap(), &headers)).to_string(), expected);
        }
    }
}
