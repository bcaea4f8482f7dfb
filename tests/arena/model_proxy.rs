//! The proxies that the environment names, for a model's requests.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::mock_model::Mock;
use crate::support::{Scratch, finish};

/// Speaks SOCKS 5 and HTTP, passes everything to `target`, and counts its connections.
fn start_proxy(target: String) -> (String, Arc<AtomicUsize>) {
    let (listener, count) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<AtomicUsize>::default());
    let (address, counted) = (listener.local_addr().unwrap().to_string(), count.clone());
    thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            counted.fetch_add(1, Ordering::SeqCst);
            let mut bytes = [0; 300];
            client.peek(&mut bytes).unwrap();
            if bytes[0] == 5 {
                for answer in [&[5, 0][..], &[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]] {
                    assert!(client.read(&mut bytes).unwrap() > 0);
                    client.write_all(answer).unwrap();
                }
            }
            let server = TcpStream::connect(&target).unwrap();
            for (from, to) in [(&client, &server), (&server, &client)] {
                let [mut from, mut to] = [from, to].map(|it| it.try_clone().unwrap());
                thread::spawn(move || io::copy(&mut from, &mut to));
            }
        }
    });
    (address, count)
}

#[test]
fn the_variables_are_honoured_as_curl_does_and_a_bad_one_sends_nothing() {
    for (variables, route) in [
        ("", "direct"),
        ("all_proxy=socks5://PROXY", "proxied"),
        ("ALL_PROXY=socks5h://PROXY", "proxied"),
        ("HTTP_PROXY=PROXY", "proxied"),
        ("http_proxy=http://PROXY HTTP_PROXY=ftp://PROXY all_proxy=ftp://PROXY", "proxied"),
        ("http_proxy= ALL_PROXY=http://PROXY", "proxied"),
        ("https_proxy=http://PROXY", "direct"),
        ("http_proxy=http://PROXY no_proxy=example.org,127.0.0.0/8", "direct"),
        ("http_proxy=http://PROXY no_proxy=example.org,*", "proxied"),
        ("http_proxy=http://PROXY NO_PROXY=*", "direct"),
        ("all_proxy=socks://PROXY", "refused"),
        ("all_proxy=http://[PROXY", "refused"),
    ] {
        let (scratch, mock) = (Scratch::new(), Mock::start([]));
        let (proxy, connections) = start_proxy(mock.url.split('/').nth(2).unwrap().into());
        let mut command = mock.command(&scratch, "", "");
        for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
            command.env_remove(name).env_remove(name.to_uppercase());
        }
        let named = variables.replace("PROXY", &proxy).replace(&format!("_{proxy}"), "_PROXY");
        let run = finish(command.envs(named.split(' ').filter_map(|it| it.split_once('='))));
        let taken = match (connections.load(Ordering::SeqCst), mock.asked()) {
            (0, 0) if run.json["error"].to_string().contains("all_proxy is no proxy") => "refused",
            (0, 2) => "direct",
            (1.., 2) => "proxied",
            _ => panic!("{variables}: {}{}", run.json, run.stderr),
        };
        assert_eq!(taken, route, "{variables}");
    }
}
