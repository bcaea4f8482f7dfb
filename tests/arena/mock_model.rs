//! A language model's endpoint, mocked on loopback.

use std::collections::VecDeque;
use std::future::IntoFuture;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::http::{HeaderMap, StatusCode};
use axum::routing::post;
use serde_json::{Value, json};

use crate::support::{Run, Scratch, finish};

pub const KEY: &str = "sk-not-a-real-key-123456";

pub type Canned = (u16, &'static str, Value);

pub struct Request {
    pub at: Instant,
    pub authorization: String,
    pub body: Value,
}

/// Gives its canned answers in order, and then resigns.
pub struct Mock {
    pub url: String,
    pub requests: Arc<Mutex<Vec<Request>>>,
    /// While this is locked, requests are heard and not answered.
    pub gate: Arc<tokio::sync::Mutex<()>>,
}

pub fn says(content: impl Into<Value>, finish_reason: &str) -> Canned {
    let choice =
        json!({ "message": { "content": content.into() }, "finish_reason": finish_reason });
    (
        200,
        "0",
        json!({ "choices": [choice], "usage": { "prompt_tokens": 10, "completion_tokens": 3 } }),
    )
}

/// A whole reply for which the provider states this cost.
pub fn bills(content: &str, dollars: f64) -> Canned {
    let mut answer = says(content, "stop");
    answer.2["usage"]["cost"] = dollars.into();
    answer
}

pub fn fails(status: u16, retry_after: &'static str, kind: &str) -> Canned {
    (
        status,
        retry_after,
        json!({ "error": { "message": format!("{kind} for {KEY}"), "type": kind } }),
    )
}

impl Mock {
    pub fn start(answers: impl IntoIterator<Item = Canned>) -> Self {
        let (answers, requests) =
            (Arc::new(Mutex::new(VecDeque::from_iter(answers))), Arc::<Mutex<Vec<_>>>::default());
        let (heard, gate) = (requests.clone(), Arc::<tokio::sync::Mutex<()>>::default());
        let door = gate.clone();
        let answer = async move |headers: HeaderMap, body: String| {
            let authorization =
                headers.get("authorization").map_or("", |it| it.to_str().unwrap()).into();
            let body = serde_json::from_str(&body).unwrap();
            heard.lock().unwrap().push(Request { at: Instant::now(), authorization, body });
            drop(door.lock().await);
            let (status, wait, body) =
                answers.lock().unwrap().pop_front().unwrap_or(says("Move: resign", "stop"));
            let wait = (!wait.is_empty()).then_some([("retry-after", wait)]);
            (StatusCode::from_u16(status).unwrap(), wait, body.to_string())
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}/v1/", listener.local_addr().unwrap());
        let app = axum::Router::new().route("/v1/chat/completions", post(answer));
        std::thread::spawn(move || runtime.block_on(axum::serve(listener, app).into_future()));
        Self { url, requests, gate }
    }

    pub fn asked(&self) -> usize {
        self.requests.lock().unwrap().len()
    }

    /// A tournament of the model against level 1.
    pub fn command(&self, scratch: &Scratch, settings: &str, more: &str) -> Command {
        let config = format!(
            "openings = false\naccuracy_nodes = 0\n{settings}\n\
             [[player]]\nmodel = 'mock'\nurl = '{}'\nkey_env = 'MOCK_KEY'\n{more}\n[[player]]\nlevel = 1",
            self.url
        );
        scratch.write("cup.toml", config);
        let mut command = scratch.kibitzer(&["tournament", "cup.toml", "--pgn", "games.pgn"]);
        command.args(["--jsonl", "requests.jsonl", "--html", "report.html"]).env("MOCK_KEY", KEY);
        command
    }

    pub fn play(&self, scratch: &Scratch, settings: &str, more: &str) -> Run {
        let run = finish(&mut self.command(scratch, settings, more));
        assert!(!scratch.holds(KEY) && !format!("{}{}", run.json, run.stderr).contains(KEY));
        run
    }

    pub fn messages(&self, request: usize) -> Vec<String> {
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
