//! The proxy that the environment names for a model's endpoint.

use reqwest::{NoProxy, Proxy, Url};

const SCHEMES: [&str; 6] = ["http", "https", "socks4", "socks4a", "socks5", "socks5h"];

/// Chooses among the variables as curl does. The library's own choice goes direct, key and all,
/// when it cannot read one.
pub fn proxy_for(url: &Url, variable: fn(&str) -> Option<String>) -> Result<Option<Proxy>, String> {
    let set = |name: &str| {
        let names = [name.to_owned(), name.to_uppercase()];
        names
            .into_iter()
            .find_map(|name| Some((variable(&name).filter(|it| !it.is_empty())?, name)))
    };
    let exceptions = set("no_proxy").unwrap_or_default().0;
    let named = set(&format!("{}_proxy", url.scheme())).or_else(|| set("all_proxy"));
    let Some((address, name)) = named.filter(|_| exceptions.trim() != "*") else { return Ok(None) };
    // For curl, spaces also separate names, and a star counts only by itself.
    let names = exceptions.split([',', ' ']).map(|name| name.trim_end_matches('.'));
    let exceptions = Vec::from_iter(names.filter(|name| !["", "*"].contains(name))).join(",");
    let scheme = address.split_once("://").map_or("http", |(scheme, _)| scheme).to_lowercase();
    // It is not quoted, as it may hold a password.
    let unusable =
        || format!("{name} is no proxy's address. Its scheme is one of {}", SCHEMES.join(", "));
    let proxy = Proxy::all(&address).ok().filter(|_| SCHEMES.contains(&&*scheme));
    Ok(Some(proxy.ok_or_else(unusable)?.no_proxy(NoProxy::from_string(&exceptions))))
}
