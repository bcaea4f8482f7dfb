//! The server's connections. `axum::serve` has no way to close those that idle or stall.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use futures_util::future::BoxFuture;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;

use crate::limits::Patience;

/// For answers that are on their way when the server is told to stop.
const LAST_ANSWERS: Duration = Duration::from_secs(3);

/// Boxed, so that the connections' code is compiled with this crate and not with each caller.
pub fn serve<'a>(
    listener: TcpListener,
    app: Router,
    patience: Patience,
    stop: BoxFuture<'a, ()>,
) -> BoxFuture<'a, ()> {
    Box::pin(accept(listener, app, patience, stop))
}

async fn accept(
    mut listener: TcpListener,
    app: Router,
    Patience { idle, unread }: Patience,
    mut stop: BoxFuture<'_, ()>,
) {
    let (stopping, mut open) = (CancellationToken::new(), JoinSet::new());
    let (app, mut http) = (TowerToHyperService::new(app), http1::Builder::new());
    http.timer(TokioTimer::new()).header_read_timeout(idle);
    loop {
        let (stream, client) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            Some(_) = open.join_next() => continue,
            () = &mut stop => break,
        };
        // Otherwise an event can wait 40 ms for the one before it to be acknowledged.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(unread));
        let (app, stopping) = (app.clone(), stopping.clone());
        let answer = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(client));
            app.call(request)
        });
        let connection = http.serve_connection(TokioIo::new(Box::pin(stream)), answer);
        open.spawn(async move {
            let mut connection = pin!(connection);
            if stopping.run_until_cancelled(&mut connection).await.is_none() {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
            }
        });
    }
    drop(listener);
    stopping.cancel();
    let _ = tokio::time::timeout(LAST_ANSWERS, open.join_all()).await;
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use axum::body::Body;
    use axum::routing::get;
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::TcpStream;
    use tokio::time::{Instant, sleep, timeout};

    use super::*;

    #[tokio::test]
    async fn an_idle_connection_is_closed_but_not_one_that_waits_for_its_answer() {
        const IDLE: Duration = Duration::from_millis(200);
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let app = Router::new().route("/", get(|| sleep(IDLE * 2)));
        tokio::spawn(serve(
            listener,
            app,
            Patience { idle: IDLE, unread: IDLE },
            Box::pin(pending()),
        ));
        for (sent, answer, lifetime) in [
            ("", "", IDLE),
            ("GET / HTTP/1.1\r\n", "", IDLE),
            ("GET / HTTP/1.1\r\n\r\n", "HTTP/1.1 200 OK", IDLE * 3),
        ] {
            let (began, mut heard) = (Instant::now(), String::new());
            let mut stream = TcpStream::connect(address).await.unwrap();
            stream.write_all(sent.as_bytes()).await.unwrap();
            timeout(IDLE * 100, stream.read_to_string(&mut heard)).await.unwrap().unwrap();
            assert_eq!(heard.lines().next().unwrap_or_default(), answer);
            assert!(began.elapsed() >= lifetime, "{sent}");
        }
    }

    #[tokio::test]
    async fn a_connection_that_never_reads_its_answer_is_closed() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut stream = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let answer_dropped = CancellationToken::new();
        let token = answer_dropped.clone();
        let endless = async move || {
            let guard = token.drop_guard();
            Body::from_stream(futures_util::stream::repeat_with(move || {
                let _held = &guard;
                std::io::Result::Ok(vec![0; 1 << 16])
            }))
        };
        let patience =
            Patience { idle: Duration::from_secs(600), unread: Duration::from_millis(100) };
        tokio::spawn(serve(
            listener,
            Router::new().route("/", get(endless)),
            patience,
            Box::pin(pending()),
        ));
        stream.write_all(b"GET / HTTP/1.1\r\n\r\n").await.unwrap();
        timeout(Duration::from_secs(60), answer_dropped.cancelled()).await.unwrap();
    }
}
