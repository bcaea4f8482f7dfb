//! Language models, behind a mock endpoint on loopback.

use std::collections::VecDeque;
use std::future::IntoFuture;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, StatusCode};
use axum::routing::post;
use serde_json::{Value, json};

use crate::support::{Run, Scratch, finish, player};

const KEY: &str = "sk-not-a-real-key-123456";

type Canned = (u16, &'static str, Value);

struct Request {
    at: Instant,
    authorization: String,
    body: Value,
}

/// Gives its canned answers in order, and then resigns.
struct Mock {
    url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

fn says(content: impl Into<Value>, finish_reason: &str) -> Canned {
    let choice =
        json!({ "message": { "content": content.into() }, "finish_reason": finish_reason });
    (
        200,
        "0",
        json!({ "choices": [choice], "usage": { "prompt_tokens": 10, "completion_tokens": 3 } }),
    )
}

fn fails(status: u16, retry_after: &'static str, kind: &str) -> Canned {
    (
        status,
        retry_after,
        json!({ "error": { "message": format!("{kind} for {KEY}"), "type": kind } }),
    )
}

impl Mock {
    fn start(answers: impl IntoIterator<Item = Canned>) -> Self {
        let (answers, requests) =
            (Arc::new(Mutex::new(VecDeque::from_iter(answers))), Arc::<Mutex<Vec<_>>>::default());
        let heard = requests.clone();
        let answer = async move |headers: HeaderMap, body: String| {
            let authorization = headers["authorization"].to_str().unwrap().into();
            let body = serde_json::from_str(&body).unwrap();
            heard.lock().unwrap().push(Request { at: Instant::now(), authorization, body });
            let (status, wait, body) =
                answers.lock().unwrap().pop_front().unwrap_or(says("Move: resign", "stop"));
            (StatusCode::from_u16(status).unwrap(), [("retry-after", wait)], body.to_string())
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}/v1/", listener.local_addr().unwrap());
        let app = axum::Router::new().route("/v1/chat/completions", post(answer));
        std::thread::spawn(move || runtime.block_on(axum::serve(listener, app).into_future()));
        Self { url, requests }
    }

    fn play(&self, scratch: &Scratch, settings: &str, more: &str) -> Run {
        let config = format!(
            "openings = false\naccuracy_nodes = 0\n{settings}\n\
             [[player]]\nmodel = 'mock'\nurl = '{}'\nkey_env = 'MOCK_KEY'\n{more}\n[[player]]\nlevel = 1",
            self.url
        );
        scratch.write("cup.toml", config);
        let run = finish(
            scratch
                .kibitzer(&["tournament", "cup.toml", "--pgn", "games.pgn"])
                .env("MOCK_KEY", KEY),
        );
        assert!(!scratch.holds(KEY) && !format!("{}{}", run.json, run.stderr).contains(KEY));
        run
    }

    fn messages(&self, request: usize) -> Vec<String> {
        let messages =
            self.requests.lock().unwrap()[request].body["messages"].as_array().unwrap().clone();
        messages
            .iter()
            .map(|it| {
                format!("{}: {}", it["role"].as_str().unwrap(), it["content"].as_str().unwrap())
            })
            .collect()
    }
}

#[test]
fn a_refusal_is_fed_back_and_every_reply_is_counted() {
    let parts = json!([{ "type": "text", "text": format!("I know {KEY}. Move: e4") }]);
    let answers = [
        says("Aha. Move: Qh5", "stop"),
        says("Let me see, e4 or", "length"),
        says("Hm.", "stop"),
        says(parts, "stop"),
    ];
    let (scratch, mock) = (Scratch::new(), Mock::start(answers));
    let settings = "system = 'Be {{ color }}.'\nprompt = '{{ moves }}|{{ legal_moves | length }}'\n\
                    retry_prompt = 'No. {{ error }}'\nparameters = { temperature = 0.5 }";
    let run = mock.play(&scratch, "", settings);

    assert_eq!(mock.messages(0), ["system: Be White.", "user: |20"]);
    let retried = mock.messages(3);
    assert!(retried[2] == "assistant: Move: Qh5" && retried[3].contains("e2"), "{retried:?}");
    assert!(
        retried.len() == 4
            && retried[3].contains("cut off")
            && retried[3].contains("names no move"),
        "{retried:?}"
    );
    assert!(mock.messages(4).len() == 2 && mock.messages(4)[1].starts_with("user: 1. e4 "));
    let first = &mock.requests.lock().unwrap()[0];
    assert_eq!(
        json!([first.authorization, first.body["model"], first.body["temperature"]]),
        json!([format!("Bearer {KEY}"), "mock", 0.5])
    );

    let it = player(&run.json, "mock");
    assert_eq!(it["illegalMoves"], json!({ "path_blocked": 1, "unreadable": 1 }));
    assert_eq!(
        json!([it["replies"], it["promptTokens"], it["completionTokens"], it["forfeits"]]),
        json!([6, 60, 18, 0])
    );
    assert!(it["meanLatencyMs"].is_u64());
}

#[test]
fn a_model_that_only_babbles_forfeits_and_hidden_moves_stay_hidden() {
    let (scratch, mock) =
        (Scratch::new(), Mock::start(vec![says("Well, well, well", "length"); 6]));
    let run = mock.play(&scratch, "", "max_illegal = 1\nlegal_moves = false");
    assert_eq!(player(&run.json, "mock")["forfeits"], 2);
    let prompts = mock.messages(2).concat();
    assert!(prompts.contains("1 R N B Q K B N R") && !prompts.contains("Nf3"), "{prompts}");
}

#[test]
fn an_outage_is_sat_out_as_the_server_asks_and_costs_no_time() {
    let answers = [
        fails(429, "2", "rate_limit"),
        says(Value::Null, "stop"),
        says("e4", "stop"),
        (502, "0", json!("<html>")),
    ];
    let (scratch, mock) = (Scratch::new(), Mock::start(answers));
    let run = mock.play(&scratch, "clock = '1.9'", "");
    assert_eq!(player(&run.json, "mock")["illegalMoves"], json!({}));
    assert!(
        run.stderr.contains("Black wins by resignation")
            && scratch.read("games.pgn").contains("1. e4")
    );
    let requests = mock.requests.lock().unwrap();
    assert!(requests[1].at - requests[0].at >= Duration::from_secs(2));
}

#[test]
fn a_lasting_outage_pauses_the_game_which_a_later_run_finishes() {
    for (failure, cause, asked) in [
        (fails(401, "0", "invalid_key"), "401 Unauthorized: invalid_key for [key]", 1),
        (fails(429, "0", "insufficient_quota"), "insufficient_quota", 1),
        (fails(503, "Fri, 01 Jan 2100 00:00:00 GMT", "down"), "503", 1),
    ] {
        let answers = [says("e4", "stop")].into_iter().chain(vec![failure; asked]);
        let (scratch, mock) = (Scratch::new(), Mock::start(answers));
        let run = mock.play(&scratch, "", "patience = 0.7");
        assert_eq!(
            (run.status, &run.json["games"], &run.json["unfinished"]),
            (Some(1), &json!(0), &json!(2))
        );
        assert!(run.json["paused"]["mock"].as_str().unwrap().contains(cause), "{}", run.json);
        assert_eq!(mock.requests.lock().unwrap().len(), 1 + asked);

        let run = Mock::start([]).play(&scratch, "", "");
        assert_eq!((run.status, &run.json["games"]), (Some(0), &json!(2)));
        assert!(scratch.read("games.pgn").contains("1. e4"));
    }
}

#[test]
fn an_endpoint_has_fifteen_seconds_to_connect_and_is_then_asked_again() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}/v1/", listener.local_addr().unwrap());
    let server = std::thread::spawn(move || {
        // The handshake of TLS is never answered, so this reads until the client gives up.
        let (mut silent, began) = (listener.accept().unwrap().0, Instant::now());
        let _ = std::io::copy(&mut silent, &mut std::io::sink());
        (began.elapsed(), listener.accept().is_ok())
    });
    let mock = Mock { url, requests: Arc::default() };
    let run = mock.play(&Scratch::new(), "", "patience = 0.7");
    assert!(run.stderr.contains("timeout: connect"), "{}", run.stderr);
    let (waited, is_asked_again) = server.join().unwrap();
    assert!(waited > Duration::from_secs(14) && is_asked_again, "{waited:?}");
}

