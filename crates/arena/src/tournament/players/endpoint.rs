//! One request to an OpenAI-compatible chat endpoint, and what its failure means.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;
use ureq::http::{HeaderMap, StatusCode, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy};

use crate::access::is_loopback_host;
use crate::limits;
use crate::store::results::Reply;

const ROUTE: &str = "/chat/completions";
const QUOTED_CHARS: usize = 300;
/// Local servers take any key, and a stand-in such as `x` must not blot out moves.
const SHORTEST_SECRET: usize = 8;

#[derive(Clone)]
pub struct Endpoint {
    agent: Agent,
    url: String,
    key: Option<String>,
}

/// A request that gave no reply.
#[derive(Debug)]
pub struct Outage {
    pub cause: String,
    /// False where somebody must mend a key, a bill or a setting first.
    pub may_pass: bool,
    /// Whether another position may fare better.
    pub is_of_prompt: bool,
    pub retry_after: Option<Duration>,
}

impl Outage {
    pub fn passing(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), may_pass: true, is_of_prompt: false, retry_after: None }
    }
}

impl Endpoint {
    /// `url` is the API's base, or the whole route.
    pub fn new(url: &str, key: Option<String>, timeout: Duration) -> Result<Self, &'static str> {
        let uri = url
            .parse::<Uri>()
            .ok()
            .filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
        let host = uri
            .as_ref()
            .and_then(Uri::host)
            .ok_or("expected an address that begins with http:// or https://")?;
        let is_local = is_loopback_host(host);
        #[allow(deprecated, reason = "the other provider takes minutes to build")]
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(Proxy::try_from_env().filter(|_| !is_local))
            .http_status_as_error(false)
            // The key goes where the file says, and nowhere else.
            .max_redirects(0)
            .timeout_connect(Some(limits::CONNECT_TIME))
            .timeout_global(Some(timeout));
        let (base, query) = url.split_at(url.find('?').unwrap_or(url.len()));
        let url = format!("{}{ROUTE}{query}", base.trim_end_matches('/').trim_end_matches(ROUTE));
        Ok(Self { agent: config.build().into(), url, key })
    }

    /// Blocks until the whole answer is there.
    pub fn complete(&self, body: &Value) -> Result<Reply, Outage> {
        let mut request = self.agent.post(&self.url).content_type("application/json");
        if let Some(key) = &self.key {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        let began = Instant::now();
        let failed = |error| match error {
            ureq::Error::BodyExceedsLimit(_) => {
                let cause = format!("the answer is larger than {} MB", limits::ANSWER_MEGABYTES);
                Outage { may_pass: false, is_of_prompt: true, ..Outage::passing(cause) }
            }
            _ => Outage::passing(self.quote(&format!("the request failed: {error}"))),
        };
        let mut response = request.send(body.to_string()).map_err(failed)?;
        let most = limits::ANSWER_MEGABYTES << 20;
        let text = response.body_mut().with_config().limit(most).lossy_utf8(true).read_to_string();
        let (text, status) = (text.map_err(failed)?, response.status());
        let answer: Value = serde_json::from_str(&text).unwrap_or_default();

        let choice = &answer["choices"][0];
        if !status.is_success() || !choice["message"].is_object() {
            let message = answer["error"]["message"].as_str().unwrap_or(&text);
            return Err(Outage {
                cause: format!("the endpoint answered {status}: {}", self.quote(message)),
                may_pass: may_pass(status, &answer["error"]),
                is_of_prompt: matches!(status.as_u16(), 400 | 413 | 422),
                retry_after: retry_after(response.headers()),
            });
        }
        let tokens = |name: &str| answer["usage"][name].as_u64().and_then(|it| it.try_into().ok());
        Ok(Reply {
            text: self.without_key(&words_of(&choice["message"])),
            finish_reason: choice["finish_reason"].as_str().map(|reason| self.quote(reason)),
            prompt_tokens: tokens("prompt_tokens"),
            completion_tokens: tokens("completion_tokens"),
            latency_ms: began.elapsed().as_millis() as u64,
        })
    }

    /// Some servers repeat the key in their errors.
    fn without_key(&self, text: &str) -> String {
        let secret = self.key.as_ref().filter(|key| key.len() >= SHORTEST_SECRET);
        secret.map_or_else(|| text.into(), |key| text.replace(key, "[key]"))
    }

    fn quote(&self, text: &str) -> String {
        self.without_key(text.trim())
            .replace(char::is_control, " ")
            .chars()
            .take(QUOTED_CHARS)
            .collect()
    }
}

/// The content is text, null, or a list of parts. A refusal is the model's answer too.
fn words_of(message: &Value) -> String {
    let parts = message["content"].as_array().into_iter().flatten().map(|part| &part["text"]);
    parts.chain([&message["content"], &message["refusal"]]).filter_map(Value::as_str).collect()
}

/// As OpenAI's own clients decide, except that an empty account also answers 429.
fn may_pass(status: StatusCode, error: &Value) -> bool {
    let is_unpaid = [&error["type"], &error["code"]].iter().any(|it| *it == "insufficient_quota");
    !is_unpaid && matches!(status.as_u16(), 200..=299 | 408 | 409 | 429 | 500..)
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let text = |name| headers.get(name)?.to_str().ok();
    let number = |name| Duration::try_from_secs_f64(text(name)?.parse().ok()?).ok();
    let date = || {
        httpdate::parse_http_date(text("retry-after")?).ok()?.duration_since(SystemTime::now()).ok()
    };
    number("retry-after-ms").map(|it| it / 1000).or_else(|| number("retry-after")).or_else(date)
}

/// Without the key, and the address, which may hold one.
impl fmt::Debug for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endpoint").finish_non_exhaustive()
    }
}
