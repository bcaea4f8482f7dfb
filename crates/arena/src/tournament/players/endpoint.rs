//! One request to an OpenAI-compatible chat endpoint.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use reqwest::header::{CONTENT_TYPE, HeaderMap};
use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode, Url};
use serde_json::{Value, json};

use super::outage::Outage;
use super::proxy::proxy_for;
use super::secrets::Secrets;
use super::stopwatch::timed;
use super::usage;
use crate::limits;
use crate::store::Reply;

const ROUTE: &str = "/chat/completions";
/// A gateway may pass these on beside its own `stop`.
const NATIVE_STOPS: [&str; 6] =
    ["MAX_TOKENS", "max_tokens", "SAFETY", "RECITATION", "PROHIBITED_CONTENT", "refusal"];
const QUOTED_CHARS: usize = 300;

pub struct Endpoint {
    client: Client,
    url: Url,
    key: Option<String>,
    pub secrets: Secrets,
    timeout: Duration,
}

impl Endpoint {
    /// `url` is the API's base, or the whole route. `variable` reads the environment.
    pub fn new(
        url: &str,
        key: Option<String>,
        timeout: Duration,
        variable: fn(&str) -> Option<String>,
    ) -> Result<Self, String> {
        let url = Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.ok_or("expected an address that begins with http:// or https://")?;
        let base = url.path().trim_end_matches('/').trim_end_matches(ROUTE);
        url.set_path(&format!("{base}{ROUTE}"));

        // This fails only if a provider is set already.
        #[allow(deprecated, reason = "the other provider takes minutes to build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut client = Client::builder()
            .no_proxy()
            // The key goes where the file says, and nowhere else.
            .redirect(Policy::none())
            .user_agent(concat!("kibitzer/", env!("CARGO_PKG_VERSION")))
            .connect_timeout(limits::CONNECT_TIME);
        let proxy = proxy_for(&url, variable)?;
        if url.scheme() == "http" && proxy.is_none() {
            // A model on this machine must also work where no root certificates are installed.
            client = client.tls_certs_only([]);
        }
        let client = proxy.into_iter().fold(client, reqwest::ClientBuilder::proxy).build();
        let mut secrets = Secrets::default();
        key.iter().for_each(|key| secrets.add(key));
        secrets.add_those_of_url(&url);
        Ok(Self { client: client.map_err(|error| causes(&error))?, url, key, secrets, timeout })
    }

    /// What came back, and the outage if that is no reply. An error may have been billed too.
    pub async fn complete(&self, body: &Value) -> (Reply, Option<Outage>) {
        let (answer, spent) = timed(self.timeout, self.post(body)).await;
        let late = || Err(Outage::unanswered(format!("there was no answer in {:?}", self.timeout)));
        let (reply, outage) = match answer.unwrap_or_else(late) {
            Ok((status, headers, text)) => self.read((status, &headers), &text),
            Err(outage) => (Reply::default(), Some(outage)),
        };
        (Reply { latency_ms: spent.as_millis() as u64, ..reply }, outage)
    }

    async fn post(&self, body: &Value) -> Result<(StatusCode, HeaderMap, String), Outage> {
        let mut request =
            self.client.post(self.url.clone()).header(CONTENT_TYPE, "application/json");
        if let Some(key) = &self.key {
            request = request.bearer_auth(key);
        }
        let failed = |error: reqwest::Error| {
            let outage = if error.is_connect() { Outage::passing } else { Outage::unanswered };
            outage(format!("the request failed: {}", self.quote(&causes(&error.without_url()))))
        };
        let mut response = request.body(body.to_string()).send().await.map_err(failed)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(failed)? {
            bytes.extend_from_slice(&chunk);
            if bytes.len() as u64 > limits::ANSWER_MEGABYTES << 20 {
                let cause = format!("the answer is larger than {} MB", limits::ANSWER_MEGABYTES);
                return Err(Outage {
                    may_pass: false,
                    is_of_prompt: true,
                    ..Outage::unanswered(cause)
                });
            }
        }
        Ok((response.status(), response.headers().clone(), String::from_utf8_lossy(&bytes).into()))
    }

