//! Fetching games, from local mocks that answer as the two sites' docs say.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver, Sender};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Run, finish, kibitzer};

/// Gives the replies that it is handed, one for each request.
struct Mock {
    url: String,
    replies: Sender<String>,
    requests: Receiver<String>,
    folder: TempDir,
}

impl Mock {
    fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let ((replies, waiting), (seen, requests)) = (mpsc::channel::<String>(), mpsc::channel());
        std::thread::spawn(move || {
            for mut stream in listener.incoming().map(Result::unwrap) {
                let head = BufReader::new(&stream).lines().map(Result::unwrap);
                let head = Vec::from_iter(head.take_while(|line| !line.is_empty()));
                seen.send(head.join("\n")).unwrap();
                stream.write_all(waiting.try_recv().unwrap_or_default().as_bytes()).unwrap();
            }
        });
        Self { url, replies, requests, folder: tempfile::tempdir().unwrap() }
    }

    /// The run, and the head of each request that it made.
    fn insights(&self, account: &[&str], replies: &[String]) -> (Run, Vec<String>) {
        replies.iter().for_each(|reply| self.replies.send(reply.clone()).unwrap());
        let mut command = kibitzer(&[&["insights", "--nodes", "100", "--json"], account].concat());
        command.env("KIBITZER_STORE", self.folder.path().join("store.db"));
        command.env("NO_PROXY", "127.0.0.1").env("no_proxy", "127.0.0.1");
        command.env("KIBITZER_LICHESS_URL", &self.url).env("KIBITZER_CHESSCOM_URL", &self.url);
        let (run, requests) = (finish(&mut command), Vec::from_iter(self.requests.try_iter()));
        assert_eq!(requests.len(), replies.len(), "{requests:?}: {}", run.stdout);
        (run, requests)
    }
}

fn reply(status: u16, body: &str) -> String {
    let length = body.len();
    format!(
        "HTTP/1.1 {status} X\r\nRetry-After: 0\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
    )
}

fn pgn(minute: i64) -> String {
    format!(
        "[White \"Ben\"]\n[Black \"Anna\"]\n[UTCDate \"2024.03.01\"]\n[UTCTime \"00:{minute:02}:00\"]\n\n1. e4 e5 0-1\n"
    )
}

fn games(run: &Run) -> (Option<i32>, Value) {
    (run.status, serde_json::from_str::<Value>(&run.stdout).unwrap()["games"].take())
}

#[test]
fn lichess_is_asked_only_for_what_is_new_and_a_broken_stream_loses_nothing() {
    const MARCH_MS: i64 = 1_709_251_200_000;
    let stream = |minutes: &[i64]| {
        let game = |&minute: &i64| {
            let at = MARCH_MS + 60_000 * minute;
            json!({"id": "q7ZvsdUF", "createdAt": at, "status": "resign", "variant": "standard", "pgn": pgn(minute)})
        };
        reply(200, &String::from_iter(minutes.iter().map(|minute| format!("{}\n\n", game(minute)))))
    };
    let (mock, anna) = (Mock::new(), &["--lichess", "ANNA"]);
    let (unknown, _) = mock.insights(anna, &[reply(404, r#"{"error":"Not found"}"#)]);
    assert!(
        unknown.status == Some(1) && unknown.stdout.contains("no player named ANNA on lichess")
    );

    let (first, requests) = mock.insights(anna, &[reply(429, ""), stream(&[2, 1])]);
    assert!(
        requests[1].starts_with("GET /api/games/user/anna?") && requests[1].contains("max=300")
    );
    assert!(
        requests[1].contains("accept: application/x-ndjson")
            && first.stderr.contains("asked for a pause")
    );
    assert_eq!(games(&first), (Some(0), 2.into()));

    let since = format!("since={} ", MARCH_MS + 120_001);
    let mut broken = stream(&[4, 3]);
    broken.truncate(broken.len() - 40);
    let (second, requests) = mock.insights(anna, &[broken]);
    assert!(requests[0].contains(&since) && second.stderr.contains("connection to lichess failed"));
    assert_eq!(games(&second), (Some(1), 3.into()));

    let (third, requests) = mock.insights(anna, &[stream(&[4, 3])]);
    assert!(requests[0].contains(&since));
    assert_eq!(games(&third), (Some(0), 4.into()));
}

#[test]
fn chesscom_is_asked_month_by_month_from_the_newest() {
    let archives = |months: &[&str]| {
        let urls = months
            .iter()
            .map(|month| format!("https://api.chess.com/pub/player/anna/games/{month}"));
        reply(200, &json!({"archives": Vec::from_iter(urls)}).to_string())
    };
    // Ten days apart, from the first of March.
    let month = |games: &[i64]| {
        let game = |&it: &i64| json!({"end_time": 1_709_251_200 + 864_000 * it, "rules": "chess", "pgn": pgn(it)});
        let bughouse = json!({"end_time": 1_709_251_201 + 864_000 * games[0], "rules": "bughouse"});
        reply(
            200,
            &json!({"games": Vec::from_iter(games.iter().map(game).chain([bughouse]))}).to_string(),
        )
    };
    let (mock, anna) = (Mock::new(), &["--chesscom", "Anna"]);
    let paths = |requests: &[String]| {
        Vec::from_iter(
            requests
                .iter()
                .map(|it| it.split(' ').nth(1).unwrap().replace("/pub/player/anna/games/", "")),
        )
    };
    let (outage, _) = mock.insights(anna, &[archives(&["2024/03"]), reply(503, "")]);
    assert!(outage.status == Some(1) && outage.stdout.contains("status 503"));

    let (first, requests) =
        mock.insights(anna, &[archives(&["2024/03", "2024/04"]), month(&[4]), month(&[1, 2])]);
    assert_eq!(
        (paths(&requests), games(&first).1),
        (vec!["archives".into(), "2024/04".into(), "2024/03".into()], 3.into())
    );

    let all = archives(&["2024/03", "2024/04", "2024/05"]);
    let (second, requests) = mock.insights(anna, &[all, month(&[7]), month(&[4, 5])]);
    assert_eq!(
        (&paths(&requests)[1..], games(&second)),
        (&["2024/05".into(), "2024/04".into()][..], (Some(0), 5.into()))
    );
}