#[test]
fn a_position_that_the_endpoint_refuses_holds_up_only_its_game() {
    for (failure, cause, asked) in [
        (fails(400, "0", "context_length_exceeded"), "context_length_exceeded", 1),
        (says("", "length"), "raise it in `parameters`", 2),
        (says("Move: e", "abort"), "broke off", 2),
    ] {
        let answers = [says("e4", "stop")].into_iter().chain(vec![failure; asked]);
        let run = Mock::start(answers).play(&Scratch::new(), "", "patience = 0.7");
        assert_eq!((run.status, &run.json["games"]), (Some(1), &json!(1)));
        let paused = run.json["paused"]["mock – Level 1 in round 1"].as_str().unwrap();
        assert!(paused.contains(cause), "{paused}");
    }
}

#[test]
fn a_setting_that_the_endpoint_refuses_soon_pauses_the_model() {
    let mock = Mock::start(vec![fails(400, "0", "unknown_parameter"); 20]);
    let run = mock.play(&Scratch::new(), "rounds = 10", "");
    assert!(run.json["paused"]["mock"].as_str().unwrap().contains("unknown_parameter"));
    assert_eq!(mock.requests.lock().unwrap().len(), 3);
}

#[test]
fn a_resumed_turn_remembers_its_refusals() {
    let (scratch, first) =
        (Scratch::new(), Mock::start([says("Qh5", "stop"), fails(401, "0", "key")]));
    first.play(&scratch, "", "");
    let second = Mock::start([]);
    second.play(&scratch, "", "");
    assert_eq!(second.messages(0).len(), 3);
    assert_eq!(second.messages(0), first.messages(1));
}

#[test]
fn an_answer_and_empty_replies_have_limits() {
    let sized = |bytes: usize| {
        let (status, wait, mut body) = says("Move: resign", "stop");
        body["padding"] = "".into();
        body["padding"] = " ".repeat(bytes - body.to_string().len()).into();
        vec![(status, wait, body)]
    };
    let empty = |times| vec![says("", "stop"); times];
    // Side by side, as most of the time goes to waiting before a request is sent again.
    std::thread::scope(|scope| {
        for (answers, cause) in [
            (sized(8 << 20), None),
            (sized((8 << 20) + 1), Some("the answer is larger than 8 MB")),
            (empty(3), None),
            (empty(4), Some("the reply was empty")),
        ] {
            scope.spawn(move || {
                let run = Mock::start(answers).play(&Scratch::new(), "", "");
                assert_eq!(run.json["paused"]["mock – Level 1 in round 1"].as_str(), cause);
                assert_eq!(run.json["games"], if cause.is_some() { 1 } else { 2 });
            });
        }
    });
}