    fn read(&self, head: (StatusCode, &HeaderMap), text: &str) -> (Reply, Option<Outage>) {
        let (answer, text) = match serde_json::from_str::<Value>(text) {
            // Written anew, so that no escape hides a key from the quote.
            Ok(answer) => {
                (self.secrets.blot_in(answer.clone()), self.secrets.blot_in(answer).to_string())
            }
            Err(error) if head.0.is_success() => {
                let text = self.secrets.blot(&text.replace("\\/", "/"));
                let cause = format!("the answer is not JSON ({error}): {}", self.quote(&text));
                return (Reply { text, ..Reply::default() }, Some(Outage::unanswered(cause)));
            }
            Err(_) => (Value::Null, text.into()),
        };
        // Gemini wraps an error in a list.
        let answer = answer.get(0).unwrap_or(&answer);
        let (choice, used) = (&answer["choices"][0], &answer["usage"]);
        let reply = Reply {
            model: answer["model"].as_str().map(|name| self.quote(name)),
            usage: used.is_object().then(|| used.clone()),
            tokens: usage::tokens(used),
            billed: usage::billed(used),
            ..Reply::default()
        };
        let is_given = |error: &&Value| !error.is_null() && *error != "" && **error != json!({});
        let error = [&answer["error"], &choice["error"]].into_iter().find(is_given);
        // A list without a choice is an empty reply, as to a prompt that a filter blocked.
        if !head.0.is_success() || !answer["choices"].is_array() || error.is_some() {
            let error = error.unwrap_or(&Value::Null);
            return (reply, Some(Outage::answered(head, error, &text, |words| self.quote(words))));
        }
        let refusal = choice["message"]["refusal"].as_str().filter(|words| !words.is_empty());
        let native = choice["native_finish_reason"].as_str().filter(|it| NATIVE_STOPS.contains(it));
        let finish_reason =
            refusal.map(|_| "refusal").or(native).or(choice["finish_reason"].as_str());
        // Once more, since the key may have been spread over several parts.
        let text =
            self.secrets.blot(&refusal.map_or_else(|| words_of(&choice["message"]), String::from));
        let reasoning = reasoning_of(&choice["message"]).map(|words| self.secrets.blot(&words));
        let finish_reason = finish_reason.map(|reason| self.quote(reason));
        (Reply { text, reasoning, finish_reason, ..reply }, None)
    }

    /// Some servers repeat the key in their errors.
    fn quote(&self, text: &str) -> String {
        self.secrets
            .blot(text.trim())
            .replace(char::is_control, " ")
            .chars()
            .take(QUOTED_CHARS)
            .collect()
    }
}

/// The content is text, null, or a list of parts, of which those that hold thinking are left out.
fn words_of(message: &Value) -> String {
    let parts = message["content"].as_array().into_iter().flatten();
    let parts = parts.filter(|part| {
        part["type"].as_str().is_none_or(|kind| ["text", "output_text"].contains(&kind))
    });
    parts.map(|part| &part["text"]).chain([&message["content"]]).filter_map(Value::as_str).collect()
}

/// Thinking that the server has set apart: in a field of its own, or in parts of the content.
fn reasoning_of(message: &Value) -> Option<String> {
    let is_thinking =
        |part: &&Value| ["thinking", "reasoning"].iter().any(|it| part["type"] == *it);
    let parts = message["content"].as_array().into_iter().flatten().filter(is_thinking);
    let fields = ["reasoning_content", "reasoning", "thinking", "reasoning_details"];
    let mut texts = fields.iter().map(|field| text_of(&message[field]));
    let in_parts = parts.map(text_of).collect();
    texts.find(|text| !text.is_empty()).or(Some(in_parts)).filter(|text: &String| !text.is_empty())
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().map(text_of).collect(),
        Value::Object(_) => ["text", "thinking", "summary"].map(|it| text_of(&value[it])).concat(),
        _ => String::new(),
    }
}

fn causes(error: &(dyn Error + 'static)) -> String {
    Vec::from_iter(anyhow::Chain::new(error).map(ToString::to_string)).join(": ")
}

/// Without the key, and the address, which may hold one.
impl fmt::Debug for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endpoint").finish_non_exhaustive()
    }
}
