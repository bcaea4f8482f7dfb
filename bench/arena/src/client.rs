//! The leanest of HTTP clients, since it shares the machine with what it measures.

use std::io::{Read, Write};
use std::net::TcpStream;

use anyhow::{Context, ensure};

pub struct Connection {
    stream: TcpStream,
    received: Vec<u8>,
}

impl Connection {
    pub fn open(address: &str) -> anyhow::Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, received: Vec::new() })
    }

    /// A GET, or with a body a POST.
    pub fn send(&mut self, route: &str, token: &str, body: &str) -> anyhow::Result<()> {
        let (method, length) = (if body.is_empty() { "GET" } else { "POST" }, body.len());
        let request = format!(
            "{method} {route} HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {token}\r\n\
             content-length: {length}\r\n\r\n{body}"
        );
        Ok(self.stream.write_all(request.as_bytes())?)
    }

    /// The body of the answer, which must be a success.
    pub fn receive(&mut self) -> anyhow::Result<&[u8]> {
        self.received.clear();
        loop {
            let mut chunk = [0; 4096];
            let read = self.stream.read(&mut chunk)?;
            ensure!(read > 0, "the server hung up");
            self.received.extend(&chunk[..read]);

            let mut headers = [httparse::EMPTY_HEADER; 16];
            let mut head = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(start) = head.parse(&self.received)? else { continue };
            let length = head.headers.iter().find(|it| it.name == "content-length");
            let length: usize = str::from_utf8(length.context("no length")?.value)?.parse()?;
            if self.received.len() >= start + length {
                ensure!(head.code < Some(300), "{}", String::from_utf8_lossy(&self.received));
                return Ok(&self.received[start..]);
            }
        }
    }

    pub fn ask(&mut self, route: &str, token: &str, body: &str) -> anyhow::Result<&[u8]> {
        self.send(route, token, body)?;
        self.receive()
    }
}
